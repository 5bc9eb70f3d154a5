"""A player's hidden cards once both up cards are known, with card removal.

A hand is a multiset of ranks. To save memory, the card abstraction joins hands of two or more hits
into classes (buckets).
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from ...model.scores import score_points
from ...probability.deck import RANKS, Deck
from ..cfr.simd import Floats

Indexes = NDArray[np.intp]

_POINTS = np.arange(1, RANKS + 1)
_DIGIT = 8 ** np.arange(RANKS)  # A hand's code has an octal digit for each rank.
_RARELY = 0.02


def code_of(ranks: list[int]) -> int:
    return int(_DIGIT[ranks].sum())


@dataclass(frozen=True, eq=False)
class Holdings:
    """Every hand that one number of hits can make, sorted by class."""

    codes: Indexes
    strengths: Indexes
    can_hit: NDArray[np.bool_]
    classes: Indexes
    typical: NDArray[np.float64]
    """Each hand's share of its class, if the player draws as most do."""
    transitions: tuple[Indexes, Indexes, NDArray[np.float64]]
    """To which hand, from which hand of one hit fewer, with what chance."""

    @cached_property
    def counts(self) -> NDArray[np.int8]:
        return (self.codes[:, None] // _DIGIT % 8).astype(np.int8)

    @cached_property
    def firsts(self) -> Indexes:
        """The first hand of each class."""
        return np.flatnonzero(np.diff(self.classes, prepend=-1))

    def index_of(self, code: int) -> int:
        return int(np.flatnonzero(self.codes == code)[0])

    def refined(self, by_class: Floats, showdowns: Floats) -> Floats:
        """Values by exact hand: its class's, with its own showdown in place of the class's."""
        usual = np.add.reduceat(showdowns * self.typical.astype(np.float32), self.firsts, axis=-1)
        return np.asarray((by_class - usual)[..., self.classes] + showdowns)


@lru_cache(maxsize=32)
def holdings(unseen: Deck, up: int, charlie: int) -> tuple[Holdings, ...]:
    """After 0, 1, 2, ... hits. Before any, a hand's index is the rank of its hole card."""
    left, levels = np.array(unseen), list[Holdings]()
    codes, usual = _DIGIT, left / left.sum()
    transitions = (np.arange(RANKS), np.zeros(RANKS, np.intp), usual)
    for hits in range(charlie - 1):
        counts = codes[:, None] // _DIGIT % 8
        pips, has_ace = counts @ _POINTS + up + 1, (counts[:, 0] > 0) | (up == 0)
        is_soft, is_full = has_ace & (pips <= 11), hits + 2 == charlie
        totals = zip(pips.tolist(), has_ace.tolist(), strict=True)
        strengths = np.array([score_points(*total, is_full).strength for total in totals])
        key = _class_key(hits, codes, counts, strengths, np.where(is_full, 0, pips), is_soft)
        order = np.lexsort((codes, key))
        classes = np.unique(key, return_inverse=True)[1][order]
        codes, counts = codes[order], counts[order]
        usual, strengths = usual[order], strengths[order]
        can_hit = (pips[order] <= 21) & (not is_full) & (counts <= left).all(axis=1)
        typical = (usual + 1e-30) / np.bincount(classes, usual + 1e-30)[classes]
        transitions = (np.argsort(order)[transitions[0]], *transitions[1:])
        levels.append(Holdings(codes, strengths, can_hit, classes, typical, transitions))
        sources, ranks = np.nonzero(can_hit[:, None] & (counts < left))
        if not len(sources):
            break
        chances = (left[ranks] - counts[sources, ranks]) / (left.sum() - hits - 1)
        hitting = usual * np.where(strengths < 17 + is_soft[order], 1, _RARELY)
        codes, targets = np.unique(codes[sources] + _DIGIT[ranks], return_inverse=True)
        transitions = (targets, sources, chances)
        usual = np.bincount(targets, hitting[sources] * chances)
    return tuple(levels)


def _class_key(
    hits: int,
    codes: Indexes,
    counts: Indexes,
    strengths: Indexes,
    pips: Indexes,
    is_soft: NDArray[np.bool_],
) -> Indexes:
    """Stored strategies depend on these classes and their order."""
    if hits == 0:
        return codes
    by_total = 2 * (strengths + 32) + (is_soft & (pips > 0))
    if hits == 1:
        return np.asarray(by_total * 8**RANKS + codes)
    # Tens and aces are the cards whose absence most changes what the opponent holds.
    return 8 * by_total + (2 * counts[:, -1] + (counts[:, 0] > 0) if hits == 2 else 0)


class Hands:
    """One player's hands, or their classes, at each number of hits."""

    def __init__(self, unseen: Deck, up: int, charlie: int, is_exact: bool = False) -> None:
        self.unseen, self.is_exact = unseen, is_exact
        self.levels = holdings(unseen, up, charlie)
        members = [np.arange(len(h.codes)) if is_exact else h.firsts for h in self.levels]
        self.sizes = [len(chosen) for chosen in members]
        self.strengths = [h.strengths[m] for h, m in zip(self.levels, members, strict=True)]
        self.can_hit = [h.can_hit[m] for h, m in zip(self.levels, members, strict=True)]
        self.classes = [h.classes[m] for h, m in zip(self.levels, members, strict=True)]
        self.hole_chances = (np.array(unseen) / sum(unseen)).astype(np.float32)
        self._kept = None if is_exact else _after_hits.__wrapped__(self)

    @property
    def after_hit(self) -> list[Floats]:
        """The chance of each hand with one more card, [after, before]."""
        return _after_hits(self) if self._kept is None else self._kept

    def transition(self, hits: int) -> Floats:
        before, after = self.levels[hits : hits + 2]
        targets, sources, chances = after.transitions
        if not self.is_exact:
            chances = chances * before.typical[sources]
            targets, sources = after.classes[targets], before.classes[sources]
        matrix = np.zeros((self.sizes[hits + 1], self.sizes[hits]), np.float32)
        np.add.at(matrix, (targets, sources), chances)
        return matrix

    def index_of(self, hidden: list[int]) -> int:
        """Of the exact hand with those ranks face down."""
        return self.levels[len(hidden) - 1].index_of(code_of(hidden))

    def from_classes(self, tables: list[Floats]) -> list[Floats]:
        """Tables by hits so far, with these hands as their last axis in place of classes."""
        return [table[..., own] for table, own in zip(tables, self.classes, strict=True)]

    def chances(self, hits: int) -> Floats:
        """Of each hand, for a player who hits that often if they can."""
        return self.after_hit[hits - 1] @ self.chances(hits - 1) if hits else self.hole_chances


@lru_cache(maxsize=2)
def _after_hits(hands: Hands) -> list[Floats]:
    """Those of exact hands take megabytes, so few are kept."""
    return [hands.transition(hits) for hits in range(len(hands.levels) - 1)]
