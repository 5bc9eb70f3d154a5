"""A point in a line of play, followed through the solution with only the up cards known."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from ...engine.hand import Hand
from ...model.actions import HIT, Action
from ...model.cards import RANKS, Card
from ...model.events import UP_CARD, Phase
from ...solver.cfr.simd import Floats
from ...solver.cfr.tree import Tree
from ...solver.headsup.blueprint import Blueprint, PublicState
from ...solver.headsup.game import after_the_draw
from ...solver.headsup.hands import Hands
from ...solver.headsup.resolving.node import SubgameNode
from ...solver.headsup.strategy import Hits


@dataclass(frozen=True)
class Point:
    blueprint: Blueprint
    ups: tuple[int, int]
    """As the solver's ranks."""
    hand: Hand
    hands: tuple[Hands, Hands]
    """All that each player might hold, card for card."""
    holes: tuple[Floats, Floats]
    """How often each player's betting in rounds 1 and 2 comes this way, by hole card."""
    round: int = 0
    """Which of the strategy's `rounds` was the last to begin."""
    node: int = 0
    hits: Hits = (0, 0)
    last_round: tuple[Action, ...] = ()

    @classmethod
    def first(cls, blueprint: Blueprint, ups: tuple[int, int]) -> Self:
        game = blueprint.game
        anything = np.ones(len(game.deck), np.float32)
        hands = game.hands(ups, is_exact=True)
        return cls(blueprint, ups, game.round_1.states[0], hands, (anything, anything))

    @property
    def actor(self) -> int:
        assert self.hand.actor is not None
        return self.hand.actor

    @cached_property
    def pair(self) -> int:
        return self.blueprint.game.up_cards.index(self.ups)

    @property
    def tree(self) -> Tree[Hand]:
        game = self.blueprint.game
        return game.round_2[self.round - 1] if self.round else game.round_1

    @property
    def public(self) -> PublicState:
        return PublicState(self.pair, self.blueprint.game.lines.index((self.round - 1, self.node)))

    def hidden_cards(self) -> list[list[int]]:
        """The ranks in each hand that the player to act might hold, rising."""
        counts = self.hands[self.actor].levels[self.hits[self.actor]].counts
        return [np.repeat(np.arange(len(each)), each).tolist() for each in counts]

    def early_figures(self, child: int) -> tuple[Floats, Floats]:
        """The chance and the value of the action that leads to that node, by hole card."""
        policy, values = self.blueprint.strategy.rounds[self.round]
        tile = self.pair if self.round else 0
        return policy[tile, child], values[tile, child]

    def round_3(self) -> SubgameNode:
        """As the player to act has solved it."""
        start = after_the_draw(self.tree.states[self.node])
        return self.blueprint.round_3(self.public, self.hits, self.actor, start, self.last_round)

    def after(self, action: Action) -> Self:
        """The engine refuses whatever is illegal."""
        moved = replace(self, hand=self._dealt(self.hand.apply(action)[0]))
        if moved.hand.is_over:
            return moved
        if self.hand.phase is Phase.ROUND_3:
            return replace(moved, last_round=(*self.last_round, action))
        if self.hand.phase is Phase.DRAW:
            first, second = (self.hits[p] + (p == self.actor and action == HIT) for p in (0, 1))
            return replace(moved, hits=(first, second))
        child = self.tree.child(self.node, action)
        assert child is not None
        chances, _ = self.early_figures(child)
        holes = [
            reach * chances if p == self.actor else reach for p, reach in enumerate(self.holes)
        ]
        moved = replace(moved, node=child, holes=(holes[0], holes[1]))
        if self.round == 0 and child in self.tree.exits:
            return replace(moved, round=1 + self.tree.exits.tolist().index(child), node=0)
        return moved

    def _dealt(self, hand: Hand) -> Hand:
        while (player := hand.dealing_to) is not None:
            is_up = len(hand.cards[player]) == UP_CARD
            hand, _ = hand.deal(Card(RANKS[self.ups[player]] + "sh"[player]) if is_up else None)
        return hand
