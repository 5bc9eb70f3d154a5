"""`hbj tournament structure`."""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import msgspec
from rich import box
from rich.console import Console
from rich.table import Column, Table

from ...model.text import amount, counted, ordinal
from ...narration.settings import house_rules_in_words
from ...rooms.tournament.levels import Level
from ...rooms.tournament.plan import filling_bots, levels_for, plan_for
from ...rooms.tournament.settings import TournamentSettings
from .report import clock_time, field_in_words, length_in_words, prize_in_words


def print_structure_file(settings: TournamentSettings) -> None:
    from ...rooms.tournament.structure_files import write_structure

    levels = levels_for(settings, settings.players, filling_bots(settings))
    payouts = settings.payouts_for(settings.players)
    text = write_structure(replace(settings, levels=levels, payouts=payouts))
    sys.stdout.buffer.write(text.encode())  # TOML is UTF-8, whatever the terminal is.


def print_plan(settings: TournamentSettings, as_json: bool) -> None:
    plan = plan_for(settings)
    if as_json:
        print(json.dumps(msgspec.to_builtins(plan)))
        return
    pool = prize_in_words(plan.prize_pool, settings.prizes_in)
    Console(markup=False, highlight=False).print(
        f"{field_in_words(settings)}.",
        *_special_terms(settings),
        f"Expected length: {_expected_length(settings, plan.minutes)}.",
        _levels_table(levels_for(settings, settings.players, filling_bots(settings))),
        f"The prize pool is {pool}.",
        _payouts_table(plan.payouts, plan.prizes),
        sep="\n",
    )


def _expected_length(settings: TournamentSettings, minutes: int) -> str:
    if not (bots := filling_bots(settings)):
        return length_in_words(minutes)
    without_bots = plan_for(settings, settings.players).minutes
    return (
        f"{length_in_words(minutes)} for one person and {counted(bots, 'bot')}, "
        f"or {length_in_words(without_bots)} if people take every place"
    )


def _special_terms(settings: TournamentSettings) -> Iterator[str]:
    if house_rules := house_rules_in_words(settings.rules):
        yield f"House rules: {', '.join(house_rules)}."
    if settings.late_entry:
        times = counted(settings.re_entries, "time")
        again = f", and a player may re-enter {times}" if settings.re_entries else ""
        yield f"Entry is open to the end of level {settings.late_entry}{again}."


def _levels_table(levels: Sequence[Level]) -> Table:
    table = _table("Level", "Starts", "Ante", "Small blind", "Big blind", "Length")
    is_timed, is_counted = (all(getattr(x, unit) for x in levels) for unit in ("minutes", "hands"))
    minutes = hands = 0
    for number, level in enumerate(levels, 1):
        start = clock_time(minutes) if is_timed else f"hand {hands + 1}" if is_counted else ""
        length = counted(level.hands, "hand") if level.hands else f"{level.minutes} min"
        table.add_row(str(number), start, *map(amount, level.stakes.values()), length)
        minutes, hands = minutes + (level.minutes or 0), hands + (level.hands or 0)
        if level.break_after:
            start = clock_time(minutes) if is_timed else ""
            table.add_row("Break", start, "", "", "", f"{level.break_after} min", style="dim")
            minutes += level.break_after
    return table


def _payouts_table(percentages: Sequence[float], prizes: Sequence[int]) -> Table:
    table, first = _table("Place", "Share", "Prize"), 1
    for (percentage, prize), equals in groupby(zip(percentages, prizes, strict=True)):
        last = first + len(list(equals)) - 1
        places = ordinal(first) if first == last else f"{ordinal(first)} to {ordinal(last)}"
        table.add_row(places, f"{percentage:g}%", amount(prize))
        first = last + 1
    return table


def _table(*headings: str) -> Table:
    columns = (Column(heading, justify="right", overflow="fold") for heading in headings)
    return Table(*columns, box=box.SIMPLE_HEAD)
