"""Round 3 in play: solved with the real stacks, and again after any off-path bet.

Solving from two ranges alone can be exploited by a rival who arrives with other hands. So this is
safe re-solving: each of the rival's hands is also held to a limit, which is what it could win
against the strategy being replaced.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from ....engine.hand import Hand
from ....model.actions import FOLD, Action
from ...cfr.simd import Floats
from ...cfr.tree import Tree
from ..beliefs import by_strength
from ..decision import Decision, agreeing, folding, played, pot_of
from ..game import after
from .matchup import Matchup, normalised, with_floor
from .subgame import Settings, Solution

_OPENING = Settings(2000, 300_000_000, kept=0.5, extra=10.0, shared=1.0, step=0.02, push=0.5)
_OFF_PATH = Settings(2500, 200_000_000, kept=0.1, extra=20.0, shared=0.0, step=0.4, push=4.0)
_RARE = 0.05
"""An action that the rival takes less often than this counts as off path.

The replies to it converge slowly, and holding them to their values would fold too much.
"""
_NEVER = 1e-4
"""And so does the hero's, less often than this, which only someone else would take."""


@dataclass(frozen=True)
class SubgameNode:
    """A point in round 3, and the solution that the hero is following there."""

    solution: Solution
    node: int = 0

    @classmethod
    def opening(cls, matchup: Matchup, start: Hand, worth: Floats | None) -> Self:
        """`worth` is what each class of the rival's wins against the stored strategy, if known."""
        theirs, limits = matchup.theirs, None
        if worth is not None:
            by_hand = theirs.level.refined(worth, matchup.rivals_edges * pot_of(start) / 2)
            limits = theirs.averaged(by_hand[:, None])[:, 0]
        return cls(Solution(matchup, start, (matchup.own.reach, theirs.reach), limits, _OPENING))

    @property
    def tree(self) -> Tree[Hand]:
        return self.solution.tree

    @property
    def hand(self) -> Hand:
        return self.tree.states[self.node]

    @cached_property
    def decision(self) -> Decision:
        """At the hero's turn."""
        children = self.tree.children(self.node)
        actions = [self.tree.actions[child] for child in children]
        solution, pot = self.solution, pot_of(self.hand)
        mix, best = solution.own_policy(self.node), solution.own_values[children]
        # The mix of a hand that the hero's own play does not bring here has not converged.
        is_here = solution.own_reach[self.node] > _NEVER * solution.own_reach[0]
        agreed = agreeing(mix, best, folding(self.hand), pot)
        values = np.where(is_here[solution.matchup.own.groups], agreed, best)
        tables = (played(mix, values, pot), values, best - values)
        return Decision(*(dict(zip(actions, table, strict=True)) for table in tables))

    def rivals_strengths(self, hand: int) -> tuple[Floats, dict[Action, Floats]]:
        """Their chances, given the hero's exact hand; and for each bet, the part that stays in."""
        matchup, tree = self.solution.matchup, self.tree
        reach = self.solution.their_reach * matchup.exact[0][:, hand]
        chances = by_strength(reach / max(reach[self.node].sum(), 1e-35), matchup.theirs.strengths)
        staying = {
            tree.actions[bet]: chances[[c for c in tree.children(bet) if c != fold]].sum(axis=0)
            for bet in tree.children(self.node)
            if (fold := tree.child(bet, FOLD))
        }
        return chances[self.node], staying

    def follow(self, action: Action) -> "SubgameNode":
        """The spot after an action that does not end the hand."""
        solution, matchup, node = self.solution, self.solution.matchup, self.node
        is_rivals = self.tree.player(node) == matchup.rival
        reaches, child = (solution.own_reach, solution.their_reach), self.tree.child(node, action)
        reach, least = reaches[is_rivals], _RARE if is_rivals else _NEVER
        if child is not None and reach[child].sum() > least * reach[node].sum():
            return SubgameNode(solution, child)
        ranges = [each[node] for each in reaches]
        ranges[is_rivals] = self._likeliest_range(reach, action) + normalised(reach[node]) / 10
        own = with_floor(ranges[0], matchup.own.any_hand)
        theirs = with_floor(ranges[1], matchup.theirs.any_hand)
        limits = solution.their_values[node] if is_rivals else None
        start = after(self.hand, [action])
        return SubgameNode(Solution(matchup, start, (own, theirs), limits, _OFF_PATH))

    def _likeliest_range(self, reach: Floats, action: Action) -> Floats:
        """The range behind an off-path action: a blend of the known ones, by nearness in size."""
        total = np.zeros_like(reach[self.node])
        for child in self.tree.children(self.node):
            if (known := self.tree.actions[child]).kind == action.kind:
                apart = np.log((known.amount or 1) / (action.amount or 1))
                total += reach[child] / np.float32(0.05 + apart**2)
        return normalised(total)
