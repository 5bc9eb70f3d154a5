"""Reading a club, and changing it in one transaction.

A change locks the club's row first, so changes from any number of nodes take turns, and each sees
the last one's result. A transaction that locks rooms too must lock them before the club.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from sqlalchemy import Connection, delete, insert, select, update

from ...clubs import machine
from ...clubs.machine import Command
from ...clubs.schedule.starting import next_start
from ...clubs.state import Club, GuestStatus, no_such_club
from ..db import schema
from ..db.database import Database, may_be_id
from ..db.errors import reading_a_record
from ..documents.clubs import read_club, write_club
from .claiming import claim_results

T = TypeVar("T")

_clubs, _guests = schema.clubs, schema.club_guests

CLUB_TABLES = [table for table in schema.metadata.tables.values() if "club" in table.c]


@dataclass(frozen=True)
class StoredClub:
    club: Club
    seq: int


@dataclass
class ClubTransaction:
    connection: Connection
    """For the club's other rows, which commit with it or not at all."""
    club: Club
    seq: int
    """The number that the club will have once this commits."""
    now: float
    log: list[str] = field(default_factory=list)
    is_use: bool = True
    """False for what happens by itself, which must not keep an abandoned club from expiring."""

    def apply(self, guest: str | None, command: Command[T]) -> T:
        """`guest` is None for the server's own commands."""
        step, answer = machine.apply(self.club, guest, command, self.now)
        self.club = step.club
        self.log += step.log
        return answer


def load(connection: Connection, club_id: str, lock: bool = False) -> StoredClub:
    query = select(_clubs.c.document, _clubs.c.seq).filter_by(id=club_id)
    row = None
    if may_be_id(club_id):
        row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise no_such_club()
    with reading_a_record():
        return StoredClub(read_club(row.document), row.seq)


def insert_club(connection: Connection, club: Club) -> None:
    row = {"id": club.id, "seq": 0, "document": write_club(club), "updated_at": club.created_at}
    connection.execute(insert(_clubs), row)
    _index_guests(connection, club.id, {}, club.guests)


@contextmanager
def transact(database: Database, club_id: str, now: float) -> Iterator[ClubTransaction]:
    """Commits when the block ends, and always raises the club's `seq`."""
    with database.writing() as connection, transact_in(connection, club_id, now) as transaction:
        yield transaction


@contextmanager
def transact_in(connection: Connection, club_id: str, now: float) -> Iterator[ClubTransaction]:
    """As `transact`, within a transaction that has already begun."""
    before = load(connection, club_id, lock=True)
    transaction = ClubTransaction(connection, before.club, before.seq + 1, now)
    yield transaction
    club, seq = transaction.club, transaction.seq
    changes: dict[str, object] = {"seq": seq}
    if transaction.is_use:
        changes["updated_at"] = now
    if club is not before.club:
        changes["document"] = write_club(club)
        changes["next_start"] = next_start(club)
        _index_guests(connection, club_id, before.club.guests, club.guests)
        claim_results(connection, before.club, club)
    connection.execute(update(_clubs).filter_by(id=club_id).values(changes))
    if lines := list(enumerate(transaction.log)):
        rows = [{"club": club_id, "seq": seq, "line": n, "at": now, "text": t} for n, t in lines]
        connection.execute(insert(schema.club_log), rows)


def delete_club(connection: Connection, club_id: str) -> None:
    """With the club locked. Its rooms stay, for those who played in them."""
    for table in CLUB_TABLES:
        connection.execute(delete(table).filter_by(club=club_id))
    connection.execute(delete(_clubs).filter_by(id=club_id))


def _index_guests(
    connection: Connection,
    club_id: str,
    before: dict[str, GuestStatus],
    after: dict[str, GuestStatus],
) -> None:
    if stale := [guest for guest, _ in before.items() - after.items()]:
        own = delete(_guests).filter_by(club=club_id)
        connection.execute(own.where(_guests.c.guest.in_(stale)))
    if fresh := sorted(after.items() - before.items()):
        rows = [{"club": club_id, "guest": guest, "standing": s} for guest, s in fresh]
        connection.execute(insert(_guests), rows)
