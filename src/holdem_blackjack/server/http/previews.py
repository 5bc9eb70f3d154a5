"""What a chat app shows for a link. It is never more than the link's page shows to a stranger."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from ...clubs.joining import check_link
from ...model.errors import GameError
from ...narration.settings import stakes_in_words
from ...rooms.tournament.state import Tournament
from ..admission import check_admission
from ..clubs import load_club
from ..services import Services
from ..views.kinds import views_for

_GAME = "Hold’em Blackjack"
_TIMEOUT_SECONDS = 1


class Preview(NamedTuple):
    """Apps keep a preview for days, so it leaves out what soon changes, such as free seats."""

    title: str
    description: str


USUAL = Preview(_GAME, "Poker betting around a blackjack hand. Take a seat with only a name.")
_COACH = Preview(f"{_GAME} coach", "Learn the game, review your hands and look up strategy.")
_SHARED_HAND = Preview(f"A hand of {_GAME}", "Replay it move by move, with the coach’s review.")


async def preview_of(services: Services, path: str) -> Preview:
    match path.split("/")[1:]:
        case ["r", room_id]:
            return await _look_up(_of_room, services, room_id)
        case ["c", link, *_]:
            return await _look_up(_of_club, services, link)
        case ["h", _]:
            return _SHARED_HAND
        case ["coach", *_]:
            return _COACH
    return USUAL


async def _look_up(
    describe: Callable[[Services, str], Awaitable[Preview]], services: Services, key: str
) -> Preview:
    """The page must come even without the database, since it is what explains an outage."""

    async def attempt() -> Preview:
        try:
            return await describe(services, key)
        except GameError:
            return USUAL

    if not services.node.is_up:
        return USUAL
    try:
        # Shielded, so that a room is not left half opened.
        return await asyncio.wait_for(asyncio.shield(attempt()), _TIMEOUT_SECONDS)
    except TimeoutError:
        return USUAL


async def _of_room(services: Services, room_id: str) -> Preview:
    room = (await services.room_actor(room_id)).room
    await check_admission(services, room, None)
    host = room.members[room.host].name
    if isinstance(room, Tournament):
        return Preview(room.settings.name, f"A {_GAME} tournament, hosted by {host}.")
    stakes = stakes_in_words(views_for(room).rules_in_force(room, None))
    return Preview(room.settings.name, f"A game of {_GAME} with {stakes}, hosted by {host}.")


async def _of_club(services: Services, link: str) -> Preview:
    club_id, _, code = link.partition("-")
    if not code:
        return USUAL
    club = await load_club(services, club_id)
    check_link(club, None, code)
    return Preview(club.name, f"A club for regular games of {_GAME}. Join with only a name.")
