"""A club's room: its members pass the lock, and its organisers can always become the host."""

from ..model.errors import Refused
from . import moderation, presence, seat_transfer
from .commands import Admit
from .state import Member, Room
from .step import AnyStep


def open_for(step: AnyStep, club: str) -> None:
    step.room.club, step.room.locked = club, True


def admit(step: AnyStep, guest: str, who: Admit, vacate: seat_transfer.Vacate) -> None:
    room, member = step.room, step.room.member_of(guest)
    if not who.ids:
        if member:
            step.update(member.id, is_organiser=False)
        return
    if seat := _seat_to_return(room, guest, who):
        seat_transfer.transfer(step, guest, seat, (), vacate)
        step.say(f"{seat.name} is back, on another device.")
    member = room.member_of(guest) or presence.add_person(step, guest, who.name)
    step.update(member.id, club_member=who.ids[0], is_organiser=who.is_organiser)
    if who.is_organiser:
        member = step.update(member.id, removed=False)
        if room.absent_host or (room.status == "lobby" and not room.members[room.host].connected):
            take_over(step, member)


def _seat_to_return(room: Room, guest: str, who: Admit) -> Member | None:
    """Who they were here as another guest, before the club gave them their place back."""
    own = room.member_of(guest)
    if own and (own.removed or room.has_stake(own) or room.is_host_or_owner(own)):
        return None
    for member in room.members.values():
        is_theirs = member.club_member in who.ids and member.guest not in (guest, None)
        if is_theirs and (own is None or room.has_stake(member)):
            return member
    return None


def take_over(step: AnyStep, organiser: Member) -> None:
    step.room.absent_host = None
    moderation.make_host(step, organiser)


def why_former_member_is_barred(room: Room, guest: str | None) -> Refused | None:
    """For a guest who is not in the room's club. They may still look at a game that is over."""
    member = room.member_of(guest)
    if member and member.club_member and room.locked and room.status != "ended":
        return Refused("removed", "this game is for the club's members, and you are no longer one")
    return None
