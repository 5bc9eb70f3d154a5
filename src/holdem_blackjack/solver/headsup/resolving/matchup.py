"""The hands that two players may hold in one round 3, grouped more finely than in training."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...cfr import simd
from ...cfr.simd import Floats
from ..card_removal import compatibility, showdown
from ..hands import Hands, Indexes

_UNGROUPED_HANDS = 64
_FLOOR, _LEAST_ON_PATH = 1e-5, 3e-4


def normalised(weights: NDArray[Any]) -> Floats:
    return np.asarray(weights / max(float(weights.sum()), 1e-30), np.float32)


def flat(values: Floats) -> Floats:
    return simd.to_lanes(values).reshape(-1)


class Range:
    """One player's hands in groups: each of the likeliest alone, and the rest by class."""

    def __init__(self, hands: Hands, hits: int, holes: Floats, hitting: Sequence[Floats]) -> None:
        """`hands` are exact ones. `hitting` is the chance that each class hits, by hits so far."""
        self.hands, self.hits, self._level = hands, hits, hands.levels[hits]
        reach, chances = holes * hands.hole_chances, hands.hole_chances
        for count in range(hits):
            targets, sources, steps = hands.levels[count + 1].transitions
            onward = (reach * hitting[count][hands.classes[count]])[sources] * steps
            reach = np.bincount(targets, onward)
            chances = np.bincount(targets, chances[sources] * steps)
        classes = self._level.classes
        reach = reach * (1 - hitting[hits][classes])
        # An off-path draw says little about the hand, so mix in every hand that could make it.
        off_path = max(_LEAST_ON_PATH * (holes @ hands.hole_chances) - reach.sum(), 0)
        reach = reach + normalised(chances) * (_FLOOR * reach.sum() + off_path + 1e-12)
        keys = classes.copy()
        likeliest = np.argsort(-reach, kind="stable")[:_UNGROUPED_HANDS]
        keys[likeliest] = len(keys) + likeliest
        _, examples, self.groups = np.unique(keys, return_index=True, return_inverse=True)
        self.classes: Indexes = classes[examples]
        """Of each group."""
        self.strengths: Indexes = self._level.strengths[examples]
        self.reach = normalised(np.bincount(self.groups, reach))
        self.any_hand = normalised(np.bincount(self.groups, chances))
        self._shares = (reach / np.bincount(self.groups, reach + 1e-30)[self.groups]).astype("f4")

    def group_of(self, code: int) -> int:
        return int(self.groups[self._level.index_of(code)])

    def summed(self, by_hand: Floats) -> Floats:
        """Rows, by group."""
        order = np.argsort(self.groups, kind="stable")
        firsts = np.flatnonzero(np.diff(self.groups[order], prepend=-1))
        return np.add.reduceat(by_hand[order], firsts, axis=0)

    def averaged(self, by_hand: Floats) -> Floats:
        return self.summed(by_hand * self._shares[:, None])


class Matchup:
    """From the side of the player who is solving, the hero."""

    def __init__(self, ranges: Sequence[Range], hero: int) -> None:
        self.ranges, self.hero, self.rival = ranges, hero, 1 - hero
        first, second = ranges
        sides = (first.hands, first.hits, second.hands, second.hits)
        exact = compatibility(*sides)
        joint, winning = (
            second.averaged(first.averaged(matrix).T).T
            for matrix in (exact, exact * showdown(*sides))
        )
        self.joint = (joint, joint.T)
        """For each player, [own group, their group]."""
        self.counts = (joint.shape[0], joint.shape[1])
        self.folds = (flat(joint.T), flat(joint))
        self.showdowns = (flat(winning.T), flat(-winning))
        self.any_hand = [own.any_hand for own in ranges]
