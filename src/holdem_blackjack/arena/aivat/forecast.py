"""A rough and quick value of any point in a hand, to someone who sees everybody's cards.

The constants were fitted to take the most variance out of matches between the shipped bots.
Wrong ones would cost precision, and never bias a result.
"""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from ...model.scores import score_points

Reals = NDArray[np.float64]

ENDINGS = 9
"""Folded, bust, 16 or less, 17 to 21 in turn, and a Charlie. An outlook is the chance of each."""
CERTAIN = np.eye(ENDINGS)
FOLDED = CERTAIN[0]

_BEATEN_BY = np.triu(np.ones((ENDINGS, ENDINGS)), 1) + CERTAIN / 2
_ENDLESS_DECK = np.array([1] * 9 + [4]) / 13
_CALLS_A_LAST_BET = np.array([0, 0.05, 0.2, 0.3, 0.6, 0.8, 0.95, 1, 1])
_LOST_LATER = np.array([0, 0.3, 0.2, 0.4, 1.6, 3, 7, 7, 7])
"""The big blinds that each ending goes on to lose in round 3, when it is beaten."""
_LEFT_IN_ROUND_3 = 0.3


def on_standing(pips: int, has_ace: bool, room: int) -> Reals:
    """`room` is the number of cards short of a Charlie."""
    hand = score_points(pips, has_ace, room <= 0)
    return np.asarray(CERTAIN[1 if hand.bust else max(hand.strength - 14, 2)])


@cache
def after_each_card(pips: int, has_ace: bool, room: int) -> Reals:
    """[the next card's points less one, ending]"""
    return np.array(
        [_outlook(pips + card, has_ace or card == 1, room - 1) for card in range(1, 11)]
    )


def on_hitting(pips: int, has_ace: bool, room: int) -> Reals:
    return np.asarray(_ENDLESS_DECK @ after_each_card(pips, has_ace, room))


def _outlook(pips: int, has_ace: bool, room: int) -> Reals:
    hand = score_points(pips, has_ace, room <= 0)
    hits = room > 0 and hand.total - hand.soft < 17
    return (on_hitting if hits else on_standing)(pips, has_ace, room)


def winnings(outlooks: Reals, paid: Reals, stacks: Reals, is_round_3: Reals) -> Reals:
    """[point, player], from outlooks by [point, player, ending] and big blinds by [point, player].

    It adds up what each player hands to each other, so it sums to zero. It is linear in any one
    player's outlook, so the difference of two outlooks gives the difference of two values.
    """
    price, late = paid.max(axis=1)[:, None, None], is_round_3[:, None, None] > 0
    stays = np.where(late & (paid[..., None] < price), _CALLS_A_LAST_BET, 1.0)
    outlooks = outlooks * stays + (outlooks * (1 - stays)).sum(axis=2, keepdims=True) * FOLDED
    stakes = np.minimum(
        price + np.where(late, _LEFT_IN_ROUND_3, 1.0) * _LOST_LATER, stacks[:, None]
    )
    stakes[..., 0] = paid
    beaten, handed_over = outlooks @ _BEATEN_BY, (outlooks * stakes) @ _BEATEN_BY
    rest_beaten = beaten[:, _bystanders(len(stacks))].prod(axis=3)
    flows = np.einsum("pwe,ple,pwle->pwl", outlooks, handed_over, rest_beaten)
    return np.asarray(flows.sum(axis=2) - flows.sum(axis=1))


@cache
def _bystanders(players: int) -> NDArray[np.intp]:
    """[winner, loser]: the other players. Nobody pays themselves, so there any will do."""
    everyone = range(players)
    others = [
        [p for p in everyone if p not in two][: players - 2] for two in product(everyone, everyone)
    ]
    return np.array(others, np.intp).reshape(players, players, players - 2)
