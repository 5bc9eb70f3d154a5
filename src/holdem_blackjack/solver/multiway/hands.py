"""Private hands, numbered in three ways as play goes on.

Before the draw a hand is its hole card. While drawing it is a total: hard, soft or bust. Once its
holder has stood it is a strength, from the worst bust up to a Charlie.
"""

import numpy as np
from numpy.typing import NDArray

from ...model.scores import CHARLIE_STRENGTH, score_points
from ...probability import drawing
from ...probability.deck import INFINITE_DECK

Floats = NDArray[np.float32]
Records = NDArray[np.void]

HOLES, TOTALS, STRENGTHS = 10, 38, 29
UNBUST_TOTALS, BUSTS = 28, 10
HANDS_IN_PHASE = (HOLES, HOLES, TOTALS, STRENGTHS)
WIDTH = 40
"""The length of an array that is by hand, in any phase."""

_POINTS = range(1, 11)
_PIPS_AND_SOFTNESS = (
    [(pips, False) for pips in range(4, 22)]
    + [(pips, True) for pips in range(2, 12)]
    + [(pips, False) for pips in range(22, 32)]
)


def total_index(pips: int, has_ace: bool) -> int:
    return _PIPS_AND_SOFTNESS.index((pips, has_ace and pips <= 11))


def strength_index(strength: int) -> int:
    return strength + BUSTS if strength < 0 else strength + BUSTS - 4


_EACH_STRENGTH = (*range(-BUSTS, 0), *range(4, CHARLIE_STRENGTH + 1))


def by_strength(chances: Floats) -> dict[int, float]:
    """From an array in the order of `strength_index`."""
    return {
        s: chance for s, chance in zip(_EACH_STRENGTH, chances.tolist(), strict=False) if chance
    }


CHARLIE = strength_index(CHARLIE_STRENGTH)

OPENING = np.array([[total_index(up + c, 1 in (up, c)) for c in _POINTS] for up in _POINTS])
"""The total, by up card and hole card."""

AFTER_HIT = np.array(
    [
        [total_index(pips + card, soft or card == 1) for card in _POINTS]
        for pips, soft in _PIPS_AND_SOFTNESS[:UNBUST_TOTALS]
    ]
)
"""The total, by the one before it and the card drawn."""

AFTER_STAND = np.array(
    [
        [strength_index(score_points(*hand, is_full).strength) for hand in _PIPS_AND_SOFTNESS]
        for is_full in (False, True)
    ]
)
"""The strength, by whether the hand is as long as a Charlie, and its total."""


def _default_final_strengths(charlie: int) -> Floats:
    totals = [[drawing.total_of([up, hole]) for hole in range(HOLES)] for up in range(HOLES)]
    chances = np.array(
        [[drawing.default_final_strengths(t, 2, charlie) for t in row] for row in totals]
    )
    by_up_card = chances[..., list(map(drawing.STRENGTHS.index, _EACH_STRENGTH))]
    return np.array([np.tensordot(INFINITE_DECK, by_up_card, 1), *by_up_card], np.float32)


DEFAULT_FINAL_STRENGTHS = np.array([_default_final_strengths(charlie) for charlie in (5, 6, 7)])
"""The chance of each strength, by Charlie length less 5, up card (0 for none) and hole card."""
