"""People coming into the room and going out of it."""

import math
from dataclasses import replace

from ..model.errors import Refused
from ..model.text import counted
from . import clock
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
        if not (
            member.connected
            or member.has_played
            or member.removed
            or member.id in (room.host, room.absent_host)
        )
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
    room, member = step.room, enter(step, guest, name)
    if room.is_resting:
        _wake(step)
    if member.cut_off and room.actor and room.actor.id == member.id:
        clock.restart(room, step.now)
    step.update(member.id, connected=True, left_at=None, cut_off=False)
    if room.absent_host == member.id:
        room.host, room.absent_host = member.id, None
        step.say(f"{member.name} is back, and is the host again.")


def _wake(step: Step) -> None:
    """Time when nobody was here, or the server was down, counts against nobody."""
    for member in list(step.room.members.values()):
        if member.guest and member.left_at is None:
            step.update(member.id, left_at=step.now, cut_off=True)
    clock.restart(step.room, step.now)


def stand_in_as_host(step: Step, member: Member) -> None:
    """So that a game is not stuck for want of its host."""
    room, host = step.room, step.member(step.room.host)
    if room.seated(member.id) is None:
        raise Refused("not_seated", "only a player at the table can stand in for the host")
    if host.left_at is None:
        raise Refused("host_is_here", "the host is here")
    if (wait := host.left_at + clock.HOST_ABSENCE_SECONDS - step.now) > 0:
        reason = f"the host may be back soon; try again in {counted(math.ceil(wait), 'second')}"
        raise Refused("host_is_here", reason)
    room.host, room.absent_host = member.id, room.absent_host or host.id
    step.say(f"{member.name} is standing in as the host while {host.name} is away.")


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
        if old.has_played or old.removed or old.id in (room.host, room.absent_host):
            raise Refused(
                "already_playing", f"this link is for {member.name}, and you are {old.name}"
            )
        del room.members[old.id]
    step.update(member.id, guest=guest)
    if room.live_hand:
        room.lineup = tuple(replace(d, guest=room.members[d.member].guest) for d in room.lineup)
    step.events.append(Entered(guest))
    step.say(f"{member.name} used the host's link to come back on another device.")
