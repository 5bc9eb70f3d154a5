"""When a table may deal, and at what stakes."""

from dataclasses import replace

from .. import hand_loop
from ..state import RoomTable
from . import level_clock, seating
from .levels import rules_at
from .state import Tournament, TournamentStep


def why_no_deal(room: Tournament, table: RoomTable | None) -> str | None:
    if standstill := _why_no_table_deals(room):
        return standstill
    if table is None or len(table.players) < 2:
        return "Waiting for a player from another table."
    if room.hand_for_hand:
        return "Hand for hand: waiting for the other tables."
    # Bots wait, so that they do not play on while a person with no clock is thinking.
    is_ahead = room.level.hands and not level_clock.hands_left_at(room, table)
    if is_ahead and all(room.members[player.name].bot for player in table.players):
        return "Waiting for the other tables to finish this level."
    return None


def _why_no_table_deals(room: Tournament) -> str | None:
    if room.status != "running":
        return _STATUS[room.status]
    if room.ending:
        return "The tournament ends when the other tables finish their hands."
    return "The tournament is on a break." if room.on_break else None


_STATUS = {
    "lobby": "Waiting for the tournament to start.",
    "paused": "The host has paused the tournament.",
    "ended": "The tournament is over.",
}


def between_hands(step: TournamentStep, number: int) -> None:
    level_clock.catch_up(step)
    seating.balance_tables(step)
    if (table := step.room.tables.get(number)) is None:
        return
    if not why_no_deal(step.room, table):
        _deal(step, number)
    elif step.room.on_break and table.hand:
        table = step.table(number)
        table.hand, table.lineup = None, ()


def can_deal_hand_for_hand(room: Tournament) -> bool:
    if not room.hand_for_hand or _why_no_table_deals(room):
        return False
    return not any(table.is_busy for table in room.tables.values())


def deal_hand_for_hand(step: TournamentStep) -> None:
    for table in list(step.room.tables.values()):
        if table.seating.can_start:
            _deal(step, table.number)


def _deal(step: TournamentStep, number: int) -> None:
    room, table = step.room, step.table(number)
    if table.level != room.level_index:
        table.level, table.hands_at_level = room.level_index, 0
    table.hands_at_level += 1
    if (rules := rules_at(room.settings.rules, room.level)) is not table.seating.rules:
        table.seating = replace(table.seating, rules=rules)
    hand_loop.deal(step, number)
