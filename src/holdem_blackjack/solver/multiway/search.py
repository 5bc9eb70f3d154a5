"""Solving a round 3 tree for every strength at once, by magnetic mirror descent.

Each policy is drawn toward the networks' own, and leaves it only as far as the exact values
demand. So the search corrects the networks' errors, but keeps the balance on which the earlier
rounds were learned. It works on values given the node, so rare lines converge like common ones.
"""

from itertools import pairwise
from typing import Any

import numpy as np

from ...kernels.compiling import compiled, merged
from ...model.rules import MAX_PLAYERS
from ..cfr.simd import WIDTH, load, maximum, splat, store
from .hands import STRENGTHS, Array
from .payoffs import payoffs_of
from .ranges import normalised
from .showdown import TIE_NODES, TIE_WEIGHTS
from .states import Game
from .tree import LANES, ROOT, Tree, in_lanes

_TILES = LANES // WIDTH
_STEP, _TEMPERATURE = 6.0, 0.002
"""The temperature is in units of a node's scale. It is how strongly the networks' policy draws."""
_LEAST_PRIOR = 1e-3
_LEFT_OUT = 0.4
"""The share of the iterations that come too early to count in the average policy."""
# Effort is counted in steps rather than timed, so that the same spot always gets the same answer.
_MOST_ITERATIONS, _MOST_WORK = 450, 1_000_000


class Search:
    """Arrays are by node and strength. Until `solve`, everyone plays as the tree's prior says."""

    def __init__(self, tree: Tree, game: Game) -> None:
        self.tree, self._payoffs = tree, payoffs_of(tree, game)
        self.policy = self.believed = self._normalised(tree.prior)
        """The chance of the move that leads to each node: as played, and with trembles."""

    def solve(self, ranges: Array, most_iterations: int = _MOST_ITERATIONS) -> None:
        """`ranges` are by seat, at the root."""
        nodes, slips = self.tree.nodes, self.tree.slips
        actors = np.unique(nodes["actor"][nodes["children"] > 0])
        iterations = min(most_iterations, _MOST_WORK // (len(nodes) * len(actors)))
        magnet, average = self.tree.prior + np.float32(_LEAST_PRIOR), np.zeros_like(slips)
        work = self._work_space(ROOT, ranges)
        settings = (iterations, _STEP, _TEMPERATURE)
        _solve(nodes, *self._payoffs, actors, magnet, slips, settings, average, work)
        self.policy = self._normalised(average)
        self.believed = self._normalised(self.policy + slips)

    def narrowed(self, ranges: Array) -> Array:
        """From ranges at the root, those at the present."""
        ranges, path = ranges[:, : len(STRENGTHS)].copy(), self.tree.path
        for node, child in pairwise(path):
            mover = self.tree.nodes["actor"][node]
            ranges[mover] = normalised(ranges[mover] * self.believed[child, : len(STRENGTHS)])
        return ranges

    def values(self, player: int, node: int, ranges: Array, is_best: bool = True) -> Array:
        """For each move at that node, from the ranges there, in big blinds from the present on.

        Later the player takes their best moves, or else follows the policy.
        """
        return self.values_below(player, node, ranges, is_best)[self.tree.children(node)]

    def values_below(self, player: int, node: int, ranges: Array, is_best: bool) -> Array:
        """The same by node, for all that follow that one."""
        work = self._work_space(node, ranges)
        work[_POLICY] = self.believed
        _values(self.tree.nodes, *self._payoffs, player, node, is_best, work)
        return work[_VALUES, :, : len(STRENGTHS)]

    def _work_space(self, node: int, ranges: Array) -> Array:
        work = np.zeros((_ARRAYS, len(self.tree.nodes), LANES), np.float32)
        rows, lanes = self.tree.nodes["last_moves"][node], in_lanes(ranges)
        work[_RANGES, rows] = lanes = lanes / np.maximum(lanes.sum(axis=1, keepdims=True), 1e-30)
        work[_WEAKER, rows, 1:] = lanes[:, :-1].cumsum(axis=1)
        return work

    def _normalised(self, weights: Array) -> Array:
        nodes, weights = self.tree.nodes, weights[ROOT + 1 :] + np.float32(1e-20)
        firsts = np.sort(nodes["first_child"][nodes["children"] > 0]) - (ROOT + 1)
        totals = np.add.reduceat(weights, firsts).repeat(np.diff(firsts, append=len(weights)), 0)
        return np.vstack([np.zeros((ROOT + 1, LANES), np.float32), weights / totals])


# The work space. A range is the mover's after the move, and `_WEAKER` is its running sum. The first
# lane of `_CHANCES` is the chance of the move.
_POLICY, _LOGITS, _RANGES, _WEAKER, _CHANCES, _VALUES = range(6)
_ARRAYS = 6


@compiled
def _solve(
    nodes: Array,
    firsts: Array,
    payoffs: Array,
    actors: Array,
    magnet: Array,
    slips: Array,
    settings: tuple[int, float, float],
    average: Array,
    work: Array,
) -> None:
    iterations, step, temperature = settings
    root: Any = np.int64(ROOT)  # Numba would compile a callee again for each plain constant.
    is_best: Any = np.bool_(False)
    for iteration in range(iterations + 1):
        for player in actors:
            if iteration:
                _ascend(nodes, firsts, payoffs, player, root, is_best, work)
            weight = max(0.0, iteration / iterations - _LEFT_OUT)
            gain = step * (iteration > 0)
            _update(nodes, player, magnet, slips, gain, temperature, weight, average, work)
            _descend(nodes, player, root, work)


@compiled
def _values(
    nodes: Array, firsts: Array, payoffs: Array, player: int, top: int, is_best: bool, work: Array
) -> None:
    for mover in range(MAX_PLAYERS):
        _descend(nodes, mover, top, work)
    _ascend(nodes, firsts, payoffs, player, top, is_best, work)


@merged
def _exp(power: Any) -> Any:
    """For powers of at most 0, as (1 + x/1024)^1024."""
    result = splat(1) + maximum(power, splat(-30)) * splat(1 / 1024)
    for _ in range(10):
        result = result * result
    return result


@merged
def _update(
    nodes: Array,
    player: int,
    magnet: Array,
    slips: Array,
    step: float,
    temperature: float,
    weight: float,
    average: Array,
    work: Array,
) -> None:
    policy, logits, values = work[_POLICY], work[_LOGITS], work[_VALUES]
    for index in range(ROOT, len(nodes)):
        node: Any = nodes[index]
        if node.actor != player or not node.children:
            continue
        kept, gain = splat(1 - step * temperature), splat(step / node.scale)
        for tile in range(_TILES):
            first = node.first_child * _TILES + tile
            children = range(first, first + node.children * _TILES, _TILES)
            top, total, slipping = splat(-1e30), splat(0), splat(1)
            for at in children:
                store(logits, at, kept * load(logits, at) + gain * load(values, at))
                top = maximum(top, load(logits, at))
            for at in children:
                store(logits, at, load(logits, at) - top)
                store(policy, at, load(magnet, at) * _exp(load(logits, at)))
                total, slipping = total + load(policy, at), slipping + load(slips, at)
            for at in children:
                chance = load(policy, at) / total
                store(average, at, load(average, at) + splat(weight) * chance)
                store(policy, at, (chance + load(slips, at)) / slipping)


@compiled
def _descend(nodes: Array, player: int, top: int, work: Array) -> None:
    """Narrow the player's range by each of their moves below `top`."""
    policy, ranges, weaker, chances = work[_POLICY], work[_RANGES], work[_WEAKER], work[_CHANCES]
    for index in range(top, len(nodes)):
        node: Any = nodes[index]
        if node.actor != player:
            continue
        before = node.last_moves[player] * _TILES
        for child in range(node.first_child, node.first_child + node.children):
            at = child * _TILES
            for tile in range(_TILES):
                store(ranges, at + tile, load(ranges, before + tile) * load(policy, at + tile))
            total = np.float32(0)
            for lane in range(LANES):
                weaker[child, lane] = total
                total += ranges[child, lane]
            chances[child, 0], scale = total, splat(1 / (float(total) + 1e-30))
            for tile in range(at, at + _TILES):
                store(ranges, tile, load(ranges, tile) * scale)
                store(weaker, tile, load(weaker, tile) * scale)


@compiled
def _ascend(
    nodes: Array, firsts: Array, payoffs: Array, player: int, top: int, is_best: bool, work: Array
) -> None:
    """Fill in the player's value for each strength, at each node that they could reach."""
    policy, chances, values = work[_POLICY], work[_CHANCES], work[_VALUES]
    for index in range(len(nodes) - 1, top - 1, -1):
        node: Any = nodes[index]
        is_leaf = not node.children or not node.live >> player & 1
        for tile in range(_TILES):
            value = splat(-1e30 if is_best and node.actor == player and not is_leaf else 0)
            if is_leaf:
                for at in range(firsts[player, index], firsts[player, index + 1]):
                    value = value + _payoff(payoffs[at], node.last_moves, tile, work)
            for child in range(node.first_child, node.first_child + node.children * (not is_leaf)):
                later = load(values, child * _TILES + tile)
                if node.actor != player:
                    value = value + splat(chances[child, 0]) * later
                elif is_best:
                    value = maximum(value, later)
                else:
                    value = value + load(policy, child * _TILES + tile) * later
            store(values, index * _TILES + tile, value)


_A, _B, _C, _D = TIE_NODES[1:]
_OUTER, _INNER = TIE_WEIGHTS[1:3]


@merged
def _payoff(payoff: Any, last_moves: Array, tile: int, work: Array) -> Any:
    """As in `showdown`, ties are shared by quadrature."""
    outright = a = b = c = d = splat(1)
    rivals = payoff.rivals
    if not rivals:
        return splat(payoff.whole)
    for rival in range(MAX_PLAYERS):
        if rivals >> rival & 1:
            at = last_moves[rival] * _TILES + tile
            weaker, equal = load(work[_WEAKER], at), load(work[_RANGES], at)
            outright = outright * weaker
            a, b = a * (weaker + equal * splat(_A)), b * (weaker + equal * splat(_B))
            c, d = c * (weaker + equal * splat(_C)), d * (weaker + equal * splat(_D))
    share = splat(_OUTER) * (a + d) + splat(_INNER) * (b + c)
    return splat(payoff.whole - payoff.in_halves) * outright + splat(payoff.in_halves) * share
