"""Discounted counterfactual regret minimisation, on many copies of one tree at once.

A tile is one SIMD vector of copies, and each of its lanes is one private hand in one situation.
`regrets` and `average` are [tile, edge, lane]; reaches and values are [tile, node, lane]. The
caller gives the values of the leaves, so the same code solves any game.
"""

from typing import Any

from ...kernels.compiling import compiled, inlined, merged
from . import simd
from .simd import Floats, Ints, if_positive, load, maximum, prefetch, splat, store
from .tree import CHILDREN, FIRST_CHILD, FIRST_EDGE, PLAYER, Tree

# Tuned on reduced games. A lower power, or keeping less, forgets rare spots and converges in jerks.
_REGRET_POWER, _LOSSES_KEPT, _AVERAGE_POWER = 1.35, 0.8, 6
_AHEAD = 64


@inlined
def discounts(iteration: int) -> tuple[float, float, float]:
    """What is kept of positive regrets, of negative ones and of the average. From iteration 1."""
    weight = iteration**_REGRET_POWER
    return weight / (weight + 1), _LOSSES_KEPT, ((iteration - 1) / iteration) ** _AVERAGE_POWER


@merged
def _total(weights: Floats, edge: int, count: int) -> Any:
    total = zero = splat(0)
    for action in range(count):
        total = total + maximum(load(weights, edge + action), zero)
    return total


@compiled
def descend(
    nodes: Ints,
    player: int,
    edges: int,
    tiles: int,
    weights: Floats,
    average: Floats,
    keep: float,
    reach: Floats,
) -> None:
    """The forward pass: fill in the player's reach, by regret matching on `weights`.

    Unless `keep` is negative, scale `average` by it and add this strategy.
    """
    zero, kept, size = splat(0), splat(keep), len(nodes)
    for tile in range(tiles):
        for node in range(size):
            count = nodes[node, CHILDREN]
            if not count:
                continue
            here, child = load(reach, tile * size + node), tile * size + nodes[node, FIRST_CHILD]
            if nodes[node, PLAYER] != player:
                for action in range(count):
                    store(reach, child + action, here)
                continue
            edge = tile * edges + nodes[node, FIRST_EDGE]
            total = _total(weights, edge, count)
            share = here / if_positive(total - splat(1e-30), total, splat(count))
            for action in range(count):
                weight = maximum(load(weights, edge + action), zero)
                onward = share * if_positive(total - splat(1e-30), weight, splat(1))
                store(reach, child + action, onward)
                if keep >= 0:
                    prefetch(weights, edge + action + _AHEAD)
                    prefetch(average, edge + action + _AHEAD)
                    store(average, edge + action, kept * load(average, edge + action) + onward)


@compiled
def ascend(
    nodes: Ints,
    player: int,
    edges: int,
    tiles: int,
    regrets: Floats,
    gains: float,
    losses: float,
    values: Floats,
) -> None:
    """The backward pass: find the player's values from the leaves, and update their regrets.

    If `gains` is negative, compute a best response instead, and leave the regrets alone.
    """
    zero, size = splat(0), len(nodes)
    for tile in range(tiles):
        for node in range(size - 1, -1, -1):
            count = nodes[node, CHILDREN]
            if not count:
                continue
            child = tile * size + nodes[node, FIRST_CHILD]
            value = load(values, child)
            if nodes[node, PLAYER] != player:
                for action in range(1, count):
                    value = value + load(values, child + action)
            elif gains < 0:
                for action in range(1, count):
                    value = maximum(value, load(values, child + action))
            else:
                edge = tile * edges + nodes[node, FIRST_EDGE]
                total = weighted = plain = zero
                for action in range(count):
                    weight = maximum(load(regrets, edge + action), zero)
                    after = load(values, child + action)
                    total, plain = total + weight, plain + after
                    weighted = weighted + weight * after
                is_set = total - splat(1e-30)
                divisor = if_positive(is_set, total, splat(count))
                value = if_positive(is_set, weighted, plain) / divisor
                for action in range(count):
                    prefetch(regrets, edge + action + 2 * edges)
                    regret = load(regrets, edge + action) + load(values, child + action) - value
                    kept = if_positive(regret, splat(gains), splat(losses))
                    store(regrets, edge + action, regret * kept)
            store(values, tile * size + node, value)


class RegretTable:
    """One player's regrets and average strategy. An `iteration` of None uses the average."""

    def __init__(self, tree: Tree[Any], player: int, *tiles: int) -> None:
        self.tree, self.player, self._edges = tree, player, tree.edges[player]
        self.regrets, self.average = (simd.zeros(*tiles, self._edges) for _ in range(2))
        self.reach, self.values = (simd.zeros(*tiles, len(tree)) for _ in range(2))
        self._shape = (tree.nodes, player, self._edges, self.reach[..., 0, 0].size)
        self._flat = [a.reshape(-1) for a in (self.regrets, self.average, self.reach, self.values)]

    def descend(self, entering: Any, iteration: int | None) -> Floats:
        _, average, reach, _ = self._flat
        self.reach[..., 0, :] = entering
        if iteration is None:
            descend(*self._shape, average, average, -1.0, reach)
        else:
            weights = self.current_weights(iteration).reshape(-1)
            descend(*self._shape, weights, average, discounts(iteration)[2], reach)
        return self.reach

    def current_weights(self, iteration: int) -> Floats:
        """The strategy of this iteration is in proportion to the positive ones."""
        return self.regrets

    def ascend(self, iteration: int | None) -> Floats:
        """Learn from the leaves of `values`, or else respond best to them. Returns the root's."""
        gains, losses = (-1.0, 0.0) if iteration is None else discounts(iteration)[:2]
        ascend(*self._shape, self._flat[0], gains, losses, self._flat[3])
        return self.values[..., 0, :]
