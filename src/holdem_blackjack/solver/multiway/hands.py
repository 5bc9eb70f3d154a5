"""Private hands as indexes: final strengths from the worst bust up, and then the soft totals."""

from functools import cache
from typing import Any, TypeAlias

import numpy as np

from ...model.scores import CHARLIE_STRENGTH, Score, score_points
from ...probability import drawing
from ...probability.deck import RANKS

Array: TypeAlias = Any
"""Of NumPy or of JAX."""

STRENGTHS = (*range(-10, 0), *range(2, CHARLIE_STRENGTH + 1))
"""The `Score.strength` of each of the first hands. They are all that is left after standing."""
_SOFT_TOTALS = range(11, 22)
HANDS = len(STRENGTHS) + len(_SOFT_TOTALS)


def hand_index(score: Score) -> int:
    if score.soft and not score.charlie:
        return len(STRENGTHS) + _SOFT_TOTALS.index(score.total)
    return STRENGTHS.index(score.strength)


def _pips(strength: int) -> int:
    return 21 - strength if strength < 0 else strength


_CARDS = [(_pips(s), False) for s in STRENGTHS] + [(total - 10, True) for total in _SOFT_TOTALS]
"""Each hand's pips, and whether it is soft."""

CAN_HIT = np.array([pips <= 21 for pips, _ in _CARDS])
IS_BUST = np.arange(HANDS) < STRENGTHS.index(2)
HOLES = np.array([hand_index(score_points(rank + 1, not rank, False)) for rank in range(RANKS)])
"""The hand that is each rank alone."""

AFTER_CARD = np.array(
    [
        [
            hand_index(score_points(pips + rank + 1, is_soft or not rank, False))
            if CAN_HIT[hand]
            else hand
            for rank in range(RANKS)
        ]
        for hand, (pips, is_soft) in enumerate(_CARDS)
    ]
)
"""By hand and rank."""
AFTER_STAND = np.array([*range(len(STRENGTHS)), *map(STRENGTHS.index, _SOFT_TOTALS)])
AFTER_FULL_STAND = np.where(IS_BUST, AFTER_STAND, STRENGTHS.index(CHARLIE_STRENGTH))
"""For a hand with as many cards as a Charlie."""


@cache
def forecast(charlie: int) -> Array:
    """By hand, the chance of each strength after an ordinary draw."""
    chances = np.eye(HANDS, len(STRENGTHS), dtype=np.float32)
    for hand in np.flatnonzero(CAN_HIT):
        finals = drawing.default_final_strengths(drawing.total_with(*_CARDS[hand]), 2, charlie)
        chances[hand] = [finals[drawing.STRENGTHS.index(strength)] for strength in STRENGTHS]
    return chances
