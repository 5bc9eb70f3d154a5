"""Discounted CFR over the whole two-player game."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

import numpy as np

from ....kernels.cores import usable_cores
from ...cfr.simd import WIDTH, Floats
from ..game import HeadsUpGame
from .draw import DrawTrainer
from .early_rounds import EarlyRoundsTrainer
from .round_3 import bundles_of, floats_needed

T = TypeVar("T")


class Convergence(NamedTuple):
    """In big blinds a hand, within the model."""

    exploitability: float
    """What a best response wins, averaged over the two seats."""
    value: float
    """To player 0. It is right to within the exploitability."""


def bytes_needed(game: HeadsUpGame) -> int:
    bundles = bundles_of(game)
    floats = sum(
        floats_needed(game, bundles, game.hands(ups), p) for ups in game.up_cards for p in (0, 1)
    )
    return 8 * floats


class Trainer:
    def __init__(self, game: HeadsUpGame, threads: int | None = None) -> None:
        self.game, self.iteration = game, 0
        self._threads = threads or usable_cores()
        bundles = bundles_of(game)
        self.early = [EarlyRoundsTrainer(game, player) for player in (0, 1)]
        self.draws = self.for_each_pair(lambda n: DrawTrainer(game, bundles, n))
        self._lanes = len(bundles) * WIDTH
        self._lane_of_line = np.zeros(len(game.lines), np.intp)
        for index, bundle in enumerate(bundles):
            self._lane_of_line[bundle.lines] = index * WIDTH + np.arange(len(bundle.lines))

    def for_each_pair(self, work: Callable[[int], T]) -> list[T]:
        """Pairs of up cards are independent of one another, so they run in parallel."""
        with ThreadPoolExecutor(self._threads) as pool:
            return list(pool.map(work, range(len(self.game.up_cards))))

    def iterate(self) -> None:
        self.iteration += 1
        for player in (0, 1):
            self.traverse(player, self.iteration)

    def evaluate(self) -> Convergence:
        first, second = (self.traverse(player, None) for player in (0, 1))
        return Convergence((first + second) / 2, (first - second) / 2)

    def traverse(self, player: int, iteration: int | None) -> float:
        """Update the player; or, with no iteration, find what their best response wins."""
        reach = self.early[1 - player].descend(iteration)

        def values_of(pair: int) -> Floats:
            values = self.draws[pair].values(player, self.to_lanes(reach[pair]), iteration)
            return self.to_lines(values) * self.game.chance_of(self.game.up_cards[pair])

        drawing = np.array(self.for_each_pair(values_of))
        return self.early[player].ascend(self.early[1 - player], drawing, iteration)

    def to_lanes(self, by_line: Floats) -> Floats:
        """From [line, hand] to [bundle, hand, lane]."""
        padded = np.zeros((self._lanes, by_line.shape[1]), np.float32)
        padded[self._lane_of_line] = by_line
        return padded.reshape(-1, WIDTH, by_line.shape[1]).swapaxes(1, 2)

    def to_lines(self, by_lane: Floats) -> Floats:
        """From [bundle, ..., lane] to [line, ...]."""
        return by_lane[self._lane_of_line // WIDTH, ..., self._lane_of_line % WIDTH]

    def tables(self) -> list[Floats]:
        """Every regret and average strategy, in the order in which checkpoints store them."""
        rounds = [decisions for early in self.early for decisions in early.rounds]
        early = [table for decisions in rounds for table in (decisions.regrets, decisions.average)]
        return [*early, *(table for draw in self.draws for table in draw.tables())]

    def recent_reaches(self) -> list[Floats]:
        """What checkpoints store after the tables, from format 2 on."""
        early = [recent for early in self.early for recent in early.recent]
        draws = [
            r for draw in self.draws for r in (*draw.recent, *(d.recent for d in draw.drawers))
        ]
        return [recent.average for recent in (*early, *draws)]
