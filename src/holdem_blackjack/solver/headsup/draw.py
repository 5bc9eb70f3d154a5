"""The draw in play: what standing and hitting are worth with each exact hand, and the mix."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

import numpy as np

from ...engine.betting import most_at_stake
from ...probability.drawing import STRENGTHS
from ..cfr.simd import Floats
from .beliefs import Beliefs
from .card_removal import compatibility
from .decision import agreeing, per_unit, played
from .ranges import hitting_values
from .strategy import Hits, Lines


class Draw:
    """Lists are by the hero's hits so far, and arrays end in [line, hand].

    Values are in big blinds for the whole hand. `first_hits` is 0 for the first player to draw.
    """

    def __init__(self, beliefs: Beliefs, pair: int, lines: Lines, hero: int, first_hits: int):
        game, rival = beliefs.game, 1 - hero
        self._strategy, self._pair, self._lines, self._hero = beliefs.strategy, pair, lines, hero
        self._first_hits, hands = first_hits, game.hands(game.up_cards[pair], is_exact=True)
        self._own, self._theirs = hands[hero], hands[rival]
        self._stakes = game.stakes[lines, None]
        stood = beliefs.standing(pair, rival, self._theirs, lines)
        masses = [each.sum(axis=2)[:, :1] for each in stood]
        reach = masses[first_hits] if hero else np.sum(masses, axis=0)
        self.has_values = beliefs.has_draw_values(pair, lines, hero, first_hits)
        self._stood = [per_unit(each, reach[:, None]) for each in stood]
        self._on_standing, self._least, totals = list[Floats](), list[Floats](), list[Floats]()
        for hits in range(len(self._own.sizes)):
            parts = [(both, self._met(both)) for both in self._subgames(hits)]
            self._on_standing.append(np.sum([met for _, met in parts], axis=0))
            total, least = np.sum([self._worth(*part) * part[1].sum(axis=0) for part in parts], 0)
            totals.append(total)
            self._least.append(per_unit(least, self._on_standing[-1].sum(axis=0)))
        masses = [np.maximum(met.sum(axis=0), np.float32(1e-35)) for met in self._on_standing]
        self.values: list[Floats] = [
            np.array([standing, hitting]) / mass
            for standing, hitting, mass in zip(
                totals, hitting_values(self._own, totals), masses, strict=True
            )
        ]
        """Of standing and of hitting, which is minus infinity where it is illegal."""

    def _subgames(self, hits: int) -> Iterator[Hits]:
        if self._hero:
            yield self._first_hits, hits
        else:
            yield from ((hits, theirs) for theirs in range(len(self._theirs.sizes)))

    def _met(self, both: Hits) -> Floats:
        """The rival's reach in that round 3, less the hero's cards: [strength, line, hand]."""
        own, theirs = both[self._hero], both[1 - self._hero]
        reach = self._stood[theirs][:, 0 if self._hero else own]
        joint = compatibility(self._theirs, theirs, self._own, own)
        strengths = self._theirs.strengths[theirs]
        met = np.zeros((len(STRENGTHS), len(reach), joint.shape[1]), np.float32)
        for start, end in pairwise([0, *np.flatnonzero(np.diff(strengths)) + 1, len(strengths)]):
            met[STRENGTHS.index(strengths[start])] += reach[:, start:end] @ joint[start:end]
        return met

    def _worth(self, both: Hits, met: Floats) -> Floats:
        """Of coming to that round 3; and the least that it could be.

        The stored value is a rounded average over a class. So the exact hand's showdown takes the
        place of its class's, and what betting adds is held to what it could add.
        """
        game, level, stakes = self._strategy.game, self._own.levels[both[self._hero]], self._stakes
        lead = level.strengths - np.array(STRENGTHS)[:, None]
        won, lost = (
            per_unit(np.einsum("slh,sh->lh", met, is_so.astype(np.float32)), met.sum(axis=0))
            for is_so in (lead > 0, lead < 0)
        )
        stored = self._strategy.round_3_values(self._pair, self._hero, both, self._lines)
        showdown = stakes * (won - lost)
        behind = min(game.stack, most_at_stake(game.rules)) / game.rules.big_blind - stakes
        # The hero can always check, and then fold or call one bet.
        least = np.maximum(-stakes, showdown - lost * np.minimum(behind, game.rules.spread[1]))
        most = np.where(behind > 0, stakes + won * behind, showdown)
        return np.array([np.fmin(np.fmax(level.refined(stored, showdown), least), most), least])

    @cached_property
    def _stored(self) -> list[Floats]:
        by_class = self._strategy.hit_chances(self._pair, self._hero, self._lines)
        tables = zip(self._own.from_classes(by_class), self._own.can_hit, strict=True)
        hitting = (table[:, self._first_hits] * can_hit for table, can_hit in tables)
        return [np.array([1 - hit, hit]) for hit in hitting]

    @cached_property
    def agreed(self) -> list[Floats]:
        """`values`, as they are shown and followed."""
        return [
            agreeing(mix, values, least, 2 * self._stakes)
            for mix, values, least in zip(self._stored, self.values, self._least, strict=True)
        ]

    @cached_property
    def hit_chances(self) -> list[Floats]:
        """As played."""
        return [
            np.where(self.has_values[:, None], played(mix, values, 2 * self._stakes), mix)[1]
            for mix, values in zip(self._stored, self.agreed, strict=True)
        ]

    @cached_property
    def finishes(self) -> list[Floats]:
        """The chance of each strength that the rival may end with, given the hero's mix."""
        finishes = [self._on_standing[-1]]
        for hits in reversed(range(len(self._own.after_hit))):
            now, later = self._on_standing[hits], finishes[0] @ self._own.after_hit[hits]
            finishes.insert(0, now + self.hit_chances[hits] * (later - now))
        return [per_unit(each, each.sum(axis=0)) for each in finishes]
