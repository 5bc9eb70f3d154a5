"""What the player to act may hold at a point, and what `expert` does with each hand.

Every array has a place for each hand that the player's number of hits can make.
"""

import numpy as np

from ...model.actions import HIT, STAND, Action
from ...model.events import Phase
from ...solver.cfr.simd import Floats
from ...solver.headsup.card_removal import compatibility
from ...solver.headsup.game import hole_card_chances
from ...solver.headsup.resolving.matchup import normalised
from .points import Point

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
