"""Round 3 in play: solved with the real stacks, and again after any off-path bet.

Solving from two ranges alone can be exploited by a rival who arrives with other hands. So this is
safe re-solving: each of the rival's hands is also held to a limit, which is what it could win
against the strategy being replaced.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Self

import numpy as np

from ....engine.hand import Hand
from ....model.actions import FOLD, Action
from ...cfr.simd import Floats
from ...cfr.tree import Tree
from ..game import after
from .matchup import Matchup, normalised
from .subgame import Solution

# How heavily a hand above its limit counts, beside the range that the rival is expected to have.
_GADGET_WEIGHT, _GADGET_WEIGHT_OFF_PATH = 5, 100
_ITERATIONS, _ITERATIONS_OFF_PATH, _PLAIN_ITERATIONS = 1000, 400, 250
_RARE = 0.01
"""An action that the rival takes less often than this counts as off path."""
_FLOOR = 1e-5


@dataclass(frozen=True)
class SubgameNode:
    """A point in round 3, and the solution that the hero is following there."""

    solution: Solution
    node: int = 0
    plain: Callable[[], Solution] | None = None

    @classmethod
    def opening(cls, matchup: Matchup, start: Hand, worth: Floats | None) -> Self:
        """`worth` is what each class of the rival's wins against the stored strategy, if known."""
        own, theirs = (matchup.ranges[player].reach for player in (matchup.hero, matchup.rival))
        worth = None if worth is None else worth[matchup.ranges[matchup.rival].classes]
        limits = None if worth is None else worth * (matchup.joint[matchup.rival] @ own)
        plain = cache(partial(Solution, matchup, start, own, theirs, None, 0, _PLAIN_ITERATIONS))
        return cls(
            Solution(matchup, start, own, theirs, limits, _GADGET_WEIGHT, _ITERATIONS), 0, plain
        )

    @property
    def tree(self) -> Tree[Hand]:
        return self.solution.tree

    @property
    def hand(self) -> Hand:
        return self.tree.states[self.node]

    def policy(self) -> dict[Action, Floats]:
        """At the hero's turn: each action's chance, for each group of hands."""
        children = self.tree.children(self.node)
        return {self.tree.actions[child]: self.solution.policy[child] for child in children}

    def group_of(self, code: int) -> int:
        """Of the hero's hand."""
        matchup = self.solution.matchup
        return matchup.ranges[matchup.hero].group_of(code)

    def policy_of(self, group: int) -> dict[Action, float]:
        """A group that the hero's own strategy never brings here takes its best action."""
        if self.solution.reaches[self.solution.matchup.hero][self.node, group] > 0:
            return {action: float(chances[group]) for action, chances in self.policy().items()}
        values = self.values()
        return {max(values, key=lambda action: values[action][group]): 1.0}

    def values(self) -> dict[Action, Floats]:
        """At the hero's turn: each action's big blinds for the whole hand, for each group."""
        values = self._solution_for_beliefs().own_values
        return {self.tree.actions[child]: values[child] for child in self.tree.children(self.node)}

    def rival_hands(self, group: int) -> tuple[Floats, dict[Action, Floats]]:
        """The chance of each of the rival's groups; and for each bet, the part that stays in."""
        solution, tree = self._solution_for_beliefs(), self.tree
        reach = solution.rival_reach * solution.matchup.joint[solution.matchup.hero][group]
        reach = reach / max(reach[self.node].sum(), 1e-30)
        folds = {tree.actions[bet]: tree.child(bet, FOLD) for bet in tree.children(self.node)}
        staying = {bet: reach[self.node] - reach[fold] for bet, fold in folds.items() if fold}
        return reach[self.node], staying

    def _solution_for_beliefs(self) -> Solution:
        """On path, beliefs and values come from a solution without the gadget.

        The gadget makes the policy safe, but its range is not what the rival is likely to hold.
        """
        plain = self.plain() if self.plain else None
        is_expected = plain and plain.reaches[plain.matchup.rival][self.node].sum() > _RARE
        return plain if plain and is_expected else self.solution

    def follow(self, action: Action) -> "SubgameNode":
        """The spot after an action that does not end the hand."""
        solution, matchup, actor = self.solution, self.solution.matchup, self.tree.player(self.node)
        reach, child = solution.reaches[actor], self.tree.child(self.node, action)
        least = _RARE * reach[self.node].sum() if actor == matchup.rival else 0
        if child is not None and reach[child].sum() > least:
            return SubgameNode(solution, child, self.plain)
        ranges = [own[self.node] for own in solution.reaches]
        ranges[actor] = normalised(self._likeliest_range(action)) + normalised(ranges[actor]) / 10
        own, theirs = (
            _with_floor(ranges[p], matchup.any_hand[p]) for p in (matchup.hero, matchup.rival)
        )
        limits = None
        if actor == matchup.rival:
            limits = solution.their_values[self.node] / max(ranges[matchup.hero].sum(), 1e-30)
        start = after(self.hand, [action])
        effort = (_GADGET_WEIGHT_OFF_PATH, _ITERATIONS_OFF_PATH)
        return SubgameNode(Solution(matchup, start, own, theirs, limits, *effort))

    def _likeliest_range(self, action: Action) -> Floats:
        """The range behind an off-path action: a blend of the known ones, by nearness in size."""
        tree, reach = self.tree, self.solution.reaches[self.tree.player(self.node)]
        total = np.zeros_like(reach[self.node])
        for child in tree.children(self.node):
            if (known := tree.actions[child]).kind == action.kind:
                apart = np.log((known.amount or 1) / (action.amount or 1))
                total += reach[child] / np.float32(0.05 + apart**2)
        return np.asarray(total)


def _with_floor(reach: Floats, any_hand: Floats) -> Floats:
    """A range in which no hand is impossible, however the player came here."""
    return normalised(reach + any_hand * np.float32(1e-12 + _FLOOR * reach.sum()))
