"""The rematch of a club's tournament is one of the club's games too."""

from collections.abc import Sequence

from fastapi import Request

from ....rooms.commands import Command
from ....rooms.state import Member
from ....rooms.tournament.state import Tournament
from ....store.clubs.opening import open_room
from ....store.clubs.store import ClubTransaction
from ...errors import too_fast
from ...services import Services, random_id
from ..guards import address_of
from .access import change_club
from .past_games import club_with


async def open_in_club(
    services: Services,
    request: Request,
    room_id: str,
    room: Tournament,
    asker: Member,
    setup: Sequence[Command],
) -> str | None:
    """The new room's id, or None if it is to be no club's."""
    club = await club_with(services, room_id, asker.guest or "")
    if club is None or (member := club.member_of(asker.guest)) is None:
        return None
    host = club.member_of(room.members[room.owner].guest)
    # Adding someone else's game to a club must not take their rematch from them.
    if room.club != club.id and not (host and host.organises):
        return None
    if not services.new_rooms.spend(address_of(request)):
        raise too_fast("new games from your address")
    new_id, opener = random_id(), host if host and host.organises else member

    def open_it(transaction: ClubTransaction) -> None:
        open_room(transaction, new_id, opener, room.settings, services.deps.chance, setup)

    await change_club(services, club.id, open_it)
    return new_id
