"""From a network's outputs to a value and a probability for every move with every hand.

The outputs are blocks, one for each move's values and then one for each move's logits. A block has
a number for each hand, and the weights of a few curves in the hand's share of the pot. The first
block of values is common to all moves but folding.
"""

import math

from ...kernels.compiling import compiled, inlined
from ...kernels.table import DRAW
from .hands import HANDS_IN_PHASE, UNBUST_TOTALS, WIDTH, Floats
from .spots import MOVES_IN_PHASE, Spot

CURVES = 5
OUTPUTS_IN_PHASE = tuple(
    2 * moves * (hands + CURVES)
    for moves, hands in zip(MOVES_IN_PHASE, HANDS_IN_PHASE, strict=True)
)

TREMBLE = 0.015
"""How often a player is believed to move at random, which keeps every range from emptying."""

# A logit is a multiple of the move's value plus a learned term. This damps self-play's cycles.
_LOGITS_PER_VALUE = 15.0
LOGIT_UNIT = 4.0
_ILLEGAL_LOGIT = -1e9


@inlined
def may_play(spot: Spot, phase: int, move: int, hand: int) -> bool:
    return spot.offered[move] != 0 and not (phase == DRAW and move and hand >= UNBUST_TOTALS)


@compiled
def decode(spot: Spot, phase: int, outputs: Floats) -> None:
    """Fill in the spot's values, logits and policy."""
    moves, hands = MOVES_IN_PHASE[phase], HANDS_IN_PHASE[phase]
    for move in range(moves):
        _expand(spot, outputs[move * (hands + CURVES) :], hands, spot.values[move])
        _expand(spot, outputs[(moves + move) * (hands + CURVES) :], hands, spot.logits[move])
    for hand in range(hands):
        common = spot.values[0, hand] + spot.loss
        spot.values[0, hand] = common + spot.gain * spot.share_now[hand] if phase == DRAW else 0
        for move in range(1, moves):
            spot.values[move, hand] += common + spot.gain * spot.share_drawn[hand]
        top = _ILLEGAL_LOGIT
        for move in range(moves):
            logit = (
                LOGIT_UNIT * spot.logits[move, hand] + _LOGITS_PER_VALUE * spot.values[move, hand]
            )
            spot.logits[move, hand] = logit if may_play(spot, phase, move, hand) else _ILLEGAL_LOGIT
            top = max(top, spot.logits[move, hand])
        total = 0.0
        for move in range(moves):
            spot.logits[move, hand] -= top
            spot.policy[move, hand] = math.exp(max(spot.logits[move, hand], -30.0))
            total += spot.policy[move, hand]
        for move in range(moves):
            spot.policy[move, hand] *= may_play(spot, phase, move, hand) / total


@inlined
def _expand(spot: Spot, block: Floats, hands: int, by_hand: Floats) -> None:
    level, a, b, c, d = block[0], block[1], block[2], block[3], block[4]
    for hand in range(hands):
        drawn, now = spot.share_drawn[hand], spot.share_now[hand]
        by_hand[hand] = block[CURVES + hand] + level + drawn * (a + b * drawn) + now * (c + d * now)


@compiled
def likelihood_of(spot: Spot, phase: int, move: int, likelihood: Floats) -> None:
    """Fill in how likely each hand is believed to be to make this move."""
    offered = 0
    for other in range(MOVES_IN_PHASE[phase]):
        offered += spot.offered[other]
    for hand in range(WIDTH):
        chance = (1 - TREMBLE) * spot.policy[move, hand] + TREMBLE / offered
        if phase == DRAW and hand >= UNBUST_TOTALS:
            chance = 1.0 - move
        likelihood[hand] = chance
