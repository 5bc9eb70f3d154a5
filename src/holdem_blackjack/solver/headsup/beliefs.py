"""What a strategy's actions say about a player's hand, given that anyone may make a mistake.

A strategy of format 2 gives every action at least a small chance, a tremble, so Bayes' rule applies
after any play. One of format 1 has neither ranges nor values on the lines that it avoids.
"""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ...probability.deck import RANKS
from ...probability.drawing import STRENGTHS
from ..cfr.simd import Floats
from .card_removal import compatibility
from .decision import per_unit
from .hands import Hands, Indexes
from .ranges import at_the_draw, early_reaches, standing_hands
from .strategy import Lines, Strategy

Flags = NDArray[np.bool_]

_USUAL_TREMBLE = 1e-6
_LEAST_REACH, _LEAST_WITHOUT_TREMBLES = 1e-28, 1e-4


class Beliefs:
    def __init__(self, strategy: Strategy) -> None:
        self.strategy, self.game = strategy, strategy.game
        self._tremble = np.float32(strategy.info.tremble or _USUAL_TREMBLE)
        self._least_reach = _LEAST_REACH if strategy.info.tremble else _LEAST_WITHOUT_TREMBLES

    @cached_property
    def reaches(self) -> list[list[Floats]]:
        """By player and round: [pair of up cards, node, hole card]."""
        policies = [np.maximum(policy, self._tremble) for policy in self.strategy.policies()]
        return [early_reaches(self.game, policies, player) for player in (0, 1)]

    @cached_property
    def holes(self) -> list[Floats]:
        """By player, as the draw begins: [pair of up cards, line, hole card]."""
        return [at_the_draw(self.game, reaches) for reaches in self.reaches]

    def hit_chances(self, pair: int, player: int, hands: Hands, lines: Lines) -> list[Floats]:
        """By hits so far: [line, the first player's hits if this is the second, hand]."""
        tables = hands.from_classes(self.strategy.hit_chances(pair, player, lines))
        return [
            np.clip(table, self._tremble, 1 - self._tremble) * can_hit
            for table, can_hit in zip(tables, hands.can_hit, strict=True)
        ]

    def standing(self, pair: int, player: int, hands: Hands, lines: Lines) -> list[Floats]:
        """The reach of each hand that stands, laid out like `hit_chances`."""
        holes = self.holes[player][pair, lines][:, None]
        return standing_hands(hands, holes, self.hit_chances(pair, player, hands, lines))

    def has_values(self, round_: int, node: int) -> Flags:
        """In round 1 or 2, by pair of up cards."""
        reaches = [own[round_][:, node].mean(axis=1) for own in self.reaches]
        return np.asarray(np.minimum(*reaches) > self._least_reach)

    def has_draw_values(self, pair: int, lines: Lines, hero: int, first_hits: int) -> Flags:
        return self.draw_reach(pair, lines, hero, first_hits) > self._least_reach

    def draw_reach(self, pair: int, lines: Lines, hero: int, first_hits: int) -> Floats:
        """By line: the chance of the rarer player's play, as the hero begins to draw."""
        reaches = [holes[pair, lines].mean(axis=1) for holes in self.holes]
        if hero:
            first = self.game.hands(self.game.up_cards[pair])[0]
            reaches[0] = self.standing(pair, 0, first, lines)[first_hits].sum(axis=(1, 2))
        return np.asarray(np.minimum(*reaches))

    def forecast(self, pair: int, rival: int, lines: Lines) -> Floats:
        """How the rival finishes on those lines: [the hero's hole card, the rival's, strength]."""
        hands, hero = self.game.hands(self.game.up_cards[pair]), 1 - rival
        # Each hole card is followed alone, as the first axis.
        alone = np.eye(RANKS, dtype=np.float32)[:, None, None]
        own, theirs = (
            standing_hands(hands[p], alone, self.hit_chances(pair, p, hands[p], lines))
            for p in (hero, rival)
        )
        own_lines, their_lines = (self.holes[p][pair, lines].T.astype(float) for p in (hero, rival))
        # [the rival's hole card, the hero's, line, the hero's hits if the rival draws second]
        weights = (their_lines[:, None] * own_lines)[..., None]
        if rival:
            weights = weights * np.concatenate([stood.sum(axis=3) for stood in own], axis=2)
        shares = (weights / (weights.sum(axis=(2, 3), keepdims=True) + 1e-300)).astype(np.float32)
        finishes = np.zeros((RANKS, RANKS, len(STRENGTHS)), np.float32)
        for hits, stood in enumerate(theirs):
            reach = shares.reshape(RANKS, RANKS, -1) @ stood.reshape(RANKS, -1, stood.shape[3])
            reach *= compatibility(hands[hero], 0, hands[rival], hits)
            finishes += by_strength(reach, hands[rival].strengths[hits])
        return per_unit(finishes, finishes.sum(axis=2, keepdims=True)).swapaxes(0, 1)


def by_strength(by_hand: Floats, strengths: Indexes) -> Floats:
    """The last axis summed into one of `STRENGTHS`."""
    return np.asarray(by_hand @ np.equal.outer(strengths, STRENGTHS).astype(np.float32))
