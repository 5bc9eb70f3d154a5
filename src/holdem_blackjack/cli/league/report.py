"""A league's standings, as text."""

import textwrap
from collections.abc import Callable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from ...league.report import Broken, Rating, Report
from ...model.text import amount, counted
from ..output import can_show_signs

_WIDEST_REPORT, _LINES_SHOWN = 1000, 12


def print_standings(report: Report) -> None:
    rows = report.standings
    columns = {
        "Points": [f"{row.points:g}" for row in rows if row.points is not None],
        "Rating": [_figure(row.rating) for row in rows],
        "Against marks": [_figure(row.against_marks) for row in rows if row.against_marks],
        "Hands": [amount(row.hands) for row in rows],
        "Forfeits": [amount(row.forfeits) for row in rows],
    }
    columns = {heading: cells for heading, cells in columns.items() if cells}
    table = Table("Rank", "Bot", box=box.SIMPLE_HEAD, padding=(0, 0, 0, 1))
    for heading in columns:
        table.add_column(heading, justify="right")
    for row, *cells in zip(rows, *columns.values(), strict=True):
        table.add_row(str(row.rank), row.bot, *cells)
    say = Console(markup=False, emoji=False, highlight=False, width=_WIDEST_REPORT).print
    say(f"Round {len(report.rounds)}: {counted(report.hands, 'hand')}, {report.seats} seats")
    say(table)
    if "Points" in columns:
        say("Points: 1 for a match won by more than chance, and half for a closer one.")
    say("Rating: the thousandths of a big blind won a hand, with its 95% interval.\n")
    for row in rows:
        if row.forfeit_records:
            example = row.forfeit_records[0].detail.rpartition("\n")[2]
            print(f"{row.bot} had {counted(row.forfeits, 'forfeit')}, such as: {example}")


def print_broken(entries: Sequence[Broken], say: Callable[[str], object]) -> None:
    for entry in entries:
        summary, _, rest = entry.error.partition("\n")
        say(f"{entry.bot} could not play: {summary}")
        if entry.forfeit_records:  # What it printed before it failed.
            rest = "\n".join(entry.forfeit_records[0].detail.splitlines()[-_LINES_SHOWN - 1 : -1])
        if rest:
            say(textwrap.indent(rest, "  "))


def _figure(rating: Rating) -> str:
    return f"{rating.mbb_per_hand:+z.0f} {'±' if can_show_signs() else '+/-'} {rating.ci95:3.0f}"
