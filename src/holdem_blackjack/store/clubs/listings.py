"""A guest's clubs, and a club's log."""

from collections.abc import Iterator
from contextlib import suppress

from sqlalchemy import Connection, func, select, tuple_

from ...clubs.state import MAX_CLUBS, Club, ClubMember
from ...model.errors import Refused
from ...protocol.clubs.roster import ClubLog, ClubLogLine
from ...protocol.http import MyClub
from ..db import schema
from ..db.database import Database
from ..db.errors import UNREADABLE
from ..documents.clubs import read_club

_clubs, _guests, _log = schema.clubs, schema.club_guests, schema.club_log
_LINES_PER_PAGE, _LINES_PER_QUERY = 50, 1000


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


def outsiders_among(database: Database, pairs: set[tuple[str, str]]) -> set[tuple[str, str]]:
    """Of those clubs and guests, each in which the club exists and the guest is not a member."""
    clubs = select(_clubs.c.id).where(_clubs.c.id.in_({club for club, _ in pairs}))
    members = select(_guests.c.club, _guests.c.guest).filter_by(standing="member")
    members = members.where(_guests.c.guest.in_({guest for _, guest in pairs}))
    with database.reading() as connection:
        existing = set(connection.scalars(clubs))
        inside = {(row.club, row.guest) for row in connection.execute(members)}
    return {(club, guest) for club, guest in pairs - inside if club in existing}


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


def whole_log(database: Database, club_id: str) -> Iterator[ClubLogLine]:
    """Oldest first, a part at a time, with no connection held in between."""
    query = select(_log).filter_by(club=club_id).order_by(_log.c.seq, _log.c.line)
    after = (-1, 0)
    while True:
        part = query.where(tuple_(_log.c.seq, _log.c.line) > after).limit(_LINES_PER_QUERY)
        with database.reading() as connection:
            if not (rows := connection.execute(part).all()):
                return
        yield from (ClubLogLine(int(row.at), row.text) for row in rows)
        after = (rows[-1].seq, rows[-1].line)
