import numpy as np
import pytest

from holdem_blackjack import CALL, FOLD, raise_to
from holdem_blackjack.bots.expert.multiway.search import search
from holdem_blackjack.bots.expert.multiway.tracking import RangeTracker
from holdem_blackjack.solver.multiway.hands import strength_index
from tests.helpers import TO_ROUND_3, play

BUST, NINETEEN, BEST = map(strength_index, (-3, 19, 21))


@pytest.fixture
def polarised():
    """A pot of 50 and room for one bet of 50: the best hand or a bust, against a known 19."""
    view = play(TO_ROUND_3, stacks=[75, 75], spread=(3, 3)).view(0)
    tracker = RangeTracker(view, (0.0, 0.0))
    tracker.follow(view.history)
    final_strengths = tracker.belief["final_strengths"]
    final_strengths[:] = 0
    final_strengths[0, [BUST, BEST]], final_strengths[1, NINETEEN] = np.float32(0.5), 1
    return tracker


def test_it_bluffs_once_for_two_value_bets_of_the_pot(polarised):
    bet = raise_to(50)
    assert search(polarised, (0.0, 0.0), [], BEST).chances[bet] == pytest.approx(1, abs=0.03)
    assert search(polarised, (0.0, 0.0), [], BUST).chances[bet] == pytest.approx(0.5, abs=0.03)


def test_it_calls_a_bet_of_the_pot_half_the_time_and_gains_nothing_by_it(polarised):
    evaluation = search(polarised, (0.0, 0.0), [raise_to(50)], NINETEEN)
    assert evaluation.chances == pytest.approx({FOLD: 0.5, CALL: 0.5}, abs=0.03)
    assert evaluation.ev == pytest.approx({FOLD: 0, CALL: 0}, abs=1.5)


def test_side_pots_and_ties_are_counted():
    """Two 19s share a side pot, and the main one too unless the all-in player has the best hand."""
    script = "cc, cc, cc, cbr 40, cc, stand, stand, stand"
    view = play(script, stacks=[105, 105, 25]).view(0)
    tracker = RangeTracker(view, (0.0,) * 3)
    tracker.follow(view.history)
    final_strengths = tracker.belief["final_strengths"]
    final_strengths[:] = 0
    final_strengths[:2, NINETEEN], final_strengths[2, [BUST, BEST]] = 1, np.float32(0.5)
    evaluation = search(tracker, (0.0,) * 3, [raise_to(40)], NINETEEN)
    assert evaluation.ev[CALL] == pytest.approx(160 / 2 + 75 / 4 - 40)
