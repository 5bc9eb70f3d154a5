"""Discounted CFR on a round 3 tree, for every strength at once."""

from typing import Any

import numpy as np

from ....kernels.compiling import compiled
from ....model.rules import MAX_PLAYERS
from ....solver.multiway.hands import STRENGTHS, Floats, Records
from ....solver.multiway.heads import TREMBLE
from .tree import ROOT, SearchTree

_ITERATIONS = 100
_LANES = 32
_TINY = np.float32(1e-30)
# If a uniform random number breaks ties, a share of the pot is an integral over that number.
# These are the nodes of Gauss-Legendre quadrature, which is exact for up to three rivals.
_LOW_NODE, _HIGH_NODE = np.float32(0.5 - 12**-0.5), np.float32(0.5 + 12**-0.5)
_HALF = np.float32(0.5)


def solve(tree: SearchTree, ranges: Floats) -> tuple[Floats, Floats, Floats]:
    """By action and strength, the present actor's chance of taking it, and its value. And by node,
    the reach of whoever moved there."""
    nodes, present = tree.nodes, tree.nodes[tree.present]
    # `weaker` sums `reach` over the lower strengths, so its last lane holds the whole.
    regrets, average, policy, reach, weaker, values = np.zeros((6, len(nodes), _LANES), np.float32)
    reach[:ROOT, :STRENGTHS] = ranges[:, :STRENGTHS]
    weaker[:ROOT, 1:] = reach[:ROOT, :-1].cumsum(axis=1)
    actors = sorted(set(nodes["actor"].tolist()) - {-1})
    payoffs = {player: tree.payoffs[tree.payoffs["player"] == player] for player in actors}
    for player in actors:
        _descend(nodes, player, regrets, policy, reach, weaker)
    for iteration in range(1, _ITERATIONS + 1):
        for player in actors:
            _evaluate(nodes, player, payoffs[player], policy, reach, weaker, values)
            _learn(nodes, player, iteration, policy, reach, values, regrets, average)
            _descend(nodes, player, regrets, policy, reach, weaker)
    for player in actors:
        _descend(nodes, player, average, policy, reach, weaker)
    actor = int(present["actor"])
    _evaluate(nodes, actor, payoffs[actor], policy, reach, weaker, values)
    rivals = [rival for rival in _players(nodes[ROOT]["live"]) if rival != actor]
    arrival = max(weaker[present["last_moves"][rivals], -1].prod(), _TINY)
    children = slice(present["first_child"], present["first_child"] + present["children"])
    return policy[children], values[children] / arrival, reach


def _players(bits: int) -> list[int]:
    return [player for player in range(MAX_PLAYERS) if bits >> player & 1]


@compiled
def _descend(
    nodes: Records, player: int, weights: Floats, policy: Floats, reach: Floats, weaker: Floats
) -> None:
    """Regret matching on `weights`, mixed with the random trembles that training assumes."""
    total = policy[0]  # No move leads to the first node, so its row is spare.
    for index in range(ROOT, len(nodes)):
        node: Any = nodes[index]
        if node.actor != player:
            continue
        first, end = node.first_child, node.first_child + node.children
        steady, tremble = np.float32(1 - TREMBLE), np.float32(TREMBLE / node.children)
        before = reach[node.last_moves[player]]
        for hand in range(_LANES):
            total[hand] = 0
        for child in range(first, end):
            weight = weights[child]
            for hand in range(_LANES):
                total[hand] += max(weight[hand], _TINY)
        for child in range(first, end):
            weight, chance, after, sums = weights[child], policy[child], reach[child], weaker[child]
            for hand in range(_LANES):
                chance[hand] = max(weight[hand], _TINY) / total[hand]
            so_far = np.float32(0)
            for hand in range(_LANES):
                after[hand] = before[hand] * (steady * chance[hand] + tremble)
                sums[hand] = so_far
                so_far += after[hand]


@compiled
def _evaluate(
    nodes: Records,
    player: int,
    payoffs: Records,
    policy: Floats,
    reach: Floats,
    weaker: Floats,
    values: Floats,
) -> None:
    """Counterfactual values: each is weighted by the rivals' chance of getting there."""
    outright, at_low, at_high = values[0], values[1], values[2]  # Rows before the root are spare.
    for index in range(len(nodes)):
        for hand in range(_LANES):
            values[index, hand] = 0
    others = nodes[ROOT].live & ~(1 << player)
    for index in range(len(payoffs)):
        payoff: Any = payoffs[index]
        arrival, moves, value = np.float32(1), nodes[payoff.node].last_moves, values[payoff.node]
        for hand in range(_LANES):
            outright[hand] = at_low[hand] = at_high[hand] = 1
        for rival in range(MAX_PLAYERS):
            beaten, tied = weaker[moves[rival]], reach[moves[rival]]
            if payoff.rivals >> rival & 1:
                for hand in range(_LANES):
                    outright[hand] *= beaten[hand]
                    at_low[hand] *= beaten[hand] + tied[hand] * _LOW_NODE
                    at_high[hand] *= beaten[hand] + tied[hand] * _HIGH_NODE
            elif others >> rival & 1:
                arrival *= beaten[_LANES - 1]
        alone, shared = (
            arrival * (payoff.whole - payoff.in_halves),
            arrival * payoff.in_halves * _HALF,
        )
        for hand in range(_LANES):
            value[hand] += alone * outright[hand] + shared * (at_low[hand] + at_high[hand])
    for index in range(len(nodes) - 1, ROOT - 1, -1):
        node: Any = nodes[index]
        value, children = values[index], node.children * (node.live >> player & 1)
        for child in range(node.first_child, node.first_child + children):
            chance, later = policy[child], values[child]
            for hand in range(_LANES):
                value[hand] += chance[hand] * later[hand] if node.actor == player else later[hand]


@compiled
def _learn(
    nodes: Records,
    player: int,
    iteration: int,
    policy: Floats,
    reach: Floats,
    values: Floats,
    regrets: Floats,
    average: Floats,
) -> None:
    kept, weight = np.float32(1 / (1 + iteration**-1.5)), np.float32(iteration**3)
    for index in range(ROOT, len(nodes)):
        node: Any = nodes[index]
        if node.actor != player:
            continue
        value, before = values[index], reach[node.last_moves[player]]
        for child in range(node.first_child, node.first_child + node.children):
            regret, later = regrets[child], values[child]
            mean, chance = average[child], policy[child]
            for hand in range(_LANES):
                total = regret[hand] + later[hand] - value[hand]
                regret[hand] = total * (kept if total > 0 else _HALF)
            for hand in range(_LANES):
                mean[hand] += weight * (before[hand] + _TINY) * chance[hand]
