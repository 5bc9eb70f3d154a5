"""What each hand would be worth if nobody bet again.

This is the compiled twin of `probability.showdown` and `probability.drawing`, and is tested against
them.
"""

import math

import numpy as np

from ...kernels.compiling import compiled, inlined
from ...kernels.table import Table
from .beliefs import Belief
from .hands import AFTER_HIT, AFTER_STAND, HOLES, STRENGTHS, TOTALS, UNBUST_TOTALS, Floats

SCRATCH_ROWS = 5
# If a uniform random number breaks ties, a share of the pot is an integral over that number.
# These are the nodes of Gauss-Legendre quadrature, which is exact for up to five rivals.
_GAUSS_NODES = (np.float32(0.5 - 0.15**0.5), np.float32(0.5), np.float32(0.5 + 0.15**0.5))
_OUTER_WEIGHT, _INNER_WEIGHT = 5 / 18, 8 / 18


@inlined
def utility(chips: float, risk_aversion: float) -> float:
    """The utility of winning or losing chips. It is exponential, so sunk chips drop out."""
    return -math.expm1(-risk_aversion * chips) / risk_aversion if risk_aversion else chips


@compiled
def showdown_values(
    table: Table, belief: Belief, player: int, call: int, values: Floats, scratch: Floats
) -> float:
    """Fill in the value of each strength, once everyone has called. Returns the most to be won.

    It goes from the last side pot to the main one, as whoever wins a pot wins the later ones too.
    """
    risk_aversion, level = belief.risk_aversion[player], table.paid[player] + call
    outright, at_low, at_middle, at_high = scratch[0], scratch[1], scratch[2], scratch[3]
    loss = utility(float(-call), risk_aversion)
    for strength in range(STRENGTHS):
        values[strength] = loss
        outright[strength] = at_low[strength] = at_middle[strength] = at_high[strength] = 1
    uncounted, won = table.live & ~(1 << player), float(-call)
    while level:
        floor = 0
        for rival in range(table.players):
            if uncounted >> rival & 1 and table.starting_stacks[rival] < level:
                floor = max(floor, table.starting_stacks[rival])
            elif uncounted >> rival & 1:
                uncounted ^= 1 << rival
                beaten = np.float32(0)
                for strength in range(STRENGTHS):
                    tied = belief.final_strengths[rival, strength]
                    outright[strength] *= beaten
                    at_low[strength] *= beaten + tied * _GAUSS_NODES[0]
                    at_middle[strength] *= beaten + tied * _GAUSS_NODES[1]
                    at_high[strength] *= beaten + tied * _GAUSS_NODES[2]
                    beaten += tied
        pot = 0.0
        for other in range(table.players):
            paid = table.starting_stacks[other] if table.live >> other & 1 else table.paid[other]
            pot += min(paid, level) - min(paid, floor)
        so_far = utility(won, risk_aversion)
        whole = utility(won + pot, risk_aversion) - so_far
        in_halves = 2 * (utility(won + pot / 2, risk_aversion) - so_far)
        for strength in range(STRENGTHS):
            share = _OUTER_WEIGHT * (at_low[strength] + at_high[strength])
            share += _INNER_WEIGHT * at_middle[strength]
            values[strength] += outright[strength] * (whole - in_halves) + share * in_halves
        won, level = won + pot, floor
    return won


@compiled
def best_draw_values(
    values: Floats, odds: Floats, hits_left: int, hitting: Floats, best: Floats
) -> None:
    """Fill in the value of hitting each total, and of its best play."""
    for total in range(TOTALS):
        best[total] = values[AFTER_STAND[1, total]]
        hitting[total] = 0
    for _ in range(hits_left):
        for total in range(UNBUST_TOTALS):
            mean = np.float32(0)
            for card in range(HOLES):
                mean += odds[card] * best[AFTER_HIT[total, card]]
            hitting[total] = mean
        for total in range(UNBUST_TOTALS):
            best[total] = max(hitting[total], values[AFTER_STAND[0, total]])
