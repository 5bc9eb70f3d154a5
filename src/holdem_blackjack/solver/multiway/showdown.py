"""What each of the actor's hands would be worth if everyone called and nobody bet again.

This is the array form of `probability.showdown` and `probability.drawing`, and is tested against
them. Values are in the actor's utility, which is chips outside tournaments.
"""

from typing import NamedTuple

import numpy as np

from ...model.rules import MAX_PLAYERS, STANDARD_RULES
from .hands import AFTER_FULL_STAND, AFTER_STAND, STRENGTHS, Array, forecast
from .ranges import before_card, on_standing
from .spots import CALL, Spots

# If a uniform random number breaks ties, a share of the pot is an integral over that number.
# Gauss-Legendre quadrature gives it exactly for up to seven rivals. The first node is for no tie.
_nodes, _weights = np.polynomial.legendre.leggauss(4)
TIE_NODES = np.array([0, *(_nodes + 1) / 2], np.float32)
TIE_WEIGHTS = np.array([0, *_weights / 2], np.float32)

_COUNT = len(STRENGTHS)
_WEAKER = np.triu(np.ones((_COUNT, _COUNT), np.float32), 1)
_FORECAST = forecast(STANDARD_RULES.charlie)
"""The networks learn how real draws, and other rules, differ from it."""
_DRAWN_AHEAD = 4
"""Longer draws are too rare to matter to a first estimate."""


class Showdown(NamedTuple):
    standing: Array
    hitting: Array
    """With the best draw after it."""
    least: Array
    most: Array
    """What losing every pot is worth, and winning every one."""
    beaten: Array
    """At least the chance that a hand that stands is beaten."""


def utility(chips: Array, risk_aversion: Array) -> Array:
    """It is exponential, so chips that are already in the pot drop out."""
    xp = chips.__array_namespace__()
    rate = xp.maximum(risk_aversion, 1e-20)
    return xp.where(risk_aversion > 0, -xp.expm1(xp.minimum(-rate * chips, 30)) / rate, chips)


def certainty_equivalent(value: Array, risk_aversion: float) -> Array:
    """The sure number of chips that has this utility."""
    if not risk_aversion:
        return value
    return -np.log1p(-np.minimum(risk_aversion * value, 1 - 1e-12)) / risk_aversion


def final_strengths(spots: Spots, ranges: Array) -> Array:
    """By player. Until they have drawn it is a forecast."""
    xp = ranges.__array_namespace__()
    return xp.where(spots.has_drawn[..., None] > 0, ranges[..., :_COUNT], ranges @ _FORECAST)


def showdown(spots: Spots, ranges: Array) -> Showdown:
    """It goes from the last side pot to the main one: whoever wins a pot wins the later ones."""
    xp, rows = ranges.__array_namespace__(), np.arange(len(ranges))[:, None]
    rivals = 1 + spots.deepest.astype("i4")
    finals, live = final_strengths(spots, ranges)[rows, rivals], spots.live[rows, rivals, None]
    weaker, equal = finals @ _WEAKER * live + (1 - live), finals * live

    won = xp.cumsum(spots.pots, axis=1) - spots.costs[:, CALL, None]
    risk_aversion = spots.risk_aversions[:, :1]
    worth = utility(won, risk_aversion)
    whole = worth[:, 1:] - worth[:, :-1]
    in_halves = 2 * (utility(won[:, 1:] - spots.pots[:, 1:] / 2, risk_aversion) - worth[:, :-1])
    gains = (whole - in_halves)[..., None] * (TIE_NODES == 0) + in_halves[..., None] * TIE_WEIGHTS
    beats = weaker[:, :, None] + equal[:, :, None] * TIE_NODES[:, None]
    by_node: Array = 0
    for rival in reversed(range(MAX_PLAYERS - 1)):
        by_node = (by_node + gains[:, rival, :, None]) * beats[:, rival]
    by_strength = worth[:, :1] + by_node.sum(axis=1)

    cards_left = spots.charlie - spots.held[:, 0]
    best = short = by_strength[:, AFTER_STAND]
    full = by_strength[:, AFTER_FULL_STAND]
    for ahead in range(_DRAWN_AHEAD, 0, -1):
        hitting = before_card(xp.where((cards_left == ahead)[:, None], full, best), spots.odds)
        best = xp.maximum(short, hitting)
    is_full = cards_left == 0
    return Showdown(
        on_standing(by_strength, is_full),
        hitting,
        worth[:, :1],
        worth[:, -1:],
        on_standing(xp.minimum(equal.sum(axis=1) @ (1 - _WEAKER), 1), is_full),
    )
