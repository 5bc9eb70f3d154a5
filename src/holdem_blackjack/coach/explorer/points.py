"""A point in a line of play: what the player to act may hold, and what `expert` does with it.

Only the up cards are known. Every array has an entry for each hand that the player may hold.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from ...engine.hand import Hand
from ...model.actions import HIT, STAND, Action
from ...model.cards import RANKS, Card
from ...model.events import UP_CARD, Phase
from ...solver.cfr.simd import Floats
from ...solver.cfr.tree import Tree
from ...solver.headsup.blueprint import Blueprint, PublicState
from ...solver.headsup.card_removal import compatibility
from ...solver.headsup.game import after_the_draw, hole_card_chances
from ...solver.headsup.hands import Hands
from ...solver.headsup.resolving.matchup import normalised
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
        return self.blueprint.game.rounds[self.round]

    @property
    def public(self) -> PublicState:
        return PublicState(self.pair, self.blueprint.game.line_at(self.round, self.node))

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
    me, tree = point.actor, point.tree
    if point.hand.phase is Phase.ROUND_3:
        return _round_3_policy(point)
    if point.hand.phase is not Phase.DRAW:
        return {tree.actions[c]: point.early_figures(c)[0] for c in tree.children(point.node)}
    can_hit = point.hands[me].can_hit[point.hits[me]]
    hit = _hit_chances(point, me)[point.hits[me]] * can_hit
    return {HIT: hit, STAND: 1 - hit} if can_hit.any() else {STAND: 1 - hit}


def values_at(point: Point) -> ByAction | None:
    """For the whole hand. None where the play so far is off path."""
    me, tree = point.actor, point.tree
    if point.hand.phase is Phase.ROUND_3:
        spot = point.round_3()
        groups = spot.solution.matchup.ranges[me].groups
        return {action: values[groups] for action, values in spot.values().items()}
    if not point.blueprint.are_bets_on_path(point.round, point.pair, point.node):
        return None
    if point.hand.phase is Phase.DRAW:
        both = point.blueprint.draw_values(point.public, me, point.hits)
        classes = point.hands[me].classes[point.hits[me]]
        return {HIT: both[1][classes], STAND: both[0][classes]} if both else None
    values = {tree.actions[c]: point.early_figures(c)[1] for c in tree.children(point.node)}
    return values if any(each.any() for each in values.values()) else None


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
    by_class = point.blueprint.hit_chances(point.public, player, point.hits[0])
    return [each[own] for each, own in zip(by_class, point.hands[player].classes, strict=True)]


def _drawn(point: Point, player: int, has_stood: bool) -> Floats:
    hands, hits, hitting = point.hands[player], point.hits[player], _hit_chances(point, player)
    reach = point.holes[player] * hands.hole_chances
    for count in range(hits):
        reach = hands.after_hit[count] @ (reach * hitting[count])
    if has_stood:
        reach = reach * (1 - hitting[hits])
    return normalised(normalised(reach) + _FLOOR * normalised(hands.chances(hits)))


def _round_3_policy(point: Point) -> ByAction:
    spot = point.round_3()
    mine = spot.solution.matchup.ranges[point.actor]
    policies = [spot.policy_of(group) for group in range(len(mine.reach))]
    return {
        action: np.array([policy.get(action, 0) for policy in policies], np.float32)[mine.groups]
        for action in spot.policy()
    }


def _round_3_chances(point: Point) -> Floats:
    me, spot = point.actor, point.round_3()
    matchup, reaches = spot.solution.matchup, spot.solution.reaches
    own, theirs = (
        normalised(reaches[player][spot.node]) + _FLOOR * matchup.any_hand[player]
        for player in (me, 1 - me)
    )
    mine = matchup.ranges[me]
    within_groups = mine.averaged(np.eye(len(mine.groups), dtype=np.float32))
    return normalised((own * (matchup.joint[me] @ theirs)) @ within_groups)
