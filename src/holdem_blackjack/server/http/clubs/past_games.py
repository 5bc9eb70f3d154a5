"""Adding a past game to a club."""

import asyncio

from ....clubs.seasons.past_games import QUIET_SECONDS, likely_members, people_in, require_finished
from ....protocol.clubs.seasons import (
    AddPastGame,
    GameResults,
    PastGame,
    PastGameChoice,
    PastGameChoices,
    PastPlayer,
)
from ....protocol.http import MyRoom
from ....store.clubs import games, past_games
from ....store.clubs.recording import read_hands
from ....store.clubs.store import ClubTransaction
from ....store.db.database import may_be_id
from ....store.people.guests import Guest
from ....store.rooms.listings import games_of
from ....store.rooms.store import StoredRoom
from ...admission import check_admission
from ...room.actor import no_such_room
from ...services import Services
from ..heavy_work import Background
from .access import AsOrganiser, club_router
from .season_views import game_results

router = club_router("/past-games")

_MOST_OFFERED = 200


async def finished_room(services: Services, room_id: str, guest: Guest) -> StoredRoom:
    """It is read without opening it, which would count as something happening there."""
    stored = await asyncio.to_thread(services.rooms.load, room_id) if may_be_id(room_id) else None
    if stored is None:
        raise no_such_room()
    await check_admission(services, stored.room, guest.id)
    require_finished(stored.room, services.node.now() - stored.updated_at)
    return stored


@router.get("")
async def list_past_games(visit: AsOrganiser, work: Background) -> PastGameChoices:
    database, now = visit.services.database, visit.services.node.now()

    def is_over(room: MyRoom) -> bool:
        is_left = room.kind == "cash" and now - room.updated_at >= QUIET_SECONDS
        return room.hands > 0 and (room.status == "ended" or is_left)

    def choices() -> PastGameChoices:
        rooms = list(filter(is_over, games_of(database, visit.guest.id, _MOST_OFFERED)))
        with database.reading() as connection:
            known = past_games.rooms_already_in(connection, visit.club.id, [r.id for r in rooms])
        new = (room for room in rooms if room.id not in known)
        return PastGameChoices([PastGameChoice(r.id, r.kind, r.name, r.updated_at) for r in new])

    return await work.run(choices)


@router.get("/{room_id}")
async def describe_past_game(visit: AsOrganiser, work: Background, room_id: str) -> PastGame:
    room = (await finished_room(visit.services, room_id, visit.guest)).room
    await visit.services.read(past_games.require_new, visit.club.id, room_id)

    def describe() -> PastGame:
        members = likely_members(visit.club, room)
        players = [PastPlayer(p.id, p.name, members.get(p.id)) for p in people_in(room)]
        return PastGame(room_id, room.settings.name, players)

    return await work.run(describe)


@router.post("/{room_id}")
async def add_past_game(
    visit: AsOrganiser, room_id: str, body: AddPastGame, work: Background
) -> GameResults:
    stored = await finished_room(visit.services, room_id, visit.guest)
    read = await work.complete(read_hands(visit.services.database, stored))

    def add(transaction: ClubTransaction) -> GameResults:
        game = past_games.add_past_game(transaction, visit.guest.id, read, body.members)
        recorded = games.load_game(transaction.connection, visit.club.id, game)
        return game_results(transaction.club, recorded)

    return await visit.change(add)
