"""People coming into the room and going out of it."""

from dataclasses import replace

from ..model.errors import Refused
from .clock import RETURN_SECONDS
from .events import Entered
from .state import Member, Room
from .step import Step
from .texts import unique_name

MAX_MEMBERS = 200


def why_barred(room: Room, guest: str | None) -> Refused | None:
    if member := room.member_of(guest):
        removed = Refused("removed", "the host has removed you from this game")
        return removed if member.removed else None
    if room.locked:
        return Refused("locked", "the host has locked this game")
    if len(room.members) >= MAX_MEMBERS and not _passers_by(room):
        return Refused("room_full", f"a room holds at most {MAX_MEMBERS} people")
    return None


def _passers_by(room: Room) -> list[Member]:
    """Those who have gone and left nothing to remember."""
    return [
        member
        for member in room.members.values()
        if not (member.connected or member.has_played or member.removed or member.id == room.host)
    ]


def enter(step: Step, guest: str, name: str) -> Member:
    room = step.room
    if refusal := why_barred(room, guest):
        raise refusal
    if member := room.member_of(guest):
        return member
    if len(room.members) >= MAX_MEMBERS:
        del room.members[_passers_by(room)[0].id]
    step.events.append(Entered(guest))
    name = unique_name(name, [member.name for member in room.members.values()])
    return step.add_member(name, guest=guest, left_at=step.now)


def arrive(step: Step, guest: str, name: str) -> None:
    room, was_resting = step.room, step.room.is_resting
    member = step.update(enter(step, guest, name).id, connected=True, left_at=None)
    if was_resting:
        _wake(step)
    if room.actor and room.actor.id == member.id and room.turn_began is not None:
        room.turn_began = min(room.turn_began, step.now)


def _wake(step: Step) -> None:
    """Time when nobody was here, or the server was down, counts against nobody."""
    room = step.room
    for member in list(room.members.values()):
        if member.guest and not member.connected and member.left_at is None:
            step.update(member.id, left_at=step.now)
    if room.live_hand and room.status == "running":
        room.turn_began = step.now + RETURN_SECONDS


def depart(step: Step, guest: str) -> None:
    if (member := step.room.member_of(guest)) and member.connected:
        step.update(member.id, connected=False, left_at=step.now)


def without_connections(room: Room) -> Room:
    """A stored room, as it is once the connections it was stored with are gone."""
    members = {key: replace(member, connected=False) for key, member in room.members.items()}
    return replace(room, members=members)


def require_locked_out(member: Member) -> None:
    if member.bot or member.removed:
        raise Refused("no_link", f"{member.name} has no seat to come back to")
    if member.connected:
        raise Refused("still_connected", f"{member.name} is connected, and needs no link")


def take_over_seat(step: Step, guest: str, member_id: str) -> None:
    """Move a member to another guest. The old one loses it, so a misuse cannot go unseen."""
    room, member = step.room, step.member(member_id)
    if member.guest == guest:
        return
    require_locked_out(member)
    if old := room.member_of(guest):
        if old.has_played or old.removed or old.id == room.host:
            raise Refused(
                "already_playing", f"this link is for {member.name}, and you are {old.name}"
            )
        del room.members[old.id]
    step.update(member.id, guest=guest)
    step.events.append(Entered(guest))
    step.say(f"{member.name} used the host's link to come back on another device.")
