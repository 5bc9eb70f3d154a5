"""The compiled twin against `probability`."""

import numpy as np
import pytest

from holdem_blackjack import Rules
from holdem_blackjack.kernels.table import new_tables
from holdem_blackjack.probability.deck import card_odds, full_deck, without
from holdem_blackjack.probability.drawing import STRENGTHS, total_of, value_of_hitting
from holdem_blackjack.probability.showdown import shares_by_strength
from holdem_blackjack.solver.multiway.beliefs import BELIEF
from holdem_blackjack.solver.multiway.equity import SCRATCH_ROWS, best_draw_values, showdown_values
from holdem_blackjack.solver.multiway.hands import OPENING, WIDTH, by_strength, strength_index


def widened(numbers):
    """From the compiled numbering, which has no place for strengths 0 to 3."""
    return [by_strength(numbers).get(strength, 0) for strength in STRENGTHS]


@pytest.mark.parametrize("players", range(2, 10))
def test_shares_of_the_pot_agree(players):
    table, belief = new_tables(1, Rules(), (100,) * players)[0], np.zeros(1, BELIEF)[0]
    table["paid"][:players], table["live"] = 100, (1 << players) - 1
    common = list(map(strength_index, (-3, 17, 19, 20, 22)))
    chances = belief["final_strengths"]
    chances[:, common] = np.random.default_rng(players).dirichlet(np.ones(5), len(chances))
    values, scratch = np.zeros(WIDTH, np.float32), np.zeros((SCRATCH_ROWS, WIDTH), np.float32)
    pot = showdown_values(table, belief, 0, 0, values, scratch)
    shares = shares_by_strength(map(widened, chances[1:players]))
    for strength in (-10, -3, 4, 17, 18, 19, 20, 21, 22):
        share = shares[STRENGTHS.index(strength)]
        assert values[strength_index(strength)] / pot == pytest.approx(share, abs=1e-5)


@pytest.mark.parametrize("charlie", [5, 6, 7])
def test_best_draws_agree(charlie):
    odds = card_odds(without(full_deck(1), 0, 4, 4, 9))
    values = np.random.default_rng(charlie).random(WIDTH, np.float32)
    hitting, best = np.zeros((2, WIDTH), np.float32)
    best_draw_values(values, np.array(odds, np.float32), charlie - 2, hitting, best)
    for ranks, total in np.ndenumerate(OPENING):
        exact = value_of_hitting(widened(values), total_of(ranks), 2, charlie, odds)
        assert hitting[total] == pytest.approx(exact, abs=1e-5)
