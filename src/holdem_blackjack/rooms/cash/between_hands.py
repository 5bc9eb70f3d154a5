"""What waits for a hand to end, and whether the next can be dealt."""

from ...engine.table import Table
from ...model.rules import MIN_PLAYERS
from ...model.text import amount
from ...narration.settings import house_rules_summary, stakes_in_words, turn_clock_in_words
from .. import clock
from ..state import Member
from . import seating
from .seating import CashStep
from .settings import CashSettings
from .state import THE_TABLE, CashRoom


def settle(step: CashStep) -> None:
    room, table = step.room, step.table(THE_TABLE)
    table.result_until, table.read_result = None, ()
    for player in room.table.players:
        member = step.member(player.name)
        if member.departure or room.ending:
            step.update(member.id, pending_chips=0)
        elif member.bot and not player.stack:
            step.update(member.id, pending_chips=room.settings.buy_in)
        seating.settle_chips(step, member.id)
        seating.settle_departure(step, member.id)
    if room.ending:
        _end(step)
    elif room.next_settings:
        apply_settings(step, room.next_settings)


def _end(step: CashStep) -> None:
    room, table = step.room, step.table(THE_TABLE)
    for player in room.table.players:
        seating.cash_out(step, player.name)
    room.status, room.ending, room.next_settings = "ended", False, None
    table.hand, table.lineup = None, ()
    step.say("The game is over.")


def apply_settings(step: CashStep, new: CashSettings) -> None:
    old = _in_words(step.room.settings)
    seating.refit_table(step, new)
    if changes := [words for words in _in_words(new) if words not in old]:
        step.say(f"The host changed the game: {'; '.join(changes)}.")


def _in_words(settings: CashSettings) -> list[str]:
    return [
        f"it is called {settings.name}",
        stakes_in_words(settings.rules),
        f"{settings.seats} seats",
        f"buy-in {amount(settings.buy_in)} "
        f"(from {amount(settings.min_buy_in)} to {amount(settings.max_buy_in)})",
        *turn_clock_in_words(settings.clock, settings.time_bank),
        f"newcomers {'wait' if settings.wait_for_big_blind else 'need not wait'} for the big blind",
        f"{settings.pace} pace",
        house_rules_summary(settings.rules),
    ]


def is_dealt_out(member: Member, now: float) -> bool:
    """They asked to sit out, or have been gone too long."""
    return member.sitting_out or (not member.bot and clock.is_absent(member, now))


def table_to_deal(room: CashRoom, now: float) -> Table:
    table = room.table.seating
    for player in table.players:
        if is_dealt_out(room.members[player.name], now) != player.sitting_out:
            table = (table.sit_in if player.sitting_out else table.sit_out)(player.name)
    return table


def why_no_deal(room: CashRoom, now: float) -> str | None:
    if room.status != "running":
        return _WHY_STOPPED[room.status]
    table = table_to_deal(room, now)
    if not table.can_start:
        if sum(player.stack > 0 for player in table.players) >= MIN_PLAYERS:
            return "Waiting for a player to come back."
        return "Waiting for two players with chips."
    people = [player for player in table.players if not room.members[player.name].bot]
    if people and not any(player.stack and not player.sitting_out for player in people):
        return "The bots are waiting for someone to play."
    return None


_WHY_STOPPED = {
    "lobby": "Waiting for the host to start the game.",
    "paused": "The host has paused the game.",
    "ended": "The game is over.",
}
