"""Rooms and their hands in the database."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from sqlalchemy import Connection, bindparam, delete, exists, insert, select, update

from ..rooms.events import ChipsMoved, Entered, HandFinished, RoomEvent
from ..rooms.state import Room
from . import documents, schema
from .database import Database
from .documents import StoredHand

_ADVANCE = (
    update(schema.rooms)
    .where(schema.rooms.c.id == bindparam("room"), schema.rooms.c.seq == bindparam("read_seq"))
    .values(seq=bindparam("new_seq"), snapshot=bindparam("text"), updated_at=bindparam("at"))
)


@dataclass(frozen=True)
class Change:
    """One step of one room, ready to be written."""

    room_id: str
    seq: int
    at: float
    snapshot: str
    events: tuple[RoomEvent, ...]
    finished_hand: StoredHand | None

    @classmethod
    def of(cls, room_id: str, seq: int, at: float, room: Room, events: Sequence[RoomEvent]) -> Self:
        hand = None
        if room.hand and any(isinstance(event, HandFinished) for event in events):
            hand = documents.stored_hand(room, room.hand)
        return cls(room_id, seq, at, documents.write_room(room), tuple(events), hand)


@dataclass(frozen=True)
class StoredRoom:
    id: str
    seq: int
    updated_at: float
    room: Room


class RoomStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def commit(self, changes: Sequence[Change]) -> list[bool]:
        """Write the changes in one transaction. False for each whose room had moved on."""
        with self._database.writing() as connection:
            written = [_write_snapshot(connection, change) for change in changes]
            _write_history(connection, [c for c, ok in zip(changes, written, strict=True) if ok])
        return written

    def load(self, room_id: str) -> StoredRoom | None:
        with self._database.reading() as connection:
            row = connection.execute(select(schema.rooms).filter_by(id=room_id)).first()
        return _stored_room(row) if row else None

    def rooms_of(self, guest: str, most: int) -> list[StoredRoom]:
        """Those that the guest has entered, the latest played first.

        If there are too many, it is games played alone that are left out.
        """
        rooms, memberships, others = schema.rooms, schema.memberships, schema.memberships.alias()
        has_company = exists().where(others.c.room == rooms.c.id, others.c.guest != guest)
        query = (
            select(rooms)
            .join(memberships, memberships.c.room == rooms.c.id)
            .where(memberships.c.guest == guest)
            .order_by(has_company.desc(), rooms.c.updated_at.desc())
            .limit(most)
        )
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        return sorted(map(_stored_room, rows), key=lambda stored: -stored.updated_at)

    def hands_after(self, room_id: str, number: int, most: int) -> list[StoredHand]:
        column = schema.hands.c.number
        return self._hands(room_id, column > number, column, most)

    def hands_before(self, room_id: str, number: int, most: int) -> list[StoredHand]:
        """The latest first."""
        column = schema.hands.c.number
        return self._hands(room_id, column < number, column.desc(), most)

    def _hands(self, room_id: str, condition: Any, order: Any, most: int) -> list[StoredHand]:
        hands = schema.hands
        query = select(hands.c.document).where(hands.c.room == room_id, condition)
        with self._database.reading() as connection:
            texts = connection.scalars(query.order_by(order).limit(most)).all()
        return [documents.read_hand(text) for text in texts]


def _stored_room(row: Any) -> StoredRoom:
    return StoredRoom(row.id, row.seq, row.updated_at, documents.read_room(row.snapshot))


def _write_snapshot(connection: Connection, change: Change) -> bool:
    if change.seq == 1:
        row = {"id": change.room_id, "seq": 1, "snapshot": change.snapshot, "updated_at": change.at}
        connection.execute(insert(schema.rooms), row)
        return True
    step = {"read_seq": change.seq - 1, "new_seq": change.seq, "at": change.at}
    values = {"room": change.room_id, "text": change.snapshot, **step}
    return connection.execute(_ADVANCE, values).rowcount == 1


def _write_history(connection: Connection, changes: Sequence[Change]) -> None:
    event_rows, ledger_rows = [], []
    for change in changes:
        key = {"room": change.room_id, "seq": change.seq}
        if change.events:
            document = documents.write_events(change.events)
            event_rows.append(key | {"at": change.at, "document": document})
        for entry, event in enumerate(change.events):
            if isinstance(event, ChipsMoved):
                moved = {"member": event.member, "kind": event.kind, "chips": event.chips}
                ledger_rows.append(key | {"entry": entry} | moved)
            elif isinstance(event, Entered):
                _put(connection, schema.memberships, {"guest": event.guest, "room": change.room_id})
        if hand := change.finished_hand:
            hand_key = {"room": change.room_id, "number": hand.number}
            _put(connection, schema.hands, hand_key, document=documents.write_hand(hand))
    for table, rows in ((schema.events, event_rows), (schema.ledger, ledger_rows)):
        if rows:
            connection.execute(insert(table), rows)


def _put(connection: Connection, table: Any, key: dict[str, Any], **values: object) -> None:
    connection.execute(delete(table).filter_by(**key))
    connection.execute(insert(table), key | values)
