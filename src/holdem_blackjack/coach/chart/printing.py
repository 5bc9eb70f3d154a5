"""The chart in words."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from . import tables
from .tables import Round3Thresholds

_SCOPE = (
    "A simple strategy for the standard rules and deep stacks, drawn from the solved game. "
    "It is not meant for three or more players."
)


class ChartSection(Struct):
    title: str
    intro: str
    columns: list[str]
    """The first is over the rows' labels."""
    rows: list[list[str]]
    """Each begins with its label."""
    notes: list[str]


class PrintedChart(Struct):
    scope: str
    sections: list[ChartSection]
    cost: str


def printed_chart() -> PrintedChart:
    return PrintedChart(_SCOPE, [_round_1(), _round_2(), _draw(), _round_3()], _cost())


def _section(
    title: str,
    intro: str,
    columns: Iterable[str] = (),
    rows: Iterable[list[str]] = (),
    notes: Iterable[str] = (),
) -> ChartSection:
    return ChartSection(title, intro, list(columns), list(rows), list(notes))


def _round_1() -> ChartSection:
    return _section(
        "Round 1",
        "Play any card. If you could check, raise instead. Otherwise call, and never fold.",
    )


def _round_2() -> ChartSection:
    return _section(
        "Round 2",
        "The columns are their up card. Jacks, queens and kings are 10s.",
        ["Your total", *tables.ROUND_2_UP_CARDS],
        ([row.label, *row.orders] for row in tables.ROUND_2),
        [
            "Raise: bet, or raise their bet; call a raise.",
            "Bet: bet, or call their bet or raise.",
            "Call: check if it is free, or else call.",
            "Fold: check if it is free, or else fold.",
        ],
    )


def _draw() -> ChartSection:
    return _section(
        "The draw",
        "Hit until you have this total or more. The columns are their up card.",
        ["When", *tables.LATER_UP_CARDS],
        (
            [when, *(f"{each.hard}, soft {each.soft}" for each in columns)]
            for when, columns in tables.DRAW.items()
        ),
        ["A total is soft while an ace in it counts 11. To stand pat is to take no card."],
    )


def _round_3() -> ChartSection:
    cases = [case for columns in tables.ROUND_3.values() for case in columns]
    rows: dict[str, Callable[[Round3Thresholds], str]] = {
        "Bet, acting first": lambda least: _or_better(least.bet_first),
        "Bet, after they check": lambda least: _or_better(least.bet_after_a_check),
        "Bet as a bluff, with a bust": lambda least: f"{least.bluff}+" if least.bluff else "Never",
        "Call up to half the pot": lambda least: _or_better(least.call_small),
        "Call more than that": lambda least: _or_better(least.call_large),
        "Raise, every time": lambda _: _or_better(tables.RAISE_WITH),
    }
    return _section(
        "Round 3",
        "The least total for each play, by their draw and up card. With less, check or fold.",
        [
            "Play",
            *(f"{draw}, showing {up}" for draw in tables.ROUND_3 for up in tables.LATER_UP_CARDS),
        ],
        ([play, *map(least, cases)] for play, least in rows.items()),
        [
            "Whenever you bet or raise, make it the most that is allowed.",
            "A Charlie counts as 21. Never call or raise with a bust.",
            "“Half the pot” does not count the chips that you are asked to call.",
        ],
    )


def _or_better(total: int) -> str:
    return str(total) if total == tables.RAISE_WITH else f"{total}+"


def _cost() -> str:
    return (
        f"Followed to the letter, this chart loses {tables.COST_MBB / 10:.1f} ± "
        f"{tables.COST_CI95_MBB / 10:.1f} big blinds in 100 hands to the solution (measured over "
        "both seats; 95% interval). The solution does not adapt: someone who knows that you "
        "follow the chart can win more."
    )
