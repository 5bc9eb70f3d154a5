"""Card arithmetic, against counting by brute force."""

from collections import Counter
from fractions import Fraction
from itertools import permutations

import numpy as np
import pytest

from holdem_blackjack.probability.deck import RANKS, full_deck, without
from holdem_blackjack.solver.headsup.card_removal import compatibility
from holdem_blackjack.solver.headsup.game import HeadsUpGame
from holdem_blackjack.solver.headsup.hands import Hands, code_of


def test_always_hitting_makes_a_charlie_as_often_as_is_known():
    deck, chance = full_deck(1), 0.0
    for up in range(RANKS):
        hands = Hands(without(deck, up), up, charlie=7, is_exact=True)
        chance += deck[up] / 52 * hands.chances(5)[hands.strengths[5] == 22].sum()
    assert chance == pytest.approx(Fraction(3049, 3344614), rel=1e-5)


def test_two_hands_compete_for_cards_exactly_as_in_one_deck():
    unseen = (2, 3, 0, 0, 1, 0, 0, 0, 0, 3)
    first, second = (Hands(unseen, up, charlie=7, is_exact=True) for up in (1, 2))
    cards = [rank for rank, copies in enumerate(unseen) for _ in range(copies)]
    deals = list(permutations(cards, 5))
    counts = Counter(
        (code_of(list(deal[:3])), code_of(list(deal[3:])))
        for deal in deals
        if 2 + deal[0] + 1 + deal[1] + 1 <= 21
    )
    ours = np.outer(first.chances(2), second.chances(1)) * compatibility(first, 2, second, 1)
    for row, own in enumerate(first.levels[2].codes):
        for column, other in enumerate(second.levels[1].codes):
            assert ours[row, column] == pytest.approx(counts[own, other] / len(deals), abs=1e-7)


@pytest.mark.parametrize("ups", [(0, 9), (9, 9), (1, 4)])
def test_a_class_holds_only_hands_that_score_and_draw_alike(ups):
    for hands in HeadsUpGame().hands(ups):
        for hits, level in enumerate(hands.levels):
            assert (hands.strengths[hits][level.classes] == level.strengths).all()
            assert (hands.can_hit[hits][level.classes] == level.can_hit).all()
        for hits, after_hit in enumerate(hands.after_hit):
            assert after_hit.sum(axis=0) == pytest.approx(
                hands.can_hit[hits].astype(float), abs=1e-5
            )
