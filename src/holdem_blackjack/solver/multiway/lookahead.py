"""The search that a position in round 3 gets."""

from functools import lru_cache

from ...kernels.table import ROUND_3
from .history import Position
from .search import Search
from .tree import Effort, Tree, grow_tree

_MOST_ACTIONS = 10
"""A search starts no further back than this."""
_TO_SOLVE = Effort(0.0005, 48)
"""Each turn is searched afresh, with more of the lines that follow the play so far. Smaller trees
then disagree about the ranges that earlier turns were played with, and a rival can exploit that."""
USUAL_EFFORT, _WITH_BOTS = Effort(0.003, 24), Effort(0.01, 12)


@lru_cache(maxsize=16)
def from_the_start(position: Position) -> tuple[Position, Tree]:
    """The round is searched from its start, so that bets and calls are balanced against each other.

    Returns that start too.
    """
    steps = [step for step in position.steps[-_MOST_ACTIONS:] if step.before.phase == ROUND_3]
    root = steps[0].before if steps else position
    return root, grow_tree(root.states, [step.action for step in steps], _TO_SOLVE)


@lru_cache(maxsize=16)
def equilibrium(position: Position) -> tuple[Position, Search]:
    """From the public ranges."""
    root, tree = from_the_start(position)
    search = Search(tree, root.states.game)
    search.solve(root.states.ranges[0])
    return root, search


@lru_cache(maxsize=16)
def against_known_rivals(position: Position) -> Search:
    """Their play is given, so the tree starts at the present and there is nothing to solve."""
    states = position.states
    return Search(grow_tree(states, [], _WITH_BOTS if states.hands else USUAL_EFFORT), states.game)
