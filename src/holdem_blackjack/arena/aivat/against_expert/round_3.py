"""The luck of round 3, by the solutions that `expert` played it with; and the showdown."""

from functools import partial

import numpy as np

from ....bots.expert.headsup import start_of_round_3
from ....model.actions import CALL, FOLD, Action
from ....model.events import Awarded, Phase
from ....solver.headsup.blueprint import PublicState
from ....solver.headsup.resolving.node import SubgameNode
from .luck import LuckTracker, PossibleHands


def follow_round_3(
    tracker: LuckTracker, public: PublicState, possible: PossibleHands
) -> PossibleHands:
    hits = tuple(len(ranks) - 2 for ranks in tracker.ranks)
    start, played = start_of_round_3(tracker.hand.view()), tuple[Action, ...]()
    for turn in tracker.turns[Phase.ROUND_3]:
        spot = tracker.blueprint.round_3(public, hits, tracker.expert, start, played)
        values = _values(tracker, spot)
        if turn.player == tracker.rival:
            tracker.count_rivals_choice(turn, partial(_interpolated, values))
        else:
            policy = spot.decision.policy
            weights = [possible.weights @ chances for chances in policy.values()]
            worth = [values[action] for action in policy]
            tracker.count_luck(weights, worth, list(policy).index(turn.action))
            possible = possible.after_acting(policy[turn.action])
        played += (turn.action,)
    return possible


def showdown(tracker: LuckTracker, possible: PossibleHands) -> float:
    hand, weights = tracker.hand, possible.weights
    strength = hand.view(tracker.rival).score.strength
    lead = weights @ np.sign(strength - possible.level.strengths) / weights.sum()
    pot = sum(sum(event.shares) for event in hand.history if isinstance(event, Awarded))
    return float(lead * pot / 2 / hand.rules.big_blind)


def _values(tracker: LuckTracker, spot: SubgameNode) -> dict[Action, float]:
    """To the rival, after each action."""
    solution, matchup, tree = spot.solution, spot.solution.matchup, spot.tree
    own = matchup.theirs.groups[matchup.theirs.hands.index_of(tracker.hidden)]
    worth = solution.their_values[:, own]
    values = {tree.actions[child]: float(worth[child]) for child in tree.children(spot.node)}
    return {FOLD: tracker.net_in(spot.hand)} | values


def _interpolated(values: dict[Action, float], action: Action) -> float:
    if action in values:
        return values[action]
    sizes = sorted((known.amount, value) for known, value in values.items() if known.amount)
    if not sizes:
        return values[CALL]
    return float(np.interp(action.amount, [size for size, _ in sizes], [v for _, v in sizes]))
