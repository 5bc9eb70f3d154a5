"""Starting clubs' tournaments on time. Every node runs it.

The room is told first, and decides once however often it is asked. Only then does the club note
that the start is no longer due, so a crash in between means only that the room is asked again.
"""

import asyncio
from contextlib import suppress

from ..clubs.schedule.dates import Occurrence, due
from ..clubs.schedule.starting import NoteStarts
from ..model.errors import GameError
from ..protocol.views import HoldReason
from ..rooms.tournament.scheduled_start import why_held
from ..rooms.tournament.state import Tournament
from ..store.clubs.schedule import clubs_due, room_of
from ..store.clubs.store import ClubTransaction
from .clubs import change_club, load_club
from .room.open_rooms import every
from .services import Services

_POLL_SECONDS = 1.0


async def run(services: Services) -> None:
    await every(_POLL_SECONDS, lambda: start_what_is_due(services))


async def start_what_is_due(services: Services) -> None:
    node = services.node
    if node.is_draining or node.outage:
        return
    for club_id in await asyncio.to_thread(clubs_due, services.database, node.now()):
        with suppress(GameError):  # It stays due, and must not hold up the other clubs.
            await _start_games_of(services, club_id)


async def _start_games_of(services: Services, club_id: str) -> None:
    club, now = await load_club(services, club_id), services.node.now()
    games = [game for schedule in club.calendar.schedules for game in due(schedule, now)]
    outcomes = {(g.date.room, g.at): await _start(services, g) for g in games if g.date.room}

    def note(transaction: ClubTransaction) -> None:
        transaction.is_use = False
        transaction.apply(None, NoteStarts(outcomes))

    await change_club(services, club_id, note)


async def _start(services: Services, game: Occurrence) -> HoldReason | None:
    if (head := await services.read(room_of, game)) is None:
        return why_held(game.for_its_room(), 0, services.node.now())
    actor = await services.room_actor(head.id)
    await actor.submit(None, game.for_its_room())
    return actor.room.held if isinstance(actor.room, Tournament) else None
