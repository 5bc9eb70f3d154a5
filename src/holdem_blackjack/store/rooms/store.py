"""Rooms and their hands in the database."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress
from typing import Any

from sqlalchemy import Connection, bindparam, select, text

from ...bots.catalog import BOT_NAMES
from ...rooms.state import Room
from ..db import nodes, schema
from ..db.database import Database
from ..db.errors import reading_a_record
from ..documents.codec import read_document
from ..documents.hands import StoredHand, read_hand
from ..documents.rooms import MemberDoc
from . import snapshots, writes
from .changes import Change

_IDS_PER_QUERY = 5000
_STEPS_FOLLOWED = 1000  # Further behind than this, it is quicker to load the room again.

_rooms, _parts = schema.rooms, schema.parts
_SEQS = select(_rooms.c.id, _rooms.c.seq).where(_rooms.c.id.in_(bindparam("rooms", expanding=True)))
_STEPS_SINCE = text(f"""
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
    needs_full_write: bool = False
    """It differs from its rows, as when they are of an older format or a hand was called off."""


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
            won = writes.settle_races(connection, changes)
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
        with reading_a_record():
            room = snapshots.read_room(row.head, parts)
        needs_full_write = snapshots.write_head(room) != row.head
        return StoredRoom(row.id, row.seq, row.updated_at, room, needs_full_write)

    def seqs(self, room_ids: Sequence[str]) -> dict[str, int]:
        """How many steps each room has taken. One that does not exist is left out."""
        found: dict[str, int] = {}
        with self._database.reading() as connection:
            for start in range(0, len(room_ids), _IDS_PER_QUERY):
                some = room_ids[start : start + _IDS_PER_QUERY]
                found.update(connection.execute(_SEQS, {"rooms": some}).all())
        return found

    def steps_since(self, known: Sequence[tuple[str, int]]) -> list[NewSteps | None]:
        """For each room and `seq`, what has happened since; None if it is gone. PostgreSQL only."""
        room_ids, seqs = [room_id for room_id, _ in known], [seq for _, seq in known]
        found: dict[str, NewSteps] = {}
        with self._database.reading() as connection:
            for row in connection.execute(_STEPS_SINCE, {"rooms": room_ids, "seqs": seqs}):
                steps = found.setdefault(row.id, NewSteps(row.seq)).steps
                if row.document:
                    steps.append(row.document)
        return [found.get(room_id) for room_id in room_ids]

    def lately_entered(self, guest: str, since: float, most: int) -> list[str]:
        """The guest's rooms that have changed since then, the latest first."""
        theirs = schema.memberships
        query = select(_rooms.c.id).join(theirs, theirs.c.room == _rooms.c.id)
        query = query.where(theirs.c.guest == guest, _rooms.c.updated_at > since)
        with self._database.reading() as connection:
            return list(connection.scalars(query.order_by(_rooms.c.updated_at.desc()).limit(most)))

    def shipped_bots(self, room_id: str) -> dict[str, str]:
        with self._database.reading() as connection:
            return shipped_bots_in(connection, room_id)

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


def shipped_bots_in(connection: Connection, room_id: str) -> dict[str, str]:
    """Each one's name, by member. A room never forgets a member who has played."""
    texts = connection.scalars(select(_parts.c.document).filter_by(room=room_id, kind="member"))
    members = (read_document(text, MemberDoc) for text in texts.all())
    return {member.id: member.bot for member in members if member.bot and member.bot in BOT_NAMES}
