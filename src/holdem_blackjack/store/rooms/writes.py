"""Storing a batch of changes. Every action pays for this, so its SQL goes straight to the driver.

SQLite takes the rows one by one. PostgreSQL takes them all as JSON in one statement, since its
driver spends more on a row than the game does. Rows are updated by upsert, which always goes by
the primary key, where a join might be planned as a scan.
"""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from sqlalchemy import Connection, Table, bindparam, delete, update

from ..db import schema
from ..db.engines import sqlite_driver
from ..documents.codec import to_json
from .changes import Change, Row

RESERVED_SECONDS = 0.5
"""A node that loses a race has the room's next commit reserved for this long, so none starves."""

_rooms, _parts = schema.rooms, schema.parts


class _Insert:
    def __init__(self, table: Table, columns: str, on_conflict: str = "") -> None:
        """`on_conflict` is what to set instead, in a row that has the same key."""
        names, key = columns.split(), ", ".join(f'"{key.name}"' for key in table.primary_key)
        listed = ", ".join(f'"{name}"' for name in names)
        into = f"INSERT INTO {table.name} ({listed})"
        otherwise = on_conflict and f"ON CONFLICT ({key}) DO UPDATE SET {on_conflict}"
        self.one_row = f"{into} VALUES ({', '.join('?' * len(names))}) {otherwise}"
        self.values_of = itemgetter(*names)
        given = f"json_populate_recordset(NULL::{table.name}, %s::json)"
        self.from_json = f"{into} SELECT {listed} FROM {given} {otherwise}"


_ROOMS = _Insert(
    _rooms,
    "id seq head updated_at",
    "seq = excluded.seq, updated_at = excluded.updated_at, held_by = NULL, "
    "head = coalesce(nullif(excluded.head, ''), rooms.head)",
)
_PARTS = _Insert(_parts, "room kind number document", "document = excluded.document")
_HANDS = _Insert(schema.hands, "room number table_number document", "document = excluded.document")
_MEMBERSHIPS = _Insert(schema.memberships, "guest room member", "member = excluded.member")
_EVENTS = _Insert(schema.events, "room seq at document")
_JOURNAL = _Insert(schema.journal, "room seq at document")
_LEDGER = _Insert(schema.ledger, "room seq entry member kind chips")
_HISTORY = _Insert(schema.history, "guest session number at player")

_LOCK = "SELECT id, seq, held_by, held_until FROM rooms"
_RESERVE = (
    update(_rooms)
    .where(_rooms.c.id == bindparam("room"))
    .values(held_by=bindparam("node"), held_until=bindparam("until"))
)
_REMOVE_PART = delete(_parts).where(*(key == bindparam(key.name) for key in _parts.primary_key))


def settle_races(connection: Connection, changes: Sequence[Change]) -> list[bool]:
    """Lock the rooms, and say which changes are on top of what is stored."""
    stored, won, reservations = _lock(connection, [change.room_id for change in changes]), [], []
    for change in changes:
        seq, node, until = stored.get(change.room_id, (0, None, None))
        # The upper bound is for a clock that has been put back.
        is_free = node in (None, change.node) or not 0 < until - change.at < 2 * RESERVED_SECONDS
        won.append(is_free and seq == change.read_seq)
        if is_free and not won[-1]:
            until = change.at + RESERVED_SECONDS
            reservations.append({"room": change.room_id, "node": change.node, "until": until})
        elif won[-1] and node and change.new_seq == seq:  # Nothing to write, so just release it.
            reservations.append({"room": change.room_id, "node": None, "until": None})
    if reservations:
        connection.execute(_RESERVE, reservations)
    return won


def _lock(connection: Connection, room_ids: list[str]) -> dict[str, tuple[Any, ...]]:
    """Lock those rooms that exist, and give the `seq`, `held_by` and `held_until` of each."""
    rows: Sequence[Any]
    if connection.dialect.name == "sqlite":  # A write transaction already locks the whole file.
        query = f"{_LOCK} WHERE id IN ({', '.join('?' * len(room_ids))})"
        with sqlite_driver(connection) as driver:
            rows = driver.execute(query, room_ids).fetchall()
    else:  # In one order, or two nodes' batches could deadlock.
        query = f"{_LOCK} WHERE id = ANY(string_to_array(%s, ' ')) ORDER BY id FOR UPDATE"
        rows = connection.exec_driver_sql(query, (" ".join(room_ids),)).all()
    return {row[0]: row[1:] for row in rows}


def write(connection: Connection, changes: Sequence[Change]) -> None:
    """Each is for a different room, which is locked or new."""
    parts = [
        {"room": change.room_id, "kind": kind, "number": number, "document": text}
        for change in changes
        for (kind, number), text in change.parts.items()
    ]
    if gone := [row for row in parts if row["document"] is None]:
        connection.execute(_REMOVE_PART, gone)
    rows_of: dict[_Insert, list[Row]] = {
        _ROOMS: [
            {"id": c.room_id, "seq": c.new_seq, "head": c.head or "", "updated_at": c.at}
            for c in changes
        ],
        _PARTS: [row for row in parts if row["document"]],
        _MEMBERSHIPS: [
            {"guest": guest, "room": c.room_id, "member": member}
            for c in changes
            for guest, member in c.memberships.items()
        ],
        _HANDS: [row for c in changes for row in c.hands.values()],
        _EVENTS: [row for c in changes for row in c.events],
        _JOURNAL: [row for c in changes for row in c.journal],
        _LEDGER: [row for c in changes for row in c.ledger],
        _HISTORY: [row for c in changes for row in c.history],
    }
    inserts = {insert: rows for insert, rows in rows_of.items() if rows}
    if connection.dialect.name == "sqlite":
        with sqlite_driver(connection) as driver:
            for insert, rows in inserts.items():
                driver.executemany(insert.one_row, map(insert.values_of, rows))
    elif inserts:
        steps = ", ".join(f"step{n} AS ({insert.from_json})" for n, insert in enumerate(inserts))
        values = tuple(to_json(rows).decode() for rows in inserts.values())
        connection.exec_driver_sql(f"WITH {steps} SELECT", values)
