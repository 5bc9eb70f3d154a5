"""Rounds 1 and 2 for one player. A lane is a hole card, and a tile is a pair of up cards."""

import numpy as np

from ....probability.deck import RANKS
from ...cfr.regrets import RegretTable
from ...cfr.simd import Floats
from ..game import HeadsUpGame, hole_card_chances


class EarlyRoundsTrainer:
    def __init__(self, game: HeadsUpGame, player: int) -> None:
        self._player = player
        self.first = RegretTable(game.round_1, player, 1)
        self.second = [RegretTable(tree, player, len(game.up_cards)) for tree in game.round_2]
        self.holes = hole_card_chances(game.deck)[None]
        self.holes_and_ups = game.holes_and_ups

    @property
    def rounds(self) -> list[RegretTable]:
        return [self.first, *self.second]

    def descend(self, iteration: int | None, tremble: float) -> Floats:
        """The chance of each line to the draw, as far as this player decides: [ups, line, hole]."""
        first = self.first.descend(1, iteration, tremble)
        onward = [
            second.descend(first[:, node], iteration, tremble)[:, second.tree.exits, :RANKS]
            for node, second in zip(self.first.tree.exits, self.second, strict=True)
        ]
        return np.concatenate(onward, axis=1)

    def ascend(
        self, opponent: "EarlyRoundsTrainer", drawing: Floats, iteration: int | None
    ) -> float:
        """`drawing` is what each line is worth, as `descend` lays them out. Returns the total."""
        line = 0
        for node, own, other in zip(
            self.first.tree.exits, self.second, opponent.second, strict=True
        ):
            exits = own.tree.exits
            own.values[:, exits, :RANKS] = drawing[:, line : line + len(exits)]
            self._value_folds(own, other, self.holes_and_ups)
            self.first.values[0, node] = own.ascend(iteration).sum(axis=0)
            line += len(exits)
        self._value_folds(self.first, opponent.first, self.holes)
        return float(self.first.ascend(iteration).sum(dtype=np.float64))

    def _value_folds(self, own: RegretTable, other: RegretTable, chances: Floats) -> None:
        folds = own.tree.folds
        payoffs = own.tree.payoffs(self._player)[folds, None]
        own.values[:, folds, :RANKS] = payoffs * (other.reach[:, folds, :RANKS] @ chances)
