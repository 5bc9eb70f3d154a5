"""Each function against the engine, or against a count of every case."""

import random
from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import prod

import pytest

from holdem_blackjack import DECK, Rules
from holdem_blackjack.model.scores import score_points
from holdem_blackjack.probability.counting import deals_against, endings, joint_chances
from holdem_blackjack.probability.deck import card_odds, full_deck, unseen_deck, without
from holdem_blackjack.probability.drawing import (
    STRENGTHS,
    by_total,
    final_strengths,
    total_of,
    value_of_hitting,
)
from holdem_blackjack.probability.showdown import share_of_pot, shares_by_strength
from tests.helpers import play, showdown

ODDS = card_odds(without(full_deck(1), 0, 0, 4, 4, 4, 4, 9))
STARTS = [[0], [9], [0, 0], [1, 2], [0, 5], [9, 5], [9, 9, 0], [1, 1, 0, 2]]


def scored(ranks, charlie):
    return score_points(sum(ranks) + len(ranks), 0 in ranks, len(ranks) >= charlie)


def test_the_unseen_deck_lacks_only_what_the_viewer_has_seen():
    hand = play("cc, cc", ["As Kd", "5c 5d"])
    assert unseen_deck(hand.view(0)) == (3, 4, 4, 4, 3, 4, 4, 4, 4, 15)
    assert unseen_deck(hand.view(1)) == (4, 4, 4, 4, 2, 4, 4, 4, 4, 15)
    assert sum(full_deck(Rules(decks=3).decks)) == 3 * len(DECK)


@pytest.mark.parametrize("start", STARTS, ids=str)
@pytest.mark.parametrize("sizes", [None, range(4, 5), range(4, 6)], ids=str)
def test_final_strengths_sum_every_way_to_draw(start, sizes):
    def hits(hand):
        return 0.9 if hand.total < 17 else 0.3 if hand.soft else 0.1

    weights = Counter()

    def draw(ranks, weight):
        hand = scored(ranks, 5)
        hitting = 1 if len(ranks) < 2 else 0 if hand.bust or hand.charlie else hits(hand)
        if not sizes or len(ranks) in sizes:
            weights[hand.strength] += weight * (1 - hitting)
        for rank, chance in enumerate(ODDS if hitting else ()):
            draw([*ranks, rank], weight * hitting * chance)

    draw(start, 1)
    found = final_strengths({total_of(start): 1}, len(start), 5, ODDS, by_total(hits), sizes)
    assert found == pytest.approx([weights[s] / weights.total() for s in STRENGTHS])


@pytest.mark.parametrize("start", STARTS, ids=str)
def test_the_value_of_hitting_is_that_of_the_best_later_choices(start):
    rng = random.Random(1)
    values = [rng.random() for _ in STRENGTHS]

    def hitting(ranks):
        return sum(chance * best([*ranks, rank]) for rank, chance in enumerate(ODDS))

    def best(ranks):
        hand = scored(ranks, 5)
        standing = values[STRENGTHS.index(hand.strength)]
        return standing if hand.bust or hand.charlie else max(standing, hitting(ranks))

    found = value_of_hitting(values, total_of(start), len(start), 5, ODDS)
    assert found == pytest.approx(hitting(start))


@pytest.mark.parametrize("rivals", range(9))
def test_equal_hands_split_the_pot_evenly(rivals):
    assert share_of_pot([(Fraction(0), Fraction(1))] * rivals) == Fraction(1, rivals + 1)


def test_shares_are_what_the_engine_pays_on_average():
    hands = {19: "K{0} 9{0}", 20: "K{0} Q{0}", -1: "K{0} 2{0} Q{0}", -2: "K{0} 3{0} Q{0}"}
    rivals = [{19: 0.5, 20: 0.3, -1: 0.2}, {19: 0.6, -1: 0.4}, {19: 0.1, -1: 0.2, -2: 0.7}]
    shares = shares_by_strength([rival.get(s, 0) for s in STRENGTHS] for rival in rivals)
    for mine in hands:
        paid = 0
        for theirs in product(*rivals):
            cards = [hands[h].format(suit) for h, suit in zip((mine, *theirs), "cdhs", strict=True)]
            end = showdown(*cards, stacks=[12] * 4, big_blind=1200, ante=0)
            paid += prod(map(dict.get, rivals, theirs)) * end.stacks[0] / 48
        assert shares[STRENGTHS.index(mine)] == pytest.approx(paid)


def test_counting_agrees_with_every_shuffle_of_a_small_deck():
    deck, cards = (1, 0, 0, 0, 0, 2, 0, 0, 1, 3), [0, 5, 5, 8, 9, 9, 9]
    counted = Counter()
    for shuffled in permutations(cards):
        left, hands = iter(shuffled), ([1, 3], [6])
        for hand in hands:
            while scored(hand, 5).total < 17 and len(hand) < 5:
                hand.append(next(left))
        counted[tuple(scored(hand, 5).strength for hand in hands)] += 1
    mine, theirs = endings([2, 4], 2, 17, deck, 5), endings([7], 2, 17, deck, 5)
    found = joint_chances(mine, [list(deals_against(mine, theirs, deck))], deck)
    assert found == {both: Fraction(ways, counted.total()) for both, ways in counted.items()}
