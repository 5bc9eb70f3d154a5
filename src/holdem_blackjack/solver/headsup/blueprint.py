"""The blueprint strategy in play: looked up in its file until round 3, which is re-solved.

A spot is on path if the strategy reaches it often enough for its values to have converged.
"""

from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...engine.hand import Hand
from ...model.actions import Action
from ..cfr.simd import Floats
from .card_removal import compatibility
from .hands import Hands
from .ranges import at_the_draw, early_reaches, hitting_values, standing_hands
from .resolving.matchup import Matchup, Range
from .resolving.node import SubgameNode
from .strategy import Hits, Strategy, read_strategy

_OFF_PATH, _NEGLIGIBLE, _LEAST_WITH_VALUES = 1e-3, 2e-4, 0.8
_OFF_PATH_BETS = 3e-3
_TINY = np.float32(1e-20)


class PublicState(NamedTuple):
    """All that is public as the draw begins."""

    pair: int
    line: int


class DrawValues(NamedTuple):
    """By class, in big blinds for the whole hand."""

    standing: Floats
    hitting: Floats
    is_on_path: bool


class Blueprint:
    def __init__(self, strategy: Strategy) -> None:
        self.strategy, self.game = strategy, strategy.game
        self.round_3 = lru_cache(maxsize=32)(self._round_3)
        self.draws = lru_cache(maxsize=256)(self._draws)
        self._joint = lru_cache(maxsize=2048)(self._compatibility)

    @cached_property
    def early_reaches(self) -> list[list[Floats]]:
        """By player and round: [pair of up cards, node, hole card]."""
        return [early_reaches(self.game, self.strategy.policies(), player) for player in (0, 1)]

    @cached_property
    def _holes(self) -> list[Floats]:
        return [at_the_draw(self.game, reaches) for reaches in self.early_reaches]

    def are_bets_on_path(self, round_: int, pair: int, node: int) -> bool:
        return all(self._is_on_path(player, round_, pair, node) for player in (0, 1))

    def _is_on_path(self, player: int, round_: int, pair: int, node: int) -> bool:
        """Whether the strategy often enough bets as that player has in this round."""
        if not round_:
            return True
        reach = self.early_reaches[player][round_][pair]
        return bool(reach[node].mean() >= _OFF_PATH_BETS * reach[0].mean())

    def _likely_holes(self, public: PublicState, player: int) -> Floats:
        """Off path the reach is only noise, so the one from the start of the round is used."""
        index, node = self.game.lines[public.line]
        node = node if self._is_on_path(player, 1 + index, public.pair, node) else 0
        return np.asarray(self.early_reaches[player][1 + index][public.pair, node])

    def hands(self, public: PublicState) -> tuple[Hands, Hands]:
        return self.game.hands(self.game.up_cards[public.pair])

    def _compatibility(self, pair: int, hits: Hits) -> Floats:
        first, second = self.game.hands(self.game.up_cards[pair])
        return compatibility(first, hits[0], second, hits[1])

    def hit_chances(self, public: PublicState, player: int, first_hits: int) -> list[Floats]:
        """By the player's hits so far and class. Only the second player knows `first_hits`."""
        tables = self.strategy.hit_chances(public.pair, player, slice(public.line, public.line + 1))
        return [table[0, first_hits if player else 0] for table in tables]

    def _standing(self, public: PublicState, player: int, first_hits: int) -> list[Floats]:
        holes = self._holes[player][public.pair, public.line]
        return standing_hands(
            self.hands(public)[player], holes, self.hit_chances(public, player, first_hits)
        )

    def first_drawers_hands(self, public: PublicState, hits: Hits, own_class: int) -> Floats:
        """The reach of each of their classes, for the second player while drawing."""
        stood = self._standing(public, 0, hits[0])[hits[0]]
        return np.asarray(self._joint(public.pair, hits)[:, own_class] * stood)

    def _round_3(
        self, public: PublicState, hits: Hits, hero: int, start: Hand, actions: tuple[Action, ...]
    ) -> SubgameNode:
        """After those actions in round 3. `start` has the real stacks, and no cards."""
        if actions:
            return self.round_3(public, hits, hero, start, actions[:-1]).follow(actions[-1])
        hands = self.game.hands(self.game.up_cards[public.pair], is_exact=True)
        holes = [self._likely_holes(public, player) for player in (0, 1)]
        ranges = [
            Range(hands[p], hits[p], holes[p], self.hit_chances(public, p, hits[0])) for p in (0, 1)
        ]
        worth = self.strategy.round_3_values(public.pair, 1 - hero, hits)[public.line]
        return SubgameNode.opening(
            Matchup(ranges, hero), start, None if np.isnan(worth[0]) else worth
        )

    def draw_values(
        self, public: PublicState, hero: int, hits: Hits
    ) -> tuple[Floats, Floats] | None:
        """Of standing and of hitting, by class. None if the rival's play is off path."""
        worth = self.draws(public, hero, hits[0] if hero else 0)[hits[hero]]
        return (worth.standing, worth.hitting) if worth.is_on_path else None

    def _draws(self, public: PublicState, hero: int, first_hits: int) -> list[DrawValues]:
        """By the hero's hits so far."""
        hands, holes = self.hands(public)[hero], self._holes[1 - hero][public.pair, public.line]
        levels = [(first_hits, hits) if hero else (hits, 0) for hits in range(len(hands.sizes))]
        sums = [self._on_standing(public, hero, hits) for hits in levels]
        standing = [worth * met / (valued + _TINY) for worth, met, valued in sums]
        return [
            DrawValues(
                stand / (met + _TINY),
                hit / (met + _TINY),
                valued.max() > max(_OFF_PATH * holes.mean(), _LEAST_WITH_VALUES * met.max()),
            )
            for stand, hit, (_, met, valued) in zip(
                standing, hitting_values(hands, standing), sums, strict=True
            )
        ]

    def _on_standing(self, public: PublicState, hero: int, hits: Hits) -> Floats:
        """By class: value times the rival's reach; that reach; and the part that has values."""
        hands, rival = self.hands(public), 1 - hero
        sums = np.zeros((3, hands[hero].sizes[hits[hero]]), np.float32)
        stood = self._standing(public, rival, hits[0])
        for their_hits in [hits[0]] if hero else range(len(stood)):
            both = hits if hero else (hits[0], their_hits)
            if not hero and stood[their_hits].sum() < _NEGLIGIBLE * sum(map(np.sum, stood)):
                continue
            worth = self.strategy.round_3_values(public.pair, hero, both)[public.line]
            joint = self._joint(public.pair, both)
            met = (joint.T if hero else joint) @ stood[their_hits]
            sums[1] += met
            if not np.isnan(worth[0]):
                sums[0] += worth * met
                sums[2] += met
        return sums


@lru_cache(maxsize=4)
def load_blueprint(path: Path) -> Blueprint:
    return Blueprint(read_strategy(path))
