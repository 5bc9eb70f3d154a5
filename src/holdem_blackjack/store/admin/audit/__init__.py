"""Whether a database's books balance. It works from what is stored, and plays no hand again."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from sqlalchemy import Column, Connection, exists, func, select

from ....model.text import counted
from ....records import loads
from ....rooms.tournament.structure_files import read_structure
from ...db import schema
from ...db.database import Database, streamed
from ...db.errors import UNREADABLE
from ...documents.codec import read_document
from ...documents.reviews import ReviewDoc
from ...people.history import Upload
from ...people.practice import Progress
from .clubs import audit_clubs
from .report import AuditFault, Report
from .rooms import RoomAudit

__all__ = ["AuditFault", "Report", "audit"]

_READERS: list[tuple[Column[Any], Callable[[str], object]]] = [
    (schema.history.c.record, lambda text: loads(text)[0]),
    (schema.shares.c.record, lambda text: loads(text)[0]),
    (schema.drills.c.record, lambda text: loads(text)[0]),
    (schema.history.c.review, partial(read_document, shape=ReviewDoc)),
    (schema.uploads.c.document, partial(read_document, shape=Upload)),
    (schema.progress.c.document, partial(read_document, shape=Progress)),
    (schema.structures.c.document, lambda text: read_structure(text.encode(), "it")),
]


def audit(database: Database) -> Report:
    """It reads in one transaction, so play may go on meanwhile."""
    report = Report()
    with database.reading(no_timeouts=True) as connection:
        if database.file:
            findings = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()
            if findings != "ok":
                first = findings.removeprefix("*** in database main ***\n").partition("\n")[0]
                return Report(faults=[AuditFault("file", f"the file is damaged ({first})")])
        for row in streamed(connection, select(schema.rooms).order_by(schema.rooms.c.id)):
            RoomAudit(connection, row, report).run()
        audit_clubs(connection, report)
        for check in (_unreadable_documents, _rows_without_a_room, _history_without_a_hand):
            report.faults += check(connection)
        report.faults += _keys_without_a_guest(connection)
    return report


def _unreadable_documents(connection: Connection) -> Iterator[AuditFault]:
    for column, read in _READERS:
        query = select(column.table.c.guest, column).where(column.is_not(None))
        for guest, text in streamed(connection, query):
            try:
                read(text)
            except UNREADABLE:
                what = f"a {column.name} of guest {guest} in {column.table.name}"
                yield AuditFault("unreadable", f"{what} cannot be read")


def _rows_without_a_room(connection: Connection) -> Iterator[AuditFault]:
    own = (schema.parts, schema.events, schema.hands, schema.ledger, schema.memberships)
    for table in (*own, schema.club_rooms):
        query = select(table.c.room, func.count()).group_by(table.c.room)
        query = query.where(~exists().where(schema.rooms.c.id == table.c.room))
        for room, rows in streamed(connection, query):
            reason = f"it is missing, but has {counted(rows, 'row')} in {table.name}"
            yield AuditFault("missing", reason, room)


def _keys_without_a_guest(connection: Connection) -> Iterator[AuditFault]:
    holder = schema.personal_keys.c.guest
    query = select(holder).where(~exists().where(schema.guests.c.id == holder))
    for (guest,) in streamed(connection, query):
        yield AuditFault("missing", f"guest {guest} is missing, but has a personal key")


def _history_without_a_hand(connection: Connection) -> Iterator[AuditFault]:
    history, hands = schema.history.c, schema.hands.c
    is_stored = exists().where(hands.room == history.session, hands.number == history.number)
    query = select(history.session, func.min(history.number)).group_by(history.session)
    for room, number in streamed(connection, query.where(history.record.is_(None), ~is_stored)):
        yield AuditFault("missing", "it is in a player's history, but is not stored", room, number)
