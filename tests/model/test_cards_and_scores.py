import copy
import pickle

import pytest

from holdem_blackjack import DECK, Card, NotationError, score


@pytest.mark.parametrize("typed", ["Th", "10h", "TH", "th", "10♥", "T♡", " 10H ", "10♥\ufe0f"])
def test_typed_spellings_are_one_card(typed):
    assert Card(typed) is Card("Th")


@pytest.mark.parametrize("typed", ["", "1h", "11h", "Ax", "AsKd", "??", "hT", 7, None])
def test_what_is_not_a_card_is_refused(typed):
    with pytest.raises(NotationError, match="is not a card"):
        Card(typed)


def test_the_deck_has_52_cards_and_340_pips():
    assert len(set(DECK)) == 52
    assert sum(card.points for card in DECK) == 340


def test_a_card_cannot_be_changed_and_survives_copying():
    card = Card("As")
    with pytest.raises(AttributeError):
        card.points = 11
    assert pickle.loads(pickle.dumps(card)) is copy.deepcopy(card) is card


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("As 6d", "soft 17"),
        ("As 6d Kc", "hard 17"),
        ("As Ad", "soft 12"),
        ("As Ad 9c", "soft 21"),
        ("Ks Qd 2c", "bust 22"),
        ("As Ad Ac Ah 2s 2d 3c", "Charlie"),
        ("As Ad Ac Ah 2s 7d Kc", "bust 23"),
    ],
)
def test_an_ace_counts_whichever_serves(cards, words):
    assert str(score(cards.split())) == words


def test_hands_rank_from_a_charlie_down_to_the_worst_bust():
    best_first = ["As Ad Ac Ah 2s 2d 3c", "As Js", "Ks Qs", "2s 2d", "Ks Qs 2c", "Ks Qs As Kd"]
    strengths = [score(cards.split()).strength for cards in best_first]
    assert strengths == sorted(set(strengths), reverse=True)
