"""A guest's clubs, and a club's log."""

from collections.abc import Iterator
from contextlib import suppress

from sqlalchemy import Connection, func, select

from ...clubs.state import MAX_CLUBS, Club, ClubMember
from ...model.errors import Refused
from ...protocol.clubs.roster import ClubLog, ClubLogLine
from ...protocol.http import MyClub
from ..db import schema
from ..db.database import Database
from ..db.errors import UNREADABLE
from ..documents.clubs import read_club

_clubs, _guests, _log = schema.clubs, schema.club_guests, schema.club_log
_LINES_PER_PAGE = 50


def memberships_of(connection: Connection, guest: str) -> Iterator[tuple[Club, ClubMember]]:
    """The latest changed first. A damaged club is left out, so that it hides no other."""
    query = select(_clubs.c.document).join(_guests, _guests.c.club == _clubs.c.id)
    query = query.where(_guests.c.guest == guest, _guests.c.standing == "member")
    for text in connection.scalars(query.order_by(_clubs.c.updated_at.desc())).all():
        with suppress(*UNREADABLE):
            club = read_club(text)
            if member := club.member_of(guest):
                yield club, member


def clubs_of(database: Database, guest: str) -> list[MyClub]:
    with database.reading() as connection:
        return [
            MyClub(club.id, club.name, me.role, len(club.roster), len(club.requests) * me.organises)
            for club, me in memberships_of(connection, guest)
        ]


def check_may_join(connection: Connection, guest: str, club_id: str) -> None:
    others = (_guests.c.guest == guest, _guests.c.club != club_id, _guests.c.standing != "past")
    if connection.execute(select(func.count()).where(*others)).scalar_one() >= MAX_CLUBS:
        raise Refused("too_many_clubs", f"a person may be in {MAX_CLUBS} clubs; leave one first")


def log_of(database: Database, club_id: str, skip: int) -> ClubLog:
    query = select(_log).filter_by(club=club_id).order_by(_log.c.seq.desc(), _log.c.line.desc())
    with database.reading() as connection:
        rows = connection.execute(query.offset(skip).limit(_LINES_PER_PAGE + 1)).all()
    lines = [ClubLogLine(int(row.at), row.text) for row in rows[:_LINES_PER_PAGE]]
    return ClubLog(lines, more=len(rows) > len(lines))
