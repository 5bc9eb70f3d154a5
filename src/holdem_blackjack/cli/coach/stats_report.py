"""A player's statistics, for reading in a terminal."""

from collections.abc import Iterator, Sequence
from math import ceil

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ...coach.stats.intervals import MEAN_RULE, RATE_RULE
from ...coach.stats.summary import CurvePoint, Rate, Stats, Winnings
from ...model.text import amount, counted, printable
from ..output import can_show_signs

_GRAPH_ROWS, _GRAPH_COLUMNS = 10, 64
_ACTUAL, _ADJUSTED, _BOTH = "*", "o", "@"


def new_console() -> Console:
    console = Console(markup=False, highlight=False, emoji=False)
    console.width = min(console.width, 80)
    return console


def print_report(console: Console, stats: Stats, who: str | None) -> None:
    whose = "" if who is None else f" as {printable(who[:40])}"
    console.print(f"{counted(stats.hands, 'hand')}{whose}, in big blinds", style="bold")
    console.print(
        f"Won {stats.net.total_bb:+z,.1f}. The cards gave {stats.luck_bb:+z,.1f}, so the "
        f"luck-adjusted winnings are {stats.adjusted.total_bb:+z,.1f}."
    )
    if stats.hands > 1:
        console.print("", *_graph(stats.curve, console.width - 12), sep="\n")
    console.print(_positions_table(stats))
    console.print(_rates_table(stats.rates))
    for rate in stats.rates:
        console.print(f"{rate.label}: {rate.definition}")
    console.print(
        f"\nA figure marked ? means little so far: a rate while {RATE_RULE}, and a result "
        f"while {MEAN_RULE}."
    )


def _graph(curve: Sequence[CurvePoint], width: int) -> Iterator[str]:
    width = max(min(width, _GRAPH_COLUMNS), 10)
    points = [curve[ceil((column + 1) * len(curve) / width) - 1] for column in range(width)]
    values = [0.0, *(value for p in points for value in (p.net_bb, p.adjusted_bb))]
    step = (max(values) - min(values)) / _GRAPH_ROWS or 1
    levels = [(round(p.net_bb / step), round(p.adjusted_bb / step)) for p in points]
    top, bottom = round(max(values) / step), round(min(values) / step)
    labels = {top: f"{max(values):+z,.1f}", bottom: f"{min(values):+z,.1f}", 0: "0"}
    for level in range(top, bottom - 1, -1):
        marks = (" " if level else "-", _ACTUAL, _ADJUSTED, _BOTH)
        row = "".join(marks[(net == level) + 2 * (adjusted == level)] for net, adjusted in levels)
        yield f"{labels.get(level, ''):>10} |{row}".rstrip()
    yield f"{'':12}{f'hand {curve[-1].hand}':>{width}}"
    yield f"{'':12}{_ACTUAL} winnings   {_ADJUSTED} luck-adjusted   {_BOTH} both"


def new_table(first: str, *others: str) -> Table:
    table = Table(first, box=box.SIMPLE_HEAD)
    for heading in others:
        table.add_column(heading, justify="right")
    return table


def marked(figure: str, is_meaningful: bool) -> Text:
    return Text(f"{figure}  ") if is_meaningful else Text(f"{figure} ?", style="dim")


def _positions_table(stats: Stats) -> Table:
    table = new_table("Position", "Hands", "Won", "Won a hand  ", "Luck-adjusted  ")
    rows = [(p.name, p.hands, p.net, p.adjusted) for p in stats.positions]
    for name, hands, net, adjusted in [*rows, ("All", stats.hands, stats.net, stats.adjusted)]:
        table.add_row(name, amount(hands), f"{net.total_bb:+z,.1f}", _mean(net), _mean(adjusted))
    return table


def give_or_take(margin: float | None, digits: int) -> str:
    sign = "±" if can_show_signs() else "+/-"
    return "" if margin is None else f" {sign} {margin:,.{digits}f}"


def _mean(won: Winnings) -> Text:
    return marked(f"{won.bb_per_hand:+z.2f}{give_or_take(won.ci95, digits=2)}", won.meaningful)


def _rates_table(rates: Sequence[Rate]) -> Table:
    table = new_table("How often", "You  ", "Interval", "Sample", "expert", "You do it")
    for rate in rates:
        table.add_row(
            rate.label,
            marked("-" if rate.rate is None else f"{rate.rate:.0%}", rate.meaningful),
            f"{rate.low:.0%} to {rate.high:.0%}" if rate.chances else "",
            f"{amount(rate.times)} of {amount(rate.chances)}",
            f"{rate.expert:.0%}",
            rate.versus_expert if rate.versus_expert in ("more", "less") else "",
        )
    return table
