"""Moving a seat to another device: by the host's link, on request, and back again.

A hand's cards stay with the device that they were dealt to, so a new one plays from the next hand.
"""

from collections.abc import Callable

from ..model.errors import Refused
from . import presence
from .events import Entered
from .state import Member, Room, SeatRequest
from .step import AnyStep
from .texts import same_name, unique_name

MAX_REQUESTS = 10

Vacate = Callable[[AnyStep, Member], None]


def offer_link(step: AnyStep, member: Member) -> None:
    _require_transferable(step.room, member)
    step.update(member.id, links_revoked=False)
    step.say(f"The host made a link back to {member.name}'s seat.")


def _require_transferable(room: Room, member: Member) -> None:
    if member.bot or member.removed:
        raise Refused("no_link", f"{member.name} has no seat to come back to")
    if member.connected:
        raise Refused("still_connected", f"{member.name} is connected, and needs no link")
    if room.is_host_or_owner(member):
        raise Refused("is_host", f"{member.name} is the host, whose seat cannot be passed on")


def use_link(step: AnyStep, guest: str, member: Member, is_sure: bool, vacate: Vacate) -> None:
    if member.guest == guest:
        return
    _require_transferable(step.room, member)
    if member.links_revoked:
        raise Refused("bad_link", "this link is out of date; ask the host for a new one")
    own = step.room.member_of(guest)
    if own and step.room.has_stake(own) and not (is_sure or step.room.is_host_or_owner(own)):
        reason = f"you are playing as {own.name}, and give that seat up if you take {member.name}'s"
        raise Refused("would_replace", reason)
    _give(step, guest, member, vacate)


def _give(step: AnyStep, guest: str, member: Member, vacate: Vacate) -> None:
    former = (*member.former_guests, member.guest) if member.guest else member.former_guests
    transfer(step, guest, member, former, vacate)
    step.say(f"The host gave {member.name}'s seat to another device.")


def lost_seat(room: Room, guest: str | None) -> Member | None:
    """The member whom that guest was, until the host gave the seat to another device."""
    return room.members.get(room.former_guests.get(guest or "", ""))


def take_back(step: AnyStep, guest: str, vacate: Vacate) -> None:
    member = lost_seat(step.room, guest)
    if member is None or member.removed:
        raise Refused("no_seat_to_take_back", "you have no seat to take back")
    transfer(step, guest, member, member.former_guests, vacate)
    if member.guest:
        _keep_as_spectator(step, member.guest, member)
    step.say(f"{member.name} took the seat back from the other device.")


def _keep_as_spectator(step: AnyStep, guest: str, was: Member) -> None:
    """So that they read what happened. A host's role stays with the guest who was given it."""
    room = step.room
    name = unique_name(was.name, [member.name for member in room.members.values()])
    spectator = step.add_member(name, guest=guest, left_at=step.now, muted=was.muted)
    step.events.append(Entered(guest, spectator.id))
    if room.host == was.id:
        room.host = spectator.id
    if room.absent_host == was.id:
        room.absent_host = spectator.id


def transfer(
    step: AnyStep, guest: str, member: Member, former: tuple[str, ...], vacate: Vacate
) -> None:
    if own := step.room.member_of(guest):
        _give_up_membership(step, own, member, vacate)
    # Those who had the seat after this guest cannot take it back again.
    earlier = former[: former.index(guest)] if guest in former else former
    back = {"sitting_out": False, "timed_out": False} if member.timed_out else {}
    step.update(member.id, guest=guest, former_guests=earlier, links_revoked=True)
    step.update(member.id, nodes=(), left_at=step.now, **back)
    step.update(member.id, club_member=None, is_organiser=False)
    _drop_requests(step, lambda request: guest == request.guest or member.id == request.member)
    step.events.append(Entered(guest, member.id))


def _give_up_membership(step: AnyStep, own: Member, wanted: Member, vacate: Vacate) -> None:
    """A guest is one member, so the one that they have been so far leaves."""
    room = step.room
    if own.removed or own.departure == "removed":
        raise presence.removed_error()
    if room.is_host_or_owner(own):
        raise Refused("already_playing", f"that is {wanted.name}'s seat, and you are the host")
    if own.muted:
        step.update(wanted.id, muted=True)
    if room.has_stake(own):
        vacate(step, own)
    if step.member(own.id).has_played:  # Their chips stay in the ledger or the standings.
        step.update(own.id, guest=None, nodes=(), left_at=step.now)
    else:
        step.forget_member(own.id)


def absent_namesake(room: Room, name: str, guest: str | None) -> Member | None:
    """The absent player of that name, if that guest may ask for their seat."""
    own = room.member_of(guest)
    if room.status == "ended" or (own and (own.removed or room.is_host_or_owner(own))):
        return None
    for member in room.members.values():
        is_away = not (member.bot or member.connected or member.removed or member is own)
        has_a_place = (member.has_played or room.locked) and not room.is_host_or_owner(member)
        if is_away and has_a_place and same_name(member.name, name):
            return member
    return None


def ask(step: AnyStep, guest: str, name: str) -> None:
    room = step.room
    if (member := absent_namesake(room, name, guest)) is None:
        raise Refused("nobody_away", "nobody of that name is away from this game")
    if (made := request_of(room, guest)) and made.member == member.id:
        return
    _drop_requests(step, lambda request: request.guest == guest)
    in_use = {request.code for request in room.seat_requests}
    code = step.chance.pick([code for code in range(100, 1000) if code not in in_use])
    request = SeatRequest(code, guest, member.id)
    room.seat_requests = (*room.seat_requests, request)[-MAX_REQUESTS:]
    step.say(f"Someone is asking the host for {member.name}'s seat.")


def answer(step: AnyStep, code: int, is_granted: bool, vacate: Vacate) -> None:
    request = next((r for r in step.room.seat_requests if r.code == code), None)
    if request is None:
        raise Refused("no_such_request", "nobody is asking for that seat any more")
    member = step.member(request.member)
    if is_granted:
        _require_transferable(step.room, member)
        _give(step, request.guest, member, vacate)
    else:
        _drop_requests(step, lambda other: other == request)
        step.say(f"The host turned down a request for {member.name}'s seat.")


def drop_outdated_requests(step: AnyStep) -> None:
    """Those for a seat that is in use again, and those of someone who has since taken another."""

    def has_stake(room: Room, guest: str) -> bool:
        return (own := room.member_of(guest)) is not None and room.has_stake(own)

    def is_outdated(request: SeatRequest) -> bool:
        member = step.room.members.get(request.member)
        has_sat = has_stake(step.room, request.guest) and not has_stake(step.before, request.guest)
        return member is None or member.connected or member.removed or has_sat

    _drop_requests(step, is_outdated)


def request_of(room: Room, guest: str) -> SeatRequest | None:
    return next((request for request in room.seat_requests if request.guest == guest), None)


def _drop_requests(step: AnyStep, is_over: Callable[[SeatRequest], bool]) -> None:
    step.room.seat_requests = tuple(r for r in step.room.seat_requests if not is_over(r))
