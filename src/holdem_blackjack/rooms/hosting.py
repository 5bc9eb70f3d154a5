"""What only the host may do. Each is said in the chat, for all to see."""

from ..model.errors import Refused
from ..model.rules import whole_number
from ..narration.nicknames import NICKNAMES
from . import between_hands, clock, hand_loop, presence, seating
from . import commands as c
from .settings import MAX_BUY_IN, changed_settings
from .state import Member
from .step import Step
from .texts import unique_name


def handle(step: Step, command: c.HostMessage | c.OfferSeatLink) -> None:
    match command:
        case c.Run("start"):
            _start(step)
        case c.Run("pause"):
            _pause(step)
        case c.Configure(changes):
            _configure(step, changes)
        case c.AddBot(kind, seat):
            _add_bot(step, kind, seat)
        case c.Manage("remove", member):
            _remove(step, step.member(member))
        case c.Manage("readmit", member):
            _readmit(step, step.member(member))
        case c.Manage("make_host", member):
            _make_host(step, step.member(member))
        case c.Mute(member, muted):
            if step.member(member).muted != muted:
                name = step.update(member, muted=muted).name
                step.say(f"The host {'muted' if muted else 'unmuted'} {name}.")
        case c.Lock(locked):
            if step.room.locked != locked:
                step.room.locked = locked
                step.say(f"The host {'locked' if locked else 'unlocked'} the room.")
        case c.AdjustStack(member, chips):
            _adjust_stack(step, step.member(member), chips)
        case c.End(at_once):
            _end(step, at_once)
        case c.OfferSeatLink(member):
            presence.require_locked_out(step.member(member))
            step.say(f"The host made a link back to {step.member(member).name}'s seat.")


def _start(step: Step) -> None:
    room = step.room
    was_paused, room.status = room.status == "paused", "running"
    if was_paused:
        clock.restart(room, step.now)
        step.say("The host resumed the game.")


def _pause(step: Step) -> None:
    if step.room.status == "running":
        step.room.status = "paused"
        clock.restart(step.room, step.now)
        step.say("The host paused the game.")


def _configure(step: Step, changes: dict[str, object]) -> None:
    room = step.room
    settings = changed_settings(room.next_settings or room.settings, changes)
    if settings.seats < (seated := len(room.table.players)):
        raise Refused("too_few_seats", f"{seated} players are seated, so remove some first")
    if room.live_hand or room.result_until is not None:
        if room.live_hand and settings not in (room.settings, room.next_settings):
            step.say("The host is changing the game's settings after this hand.")
        room.next_settings = None if settings == room.settings else settings
    else:
        between_hands.apply_settings(step, settings)


def _add_bot(step: Step, kind: str, seat: int | None) -> None:
    room = step.room
    members = list(room.members.values())
    # A bot that comes back keeps its line in the ledger.
    bot = next((m for m in members if m.bot == kind and not room.seated(m.id)), None)
    if bot is None:
        taken = [member.name for member in members]
        name = next((name for name in NICKNAMES if name not in taken), NICKNAMES[0])
        bot = step.add_member(unique_name(name, taken), bot=kind)
    seating.sit(step, bot, seat, None)
    if room.status != "lobby":
        step.say(f"The host added the bot {bot.name}.")


def _remove(step: Step, member: Member) -> None:
    if member.id == step.room.host:
        raise Refused("is_host", "hand the host's role to someone else first")
    if member.id == step.room.absent_host:
        raise Refused("is_host", f"{member.name} is the host whom you are standing in for")
    if member.bot:
        seating.require_seat(step.room, member)
    if member.removed or member.departure == "removed":
        return
    has_left = member.timed_out or member.departure == "leaving"
    step.update(member.id, departure="removed", timed_out=has_left)
    if member.id in step.room.table.dealt_in:
        step.say(f"The host is removing {member.name} after this hand.")
    seating.settle_departure(step, member.id)


def _readmit(step: Step, member: Member) -> None:
    if member.removed or member.departure == "removed":
        step.update(member.id, removed=False, departure=None, timed_out=False)
        step.say(f"The host let {member.name} back in.")


def _make_host(step: Step, member: Member) -> None:
    if member.bot or member.removed or member.departure == "removed":
        raise Refused("cannot_host", f"{member.name} cannot be the host")
    if step.room.host != member.id:
        step.room.host, step.room.absent_host = member.id, None
        step.say(f"{member.name} is now the host.")


def _adjust_stack(step: Step, member: Member, chips: int) -> None:
    room = step.room
    seating.require_seat(room, member)
    stack = room.stack_of(member.id) + member.pending_correction
    if chips < -stack:
        raise Refused("too_few_chips", f"{member.name} has only {stack} to take off")
    if not whole_number("the correction", chips, -stack, max(0, MAX_BUY_IN - stack)):
        raise Refused("no_change", "a correction of 0 changes nothing")
    step.update(member.id, pending_correction=member.pending_correction + chips)
    if member.id in room.table.dealt_in:
        step.say(f"The host will correct {member.name}'s stack by {chips:+,} after this hand.")
    seating.settle_chips(step, member.id)


def _end(step: Step, at_once: bool) -> None:
    room, was_ending = step.room, step.room.ending
    room.ending = True
    if room.live_hand and at_once:
        hand_loop.call_off(room)
        step.say("The host called off the hand, and its chips went back.")
    if not room.live_hand and (at_once or room.result_until is None):
        between_hands.settle(step)
    elif room.live_hand and not was_ending:
        if room.turn_began is None:
            clock.restart(room, step.now)
        step.say("The host is ending the game after this hand.")
