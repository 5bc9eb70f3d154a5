"""Where a club's schedule meets its rooms."""

from sqlalchemy import Connection, select

from ...clubs.machine import check_right
from ...clubs.schedule import dates, usual
from ...clubs.schedule.dates import Occurrence
from ...clubs.schedule.lookup import find_date, rooms_of
from ...clubs.schedule.starting import OpenDate, unopened_date
from ...clubs.state import ClubMember
from ...protocol.views import RoomKind
from ...rooms.step import Chance
from ..db import schema
from ..db.database import Database
from .opening import RoomHead, open_room, room_heads, unfinished
from .store import ClubTransaction


def clubs_due(database: Database, now: float) -> list[str]:
    """Those with a tournament that should have started itself by now."""
    clubs = schema.clubs
    query = select(clubs.c.id).where(clubs.c.next_start <= now).order_by(clubs.c.next_start.desc())
    with database.reading() as connection:
        return list(connection.scalars(query))


def room_of(connection: Connection, game: Occurrence) -> RoomHead | None:
    """A room that was opened early, and ended before the evening, no longer counts."""
    head = room_heads(connection, [game.date.room]).get(game.date.room) if game.date.room else None
    if head and head.room.status == "ended" and head.updated_at < game.at - dates.OPENS_SECONDS:
        return None
    return head


def open_date(
    transaction: ClubTransaction,
    opener: ClubMember,
    schedule: str,
    day: str,
    new_id: str,
    chance: Chance,
) -> str:
    """Returns the date's room, which is new only if it had none."""
    game = find_date(transaction.club, schedule, day, transaction.now)
    if head := room_of(transaction.connection, game):
        return head.id
    game = transaction.apply(opener.guest, OpenDate(schedule, day, new_id))
    settings = usual.settings_for(transaction.club, game.plan)
    open_room(transaction, new_id, opener, settings, chance, [game.for_its_room()])
    return new_id


def open_usual_game(
    transaction: ClubTransaction, opener: ClubMember, kind: RoomKind, new_id: str, chance: Chance
) -> str:
    """Returns the live game of that kind, or else tonight's scheduled one, or else a new one."""
    club, now = transaction.club, transaction.now
    check_right(club, opener.guest, "organiser")
    scheduled = rooms_of(club)
    for head in unfinished(transaction.connection, club.id):
        game = scheduled.get(head.id)
        if game and head.room.status == "lobby":
            is_live = game.is_open_to_members(now) and game.is_current(now)
        else:
            is_live = not head.is_stale(now)
        if is_live and kind == head.room.KIND:
            return head.id
    if game := unopened_date(club, kind, now):
        day = game.date.day.isoformat()
        return open_date(transaction, opener, game.schedule.id, day, new_id, chance)
    open_room(transaction, new_id, opener, usual.settings_of(club, kind), chance)
    return new_id
