"""The luck of round 3, by the solutions that `expert` played it with; and the showdown."""

from functools import partial

import numpy as np

from ....bots.expert.headsup import start_of_round_3
from ....model.actions import CALL, FOLD, Action
from ....model.events import Awarded, Phase
from ....solver.headsup.blueprint import Board
from ....solver.headsup.hands import code_of
from ....solver.headsup.resolving.node import Spot
from .luck import Account
from .possible_hands import PossibleHands


def follow_round_3(account: Account, board: Board, possible: PossibleHands) -> PossibleHands:
    hits = tuple(len(ranks) - 2 for ranks in account.ranks)
    start, played = start_of_round_3(account.hand.view()), tuple[Action, ...]()
    for turn in account.turns[Phase.ROUND_3]:
        spot = account.book.round_3(board, hits, account.expert, start, played)
        values = _values(account, spot)
        if turn.player == account.rival:
            account.count_rivals_choice(turn, partial(_interpolated, values))
        else:
            groups = spot.solution.matchup.ranges[account.expert].groups
            policy = {action: chances[groups] for action, chances in spot.policy().items()}
            weights = [possible.weights @ chances for chances in policy.values()]
            worth = [values[action] for action in policy]
            account.count_luck(weights, worth, list(policy).index(turn.action))
            possible = possible.after_acting(policy[turn.action])
        played += (turn.action,)
    return possible


def showdown(account: Account, possible: PossibleHands) -> float:
    hand, weights = account.hand, possible.weights
    strength = hand.view(account.rival).score.strength
    lead = weights @ np.sign(strength - possible.level.strengths) / weights.sum()
    pot = sum(sum(event.shares) for event in hand.history if isinstance(event, Awarded))
    return float(lead * pot / 2 / hand.rules.big_blind)


def _values(account: Account, spot: Spot) -> dict[Action, float]:
    """To the rival, after each action."""
    solution, matchup, tree = spot.solution, spot.solution.matchup, spot.tree
    own = matchup.ranges[account.rival].group_of(code_of(account.hidden))
    masses = solution.reaches[account.expert] @ matchup.together[account.rival][own]
    worth = solution.their_values[:, own] / (masses + 1e-30)
    values = {tree.actions[child]: float(worth[child]) for child in tree.children(spot.node)}
    return {FOLD: account.net_in(spot.hand)} | values


def _interpolated(values: dict[Action, float], action: Action) -> float:
    if action in values:
        return values[action]
    sizes = sorted((known.amount, value) for known, value in values.items() if known.amount)
    if not sizes:
        return values[CALL]
    return float(np.interp(action.amount, [size for size, _ in sizes], [v for _, v in sizes]))
