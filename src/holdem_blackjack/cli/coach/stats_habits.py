"""A player's costliest habits, for reading in a terminal."""

from collections.abc import Iterable

from rich.console import Console
from rich.padding import Padding
from rich.table import Table

from ...coach.habits.costs import COST_RULE, COSTLIEST, Cost, Losses
from ...model.text import amount, counted
from .stats_report import give_or_take, marked, new_table

_CHANGES = {
    "better": "You lost less in the second half of these hands than in the first.",
    "worse": "You lost more in the second half of these hands than in the first.",
    "unclear": "No clear change: the two halves of these hands differ by no more than chance.",
}


def print_habits(console: Console, losses: Losses) -> None:
    hands = counted(losses.total.hands, "hand")
    if not losses.habits:
        console.print(f"The coach found no mistake in {hands}.\n")
        return
    console.print("What to work on, in big blinds lost per 100 hands", style="bold")
    for place, habit in enumerate(losses.habits[:COSTLIEST], 1):
        sample = f"from {counted(habit.cost.mistakes, 'mistake')} in {hands}"
        doubt = "" if habit.cost.meaningful else ", which is too few to be sure"
        console.print(f"{place}. {habit.title}: {_figure(habit.cost)}, {sample}{doubt}")
        console.print(Padding.indent(habit.sentence, 3))
    rounds = [(part.name, part.cost) for part in losses.rounds]
    console.print(_costs_table("Round", [*rounds, ("All", losses.total)]))
    console.print(_costs_table("Position", ((part.name, part.cost) for part in losses.positions)))
    if losses.change:
        console.print(_costs_table("Over time", _periods(losses)))
        console.print(_CHANGES[losses.change])
    console.print(f"A cost marked ? means little while {COST_RULE}.\n")


def _periods(losses: Losses) -> Iterable[tuple[str, Cost]]:
    done = 0
    for cost in losses.trend:
        yield f"Hands {amount(done + 1)} to {amount(done + cost.hands)}", cost
        done += cost.hands


def _figure(cost: Cost) -> str:
    return f"{cost.bb_per_100:,.1f}{give_or_take(cost.ci95, digits=1)}"


def _costs_table(heading: str, rows: Iterable[tuple[str, Cost]]) -> Table:
    table = new_table(heading, "Hands", "Mistakes", "Lost per 100  ")
    for name, cost in rows:
        lost = marked(_figure(cost), cost.meaningful)
        table.add_row(name, amount(cost.hands), amount(cost.mistakes), lost)
    return table
