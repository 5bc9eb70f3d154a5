"""Rounds 1 and 2 for one player. A lane is a hole card, and a tile is a pair of up cards."""

import numpy as np

from ....probability.deck import RANKS
from ...cfr.simd import Floats, to_lanes
from ...cfr.trembles import RecentReach, TremblingTable
from ..game import HeadsUpGame, hole_card_chances


class EarlyRoundsTrainer:
    def __init__(self, game: HeadsUpGame, player: int) -> None:
        self._player = player
        self.first = TremblingTable(game.round_1, player, 1)
        self.second = [TremblingTable(tree, player, len(game.up_cards)) for tree in game.round_2]
        self.holes = hole_card_chances(game.deck)[None]
        self.holes_and_ups = game.holes_and_ups
        self.recent = [RecentReach(*own.regrets.shape[:-1], 1) for own in self.rounds]

    @property
    def rounds(self) -> list[TremblingTable]:
        return [self.first, *self.second]

    def descend(self, iteration: int | None) -> Floats:
        """The chance of each line to the draw, as far as this player decides: [ups, line, hole]."""
        first = self.first.descend(1, iteration)
        onward = [
            second.descend(first[:, node], iteration)[:, second.tree.exits, :RANKS]
            for node, second in zip(self.first.tree.exits, self.second, strict=True)
        ]
        return np.concatenate(onward, axis=1)

    def ascend(
        self, opponent: "EarlyRoundsTrainer", drawing: Floats, iteration: int | None
    ) -> float:
        """`drawing` is what each line is worth, as `descend` lays them out. Returns the total."""
        line = 0
        for round_, node in enumerate(self.first.tree.exits, 1):
            own = self.rounds[round_]
            exits = own.tree.exits
            own.values[:, exits, :RANKS] = drawing[:, line : line + len(exits)]
            self.first.values[0, node] = self._ascend(round_, opponent, iteration).sum(axis=0)
            line += len(exits)
        return float(self._ascend(0, opponent, iteration).sum(dtype=np.float64))

    def _ascend(self, round_: int, opponent: "EarlyRoundsTrainer", iteration: int | None) -> Floats:
        own, chances = self.rounds[round_], self.holes_and_ups if round_ else self.holes
        tree, met = own.tree, opponent.rounds[round_].reach[..., :RANKS] @ chances
        payoffs = tree.payoffs(self._player)[tree.folds, None]
        own.values[:, tree.folds, :RANKS] = payoffs * met[:, tree.folds]
        if iteration is None:
            return own.ascend(None)
        dealt = chances.sum(axis=1, keepdims=True)
        reach = met[:, tree.moves[self._player]].sum(axis=2, keepdims=True) / dealt.sum(2)[:, None]
        lanes = to_lanes(dealt[:, 0]) + np.float32(1e-9)
        return own.learn(iteration, self.recent[round_].scale(reach, iteration) * lanes)
