"""Who may enter a room or read it. For a club's room, that depends on the club as it now is."""

from typing import NamedTuple

from ..clubs.state import Club
from ..model.errors import Refused
from ..rooms.club_members import why_former_member_is_barred
from ..rooms.commands import Admit
from ..rooms.presence import why_barred
from ..rooms.state import Room
from .clubs import club_of
from .room.actor import RoomActor
from .services import Services


class Admission(NamedTuple):
    in_club: bool | None
    """None if the room is no club's."""
    refusal: Refused | None


async def admission_of(services: Services, room: Room, guest: str | None) -> Admission:
    if (club := await club_of(services, room)) is None:
        return Admission(None, why_barred(room, guest))
    if (member := club.member_of(guest)) is None:
        return Admission(False, why_former_member_is_barred(room, guest) or why_barred(room, guest))
    is_known = room.member_of(guest) is not None
    return Admission(True, why_barred(room, guest) if is_known and not member.organises else None)


async def check_admission(services: Services, room: Room, guest: str | None) -> None:
    if refusal := (await admission_of(services, room, guest)).refusal:
        raise refusal


async def admit(services: Services, actor: RoomActor, guest: str, is_program: bool = False) -> None:
    """Tell a club's room what that guest now is in the club. Raises if they may not come in."""
    if club := await club_of(services, actor.room):
        who = _place_in(club, guest)
        if not who.ids and (refusal := why_former_member_is_barred(actor.room, guest)):
            raise refusal
        if who.ids and is_program:  # A bot's result does not count, which would hide a loss.
            raise Refused("locked", "a member cannot enter their club's game as a bot")
        await actor.submit(guest, who)
    if refusal := why_barred(actor.room, guest):
        raise refusal


def _place_in(club: Club, guest: str) -> Admit:
    member = club.member_of(guest)
    return Admit(club.ids_of(member), member.name, member.organises) if member else Admit()
