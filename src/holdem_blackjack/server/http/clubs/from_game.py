"""Making a club of a finished game, with its players, its settings and its results."""

from fastapi import Request

from ....clubs.seasons.from_rooms import has_results
from ....clubs.seasons.past_games import NEW_MEMBER, KeepSettings, people_in
from ....clubs.state import MAX_MEMBERS, Club
from ....model.errors import Refused
from ....protocol.clubs.roster import NewClub
from ....protocol.clubs.seasons import ClubOfRoom
from ....rooms.state import Room
from ....store.clubs import past_games
from ....store.clubs.recording import read_hands
from ....store.clubs.store import ClubTransaction
from ....store.people.guests import Guest
from ...clubs import change_club
from ..heavy_work import Background
from ..routing import AppServices, Caller, new_router, readable_room
from .joining import found_club
from .past_games import finished_room
from .views import club_url

router = new_router("/api/v1/rooms/{room_id}/club")


def _why_no_club(room: Room, guest: Guest) -> Refused | None:
    if room.club:
        return Refused("already_added", "this game belongs to a club")
    if room.member_of(guest.id) is None:
        return Refused("not_in_room", "only someone who was in this game can make it a club")
    return None


@router.get("")
async def club_of_room(
    services: AppServices, guest: Caller, room_id: str, request: Request
) -> ClubOfRoom:
    room = await readable_room(services, room_id, guest)
    if club := await services.read(past_games.club_with, room_id, guest.id):
        return ClubOfRoom(club.name, club_url(services, request, club), may_make=False)
    return ClubOfRoom(None, None, may_make=has_results(room) and not _why_no_club(room, guest))


@router.post("")
async def make_club(
    services: AppServices,
    guest: Caller,
    room_id: str,
    body: NewClub,
    work: Background,
    request: Request,
) -> ClubOfRoom:
    """If one of the caller's clubs has the game already, that is the answer."""
    stored = await finished_room(services, room_id, guest)
    if (club := await services.read(past_games.club_with, room_id, guest.id)) is None:
        if refusal := _why_no_club(stored.room, guest):
            raise refusal
        read = await work.complete(read_hands(services.database, stored))
        # The owner takes one place on the roster. Those who do not fit keep their results.
        everyone = {player.id: NEW_MEMBER for player in people_in(stored.room)[: MAX_MEMBERS - 1]}

        def fill(transaction: ClubTransaction) -> Club:
            if not past_games.rooms_already_in(
                transaction.connection, transaction.club.id, [room_id]
            ):
                transaction.apply(guest.id, KeepSettings(stored.room))
                past_games.add_past_game(transaction, guest.id, read, everyone)
            return transaction.club

        founded = await found_club(services, request, guest, body.name)
        club = await change_club(services, founded.id, fill)
    return ClubOfRoom(club.name, club_url(services, request, club), may_make=False)
