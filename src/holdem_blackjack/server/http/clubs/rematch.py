"""The rematch of a club's tournament is one of the club's games too."""

from collections.abc import Sequence

from fastapi import Request

from ....model.errors import Refused
from ....rooms.commands import Command
from ....rooms.state import Member
from ....rooms.tournament.state import Tournament
from ....store.clubs.opening import open_room
from ....store.clubs.past_games import club_with
from ....store.clubs.store import ClubTransaction
from ...clubs import change_club, club_of
from ...errors import too_fast
from ...services import Services, random_id
from ..guards import address_of


async def open_in_club(
    services: Services,
    request: Request,
    room_id: str,
    room: Tournament,
    asker: Member,
    setup: Sequence[Command],
) -> str | None:
    """The new room's id, or None if it is to be no club's."""
    hosts_guest = room.members[room.owner].guest or ""
    club = await club_of(services, room) or await services.read(club_with, room_id, hosts_guest)
    if club is None:
        return None
    host = club.member_of(hosts_guest)
    organiser = host if host and host.organises else None
    # Adding someone else's game to a club must not take their rematch from them.
    if room.club != club.id and organiser is None:
        return None
    member = club.member_of(asker.guest)
    if member is None and (asker.club_member or asker.entry is None):  # Not a guest who played.
        if room.club is None:
            return None
        raise Refused("locked", "only the club's members and their guests can open its rematch")
    if not services.new_rooms.spend(address_of(request)):
        raise too_fast("new games from your address")
    new_id, opener = random_id(), organiser or member or club.owner

    def open_it(transaction: ClubTransaction) -> None:
        open_room(transaction, new_id, opener, room.settings, services.deps.chance, setup)

    await change_club(services, club.id, open_it)
    return new_id
