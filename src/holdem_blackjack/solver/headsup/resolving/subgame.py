"""One solution of round 3, or of the rest of it, for given ranges. Here a lane is a hand."""

from functools import cached_property

import numpy as np

from ....engine.hand import Hand
from ....kernels.compiling import compiled
from ....model.events import Phase
from ...cfr import simd
from ...cfr.regrets import ascend, descend, discounts
from ...cfr.simd import WIDTH, Floats, Ints, if_positive, load, load_splat, maximum, splat, store
from ..game import betting_tree
from .matchup import Matchup, flat, normalised

Both = tuple[Floats, Floats]
Layout = tuple[Ints, Ints, Ints, tuple[int, int], tuple[int, int]]
"""A tree's nodes, folds and showdowns; each player's edges; and each player's number of hands."""
Stakes = tuple[Both, Both, Both]
"""For each player: each leaf's payoff, and [their hand, own hand] for folds and for showdowns."""


@compiled
def value_leaves(
    layout: Layout, stakes: Stakes, player: int, reach: Floats, values: Floats
) -> None:
    nodes, folds, showdowns, _, hands = layout
    size, tiles, payoffs = len(nodes), (hands[player] + WIDTH - 1) // WIDTH, stakes[0][player]
    for leaves, matrix in ((folds, stakes[1][player]), (showdowns, stakes[2][player])):
        last = len(leaves) - 1
        for at in range(0, len(leaves), 4):
            a, b = leaves[at], leaves[min(at + 1, last)]
            c, d = leaves[min(at + 2, last)], leaves[min(at + 3, last)]
            for tile in range(tiles):
                at_a = at_b = at_c = at_d = splat(0)
                for hand in range(hands[1 - player]):
                    weights = load(matrix, hand * tiles + tile)
                    lane = (hand >> 4) * size * WIDTH + (hand & 15)
                    at_a = at_a + weights * load_splat(reach, lane + a * WIDTH)
                    at_b = at_b + weights * load_splat(reach, lane + b * WIDTH)
                    at_c = at_c + weights * load_splat(reach, lane + c * WIDTH)
                    at_d = at_d + weights * load_splat(reach, lane + d * WIDTH)
                for leaf, total in ((a, at_a), (b, at_b), (c, at_c), (d, at_d)):
                    store(values, tile * size + leaf, total * load_splat(payoffs, leaf))


@compiled
def resolve(
    layout: Layout,
    stakes: Stakes,
    ranges: Both,
    rival: int,
    gadget_range: Floats,
    limits: Floats,
    regrets: Both,
    averages: Both,
    scratch: Floats,
    iterations: int,
) -> None:
    """CFR with a re-solving gadget, which keeps the new strategy as safe as the one it replaces.

    Besides their range, the rival may enter with any hand of `gadget_range`, or opt out and take
    that hand's value in `limits`. So the hero learns to hold every hand to its limit. The last
    row of `scratch` ends in proportion to the range with which the rival entered.
    """
    nodes, _, _, edges, hands = layout
    reach, values, enter_regrets, opt_out_regrets = scratch[0], scratch[1], scratch[2], scratch[3]
    entered = scratch[4]
    size, zero = len(nodes), splat(0)
    for iteration in range(1, iterations + 1):
        gains, losses, keep = discounts(iteration)
        for player in (rival, 1 - rival):
            other = 1 - player
            own, opposed = (hands[player] + WIDTH - 1) // WIDTH, (hands[other] + WIDTH - 1) // WIDTH
            for tile in range(opposed):
                entering = load(ranges[other], tile)
                if other == rival:
                    yes = maximum(load(enter_regrets, tile), zero)
                    either = yes + maximum(load(opt_out_regrets, tile), zero) + splat(1e-20)
                    entering = entering + load(gadget_range, tile) * yes / either
                    store(entered, tile, splat(keep) * load(entered, tile) + entering)
                store(reach, tile * size, entering)
            descend(
                nodes, other, edges[other], opposed, regrets[other], averages[other], keep, reach
            )
            value_leaves(layout, stakes, player, reach, values)
            ascend(nodes, player, edges[player], own, regrets[player], gains, losses, values)
            for tile in range(own if player == rival else 0):
                yes = maximum(load(enter_regrets, tile), zero)
                either = yes + maximum(load(opt_out_regrets, tile), zero) + splat(1e-20)
                excess = load(values, tile * size) - load(limits, tile)
                gained = excess * yes / either
                for table, change in (
                    (enter_regrets, excess - gained),
                    (opt_out_regrets, zero - gained),
                ):
                    regret = load(table, tile) + change
                    store(table, tile, regret * if_positive(regret, splat(gains), splat(losses)))


SIZES = (4, 2, 2)
"""More than the stored strategy knew: small raises are what it would otherwise lose most to."""

# Effort is counted in steps rather than timed, so that the same spot always gets the same answer.
_MOST_WORK, _OVERHEAD = 300_000_000, 40
_NOISE = 0.001
"""An action less likely than this is noise from early iterations, and is dropped."""


class Solution:
    """Every table is [node, hand]. Values are in big blinds for the whole hand."""

    def __init__(
        self,
        matchup: Matchup,
        start: Hand,
        own_range: Floats,
        their_range: Floats,
        limits: Floats | None,
        gadget_weight: float,
        most_iterations: int,
    ) -> None:
        """The ranges sum to 1. `limits` are values against `own_range`."""
        self.matchup, hero, rival = matchup, matchup.hero, matchup.rival
        self.tree = tree = betting_tree(start, Phase.ROUND_3, SIZES)
        self._tiles = [-(-count // WIDTH) for count in matchup.counts]
        self._layout: Layout = (tree.nodes, tree.folds, tree.exits, tree.edges, matchup.counts)
        self._stakes: Stakes = (
            (tree.payoffs(0), tree.payoffs(1)),
            matchup.folds,
            matchup.showdowns,
        )
        self._ranges = {hero: own_range, rival: their_range}
        self._averages = self._blank_tables()
        gadget_weights = matchup.any_hand[rival] * np.float32(
            0 if limits is None else gadget_weight
        )
        ranges = (flat(self._ranges[0]), flat(self._ranges[1]))
        gadget = (rival, flat(gadget_weights), flat(gadget_weights if limits is None else limits))
        scratch = simd.zeros(5, max(self._tiles) * len(tree)).reshape(5, -1)
        tables = (self._blank_tables(), self._averages, scratch)
        work = len(tree) * sum(self._tiles) * (_OVERHEAD + min(matchup.counts))
        iterations = min(most_iterations, _MOST_WORK // work)
        resolve(self._layout, self._stakes, ranges, *gadget, *tables, iterations)
        self._entered = normalised(scratch[-1, : matchup.counts[rival]])
        self.policy = self._average_policy()
        """The hero's chance of the action that leads to each node."""

    def _blank_tables(self) -> Both:
        first, second = (simd.zeros(self._tiles[p] * self.tree.edges[p]) for p in (0, 1))
        return first.reshape(-1), second.reshape(-1)

    def _average_policy(self) -> Floats:
        tree, hero = self.tree, self.matchup.hero
        policy = np.ones((len(tree), self.matchup.counts[hero]), np.float32)
        if not tree.edges[hero]:
            return policy
        weights = self._averages[hero].reshape(self._tiles[hero], -1, WIDTH)
        firsts, counts = tree.choices[hero]

        def totals() -> Floats:
            return np.repeat(np.add.reduceat(weights, firsts, axis=1), counts, axis=1)

        weights += 1e-25
        weights *= weights >= _NOISE * totals()
        weights /= totals()
        policy[tree.moves[hero]] = self._by_hand(weights.reshape(-1), hero)
        return policy

    def _by_hand(self, table: Floats, player: int) -> Floats:
        tiles = table.reshape(self._tiles[player], -1, WIDTH).swapaxes(0, 1)
        return tiles.reshape(len(tiles), -1)[:, : self.matchup.counts[player]]

    def _reach(self, player: int, entering: Floats) -> Floats:
        tree, average = self.tree, self._averages[player]
        reach = simd.zeros(self._tiles[player], len(tree))
        reach[:, 0] = simd.to_lanes(entering)
        shape = (tree.nodes, player, tree.edges[player], self._tiles[player])
        descend(*shape, average, average, -1.0, reach.reshape(-1))
        return reach.reshape(-1)

    def _best_values(self, player: int, their_reach: Floats) -> Floats:
        tree, values = self.tree, simd.zeros(self._tiles[player] * len(self.tree)).reshape(-1)
        value_leaves(self._layout, self._stakes, player, their_reach, values)
        shape = (tree.nodes, player, tree.edges[player], self._tiles[player])
        ascend(*shape, values, -1.0, 0.0, values)
        return self._by_hand(values, player)

    @cached_property
    def reaches(self) -> list[Floats]:
        return [self._by_hand(self._reach(p, self._ranges[p]), p) for p in (0, 1)]

    @cached_property
    def rival_reach(self) -> Floats:
        """The rival's reach, including the hands that entered through the gadget."""
        return self._by_hand(self._reach(self.matchup.rival, self._entered), self.matchup.rival)

    @cached_property
    def own_values(self) -> Floats:
        """Against `rival_reach`, and per unit of it."""
        hero = self.matchup.hero
        values = self._best_values(hero, self._reach(self.matchup.rival, self._entered))
        mass = np.einsum("nj,ij->ni", self.rival_reach, self.matchup.joint[hero])
        return np.asarray(values / np.maximum(mass, np.float32(1e-30)))

    @cached_property
    def their_values(self) -> Floats:
        """These carry the hero's reach."""
        hero = self.matchup.hero
        return self._best_values(self.matchup.rival, self._reach(hero, self._ranges[hero]))
