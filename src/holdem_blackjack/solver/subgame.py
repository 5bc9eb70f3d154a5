"""One solution of round 3, or of what is left of it, for given ranges."""

from functools import cached_property

import numpy as np

from ..engine.hand import Hand
from ..model.events import Phase
from . import lanes
from .game import betting_tree
from .lanes import WIDTH, Floats
from .matchup import Matchup, flat, share
from .regrets import ascend, descend
from .resolving import Both, Layout, Stakes, resolve, value_leaves

SIZES = (4, 2, 2)
"""More than the stored strategy knew: small raises are what it would otherwise lose most to."""

# Effort is counted in steps rather than timed, so that the same spot always gets the same answer.
_MOST_WORK, _OVERHEAD = 300_000_000, 40
_NOISE = 0.001
"""An action that is less likely than this is left over from early iterations."""


class Solution:
    """Every table is [node, hand]. Values are in big blinds for the whole hand."""

    def __init__(
        self,
        matchup: Matchup,
        start: Hand,
        own_range: Floats,
        their_range: Floats,
        limits: Floats | None,
        wildcards: float,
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
        wild = matchup.any_hand[rival] * np.float32(0 if limits is None else wildcards)
        ranges = (flat(self._ranges[0]), flat(self._ranges[1]))
        gadget = (rival, flat(wild), flat(wild if limits is None else limits))
        scratch = lanes.zeros(5, max(self._tiles) * len(tree)).reshape(5, -1)
        tables = (self._blank_tables(), self._averages, scratch)
        work = len(tree) * sum(self._tiles) * (_OVERHEAD + min(matchup.counts))
        iterations = min(most_iterations, _MOST_WORK // work)
        resolve(self._layout, self._stakes, ranges, *gadget, *tables, iterations)
        self._entered = share(scratch[-1, : matchup.counts[rival]])
        self.policy = self._tidied_policy()
        """The hero's chance of the action that leads to each node."""

    def _blank_tables(self) -> Both:
        first, second = (lanes.zeros(self._tiles[p] * self.tree.edges[p]) for p in (0, 1))
        return first.reshape(-1), second.reshape(-1)

    def _tidied_policy(self) -> Floats:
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
        reach = lanes.zeros(self._tiles[player], len(tree))
        reach[:, 0] = lanes.spread(entering)
        shape = (tree.nodes, player, tree.edges[player], self._tiles[player])
        descend(*shape, average, average, -1.0, reach.reshape(-1))
        return reach.reshape(-1)

    def _best_values(self, player: int, their_reach: Floats) -> Floats:
        tree, values = self.tree, lanes.zeros(self._tiles[player] * len(self.tree)).reshape(-1)
        value_leaves(self._layout, self._stakes, player, their_reach, values)
        shape = (tree.nodes, player, tree.edges[player], self._tiles[player])
        ascend(*shape, values, -1.0, 0.0, values)
        return self._by_hand(values, player)

    @cached_property
    def reaches(self) -> list[Floats]:
        return [self._by_hand(self._reach(p, self._ranges[p]), p) for p in (0, 1)]

    @cached_property
    def brought(self) -> Floats:
        """The reach of the range that the rival really brought, wildcards and all."""
        return self._by_hand(self._reach(self.matchup.rival, self._entered), self.matchup.rival)

    @cached_property
    def own_values(self) -> Floats:
        """Against `brought`, and per unit of it."""
        hero = self.matchup.hero
        values = self._best_values(hero, self._reach(self.matchup.rival, self._entered))
        mass = np.einsum("nj,ij->ni", self.brought, self.matchup.together[hero])
        return np.asarray(values / np.maximum(mass, np.float32(1e-30)))

    @cached_property
    def their_values(self) -> Floats:
        """These carry the hero's reach."""
        hero = self.matchup.hero
        return self._best_values(self.matchup.rival, self._reach(hero, self._ranges[hero]))
