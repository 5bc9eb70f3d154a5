"""Rooms and their hands in the database."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress
from typing import Any

from sqlalchemy import Connection, bindparam, select, text

from ...rooms.state import Room
from ..db import nodes, schema
from ..db.database import Database
from ..db.errors import UNREADABLE, StoreError, damaged_record
from ..documents.hands import StoredHand, read_hand
from . import snapshots, writes
from .changes import Change

RESERVED_SECONDS = 0.5
"""A node that loses a race has the room's next commit for this long, so that none starves."""
_IDS_PER_QUERY = 5000
_STEPS_FOLLOWED = 1000

_rooms, _parts = schema.rooms, schema.parts
_SEQS = select(_rooms.c.id, _rooms.c.seq).where(_rooms.c.id.in_(bindparam("rooms", expanding=True)))
_NEWS = text(f"""
    SELECT rooms.id, rooms.seq, journal.document
    FROM unnest(CAST(:rooms AS text[]), CAST(:seqs AS bigint[])) AS known (id, seq)
    JOIN rooms ON rooms.id = known.id
    LEFT JOIN journal ON journal.room = known.id
        AND journal.seq > known.seq AND rooms.seq <= known.seq + {_STEPS_FOLLOWED}
    ORDER BY journal.seq
""")


@dataclass(frozen=True)
class StoredRoom:
    id: str
    seq: int
    updated_at: float
    room: Room
    is_altered: bool = False
    """Loading changed it, as by calling a hand off."""


@dataclass(frozen=True)
class NewSteps:
    seq: int
    steps: list[str] = field(default_factory=list)
    """Those of the steps asked for that are in the journal."""


class RoomStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def commit(self, changes: Sequence[Change]) -> list[bool]:
        """Write the changes in one transaction. False for each that lost its room's race."""
        with self._database.writing() as connection:
            won = _settle_races(connection, changes)
            winners = [c for c in compress(changes, won) if c.new_seq > c.read_seq]
            writes.write(connection, winners)
            if self._database.is_shared:
                nodes.notify(connection, [(c.room_id, c.new_seq) for c in winners if c.is_followed])
        return won

    def load(self, room_id: str) -> StoredRoom | None:
        with self._database.reading() as connection:
            row = connection.execute(select(_rooms).filter_by(id=room_id)).first()
            parts = parts_of(connection, room_id)
        if row is None:
            return None
        try:
            room = snapshots.read_room(row.head, parts)
        except StoreError:
            raise
        except UNREADABLE:
            raise damaged_record() from None
        is_altered = snapshots.write_head(room) != row.head
        return StoredRoom(row.id, row.seq, row.updated_at, room, is_altered)

    def seqs(self, room_ids: Sequence[str]) -> dict[str, int]:
        """Of those that exist."""
        found: dict[str, int] = {}
        with self._database.reading() as connection:
            for start in range(0, len(room_ids), _IDS_PER_QUERY):
                some = room_ids[start : start + _IDS_PER_QUERY]
                found.update(connection.execute(_SEQS, {"rooms": some}).all())
        return found

    def steps_since(self, known: Sequence[tuple[str, int]]) -> list[NewSteps | None]:
        """For each room and `seq`, what has happened since; None if the room is gone."""
        room_ids = [room_id for room_id, _ in known]
        if not self._database.is_shared:
            found = {room_id: NewSteps(seq) for room_id, seq in self.seqs(room_ids).items()}
            return [found.get(room_id) for room_id in room_ids]
        with self._database.reading() as connection:
            rows = connection.execute(_NEWS, {"rooms": room_ids, "seqs": [s for _, s in known]})
            found = {}
            for room_id, seq, document in rows:
                found.setdefault(room_id, NewSteps(seq)).steps.extend(
                    [document] if document else []
                )
        return [found.get(room_id) for room_id in room_ids]

    def lately_entered(self, guest: str, since: float, most: int) -> list[str]:
        """The guest's rooms that have changed since then, the latest first."""
        theirs = schema.memberships
        query = select(_rooms.c.id).join(theirs, theirs.c.room == _rooms.c.id)
        query = query.where(theirs.c.guest == guest, _rooms.c.updated_at > since)
        with self._database.reading() as connection:
            return list(connection.scalars(query.order_by(_rooms.c.updated_at.desc()).limit(most)))

    def hands_after(self, room_id: str, number: int, most: int) -> list[StoredHand]:
        column = schema.hands.c.number
        return self._hands(room_id, column > number, column, most)

    def hands_before(self, room_id: str, table: int, number: int, most: int) -> list[StoredHand]:
        """At that table, the latest first."""
        column, is_there = schema.hands.c.number, schema.hands.c.table_number == table
        return self._hands(room_id, is_there & (column < number), column.desc(), most)

    def _hands(self, room_id: str, condition: Any, order: Any, most: int) -> list[StoredHand]:
        hands = schema.hands
        query = select(hands.c.document).where(hands.c.room == room_id, condition)
        with self._database.reading() as connection:
            texts = connection.scalars(query.order_by(order).limit(most)).all()
        return [read_hand(text) for text in texts]


def parts_of(connection: Connection, room_id: str) -> Sequence[tuple[str, str]]:
    """The kind and document of each, as `read_room` takes them."""
    query = select(_parts.c.kind, _parts.c.document).filter_by(room=room_id)
    return connection.execute(query.order_by(_parts.c.kind, _parts.c.number)).all()


def _settle_races(connection: Connection, changes: Sequence[Change]) -> list[bool]:
    """Lock the rooms, and say which changes are on top of what is stored."""
    stored, won, holds = writes.lock(connection, [change.room_id for change in changes]), [], []
    for change in changes:
        seq, holder, until = stored.get(change.room_id, (0, None, None))
        # The upper bound is for a clock that has been put back.
        is_free = holder in (None, change.node) or not 0 < until - change.at < 2 * RESERVED_SECONDS
        won.append(is_free and seq == change.read_seq)
        if is_free and not won[-1]:
            hold = {"node": change.node, "until": change.at + RESERVED_SECONDS}
            holds.append({"room": change.room_id, **hold})
        elif won[-1] and holder and change.new_seq == seq:
            holds.append({"room": change.room_id, "node": None, "until": None})
    writes.hold(connection, holds)
    return won
