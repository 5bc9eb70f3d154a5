"""People coming into the room and going out of it."""

import math
from dataclasses import replace

from ..model.errors import Refused
from ..model.text import counted
from . import clock, hand_loop
from .commands import Depart, Recover
from .events import Entered
from .state import Member, Room
from .step import AnyStep
from .texts import unique_name


def why_barred(room: Room, guest: str | None) -> Refused | None:
    if member := room.member_of(guest):
        removed = Refused("removed", "the host has removed you from this game")
        return removed if member.removed else None
    if room.locked:
        return Refused("locked", "the host has locked this game")
    if len(room.members) >= room.MAX_MEMBERS and not _passers_by(room):
        return Refused("room_full", f"a room holds at most {room.MAX_MEMBERS} people")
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


def enter(step: AnyStep, guest: str, name: str) -> Member:
    room = step.room
    if refusal := why_barred(room, guest):
        raise refusal
    if member := room.member_of(guest):
        return member
    if len(room.members) >= room.MAX_MEMBERS:
        step.forget_member(_passers_by(room)[0].id)
    name = unique_name(name, [member.name for member in room.members.values()])
    member = step.add_member(name, guest=guest, left_at=step.now)
    step.events.append(Entered(guest, member.id))
    return member


def arrive(step: AnyStep, guest: str, name: str, is_program: bool, node: str) -> None:
    room, member = step.room, enter(step, guest, name)
    if room.is_resting:
        _wake(step)
    if member.cut_off:
        _restart_turn(step, member)
    step.update(member.id, nodes=tuple(sorted({*member.nodes, node})), left_at=None, cut_off=False)
    if is_program:  # For good, so that the ledger and the standings say so too.
        step.update(member.id, is_program=True)
    if room.absent_host == member.id:
        room.host, room.absent_host = member.id, None
        step.say(f"{member.name} is back, and is the host again.")


def _restart_turn(step: AnyStep, member: Member) -> None:
    """If it is theirs."""
    table = step.room.table_of(member)
    if table and (actor := step.room.actor_at(table)) and actor.id == member.id:
        clock.restart(step.room, step.table(table.number), step.now)


def _wake(step: AnyStep) -> None:
    """Time when nobody was here, or the server was down, counts against nobody."""
    _expect_back(step)
    hand_loop.restart_clocks(step)


def _expect_back(step: AnyStep) -> None:
    """Start the time within which those who were cut off are expected."""
    for member in list(step.room.members.values()):
        if member.guest and not member.nodes and member.left_at is None:
            step.update(member.id, left_at=step.now, cut_off=True)


def recover(step: AnyStep, trouble: Recover) -> bool:
    """Cut off the people on lost nodes. Returns whether play has stood still for everyone."""
    room = step.room
    stood_still = trouble.was_stalled or room.nodes.keys() <= trouble.lost
    for member in list(room.members.values()):
        if member.nodes:
            nodes = tuple(node for node in member.nodes if node not in trouble.lost)
            step.update(member.id, nodes=nodes, cut_off=not nodes)
            if nodes and nodes != member.nodes:  # They were back before the loss was noticed.
                _restart_turn(step, member)
        elif stood_still and member.cut_off and not clock.is_absent(member, trouble.since):
            step.update(member.id, left_at=None)
    if not room.is_resting:
        _wake(step) if stood_still else _expect_back(step)
    return stood_still


def stand_in_as_host(step: AnyStep, member: Member) -> None:
    """So that a game is not stuck for want of its host."""
    room, host = step.room, step.member(step.room.host)
    if not room.is_player(member):
        raise Refused("not_seated", "only a player can stand in for the host")
    if host.left_at is None:
        raise Refused("host_is_here", "the host is here")
    if (wait := host.left_at + clock.HOST_ABSENCE_SECONDS - step.now) > 0:
        reason = f"the host may be back soon; try again in {counted(math.ceil(wait), 'second')}"
        raise Refused("host_is_here", reason)
    room.host, room.absent_host = member.id, room.absent_host or host.id
    step.say(f"{member.name} is standing in as the host while {host.name} is away.")


def depart(step: AnyStep, guest: str, going: Depart) -> None:
    if (member := step.room.member_of(guest)) and going.node in member.nodes:
        if nodes := tuple(node for node in member.nodes if node != going.node):
            step.update(member.id, nodes=nodes)
        else:
            step.update(member.id, nodes=(), left_at=step.now, cut_off=going.is_cut_off)


def require_locked_out(member: Member) -> None:
    if member.bot or member.removed:
        raise Refused("no_link", f"{member.name} has no seat to come back to")
    if member.connected:
        raise Refused("still_connected", f"{member.name} is connected, and needs no link")


def take_over_seat(step: AnyStep, guest: str, member_id: str) -> None:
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
        step.forget_member(old.id)
    step.update(member.id, guest=guest)
    if (table := room.table_of(member)) and table.live_hand:
        lineup = tuple(replace(d, guest=room.members[d.member].guest) for d in table.lineup)
        step.table(table.number).lineup = lineup
    step.events.append(Entered(guest, member.id))
    step.say(f"{member.name} used the host's link to come back on another device.")


def plays_only_bots(room: Room, member: Member) -> bool:
    """Whether no other person has a seat, or a place in the tournament."""
    others = (room.members[other] for other in room.guests.values() if other != member.id)
    return not any(map(room.is_player, others))


def faces_a_person(room: Room, guest: str) -> bool:
    """Whether that guest is still in a hand in which another person sits, and anybody is there."""
    member = room.member_of(guest)
    table = room.table_of(member) if member and not room.is_resting else None
    if member is None or table is None or (hand := table.live_hand) is None:
        return False
    if (player := table.player_in_hand(member)) is None or hand.view().players[player].folded:
        return False
    return any(dealt.guest not in (None, guest) for dealt in table.lineup)
