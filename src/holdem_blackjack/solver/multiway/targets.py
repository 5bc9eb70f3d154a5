"""Training targets and their gradients, found by walking back from each hand's end.

Every player carries a value for each hand they could hold. At their own decisions it is the target
for the move that was sampled, and is then mixed with the network's own estimate, as in Retrace.
"""

import math
from typing import Any

import numpy as np

from ...kernels.compiling import compiled, inlined
from ...kernels.table import DRAW, FOLD, Table, Tables
from ...model.rules import MAX_PLAYERS
from .beliefs import Belief
from .equity import showdown_values, utility
from .hands import (
    AFTER_HIT,
    AFTER_STAND,
    HANDS_IN_PHASE,
    HOLES,
    OPENING,
    TOTALS,
    UNBUST_TOTALS,
    WIDTH,
    Floats,
    Records,
)
from .heads import CURVES, may_play
from .spots import MOVES, MOVES_IN_PHASE, Spot

OUTCOME = np.dtype(
    [
        ("values", "f4", (MAX_PLAYERS, WIDTH)),
        # What the player had paid at the point from which the values count.
        ("paid", "i8", MAX_PLAYERS),
        # An importance weight, which corrects for rivals' exploration since that point.
        ("weight", "f8", MAX_PLAYERS),
    ],
    align=True,
)
TARGET_SCRATCH_ROWS = MOVES + 1

_RETRACE_LAMBDA = 0.6
_POLICY_WEIGHT = 6.0
_RARE_HAND_WEIGHT = 0.1
_EXTRA_PROBABILITY = 0.02
_LOWEST_LOGIT = -9.0


@compiled
def settle(tables: Tables, beliefs: Records, outcomes: Records, scratch: Floats) -> None:
    for index in range(len(tables)):
        table: Table = tables[index]
        belief: Belief = beliefs[index]
        outcome: Any = outcomes[index]
        pot = 0.0
        for player in range(table.players):
            pot += table.paid[player]
        for player in range(table.players):
            outcome.paid[player], outcome.weight[player] = table.paid[player], 1
            if table.live == 1 << player:
                won = utility(pot, belief.risk_aversion[player])
                for hand in range(WIDTH):
                    outcome.values[player, hand] = won
            elif table.live >> player & 1:
                showdown_values(table, belief, player, 0, outcome.values[player], scratch)


@compiled
def phase_gradients(
    tables: Tables,
    beliefs: Records,
    outcomes: Records,
    phase: int,
    spots: Records,
    temperature: float,
    gradients: Floats,
    scratch: Floats,
) -> tuple[float, float]:
    """Fill in the gradient of the outputs. Returns the summed squared error and regret."""
    error = regret = 0.0
    errors = scratch[MOVES]
    for index in range(len(spots) - 1, -1, -1):
        spot: Spot = spots[index]
        table, belief, outcome = tables[spot.table], beliefs[spot.table], outcomes[spot.table]
        _td_errors(table, belief, outcome, spot, phase, errors)
        for hand in range(HANDS_IN_PHASE[phase]):
            error += spot.range[hand] * errors[hand] ** 2
        _back_up(table, belief, outcome, spot, phase, errors)
        _value_gradients(spot, phase, errors, gradients[index])
        regret += _policy_gradients(spot, phase, temperature, gradients[index], scratch)
    return error, regret


@inlined
def _td_errors(
    table: Table, belief: Belief, outcome: Any, spot: Spot, phase: int, errors: Floats
) -> None:
    """By how much the sampled move did better than its value, for each hand."""
    later, risk_aversion = outcome.values[spot.player], belief.risk_aversion[spot.player]
    cost = float(outcome.paid[spot.player] - spot.paid)
    loss, growth = utility(-cost, risk_aversion), math.exp(risk_aversion * cost)
    for hand in range(HANDS_IN_PHASE[phase]):
        if phase != DRAW:
            value = later[hand]
        elif not spot.move:
            value = later[AFTER_STAND[int(spot.held == table.charlie), hand]]
        else:
            value = np.float32(0)
            for card in range(HOLES if hand < UNBUST_TOTALS else 0):
                value += belief.odds[card] * later[AFTER_HIT[hand, card]]
        error = (loss + growth * value) / spot.scale - spot.values[spot.move, hand]
        is_known = (phase != DRAW and spot.move == FOLD) or not may_play(
            spot, phase, spot.move, hand
        )
        errors[hand] = 0 if is_known else error * outcome.weight[spot.player]


@inlined
def _back_up(
    table: Table, belief: Belief, outcome: Any, spot: Spot, phase: int, errors: Floats
) -> None:
    values = outcome.values[spot.player]
    for hand in range(HANDS_IN_PHASE[phase]):
        value = (
            _RETRACE_LAMBDA * min(1.0, spot.policy[spot.move, hand] / spot.sampled) * errors[hand]
        )
        for move in range(MOVES_IN_PHASE[phase]):
            value += spot.policy[move, hand] * spot.values[move, hand]
        values[hand] = value * spot.scale
    if phase == DRAW and spot.held == 2:
        for total in range(TOTALS):
            belief.spare[total] = values[total]
        for hole in range(HOLES):
            values[hole] = belief.spare[OPENING[belief.up_cards[spot.player] - 1, hole]]
    for player in range(table.players):
        outcome.weight[player] *= spot.played / spot.sampled
    outcome.paid[spot.player], outcome.weight[spot.player] = spot.paid, 1


@inlined
def _loss_weight(spot: Spot, hand: int) -> float:
    """Unlikely hands count too, since a person may hold one and ask for advice."""
    chance: float = spot.range[hand]
    return chance + _RARE_HAND_WEIGHT * min(0.1, math.sqrt(chance))


@inlined
def _value_gradients(spot: Spot, phase: int, errors: Floats, gradients: Floats) -> None:
    hands = HANDS_IN_PHASE[phase]
    for hand in range(hands):
        errors[hand] *= -_loss_weight(spot, hand)
    _block_gradient(spot, errors, hands, gradients)
    block = hands + CURVES
    for move in range(1, MOVES_IN_PHASE[phase]):
        for index in range(block):
            gradients[move * block + index] = gradients[index] if move == spot.move else 0


@inlined
def _policy_gradients(
    spot: Spot, phase: int, temperature: float, gradients: Floats, scratch: Floats
) -> float:
    """The policy gradient, with an entropy bonus. Returns the regret."""
    moves, hands = MOVES_IN_PHASE[phase], HANDS_IN_PHASE[phase]
    regret = 0.0
    for hand in range(hands):
        mean, plain_mean, best = 0.0, 0.0, -np.inf
        for move in range(moves):
            value = spot.values[move, hand]
            scratch[move, hand] = value - temperature * max(spot.logits[move, hand], _LOWEST_LOGIT)
            mean += spot.policy[move, hand] * scratch[move, hand]
            plain_mean += spot.policy[move, hand] * value
            best = max(best, value if spot.policy[move, hand] else -np.inf)
        regret += spot.range[hand] * (best - plain_mean)
        weight = _POLICY_WEIGHT * _loss_weight(spot, hand)
        for move in range(moves):
            chance, advantage = spot.policy[move, hand], scratch[move, hand] - mean
            # A softmax's gradient vanishes for rare moves, so good ones get a larger step.
            step = chance + _EXTRA_PROBABILITY if advantage > 0 and chance else chance
            scratch[move, hand] = -weight * step * advantage
        drift = 0.0
        for move in range(moves):
            drift += scratch[move, hand]
        for move in range(moves):
            scratch[move, hand] -= drift * spot.policy[move, hand]
    for move in range(moves):
        _block_gradient(spot, scratch[move], hands, gradients[(moves + move) * (hands + CURVES) :])
    return regret


@inlined
def _block_gradient(spot: Spot, by_hand: Floats, hands: int, block: Floats) -> None:
    """The gradient of a block of outputs, from that of the numbers it expands to."""
    level = a = b = c = d = np.float32(0)
    for hand in range(hands):
        gradient, drawn, now = by_hand[hand], spot.share_drawn[hand], spot.share_now[hand]
        block[CURVES + hand] = gradient
        level += gradient
        a, b = a + gradient * drawn, b + gradient * drawn * drawn
        c, d = c + gradient * now, d + gradient * now * now
    block[0], block[1], block[2], block[3], block[4] = level, a, b, c, d
