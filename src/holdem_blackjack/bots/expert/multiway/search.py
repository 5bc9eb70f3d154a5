"""Solve round 3 afresh, from the ranges with which the players began it."""

import math
from collections.abc import Sequence

from ....model.actions import Action
from ....solver.multiway.equity import utility
from ....solver.multiway.hands import Floats
from .regrets import solve
from .tracking import Evaluation, RangeTracker
from .tree import POT_SHARES, SearchTree, search_tree

_MOST_ACTIONS = 10


def is_searchable(start: RangeTracker, played: Sequence[Action]) -> bool:
    """Whether the tree would be small enough."""
    bettors = int(start.table["live"] & start.table["funded"]).bit_count()
    return bettors in POT_SHARES and len(played) <= _MOST_ACTIONS


def search(
    start: RangeTracker,
    risk_aversions: Sequence[float],
    played: Sequence[Action],
    hand: int,
    sunk: int = 0,
) -> Evaluation:
    """`start` has followed the hand up to round 3, and `played` is what has happened since.

    The tree counts chips from the start of the round, so the actor's `sunk` ones are added back.
    """
    tree = search_tree(start.table, risk_aversions, played)
    policy, values, reach = solve(tree, start.belief["final_strengths"])
    risk_aversion = risk_aversions[tree.nodes[tree.present]["actor"]]
    folding, growth = utility(-float(sunk), risk_aversion), math.exp(risk_aversion * sunk)
    ev = [(value - folding) / growth for value in values[:, hand].tolist()]
    return Evaluation(
        dict(zip(tree.actions, policy[:, hand].tolist(), strict=True)),
        dict(zip(tree.actions, ev, strict=True)),
        reach[tree.nodes[tree.present]["last_moves"]],
        _callers(tree, reach),
    )


def _callers(tree: SearchTree, reach: Floats) -> dict[Action, Floats]:
    present, callers = tree.nodes[tree.present], {}
    for child, action in enumerate(tree.actions, present["first_child"]):
        if action.kind == "raise" and int(present["live"]).bit_count() == 2:
            bet = tree.nodes[child]  # Its first child is the fold.
            callers[action] = reach[bet["last_moves"][bet["actor"]]] - reach[bet["first_child"]]
    return callers
