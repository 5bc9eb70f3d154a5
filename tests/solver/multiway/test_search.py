import numpy as np
import pytest

from holdem_blackjack import CALL, raise_to
from holdem_blackjack.solver.multiway.hands import STRENGTHS
from holdem_blackjack.solver.multiway.search import Search
from holdem_blackjack.solver.multiway.tree import Effort, grow_tree, grow_trees
from tests.helpers import TO_ROUND_3, play
from tests.solver.multiway.positions import position_of, with_strengths


def solved(states, played, strength):
    """The chance and the value in chips of each move at the present, for that strength."""
    search = Search(grow_tree(states, played, Effort(1e-6, 100)), states.game)
    search.solve(states.ranges[0])
    present, hand = search.tree.path[-1], STRENGTHS.index(strength)
    actor, ranges = search.tree.nodes["actor"][present], search.narrowed(states.ranges[0])
    values = search.values(actor, present, ranges)
    return search.policy[search.tree.children(present), hand], 20 * values[:, hand]


@pytest.fixture
def polarised():
    """A pot of 50 and room for one bet of 50: the best hand or a bust, against a known 19."""
    states = position_of(play(TO_ROUND_3, stacks=[75, 75], spread=(3, 3))).states
    return with_strengths(states, {-3: 0.5, 21: 0.5}, {19: 1})


def test_it_bluffs_once_for_two_value_bets_of_the_pot(polarised):
    assert solved(polarised, [], 21)[0] == pytest.approx([0, 1], abs=0.04)
    assert solved(polarised, [], -3)[0] == pytest.approx([0.5, 0.5], abs=0.04)


def test_it_calls_a_bet_of_the_pot_half_the_time_and_gains_nothing_by_it(polarised):
    chances, values = solved(polarised, [raise_to(50)], 19)
    assert chances == pytest.approx([0.5, 0.5], abs=0.04)
    assert values == pytest.approx([0, 0], abs=2.5)


def test_side_pots_and_ties_are_counted():
    """Two 19s share a side pot, and the main one too unless the all-in player has the best hand."""
    hand = play("cc, cc, cc, cbr 40, cc, stand, stand, stand", stacks=[105, 105, 25])
    states = with_strengths(position_of(hand).states, {19: 1}, {19: 1}, {-3: 0.5, 21: 0.5})
    assert solved(states, [raise_to(40)], 19)[1] == pytest.approx([0, 160 / 2 + 75 / 4 - 40])


def test_trees_that_grow_together_are_those_that_grow_alone():
    script = "cc, cc, cc, cc, cc, cc, stand, stand, stand"
    starts = [position_of(play(script, stacks=[chips] * 3)).states for chips in (2000, 90, 400)]
    lines, effort = [[CALL, raise_to(77)], [], [raise_to(40)]], Effort(0.01, 8)
    together = grow_trees(starts[0].joined(*starts[1:]), lines, effort)
    for tree, start, line in zip(together, starts, lines, strict=True):
        alone = grow_tree(start, line, effort)
        assert tree.path == alone.path and len(tree.path) == len(line) + 1
        for field in ("actor", "first_child", "children", "paid", "last_moves", "amount"):
            assert np.array_equal(tree.nodes[field], alone.nodes[field])
        assert tree.prior == pytest.approx(alone.prior, abs=1e-3)
