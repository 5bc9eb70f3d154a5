"""The two-player chart. After a change, run `python -m benchmarks.chart --seats 2 --save`."""

from collections.abc import Callable, Container
from typing import Literal, NamedTuple

from ...model.scores import Score

Order = Literal["Raise", "Bet", "Call", "Fold"]


class HandRow(NamedTuple):
    label: str
    has: Callable[[Score], bool]
    orders: tuple[Order, ...]


class StandTotals(NamedTuple):
    hard: int
    soft: int


ROUND_2_UP_CARDS: dict[str, Container[int]] = {"2 to 9": range(2, 10), "10": [10], "Ace": [1]}
ROUND_2 = (
    HandRow("21", lambda hand: hand.total == 21, ("Raise", "Raise", "Raise")),
    HandRow(
        "10, 11, 19 or 20", lambda hand: hand.total in (10, 11, 19, 20), ("Raise", "Call", "Call")
    ),
    HandRow(
        "Hard 15 to 18",
        lambda hand: 15 <= hand.total <= 18 and not hand.soft,
        ("Bet", "Call", "Fold"),
    ),
    HandRow("Anything else", lambda hand: True, ("Bet", "Call", "Call")),
)

LATER_UP_CARDS: dict[str, Container[int]] = {"2 to 9": range(2, 10), "10 or ace": [10, 1]}
FIRST, AFTER_A_HIT, AFTER_A_PAT_HAND = "You draw first", "They have hit", "They stood pat"
DRAW = {
    FIRST: (StandTotals(17, 19), StandTotals(18, 20)),
    AFTER_A_HIT: (StandTotals(17, 19), StandTotals(16, 19)),
    AFTER_A_PAT_HAND: (StandTotals(18, 20), StandTotals(18, 20)),
}


class Round3Thresholds(NamedTuple):
    """The least total for each. Nobody bluffs where `bluff` is None."""

    bet_first: int
    bet_after_a_check: int
    bluff: int | None
    call_small: int
    call_large: int


ROUND_3 = {
    AFTER_A_HIT: (Round3Thresholds(21, 20, 24, 17, 19), Round3Thresholds(21, 20, 24, 17, 18)),
    AFTER_A_PAT_HAND: (
        Round3Thresholds(19, 19, None, 18, 19),
        Round3Thresholds(21, 20, None, 19, 20),
    ),
}
RAISE_WITH = 21
