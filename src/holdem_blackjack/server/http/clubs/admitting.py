"""Letting a club's members into its rooms."""

import asyncio

from ....clubs.state import Club
from ....model.errors import Refused
from ....rooms.club_members import why_former_member_is_barred
from ....rooms.commands import Admit
from ....rooms.presence import why_barred
from ....rooms.state import Room
from ....store.clubs import store
from ...room.actor import RoomActor
from ...services import Services


async def admit(services: Services, actor: RoomActor, guest: str) -> None:
    """Tell a club's room what that guest now is in the club. Raises if they may not come in."""
    if club := await _club_of(services, actor.room):
        who = _admission(club, guest)
        if refusal := None if who.ids else why_former_member_is_barred(actor.room, guest):
            raise refusal
        await actor.submit(guest, who)
    if refusal := why_barred(actor.room, guest):
        raise refusal


async def standing(
    services: Services, room: Room, guest: str | None
) -> tuple[bool | None, Refused | None]:
    """Whether that guest is in the room's club, if it has one, and why `admit` would refuse."""
    if (club := await _club_of(services, room)) is None:
        return None, why_barred(room, guest)
    if (member := club.member_of(guest)) is None:
        return False, why_former_member_is_barred(room, guest) or why_barred(room, guest)
    is_known = room.member_of(guest) is not None
    return True, why_barred(room, guest) if is_known and not member.organises else None


def _admission(club: Club, guest: str) -> Admit:
    if (member := club.member_of(guest)) is None:
        return Admit()
    merged = (other.id for other in club.members if other.merged_into == member.id)
    return Admit((member.id, *merged), member.name, member.organises)


async def _club_of(services: Services, room: Room) -> Club | None:
    def load(club_id: str) -> Club | None:
        with services.database.reading() as connection:
            try:
                return store.load(connection, club_id).club
            except Refused:  # It has been deleted.
                return None

    return await asyncio.to_thread(load, room.club) if room.club else None
