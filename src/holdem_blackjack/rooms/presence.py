"""People coming into the room and going out of it."""

import math

from ..model.errors import Refused
from ..model.text import counted
from . import clock, hand_loop
from .commands import Depart, Recover
from .events import Entered
from .state import Member, Room
from .step import AnyStep
from .texts import unique_name


def removed_error() -> Refused:
    return Refused("removed", "the host has removed you from this game")


def why_barred(room: Room, guest: str | None) -> Refused | None:
    if member := room.member_of(guest):
        return removed_error() if member.removed else None
    if guest in room.former_guests:  # They come in to be told where their seat has gone.
        return removed_error() if room.members[room.former_guests[guest]].removed else None
    if room.locked and room.club:
        return Refused("locked", "this game is for a club's members; ask one for the club's link")
    if room.locked:
        return Refused("locked", "the host has locked this game")
    return _why_full(room)


def _why_full(room: Room) -> Refused | None:
    if len(room.members) >= room.MAX_MEMBERS and not _departed_spectators(room):
        return Refused("room_full", f"a room holds at most {room.MAX_MEMBERS} people")
    return None


def _departed_spectators(room: Room) -> list[Member]:
    """Those who have gone and left nothing to remember."""
    return [
        member
        for member in room.members.values()
        if not (
            member.connected
            or member.has_played
            or member.removed
            or member.muted
            or member.withdrawal
            or room.is_host_or_owner(member)
        )
    ]


def enter(step: AnyStep, guest: str, name: str) -> Member:
    if refusal := why_barred(step.room, guest):
        raise refusal
    return step.room.member_of(guest) or add_person(step, guest, name)


def add_person(step: AnyStep, guest: str, name: str) -> Member:
    """Whether or not the room is locked."""
    room = step.room
    if refusal := _why_full(room):
        raise refusal
    if len(room.members) >= room.MAX_MEMBERS and (departed := _departed_spectators(room)):
        step.forget_member(departed[0].id)
    name = unique_name(name, [member.name for member in room.members.values()])
    member = step.add_member(name, guest=guest, left_at=step.now)
    step.events.append(Entered(guest, member.id))
    return member


def arrive(step: AnyStep, guest: str, name: str, is_program: bool, node: str) -> None:
    room, member = step.room, enter(step, guest, name)
    if room.is_idle:
        _resume_after_idle(step)
    if member.cut_off:
        _restart_turn(step, member)
    nodes = tuple(sorted({*member.nodes, node}))
    step.update(member.id, nodes=nodes, left_at=None, cut_off=False)
    if is_program:  # For good, so that the ledger and the standings say so too.
        step.update(member.id, is_program=True)
    if room.absent_host == member.id:
        room.host, room.absent_host = member.id, None
        step.say(f"{member.name} is back, and is the host again.")


def _restart_turn(step: AnyStep, member: Member) -> None:
    """If it is theirs."""
    table = step.room.table_of(member)
    actor = table and clock.is_running(step.room) and step.room.actor_at(table)
    if table and actor and actor.id == member.id:
        clock.restart(step.room, step.table(table.number), step.now)


def _resume_after_idle(step: AnyStep) -> None:
    """Time when nobody was here, or the server was down, counts against nobody."""
    _start_reconnect_grace(step)
    if clock.is_running(step.room):
        hand_loop.restart_clocks(step)
    _clamp_future_times(step)


def _clamp_future_times(step: AnyStep) -> None:
    """The clock may have been set back since they were noted."""
    room, now = step.room, step.now
    for member in list(room.members.values()):
        if member.left_at is not None and member.left_at > now:
            step.update(member.id, left_at=now)
    for table in list(room.tables.values()):
        if (hand := table.hand) is None:
            continue
        if table.bot_due > (latest := now + clock.bot_pause(room, table, hand, 1.0)):
            step.table(table.number).bot_due = latest
        if (until := table.result_until) and until > now + clock.result_pause(room, table, hand):
            step.table(table.number).result_until = now


def _start_reconnect_grace(step: AnyStep) -> None:
    """Start the time within which those who were cut off are expected."""
    for member in list(step.room.members.values()):
        if member.guest and not member.nodes and member.left_at is None:
            step.update(member.id, left_at=step.now, cut_off=True)


def recover(step: AnyStep, recovery: Recover) -> bool:
    """Cut off the people on lost nodes. Returns whether play has stood still for everyone."""
    room = step.room
    stood_still = recovery.was_stalled or room.nodes.keys() <= recovery.lost
    for member in list(room.members.values()):
        if member.nodes:
            nodes = tuple(node for node in member.nodes if node not in recovery.lost)
            step.update(member.id, nodes=nodes, cut_off=not nodes)
            if nodes and nodes != member.nodes:  # They were back before the loss was noticed.
                _restart_turn(step, member)
        elif stood_still and member.cut_off and not clock.is_absent(member, recovery.since):
            step.update(member.id, left_at=None)
        elif stood_still and member.left_at is not None:
            _discount_absence(step, member.id, member.left_at, recovery.since)
    if not room.is_idle:
        _resume_after_idle(step) if stood_still else _start_reconnect_grace(step)
    return stood_still


def _discount_absence(step: AnyStep, member_id: str, left_at: float, since: float) -> None:
    """The time since then does not count. After a long absence that makes no difference."""
    absence = since - left_at
    if min(absence, step.now - left_at) < clock.HOST_ABSENCE_SECONDS:
        step.update(member_id, left_at=step.now - max(0.0, absence))


def stand_in_as_host(step: AnyStep, member: Member) -> None:
    """So that a game is not stuck for want of its host."""
    room, host = step.room, step.member(step.room.host)
    if not room.is_player(member):
        raise Refused("not_seated", "only a player can stand in for the host")
    if room.waits_for_an_organiser:
        raise Refused("not_host", "only one of the club's organisers can start its tournament")
    if host.left_at is None:
        raise Refused("host_is_here", "the host is here")
    if (wait := host.left_at + clock.HOST_ABSENCE_SECONDS - step.now) > 0:
        reason = f"the host may be back soon; try again in {counted(math.ceil(wait), 'second')}"
        raise Refused("host_is_here", reason)
    room.host, room.absent_host = member.id, room.owner
    step.say(f"{member.name} is standing in as the host while {host.name} is away.")


def depart(step: AnyStep, guest: str, going: Depart) -> None:
    if (member := step.room.member_of(guest)) and going.node in member.nodes:
        if nodes := tuple(node for node in member.nodes if node != going.node):
            step.update(member.id, nodes=nodes)
        else:
            step.update(member.id, nodes=(), left_at=step.now, cut_off=going.is_cut_off)


def plays_only_bots(room: Room, member: Member) -> bool:
    """Whether no other person has a seat, or a place in the tournament."""
    others = (room.members[other] for other in room.guests.values() if other != member.id)
    return not any(map(room.is_player, others))


def faces_a_person(room: Room, guest: str) -> bool:
    """Whether that guest is still in a hand in which another person sits, and anybody is there."""
    member = room.member_of(guest)
    table = room.table_of(member) if member and not room.is_idle else None
    if member is None or table is None or (hand := table.live_hand) is None:
        return False
    if (player := table.player_in_hand(member)) is None or hand.view().players[player].folded:
        return False
    return any(dealt.guest not in (None, guest) for dealt in table.lineup)
