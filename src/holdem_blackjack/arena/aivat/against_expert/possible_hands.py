"""What `expert` may hold, exactly, as far as its rival can tell."""

from dataclasses import dataclass, replace
from math import perm
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ....probability.deck import Deck, without
from ....solver.cfr.simd import Floats
from ....solver.headsup.hands import Holdings

Reals = NDArray[np.float64]

_WAYS = np.array([[perm(copies, taken) for taken in range(8)] for copies in range(129)], float)


@dataclass(frozen=True)
class PossibleHands:
    levels: tuple[Holdings, ...]
    hits: int
    reach: Reals
    """For each hand, the chance that it plays as `expert` has, summed over its cards' orders."""
    unseen: Deck
    """By the rival."""

    @property
    def level(self) -> Holdings:
        return self.levels[self.hits]

    @property
    def weights(self) -> Reals:
        """The chance of being dealt each hand, and of playing it so."""
        ways = _WAYS[np.array(self.unseen), self.level.counts].prod(axis=1)
        return np.asarray(self.reach * ways / perm(sum(self.unseen), self.hits + 1))

    def next_card(self) -> Reals:
        """In proportion to the chance of each rank, for a card dealt to the rival."""
        return np.asarray(self.weights @ (np.array(self.unseen) - self.level.counts))

    def after_rival_drew(self, rank: int) -> Self:
        return replace(self, unseen=without(self.unseen, rank))

    def after_acting(self, chances: Floats) -> Self:
        return replace(self, reach=self.reach * chances)

    def draws(self, hit_chances: list[Floats]) -> list[Self]:
        """Once it has stood, for each number of hits. `hit_chances` are by class."""
        drawing, stood = self, []
        for hits, level in enumerate(self.levels):
            hitting = hit_chances[hits][level.classes] * level.can_hit
            stood.append(drawing.after_acting(1 - hitting))
            if hits + 1 < len(self.levels):
                targets, sources, _ = self.levels[hits + 1].transitions
                reach = np.bincount(targets, (drawing.reach * hitting)[sources])
                drawing = replace(self, hits=hits + 1, reach=reach.astype(float))
        return stood
