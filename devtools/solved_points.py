"""A point in the solved two-player game, for benchmarks that play every hand at once.

Only the up cards are known. Every array has an entry for each hand that the player may hold.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from holdem_blackjack.engine.hand import Hand
from holdem_blackjack.model.actions import HIT, STAND, Action
from holdem_blackjack.model.cards import RANKS, Card
from holdem_blackjack.model.events import UP_CARD, Phase
from holdem_blackjack.solver.cfr.simd import Floats
from holdem_blackjack.solver.cfr.tree import Tree
from holdem_blackjack.solver.headsup.blueprint import Blueprint, PublicState
from holdem_blackjack.solver.headsup.card_removal import compatibility
from holdem_blackjack.solver.headsup.decision import Decision
from holdem_blackjack.solver.headsup.game import after_the_draw, hole_card_chances
from holdem_blackjack.solver.headsup.hands import Hands
from holdem_blackjack.solver.headsup.resolving.matchup import normalised
from holdem_blackjack.solver.headsup.resolving.node import SubgameNode
from holdem_blackjack.solver.headsup.strategy import Hits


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
        return self.blueprint.game.rounds[self.round]

    @property
    def public(self) -> PublicState:
        return PublicState(self.pair, self.blueprint.game.line_at(self.round, self.node))

    def decision(self) -> Decision:
        if self.hand.phase is Phase.ROUND_3:
            decision = self.round_3().decision
            has_values = self.blueprint.has_draw_values(self.public, self.actor, self.hits)
            return decision if has_values else Decision(decision.policy, None)
        if self.hand.phase is Phase.DRAW:
            return self.blueprint.drawing(self.public, self.actor, self.hits)
        return self.blueprint.betting(self.round, self.pair if self.round else 0, self.node)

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
        chances = self.decision().policy[action]
        holes = [
            reach * chances if p == self.actor else reach for p, reach in enumerate(self.holes)
        ]
        moved = replace(moved, node=child, holes=(holes[0], holes[1]))
        if self.round == 0 and child in self.tree.exits:
            return replace(moved, round=self.blueprint.game.round_after(child), node=0)
        return moved

    def _dealt(self, hand: Hand) -> Hand:
        while (player := hand.dealing_to) is not None:
            is_up = len(hand.cards[player]) == UP_CARD
            hand, _ = hand.deal(Card(RANKS[self.ups[player]] + "sh"[player]) if is_up else None)
        return hand


ByAction = dict[Action, Floats]

_FLOOR = np.float32(1e-9)
"""Keeps a range for a player who never comes here: all hands, as they are dealt."""


def policy_at(point: Point) -> ByAction:
    policy, me = point.decision().policy, point.actor
    if point.hand.phase is Phase.DRAW and not point.hands[me].can_hit[point.hits[me]].any():
        return {STAND: policy[STAND]}
    return policy


def chances_at(point: Point) -> Floats:
    """That the player holds each hand, to someone who has watched the solution play this line."""
    me, rival, game = point.actor, 1 - point.actor, point.blueprint.game
    if point.hand.phase is Phase.ROUND_3:
        return _round_3_chances(point)
    if point.hand.phase is Phase.DRAW:
        own, theirs = _drawn(point, me, has_stood=False), _drawn(point, rival, rival == 0)
        hands, hits = point.hands, point.hits
        joint = compatibility(hands[me], hits[me], hands[rival], hits[rival])
    else:
        own, theirs = (normalised(point.holes[player]) + _FLOOR for player in (me, rival))
        joint = game.holes_and_ups[point.pair] if point.round else hole_card_chances(game.deck)
    return normalised(own * (joint @ theirs))


def frequencies_at(point: Point) -> dict[Action, float]:
    chances = chances_at(point)
    return {action: float(chances @ taken) for action, taken in policy_at(point).items()}


def _hit_chances(point: Point, player: int) -> list[Floats]:
    draw = point.blueprint.draw(point.public, player, player * point.hits[0])
    return [each[0] for each in draw.hit_chances]


def _drawn(point: Point, player: int, has_stood: bool) -> Floats:
    hands, hits, hitting = point.hands[player], point.hits[player], _hit_chances(point, player)
    reach = point.holes[player] * hands.hole_chances
    for count in range(hits):
        reach = hands.after_hit[count] @ (reach * hitting[count])
    if has_stood:
        reach = reach * (1 - hitting[hits])
    return normalised(normalised(reach) + _FLOOR * normalised(hands.chances(hits)))


def _round_3_chances(point: Point) -> Floats:
    spot = point.round_3()
    solution, mine = spot.solution, spot.solution.matchup.own
    own = normalised(solution.own_reach[spot.node]) + _FLOOR * mine.any_hand
    theirs = normalised(solution.their_reach[spot.node]) @ solution.matchup.exact[0]
    return normalised(own[mine.groups] * mine.shares * theirs)
