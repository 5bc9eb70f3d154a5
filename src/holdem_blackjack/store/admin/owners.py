"""Finding a club at the server's terminal, and giving it an owner again."""

from contextlib import suppress

from sqlalchemy import insert, select

from ...clubs.server_commands import AppointOwner
from ...clubs.state import Club
from ...model.errors import Refused
from ...model.text import listed, quoted
from ...rooms.texts import same_name
from ..clubs.store import transact
from ..db import schema
from ..db.database import Database, streamed
from ..db.errors import UNREADABLE
from ..db.migrations import LATEST
from ..documents.clubs import read_club
from ..people.guests import Guest, GuestStore, Link

LINK_HOURS = 24


def every_club(database: Database) -> list[Club]:
    """By name. `hbj db check` names any that cannot be read."""
    clubs = []
    if database.version == LATEST:
        with database.reading(no_timeouts=True) as connection:
            for row in streamed(connection, select(schema.clubs.c.document)):
                with suppress(*UNREADABLE):
                    clubs.append(read_club(row.document))
    return sorted(clubs, key=lambda club: (club.name.casefold(), club.created_at))


def find_club(database: Database, typed: str) -> Club:
    """By its id, its link or its name."""
    clubs = every_club(database)
    club_id = typed.strip().rpartition("/c/")[2].replace("-", "/").replace("#", "/").split("/")[0]
    found = [club for club in clubs if club.id == club_id]
    found = found or [club for club in clubs if same_name(club.name, typed.strip())]
    if not found:
        raise Refused(
            "no_such_club", f"there is no club {quoted(typed)}; `hbj db clubs` lists them"
        )
    if len(found) > 1:
        choices = listed([f"{club.id} (owned by {club.owner.name})" for club in found], "or")
        raise Refused("ambiguous", f"several clubs have that name; give the id: {choices}")
    return found[0]


def link_for_owner(database: Database, club: Club, now: float) -> str:
    """Returns the code of a sign-in link. The club does not change until it is used.

    It is for a new guest, who has no past hidden cards.
    """
    guest = Guest.named(club.owner.name)
    with database.writing() as connection:
        row = {"id": guest.id, "name": guest.name, "created_at": now}
        connection.execute(insert(schema.guests), row)
    link = Link(guest.id, None, club.owner.id, club.id)
    return GuestStore(database).create_link(link, now, LINK_HOURS * 3600)


def appoint_owner(database: Database, club: Club, name: str, now: float) -> Club:
    with transact(database, club.id, now) as transaction:
        if (member := transaction.club.namesake(name.strip())) is None:
            raise Refused("no_such_member", f"{club.name} has no member called {quoted(name)}")
        transaction.apply(None, AppointOwner(member.id))
    return transaction.club
