"""Discounted CFR on a round 3 tree, for every strength at once."""

import numpy as np
from numpy.typing import NDArray

from ....kernels.compiling import compiled
from ....solver.selfplay.hands import STRENGTHS, Floats
from ....solver.selfplay.heads import TREMBLE
from .tree import Tree

Links = NDArray[np.int64]

_ITERATIONS = 120
_LANES = 32
_TINY = np.float32(1e-30)


def solve(tree: Tree, ranges: Floats, side: int) -> tuple[Floats, Floats]:
    """By node and strength: the chance of the move that leads there, and its value to `side`."""
    nodes = len(tree.sides)
    reach = np.zeros((2, nodes, _LANES), np.float32)
    reach[:, 0] = ranges[:, :_LANES]
    regrets, average, policy, values = np.zeros((4, nodes, _LANES), np.float32)
    links = tree.sides, tree.children
    for iteration in range(1, _ITERATIONS + 1):
        for learner in (0, 1):
            _descend(*links, regrets, policy, reach)
            _ascend(*links, learner, tree.payoffs, policy, reach, values)
            _learn(*links, learner, iteration, policy, reach, values, regrets, average)
    _descend(*links, average, policy, reach)
    _ascend(*links, side, tree.payoffs, policy, reach, values)
    return policy, values / np.maximum(reach[1 - side].sum(axis=1, keepdims=True), _TINY)


@compiled
def _descend(sides: Links, children: Links, weights: Floats, policy: Floats, reach: Floats) -> None:
    """Play in proportion to the positive weights, with the trembles that training assumes."""
    total = policy[0]  # No move leads to the root, so its row is spare.
    for node in range(len(sides)):
        side, first, end = sides[node], children[node], children[node + 1]
        if side < 0:
            continue
        steady, slip = np.float32(1 - TREMBLE), np.float32(TREMBLE / (end - first))
        for hand in range(_LANES):
            total[hand] = 0
        for child in range(first, end):
            for hand in range(_LANES):
                total[hand] += max(weights[child, hand], _TINY)
        for child in range(first, end):
            for hand in range(_LANES):
                policy[child, hand] = max(weights[child, hand], _TINY) / total[hand]
            for hand in range(_LANES):
                chance = steady * policy[child, hand] + slip
                reach[side, child, hand] = reach[side, node, hand] * chance
            for hand in range(_LANES):
                reach[1 - side, child, hand] = reach[1 - side, node, hand]


@compiled
def _ascend(
    sides: Links,
    children: Links,
    side: int,
    payoffs: Floats,
    policy: Floats,
    reach: Floats,
    values: Floats,
) -> None:
    """Counterfactual values: each is weighted by the rival's chance of getting there."""
    for node in range(len(sides) - 1, -1, -1):
        if sides[node] < 0:
            loss, tie, win = payoffs[node, side, 0], payoffs[node, side, 1], payoffs[node, side, 2]
            beaten = np.float32(0)
            for hand in range(STRENGTHS):
                tied = reach[1 - side, node, hand]
                values[node, hand] = beaten * (win - loss) + tied * (tie - loss)
                beaten += tied
            for hand in range(_LANES):
                values[node, hand] = (values[node, hand] + beaten * loss) * (hand < STRENGTHS)
            continue
        for hand in range(_LANES):
            values[node, hand] = 0
        for child in range(children[node], children[node + 1]):
            for hand in range(_LANES):
                chance = policy[child, hand] if sides[node] == side else np.float32(1)
                values[node, hand] += chance * values[child, hand]


@compiled
def _learn(
    sides: Links,
    children: Links,
    side: int,
    iteration: int,
    policy: Floats,
    reach: Floats,
    values: Floats,
    regrets: Floats,
    average: Floats,
) -> None:
    kept, lost = np.float32(1 / (1 + iteration**-1.5)), np.float32(0.5)
    weight = np.float32(iteration**3)
    for node in range(len(sides)):
        if sides[node] != side:
            continue
        for child in range(children[node], children[node + 1]):
            for hand in range(_LANES):
                regret = regrets[child, hand] + values[child, hand] - values[node, hand]
                regrets[child, hand] = regret * (kept if regret > 0 else lost)
            for hand in range(_LANES):
                average[child, hand] += (
                    weight * (reach[side, node, hand] + _TINY) * policy[child, hand]
                )
