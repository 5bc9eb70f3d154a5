"""Solve round 3 afresh when two players reach it, from the ranges with which they began it."""

import math
from collections.abc import Sequence

from ....model.actions import Action
from ....solver.selfplay.worth import liking
from .reading import Opinion, Reading
from .regrets import solve
from .tree import grow_tree

MOST_ACTIONS = 8
"""Past this many in the round, a tree would take too long."""


def search(
    start: Reading, cautions: Sequence[float], played: Sequence[Action], hand: int
) -> Opinion:
    """`start` has followed the hand up to round 3, and `played` is what has happened since."""
    table = start.table
    pair = [player for player in range(table["players"]) if table["live"] >> player & 1]
    tree, side = grow_tree(table, cautions, played), len(played) % 2
    policy, values = solve(tree, start.belief["finish"][pair], side)
    # The tree counts chips from the start of the round, and advice counts them from now.
    sunk = float(max((action.amount for action in played[side::2]), default=0))
    caution = cautions[pair[side]]
    folding, growth = liking(-sunk, caution), math.exp(caution * sunk)
    return Opinion(
        {action: float(policy[node, hand]) for action, node in tree.present.items()},
        {a: (float(values[node, hand]) - folding) / growth for a, node in tree.present.items()},
    )
