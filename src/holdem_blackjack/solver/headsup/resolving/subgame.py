"""One solution of round 3, or of the rest of it, for given ranges."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from ....engine.hand import Hand
from ....model.events import Phase
from ...cfr import simd
from ...cfr.regrets import ascend, descend
from ...cfr.simd import WIDTH, Floats
from ..decision import per_unit, pot_of
from ..game import betting_tree
from .kernel import Both, Gadget, Layout, Stakes, resolve, value_leaves
from .matchup import Matchup, flat, normalised

_OVERHEAD = 40


class Settings(NamedTuple):
    """See `Gadget`. Effort is counted in steps, not timed, so a spot always gets one answer."""

    most_iterations: int
    most_work: int
    kept: float
    """The share of each hand in their range that the rival must bring."""
    extra: float
    """How much more they may bring of any hand, beside a range that sums to 1."""
    shared: float
    step: float
    push: float


class Solution:
    """Tables are [node, group of hands]. Values are in big blinds for the whole hand."""

    def __init__(
        self,
        matchup: Matchup,
        start: Hand,
        ranges: tuple[Floats, Floats],
        limits: Floats | None,
        settings: Settings,
    ) -> None:
        """`ranges` are the hero's and the rival's, and sum to 1. `limits` are by rival's group."""
        self.matchup, hero, rival = matchup, matchup.hero, matchup.rival
        self.tree = tree = betting_tree(start, Phase.ROUND_3, matchup.sizes)
        self._tiles = [-(-count // WIDTH) for count in matchup.counts]
        self._layout: Layout = (tree.nodes, tree.folds, tree.exits, tree.edges, matchup.counts)
        payoffs = (tree.payoffs(0), tree.payoffs(1))
        self._stakes: Stakes = (payoffs, matchup.folds, matchup.showdowns)
        self._averages = self._blank_tables()
        scratch = simd.zeros(6, max(self._tiles) * len(tree)).reshape(6, -1)
        work = len(tree) * sum(self._tiles) * (_OVERHEAD + min(matchup.counts))
        resolve(
            self._layout,
            self._stakes,
            (flat(ranges[hero]), flat(ranges[rival])),
            rival,
            self._gadget(ranges, limits, settings),
            self._blank_tables(),
            self._averages,
            scratch,
            min(settings.most_iterations, settings.most_work // work),
        )
        entered = normalised(scratch[-1, : matchup.counts[rival]])
        self._reaches = (self._reach(hero, ranges[0]), self._reach(rival, entered))
        self.own_reach = self._by_hand(self._reaches[0], matchup.counts[hero])
        self.their_reach = self._by_hand(self._reaches[1], matchup.counts[rival])

    def _gadget(self, ranges: Both, limits: Floats | None, settings: Settings) -> Gadget:
        own, theirs = ranges
        masses, pot = own @ self.matchup.joint, pot_of(self.tree.states[0])
        return Gadget(
            masses * (0 if limits is None else limits),
            per_unit(np.full_like(masses, limits is not None), masses * pot),
            (settings.kept - 1) * theirs,
            settings.extra * self.matchup.theirs.any_hand,
            settings.shared * theirs,
            settings.step,
            settings.push,
        )

    def _blank_tables(self) -> Both:
        return tuple(simd.zeros(self._tiles[p] * self.tree.edges[p]).reshape(-1) for p in (0, 1))

    def _by_hand(self, table: Floats, hands: int) -> Floats:
        tiles = table.reshape(-(-hands // WIDTH), -1, WIDTH).swapaxes(0, 1)
        return tiles.reshape(len(tiles), -1)[:, :hands]

    def _reach(self, player: int, entering: Floats) -> Floats:
        tree, average = self.tree, self._averages[player]
        reach = simd.zeros(self._tiles[player], len(tree))
        reach[:, 0] = simd.to_lanes(entering)
        shape = (tree.nodes, player, tree.edges[player], self._tiles[player])
        descend(*shape, average, average, -1.0, reach.reshape(-1))
        return reach.reshape(-1)

    def _best_values(self, player: int, layout: Layout, stakes: Stakes) -> Floats:
        tree, hands = self.tree, layout[4][player]
        tiles, reach = -(-hands // WIDTH), self._reaches[player == self.matchup.hero]
        values = simd.zeros(tiles * len(tree)).reshape(-1)
        value_leaves(layout, stakes, player, reach, values)
        ascend(tree.nodes, player, tree.edges[player], tiles, values, -1.0, 0.0, values)
        return self._by_hand(values, hands)

    def own_policy(self, node: int) -> Floats:
        """At the hero's turn: [action, exact hand]."""
        hero, children = self.matchup.hero, self.tree.children(node)
        average = self._by_hand(self._averages[hero], self.matchup.counts[hero])
        edge = self.tree.moves[hero].index(children[0])
        weights = average[edge : edge + len(children), self.matchup.own.groups] + 1e-35
        return np.asarray(weights / weights.sum(axis=0))

    @cached_property
    def own_values(self) -> Floats:
        """By exact hand, against `their_reach`, with the best play after each node."""
        hero, (joint, winning) = self.matchup.hero, self.matchup.exact
        counts = (joint.shape[1 - hero], joint.shape[hero])
        stakes = (self._stakes[0], (flat(joint),) * 2, (flat(winning),) * 2)
        values = self._best_values(hero, (*self._layout[:4], counts), stakes)
        return per_unit(values, self.their_reach @ joint)

    @cached_property
    def their_values(self) -> Floats:
        """Likewise, against `own_reach`, by group."""
        values = self._best_values(self.matchup.rival, self._layout, self._stakes)
        return per_unit(values, self.own_reach @ self.matchup.joint)
