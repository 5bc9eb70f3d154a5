"""The charts in words."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from ...model.errors import bad_setting
from ...model.events import Phase
from ...model.text import figure
from . import six_seats
from . import two_seats as tables
from .costs import Cost, measured_costs
from .two_seats import Round3Thresholds

_FOR_TWO = (
    "A simple strategy for the standard rules and deep stacks, drawn from the solved game. "
    "It is not meant for three or more players."
)
_FOR_SIX = (
    "A simple strategy for the standard rules and deep stacks, drawn from the coach’s advice. "
    "R is bet or raise, C is check or call, F is fold, H is hit and S is stand. "
    "If you cannot raise, call."
)
_INTROS_FOR_SIX = {
    Phase.ROUND_1: (
        "By your hole card; jacks, queens and kings are 10s. Early acts first, and the cutoff is "
        "just before the button. “Already in” is when you have called, bet or raised this round."
    ),
    Phase.ROUND_2: (
        "By your total, and the best up card among the rivals who have not folded. A total is "
        "soft while an ace in it counts 11."
    ),
    Phase.DRAW: "Look again after each card. To stand pat is to take no card.",
    Phase.ROUND_3: (
        "Bet or raise the most that is allowed. A Charlie counts as 21. You are last if nobody "
        "acts after you."
    ),
}


class ChartTable(Struct):
    caption: str
    columns: list[str]
    """The first is over the rows' labels."""
    rows: list[list[str]]
    """Each begins with its label."""


class ChartSection(Struct):
    title: str
    intro: str
    tables: list[ChartTable]
    notes: list[str]


class PrintedChart(Struct):
    seats: int
    scope: str
    sections: list[ChartSection]
    cost: str


def printed_chart(seats: int = 2) -> PrintedChart:
    cost = _cost(measured_costs().get(seats))
    if seats == 2:
        return PrintedChart(seats, _FOR_TWO, [_round_1(), _round_2(), _draw(), _round_3()], cost)
    if seats == six_seats.SEATS:
        return PrintedChart(seats, _FOR_SIX, list(map(_section_for_six, _INTROS_FOR_SIX)), cost)
    raise bad_setting(f"there are charts for 2 and 6 seats, not {figure(seats)}")


def _section_for_six(phase: Phase) -> ChartSection:
    grids = [
        ChartTable(
            grid.caption,
            [grid.rows_by, *grid.columns],
            [[row, *six_seats.letters()[grid.name][row]] for row in grid.rows],
        )
        for grid in six_seats.GRIDS
        if grid.phase is phase
    ]
    title = "The draw" if phase is Phase.DRAW else phase.capitalize()
    return ChartSection(title, _INTROS_FOR_SIX[phase], grids, [])


def _section(
    title: str,
    intro: str,
    columns: Iterable[str] = (),
    rows: Iterable[list[str]] = (),
    notes: Iterable[str] = (),
) -> ChartSection:
    table = ChartTable("", list(columns), list(rows))
    return ChartSection(title, intro, [table] if table.rows else [], list(notes))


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


def _cost(cost: Cost | None) -> str:
    if cost is None:
        return "This has not been measured since the chart was fitted."
    text = f"Followed to the letter, this chart loses {_in_100_hands(cost)} big blinds in 100 hands"
    if cost.in_play:
        text += (
            f" to five experts by the coach’s values, and {_in_100_hands(cost.in_play)} by the "
            "chips won in play"
        )
    else:
        text += " to the solution"
    return (
        f"{text} (over all seats, with 95% intervals). Someone who knows that you follow the chart "
        "can win more."
    )


def _in_100_hands(cost: Cost) -> str:
    return f"{cost.mbb_per_hand / 10:.1f} ± {cost.ci95 / 10:.1f}".replace("-", "−")
