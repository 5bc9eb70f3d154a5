"""What only the host of a tournament may do."""

from typing import Literal

from ...model.errors import Refused
from ...model.text import amount, listed
from ...protocol import messages as msg
from .. import commands as c
from .. import hand_loop, moderation
from ..state import Member
from . import level_clock, places, registration
from .describing import changes_in_words
from .settings import changed_settings
from .state import Tournament, TournamentStep

_ALWAYS_OPEN = ("name", "clock", "time_bank", "pace")


def handle(step: TournamentStep, command: c.Command) -> None:
    match command:
        case msg.Start() if not step.room.has_started:
            registration.start(step)
        case msg.NextLevel():
            _next_level(step)
        case msg.RemoveNoShows():
            _remove_no_shows(step)
        case msg.Configure(changes):
            _configure(step, changes)
        case msg.AddBot(kind):
            registration.add_bot(step, kind)
        case msg.Withdraw(member):
            withdraw(step, step.member(member))
        case msg.Remove(member):
            _remove(step, step.member(member))
        case msg.End(cancel=True):
            _cancel_end(step)
        case msg.End(at_once, by):
            _end(step, at_once, by)
        case c.OfferScreenLink(key):
            step.room.screen_key = step.room.screen_key or key
        case _:
            moderation.handle(step, command)


def _require_started(room: Tournament) -> None:
    if not room.has_started:
        raise Refused("not_started", "the tournament has not started")


def _next_level(step: TournamentStep) -> None:
    _require_started(step.room)
    step.say(f"The host ended the {'break' if step.room.on_break else 'level'} early.")
    level_clock.advance_level(step, step.now)


def _configure(step: TournamentStep, changes: dict[str, object]) -> None:
    room, old = step.room, step.room.settings
    new = changed_settings(old, changes)
    may_refit = room.refitted_payouts and new.payouts is None
    room.settings = new
    changed = [key for key, value in vars(new).items() if value != getattr(old, key)]
    if room.has_started and set(changed) - {*_ALWAYS_OPEN, *(["payouts"] if may_refit else [])}:
        reason = f"once the tournament has started, only {listed(_ALWAYS_OPEN)} can change"
        raise Refused("already_started", reason)
    if changed:
        step.say(f"The host changed the tournament: {'; '.join(changes_in_words(old, new))}.")
    if "time_bank" in changed:
        hand_loop.refill_banks(step, new.time_bank)
    if "clock" in changed:
        hand_loop.restart_clocks(step)
    if not room.has_started:
        if new.players < len(room.entries):
            reason = f"{amount(len(room.entries))} players are registered, so withdraw some first"
            raise Refused("too_few_places", reason)
        registration.start_if_full(step)


def _remove_no_shows(step: TournamentStep) -> None:
    room = step.room
    _require_started(room)
    if not (absent := places.no_shows(room)):
        raise Refused("no_no_shows", "everyone has turned up")
    if len(absent) == room.players_left:
        raise Refused("nobody_left", "that would leave nobody in the tournament")
    for member in absent:
        withdraw(step, member)


def withdraw(step: TournamentStep, member: Member) -> None:
    if step.room.status == "ended" or not step.room.is_in(member):
        raise Refused("not_entered", f"{member.name} is not in the tournament")
    if not step.room.has_started:
        registration.unregister(step, member)
        if not member.bot:
            step.update(member.id, withdrawal="barred" if member.connected else None)
            step.say(f"The host withdrew {member.name}.")
    elif not member.departure:
        _withdraw_when_free(step, step.update(member.id, departure="leaving"))


def _remove(step: TournamentStep, member: Member) -> None:
    if member.bot:
        withdraw(step, member)
    elif moderation.mark_removed(step, member):
        if step.room.status == "lobby" and member.entry is not None:
            registration.unregister(step, member)
        _withdraw_when_free(step, step.member(member.id))


def _withdraw_when_free(step: TournamentStep, member: Member) -> None:
    room, table = step.room, step.room.table_of(member)
    if room.has_stake(member) and not (member.bot or member.withdrawal):
        ruling = "no_show" if places.is_no_show(room, member) else "barred"
        member = step.update(member.id, withdrawal=ruling)
    if table and member.id in table.seating.dealt_in:
        step.say(f"The host is withdrawing {member.name} after this hand.")
    else:
        places.complete_withdrawal(step, member)


def _end(step: TournamentStep, at_once: bool, by: Literal["chips", "icm"]) -> None:
    room = step.room
    if not room.has_started:
        room.status, room.ended_by, room.entry_open = "ended", "cancelled", False
        step.say("The host cancelled the tournament.")
        return
    was_ending, room.ending, room.ended_by = room.ending, True, by
    playing = [table.number for table in room.tables.values() if table.live_hand]
    if playing and at_once:
        for number in playing:
            hand_loop.call_off(step, number)
        step.say("The host called off the hands in progress, and their chips went back.")
    elif playing and not was_ending:
        step.say("The host is ending the tournament after this hand.")


def _cancel_end(step: TournamentStep) -> None:
    if step.room.ending:
        step.room.ending, step.room.ended_by = False, None
        step.say("The host is not ending the tournament after all.")
