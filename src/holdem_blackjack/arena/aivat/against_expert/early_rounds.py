"""The luck of the first two cards, and of the betting on them."""

from dataclasses import dataclass

import numpy as np

from ....model.actions import FOLD
from ....model.events import Phase
from ....probability.deck import RANKS, without
from ....solver.cfr.simd import Floats
from ....solver.headsup.blueprint import Blueprint, PublicState
from ....solver.headsup.game import hole_card_chances
from .draw import DrawLuck
from .luck import LuckTracker, PlayedAction, PossibleHands

_TINY = 1e-30


@dataclass(frozen=True)
class EarlyValues:
    """Rounds are numbered as in a strategy. Arrays are by pair of up cards; round 1 has one."""

    blueprint: Blueprint
    rival: int
    hole: int

    def weight(self, round_: int, node: int) -> Floats:
        """The chance of the cards, and that `expert` plays its part in coming here."""
        game = self.blueprint.game
        deals = game.holes_and_ups if round_ else hole_card_chances(game.deck)[None]
        reach = self.blueprint.early_reaches[1 - self.rival][round_][:, node]
        return np.asarray((reach * deals[:, self.hole]).sum(axis=1, dtype=float))

    def own_actions(self, round_: int, node: int) -> Floats:
        """At the rival's turn: [pair, action]."""
        children = self.blueprint.game.rounds[round_].children(node)
        values = self.blueprint.strategy.rounds[round_].values
        return values[:, children.start : children.stop, self.hole]

    def at(self, round_: int, node: int) -> Floats:
        """Anywhere but at the end of round 2, which is for the draw to say."""
        tree = self.blueprint.game.rounds[round_]
        if tree.player(node) == self.rival:
            return np.asarray(self.own_actions(round_, node).max(axis=1))
        if children := tree.children(node):
            parts = [self.weight(round_, child) * self.at(round_, child) for child in children]
            return np.asarray(np.sum(parts, axis=0) / (self.weight(round_, node) + _TINY))
        if round_ or node in tree.folds:
            return np.full_like(self.weight(round_, node), tree.payoffs(self.rival)[node])
        weights = self.weight(second := self.blueprint.game.round_after(node), 0)
        return np.array([weights @ self.at(second, 0) / (weights.sum() + _TINY)])


class EarlyRoundsLuck:
    def __init__(self, tracker: LuckTracker) -> None:
        self._tracker, self._blueprint = tracker, tracker.blueprint
        self._game = tracker.blueprint.game
        self._values = EarlyValues(tracker.blueprint, tracker.rival, tracker.hidden[0])

    def follow(self) -> tuple[PublicState, PossibleHands] | None:
        """How things stand as the draw begins; None after a fold, or off the solution."""
        tracker, blueprint, values = self._tracker, self._blueprint, self._values
        worth = [EarlyValues(blueprint, tracker.rival, hole).at(0, 0)[0] for hole in range(RANKS)]
        tracker.count_luck(blueprint.game.deck, worth, values.hole)
        if (node := self._bet(0, 0, Phase.ROUND_1)) is None:
            return None
        round_ = self._game.round_after(node)
        pair = blueprint.game.up_cards.index((tracker.ranks[0][1], tracker.ranks[1][1]))
        tracker.count_luck(values.weight(round_, 0), values.at(round_, 0), pair)
        if (node := self._bet(round_, pair, Phase.ROUND_2)) is None:
            return None
        public = PublicState(pair, self._game.line_at(round_, node))
        return public, self._possible_holes(round_, pair, node)

    def _bet(self, round_: int, pair: int, phase: Phase) -> int | None:
        """The node at which the round ends; None after a fold, or off the solution."""
        tracker, tree, node = self._tracker, self._game.rounds[round_], 0
        for turn in tracker.turns[phase]:
            children = {tree.actions[child].kind: child for child in tree.children(node)}
            if turn.player == tracker.rival:
                self._count_rivals_choice(turn, round_, pair, node)
            elif not self._blueprint.beliefs.has_values(round_, node)[pair]:
                return None
            else:
                weights = [self._values.weight(round_, child)[pair] for child in children.values()]
                worth = [self._value_at(round_, pair, child) for child in children.values()]
                tracker.count_luck(weights, worth, list(children).index(turn.action.kind))
            if turn.action == FOLD:
                return None
            node = children[turn.action.kind]
        return node

    def _count_rivals_choice(self, turn: PlayedAction, round_: int, pair: int, node: int) -> None:
        tree = self._game.rounds[round_]
        kinds = [tree.actions[child].kind for child in tree.children(node)]
        worth = dict(zip(kinds, self._values.own_actions(round_, node)[pair], strict=True))
        worth["fold"] = self._tracker.net_in(tree.states[node])  # The tree has no needless folds.
        self._tracker.count_rivals_choice(turn, lambda action: worth[action.kind])

    def _value_at(self, round_: int, pair: int, node: int) -> float:
        if not (round_ and node in self._game.rounds[round_].exits):
            return float(self._values.at(round_, node)[pair])
        draw = DrawLuck(self._tracker, PublicState(pair, self._game.line_at(round_, node)))
        return draw.opening_value(self._possible_holes(round_, pair, node))

    def _possible_holes(self, round_: int, pair: int, node: int) -> PossibleHands:
        game, expert = self._game, self._tracker.expert
        ups, reach = game.up_cards[pair], self._blueprint.early_reaches[expert][round_][pair, node]
        unseen = without(game.deck, *ups, self._values.hole)
        return PossibleHands(game.hands(ups)[expert].levels, 0, reach.astype(float), unseen)
