"""A rough and quick value of any point in a hand, to someone who sees everybody's cards.

The constants were fitted to take the most variance out of matches between the shipped bots.
Wrong ones would cost precision, and never bias a result.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ...probability.deck import INFINITE_DECK
from ...probability.drawing import (
    AFTER_HIT,
    STRENGTHS,
    Total,
    default_final_strengths,
    strength_index,
)
from ...probability.showdown import share_of_pot

Reals = NDArray[np.float64]

ENDINGS = 9
"""Folded, bust, 16 or less, 17 to 21 in turn, and a Charlie. Arrays hold the chance of each."""
CERTAIN = np.eye(ENDINGS)
FOLDED = CERTAIN[0]

_ENDING_OF = CERTAIN[[1 if strength < 0 else max(strength - 14, 2) for strength in STRENGTHS]]
_BEATEN_BY = np.triu(np.ones((ENDINGS, ENDINGS)), 1)
_CALLS_A_LAST_BET = np.array([0, 0.05, 0.2, 0.3, 0.6, 0.8, 0.95, 1, 1])
_LOST_LATER = np.array([0, 0.3, 0.2, 0.4, 1.6, 3, 7, 7, 7])
"""The big blinds that each ending goes on to lose in round 3, when it is beaten."""
_LEFT_IN_ROUND_3 = 0.3
_STEP = 1e-20


def on_standing(total: Total, cards: int, charlie: int) -> Reals:
    return np.asarray(_ENDING_OF[strength_index(total, cards, charlie)])


@cache
def after_each_card(total: Total, cards: int, charlie: int) -> Reals:
    """[the next card's rank, ending]"""
    strengths = [default_final_strengths(after, cards + 1, charlie) for after in AFTER_HIT[total]]
    return np.asarray(np.array(strengths) @ _ENDING_OF)


def on_hitting(total: Total, cards: int, charlie: int) -> Reals:
    return np.asarray(np.array(INFINITE_DECK) @ after_each_card(total, cards, charlie))


def winnings(endings: Reals, paid: Reals, stacks: Reals, is_round_3: Reals) -> Reals:
    """[point, player], from chances by [point, player, ending] and big blinds by [point, player].

    It sums to zero over the players. It is linear in any one player's chances, so a difference of
    chances gives a difference of values.
    """
    price, late = paid.max(axis=1)[:, None, None], is_round_3[:, None, None] > 0
    stays = np.where(late & (paid[..., None] < price), _CALLS_A_LAST_BET, 1.0)
    endings = endings * stays + (endings * (1 - stays)).sum(axis=2, keepdims=True) * FOLDED
    stakes = np.minimum(
        price + np.where(late, _LEFT_IN_ROUND_3, 1.0) * _LOST_LATER, stacks[:, None]
    )
    stakes[..., 0] = paid
    # A player wins their share of the rivals' stakes, and loses the rest of their own. The share
    # is linear in each rival's chances. So with each stake as a tiny imaginary part of those, the
    # share's imaginary part is the share times the rivals' stakes: a complex-step derivative.
    equal = endings * (1 + 1j * _STEP * stakes)
    weaker, players = equal @ _BEATEN_BY, np.arange(len(stacks))
    rivals = [players - distance for distance in players[1:]]
    share = share_of_pot((weaker[:, rival], equal[:, rival]) for rival in rivals)
    whole = endings.sum(axis=2, keepdims=True)[:, rivals].prod(axis=1)
    net = share.imag / _STEP - stakes * (whole - share.real)
    return np.asarray((endings * net).sum(axis=2))
