"""Rooms and their hands in the database."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from ..rooms.state import Room
from . import documents, schema, snapshots
from .changes import Change
from .database import Database
from .documents import StoredHand

_rooms, _parts = schema.rooms, schema.parts
_ADVANCE = (
    update(_rooms)
    .where(_rooms.c.id == bindparam("room"), _rooms.c.seq == bindparam("read_seq"))
    .values(
        seq=bindparam("new_seq"),
        head=func.coalesce(bindparam("text"), _rooms.c.head),
        updated_at=bindparam("at"),
    )
)
_PART_KEY: dict[str, Any] = {key: bindparam(f"of_{key}") for key in ("room", "kind", "number")}
_THAT_PART = [_parts.c[key] == value for key, value in _PART_KEY.items()]
_WRITES = {
    "new_parts": insert(_parts).values(**_PART_KEY, document=bindparam("text")),
    "changed_parts": update(_parts).where(*_THAT_PART).values(document=bindparam("text")),
    "gone_parts": delete(_parts).where(*_THAT_PART),
    "events": insert(schema.events),
    "ledger": insert(schema.ledger),
    "history": insert(schema.history),
}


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
            written = [_write_head(connection, change) for change in changes]
            _write_rest(connection, [c for c, ok in zip(changes, written, strict=True) if ok])
        return written

    def load(self, room_id: str) -> StoredRoom | None:
        query = select(_parts.c.kind, _parts.c.document).filter_by(room=room_id)
        with self._database.reading() as connection:
            row = connection.execute(select(_rooms).filter_by(id=room_id)).first()
            parts = connection.execute(query.order_by(_parts.c.kind, _parts.c.number)).all()
        if row is None:
            return None
        room = snapshots.read_room(row.head, ((part.kind, part.document) for part in parts))
        return StoredRoom(row.id, row.seq, row.updated_at, room)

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
        return [documents.read_hand(text) for text in texts]


def _write_head(connection: Connection, change: Change) -> bool:
    if not change.read_seq:
        row = {"id": change.room_id, "seq": change.new_seq, "head": change.head}
        connection.execute(insert(_rooms), row | {"updated_at": change.at})
        return True
    step = {"read_seq": change.read_seq, "new_seq": change.new_seq, "at": change.at}
    values = {"room": change.room_id, "text": change.head, **step}
    return connection.execute(_ADVANCE, values).rowcount == 1


def _write_rest(connection: Connection, changes: Sequence[Change]) -> None:
    for name, statement in _WRITES.items():
        if rows := [row for change in changes for row in getattr(change, name)]:
            connection.execute(statement, rows)
    for change in changes:
        for guest, member in change.memberships.items():
            row = {"guest": guest, "room": change.room_id, "member": member}
            _put(connection, schema.memberships, row)
        for row in change.hands.values():
            _put(connection, schema.hands, row)


def _put(connection: Connection, table: Any, row: dict[str, Any]) -> None:
    connection.execute(delete(table).where(*(key == row[key.name] for key in table.primary_key)))
    connection.execute(insert(table), row)
