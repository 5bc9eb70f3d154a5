"""A strategy as it is played: from its file to round 3, and by solving from there."""

from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..engine.hand import Hand
from ..model.actions import Action
from .card_removal import compatibility
from .hands import Hands
from .lanes import Floats
from .matchup import Matchup, Range
from .ranges import at_the_draw, early_reaches, hitting_values, standing_hands
from .round_3 import Spot
from .strategy import Hits, Strategy, read_strategy

_UNFORESEEN = 1e-3


class Board(NamedTuple):
    """All that is public as the draw begins."""

    pair: int
    line: int


class Playbook:
    def __init__(self, strategy: Strategy) -> None:
        self.strategy, self.game = strategy, strategy.game
        self.round_3 = lru_cache(maxsize=32)(self._round_3)

    @cached_property
    def _holes(self) -> list[Floats]:
        policies = self.strategy.policies()
        return [at_the_draw(self.game, early_reaches(self.game, policies, p)) for p in (0, 1)]

    def hands(self, board: Board) -> tuple[Hands, Hands]:
        return self.game.hands(self.game.up_cards[board.pair])

    def hit_chances(self, board: Board, player: int, first_hits: int) -> list[Floats]:
        """By the player's hits so far and class. Only the second player knows `first_hits`."""
        tables = self.strategy.hit_chances(board.pair, player)
        return [table[board.line, first_hits if player else 0] for table in tables]

    def _standing(self, board: Board, player: int, first_hits: int) -> list[Floats]:
        holes = self._holes[player][board.pair, board.line]
        return standing_hands(
            self.hands(board)[player], holes, self.hit_chances(board, player, first_hits)
        )

    def _round_3(
        self, board: Board, hits: Hits, hero: int, start: Hand, actions: tuple[Action, ...]
    ) -> Spot:
        """After those actions in round 3. `start` has the real stacks, and no cards."""
        if actions:
            return self.round_3(board, hits, hero, start, actions[:-1]).follow(actions[-1])
        hands = self.game.hands(self.game.up_cards[board.pair], is_exact=True)
        holes = [reach[board.pair, board.line] for reach in self._holes]
        ranges = [
            Range(hands[p], hits[p], holes[p], self.hit_chances(board, p, hits[0])) for p in (0, 1)
        ]
        worth = self.strategy.round_3_values(board.pair, 1 - hero, hits)[board.line]
        return Spot.opening(Matchup(ranges, hero), start, None if np.isnan(worth[0]) else worth)

    def draw_values(self, board: Board, hero: int, hits: Hits) -> tuple[Floats, Floats] | None:
        """Of standing and of hitting, by class. None if the rival's play was never foreseen."""
        hands, rival = self.hands(board), 1 - hero
        standing, masses = [], []
        for own_hits, size in enumerate(hands[hero].sizes):
            total, mass = np.zeros((2, size), np.float32)
            if own_hits >= hits[hero]:
                first_hits = hits[0] if hero else own_hits
                stood = self._standing(board, rival, first_hits)
                for their_hits in [hits[0]] if hero else range(len(stood)):
                    both = (first_hits, own_hits if hero else their_hits)
                    worth = self.strategy.round_3_values(board.pair, hero, both)[board.line]
                    if not np.isnan(worth[0]):
                        together = compatibility(hands[hero], own_hits, hands[rival], their_hits)
                        met = together @ stood[their_hits]
                        total, mass = total + worth * met, mass + met
            standing.append(total)
            masses.append(mass)
        if (mass := masses[hits[hero]]).max() < _UNFORESEEN:
            return None
        mass = np.maximum(mass, np.float32(1e-20))
        return standing[hits[hero]] / mass, hitting_values(hands[hero], standing)[hits[hero]] / mass


@lru_cache(maxsize=4)
def playbook_in(path: Path) -> Playbook:
    return Playbook(read_strategy(path))
