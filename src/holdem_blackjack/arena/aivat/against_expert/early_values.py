"""What the solution says rounds 1 and 2 are worth to `expert`'s rival, in big blinds."""

from dataclasses import dataclass

import numpy as np

from ....engine.hand import Hand
from ....solver.game import hole_card_chances
from ....solver.lanes import Floats
from ....solver.playbook import Board, Playbook
from ....solver.tree import Tree

_TINY = 1e-30


@dataclass(frozen=True)
class EarlyValues:
    """Rounds are numbered as in a strategy. Arrays are by pair of up cards; round 1 has one."""

    book: Playbook
    rival: int
    hole: int

    def tree(self, round_: int) -> Tree[Hand]:
        return self.book.game.round_2[round_ - 1] if round_ else self.book.game.round_1

    def weight(self, round_: int, node: int) -> Floats:
        """The chance of the cards, and that `expert` plays its part in coming here."""
        game = self.book.game
        deals = game.holes_and_ups if round_ else hole_card_chances(game.deck)[None]
        reach = self.book.early_reaches[1 - self.rival][round_][:, node]
        return np.asarray((reach * deals[:, self.hole]).sum(axis=1, dtype=float))

    def round_after(self, exit_of_round_1: int) -> int:
        return 1 + int(self.book.game.round_1.exits.tolist().index(exit_of_round_1))

    def board(self, round_: int, pair: int, node: int) -> Board:
        return Board(pair, self.book.game.lines.index((round_ - 1, node)))

    def own_actions(self, round_: int, node: int) -> Floats:
        """At the rival's turn: [pair, action]."""
        children = self.tree(round_).children(node)
        values = self.book.strategy.rounds[round_].values
        return values[:, children.start : children.stop, self.hole]

    def at(self, round_: int, node: int) -> Floats:
        """Anywhere but at the end of round 2, which is for the draw to say."""
        tree = self.tree(round_)
        if tree.player(node) == self.rival:
            return np.asarray(self.own_actions(round_, node).max(axis=1))
        if children := tree.children(node):
            parts = [self.weight(round_, child) * self.at(round_, child) for child in children]
            return np.asarray(np.sum(parts, axis=0) / (self.weight(round_, node) + _TINY))
        if round_ or node in tree.folds:
            return np.full_like(self.weight(round_, node), tree.payoffs(self.rival)[node])
        weights = self.weight(second := self.round_after(node), 0)
        return np.array([weights @ self.at(second, 0) / (weights.sum() + _TINY)])
