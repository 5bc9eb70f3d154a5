"""What only the host of a cash game may do. Each is said in the chat, for all to see."""

from ...model.checks import whole_number
from ...model.errors import Refused
from ...model.text import amount
from ...protocol import messages as msg
from ...protocol.settings import MAX_BUY_IN
from .. import commands as c
from .. import hand_loop, moderation
from ..state import Member
from ..texts import bot_names
from . import between_hands, seating, waiting_list
from .seating import CashStep
from .settings import changed_settings
from .state import THE_TABLE


def handle(step: CashStep, command: c.Command) -> None:
    match command:
        case msg.Configure(changes):
            _configure(step, changes)
        case msg.AddBot(kind, seat):
            _add_bot(step, kind, seat)
        case msg.Remove(member):
            _remove(step, step.member(member))
        case msg.Withdraw(member):
            _withdraw(step, step.member(member))
        case msg.AdjustStack(member, chips):
            _adjust_stack(step, step.member(member), chips)
        case msg.End(cancel=True):
            _cancel_end(step)
        case msg.End(at_once):
            _end(step, at_once)
        case _:
            moderation.handle(step, command)


def _configure(step: CashStep, changes: dict[str, object]) -> None:
    room = step.room
    settings = changed_settings(room.next_settings or room.settings, changes)
    if settings.seats < (seated := len(room.table.players)):
        raise Refused("too_few_seats", f"{seated} players are seated, so remove some first")
    if room.table.is_busy:
        if room.table.live_hand and settings not in (room.settings, room.next_settings):
            step.say("The host is changing the game's settings after this hand.")
        room.next_settings = None if settings == room.settings else settings
    else:
        between_hands.apply_settings(step, settings)


def _add_bot(step: CashStep, kind: str, seat: int | None) -> None:
    room = step.room
    members = list(room.members.values())
    # A bot that comes back keeps its line in the ledger.
    bot = next((m for m in members if m.bot == kind and not room.table.seated(m.id)), None)
    if bot is None:
        bot = step.add_member(next(bot_names(kind, (member.name for member in members))), bot=kind)
    seating.sit(step, bot, seat, None)
    if room.status != "lobby":
        step.say(f"The host added the bot {bot.name}.")


def _remove(step: CashStep, member: Member) -> None:
    if member.bot:
        seating.require_seat(step.room, member)
    if not moderation.mark_removed(step, member):
        return
    if member.id in step.room.table.seating.dealt_in:
        step.say(f"The host is removing {member.name} after this hand.")
    seating.settle_departure(step, member.id)


def _withdraw(step: CashStep, member: Member) -> None:
    """Free the seat, or the place on the list, of someone who may still come back."""
    room = step.room
    if room.place_on_list(member.id):
        waiting_list.take_off(room, member.id)
        step.say(f"The host took {member.name} off the waiting list.")
        return
    seating.require_seat(room, member)
    if member.id in room.table.seating.dealt_in:
        raise Refused("hand_in_progress", f"{member.name} is in this hand")
    stack = seating.cash_out(step, member.id)
    step.say(f"The host freed {member.name}'s seat, and cashed out their {amount(stack)}.")


def _adjust_stack(step: CashStep, member: Member, chips: int) -> None:
    room = step.room
    seating.require_seat(room, member)
    stack = room.stack_of(member.id) + member.pending_correction
    if chips < -stack:
        raise Refused("too_few_chips", f"{member.name} has only {amount(stack)} to take off")
    if not whole_number("the correction", chips, -stack, max(0, MAX_BUY_IN - stack)):
        raise Refused("no_change", "a correction of 0 changes nothing")
    step.update(member.id, pending_correction=member.pending_correction + chips)
    if member.id in room.table.seating.dealt_in:
        step.say(f"The host will correct {member.name}'s stack by {chips:+,} after this hand.")
    seating.settle_chips(step, member.id)


def _cancel_end(step: CashStep) -> None:
    if step.room.ending:
        step.room.ending = False
        step.say("The host is not ending the game after all.")


def _end(step: CashStep, at_once: bool) -> None:
    room, was_ending = step.room, step.room.ending
    room.ending = True
    if room.table.live_hand and at_once:
        hand_loop.call_off(step, THE_TABLE)
        step.say("The host called off the hand, and its chips went back.")
    if not room.table.live_hand and (at_once or room.table.result_until is None):
        between_hands.settle(step)
    elif room.table.live_hand and not was_ending:
        step.say("The host is ending the game after this hand.")
