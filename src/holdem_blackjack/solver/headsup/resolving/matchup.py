"""The hands that two players may hold in one round 3, grouped more finely than in training."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...cfr import simd
from ...cfr.simd import Floats
from ..card_removal import compatibility, showdown
from ..decision import per_unit
from ..game import Sizes
from ..hands import Hands, Indexes

_UNGROUPED_HANDS = 96
_FLOOR = 1e-7


def normalised(weights: NDArray[Any]) -> Floats:
    return np.asarray(weights.astype(float) / max(weights.sum(dtype=float), 1e-300), np.float32)


def with_floor(reach: Floats, any_hand: Floats) -> Floats:
    """A range in which no hand is impossible, however the player came here."""
    return normalised(normalised(reach) + any_hand * np.float32(_FLOOR))


def flat(values: Floats) -> Floats:
    return simd.to_lanes(values).reshape(-1)


class Range:
    """One player's exact hands in groups: each of the likeliest alone, and the rest by class."""

    def __init__(self, hands: Hands, hits: int, reach: Floats) -> None:
        self.hands, self.hits, self.level = hands, hits, hands.levels[hits]
        chances = normalised(hands.chances(hits))
        self.by_hand = with_floor(reach, chances)
        keys = self.level.classes.copy()
        likeliest = np.argsort(-self.by_hand, kind="stable")[:_UNGROUPED_HANDS]
        keys[likeliest] = len(keys) + likeliest
        _, examples, self.groups = np.unique(keys, return_index=True, return_inverse=True)
        self.strengths: Indexes = self.level.strengths[examples]
        """Of each group."""
        self.reach = np.bincount(self.groups, self.by_hand).astype(np.float32)
        self.any_hand = np.bincount(self.groups, chances).astype(np.float32)
        self.shares = per_unit(self.by_hand, self.reach[self.groups])
        """Each hand's share of its group."""

    def averaged(self, by_hand: Floats) -> Floats:
        """Rows, by group."""
        order = np.argsort(self.groups, kind="stable")
        firsts = np.flatnonzero(np.diff(self.groups[order], prepend=-1))
        return np.add.reduceat((by_hand * self.shares[:, None])[order], firsts, axis=0)


class Matchup:
    """From the side of the player who is solving, the hero."""

    def __init__(self, ranges: Sequence[Range], hero: int, sizes: Sizes) -> None:
        self.sizes = sizes
        self.ranges, self.hero, self.rival = ranges, hero, 1 - hero
        self.own, self.theirs = own, theirs = ranges[hero], ranges[1 - hero]
        sides = (theirs.hands, theirs.hits, own.hands, own.hits)
        joint = compatibility(*sides)
        winning = joint * showdown(*sides)
        self.rivals_edges = per_unit(winning @ own.by_hand, joint @ own.by_hand)
        """Each of their exact hands' chance of winning a showdown, less that of losing it."""
        self.exact = (theirs.averaged(joint), -theirs.averaged(winning))
        """For folds and for showdowns: [the rival's group, the hero's exact hand]."""
        self.joint, wins = (own.averaged(matrix.T) for matrix in self.exact)
        """[the hero's group, the rival's]."""
        self.counts = (len(ranges[0].reach), len(ranges[1].reach))
        folds, showdowns = [flat(self.joint.T), flat(self.joint)], [flat(wins.T), flat(-wins)]
        self.folds, self.showdowns = ((both[hero], both[1 - hero]) for both in (folds, showdowns))
