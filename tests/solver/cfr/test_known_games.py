"""The solver's core on games whose values are published."""

import numpy as np
import pytest

from holdem_blackjack.solver.cfr.regrets import RegretTable
from holdem_blackjack.solver.cfr.tree import DecisionNode, Leaf, build_tree

KING = 2
KUHN_ENDS = {
    "pp": Leaf(False, 1),
    "bb": Leaf(False, 2),
    "pbb": Leaf(False, 2),
    "bp": Leaf(True, 1),
    "pbp": Leaf(True, -1),
}


class Kuhn:
    """A lane is a card. A player passes (p) or puts in a chip (b)."""

    def __init__(self, iterations):
        self.tree = build_tree("", self._expand)
        self.players = [RegretTable(self.tree, player, 1) for player in (0, 1)]
        for iteration in range(1, iterations + 1):
            for player in (0, 1):
                self.traverse(player, iteration)

    @staticmethod
    def _expand(moves):
        return KUHN_ENDS.get(moves) or DecisionNode(len(moves) % 2, [(m, moves + m) for m in "pb"])

    def traverse(self, player, iteration=None):
        theirs, own = np.indices((3, 3))
        reach = self.players[1 - player].descend(1, iteration)[0, :, :3]
        outcomes = reach @ (own != theirs)
        outcomes[self.tree.exits] = reach[self.tree.exits] @ np.sign(own - theirs)
        self.players[player].values[0, :, :3] = outcomes * self.tree.payoffs(player)[:, None] / 6
        return self.players[player].ascend(iteration).sum()

    def reach(self, player, moves):
        return self.players[player].descend(1, None)[0, self.tree.states.index(moves), :3].copy()


@pytest.fixture(scope="module")
def kuhn():
    return Kuhn(iterations=2000)


def test_kuhn_poker_costs_the_first_player_an_eighteenth(kuhn):
    assert kuhn.traverse(0) == pytest.approx(-1 / 18, abs=3e-4)
    assert kuhn.traverse(1) == pytest.approx(1 / 18, abs=3e-4)


def test_kuhn_poker_is_played_as_kuhn_found(kuhn):
    opens = kuhn.reach(0, "b")
    assert opens == pytest.approx([opens[KING] / 3, 0, opens[KING]], abs=0.01)
    assert kuhn.reach(1, "bb") == pytest.approx([0, 1 / 3, 1], abs=0.01)
    assert kuhn.reach(1, "pb") == pytest.approx([1 / 3, 0, 1], abs=0.01)


def test_uniform_play_in_kuhn_poker_is_exploitable_by_the_known_amount():
    untrained = Kuhn(iterations=0)
    assert (untrained.traverse(0) + untrained.traverse(1)) / 2 == pytest.approx(11 / 24)
