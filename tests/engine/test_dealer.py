import math
import random
from collections import Counter

import pytest

from holdem_blackjack import DECK, Dealer, Hand, Rules


def first_cards(dealer, players=9, decks=1):
    hand = Hand([100] * players, Rules(decks=decks))
    while hand.dealing_to is not None:
        hand, _ = hand.deal(dealer.draw(hand))
    return tuple(cards[0] for cards in hand.cards)


def standard_deviations_from_uniform(counts, cells):
    """Pearson's chi-squared, standardised."""
    expected = counts.total() / cells
    chi_squared = sum(count * count for count in counts.values()) / expected - counts.total()
    return (chi_squared - (cells - 1)) / math.sqrt(2 * (cells - 1))


@pytest.mark.parametrize("decks", [1, 3])
def test_every_card_is_equally_likely_in_every_place(decks):
    dealer = Dealer(seed=1)
    deals = [first_cards(dealer, decks=decks) for _ in range(5200)]
    for cards in zip(*deals, strict=True):
        assert abs(standard_deviations_from_uniform(Counter(cards), len(DECK))) < 4


def test_every_ordered_pair_is_equally_likely():
    dealer = Dealer(seed=2)
    pairs = Counter(first_cards(dealer, players=2) for _ in range(30_000))
    assert abs(standard_deviations_from_uniform(pairs, 52 * 51)) < 4


def test_a_second_deck_makes_a_repeat_as_likely_as_it_should_be():
    dealer = Dealer(seed=3)
    repeats = sum(len(set(first_cards(dealer, 2, decks=2))) == 1 for _ in range(20_600))
    assert 150 < repeats < 250  # One in 103.


def test_a_seed_repeats_and_another_differs():
    assert first_cards(Dealer(7)) == first_cards(Dealer(7)) != first_cards(Dealer(-7))


def test_without_a_seed_cards_come_from_the_operating_system(monkeypatch):
    requests = []
    real = random._urandom
    monkeypatch.setattr(random, "_urandom", lambda size: requests.append(size) or real(size))
    first_cards(Dealer())
    assert len(requests) >= 9
