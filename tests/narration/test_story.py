import pytest

from holdem_blackjack import Rules
from holdem_blackjack.narration.pot_results import verdicts
from holdem_blackjack.narration.story import Narrator
from tests.helpers import TO_DRAW, play, showdown

NAMES = ["North", "East", "South"]


@pytest.mark.parametrize(
    ("cards", "sentence"),
    [
        (["Ks Qs", "Kd 9d"], "North wins 50 (20 beats 19)."),
        (["Ks Qs 3c", "Kd Qd 2c"], "You win 50 (22 beats 23: both bust)."),
        (["Ks Qs 2c", "2d 2h"], "You win 50 (4 beats 22: a bust loses to any hand of 21 or less)."),
        (["As Js", "2h 2s Td 7c"], "You and North split 50 (both with 21)."),
        (["As Ad 2s 2d 3s 3d 4s", "Ah Kh"], "North wins 50 (a seven-card Charlie beats 21)."),
    ],
)
def test_a_showdown_says_who_won_and_why(cards, sentence):
    assert verdicts(showdown(*cards).history, Rules(), NAMES, listener=1) == [sentence]


def test_each_pot_gets_its_own_sentence():
    hand = showdown("Ks Qs 2s", "Kd Qd 3d", "Kc Qc", stacks=[2000, 2000, 15])
    assert verdicts(hand.history, Rules(), NAMES) == [
        "South wins the main pot of 45 (20 beats 22: a bust loses to any hand of 21 or less).",
        "North wins the side pot of 20 (22 beats 23: both bust).",
    ]


def test_large_sums_have_their_digits_grouped():
    hand = showdown("Ks Qs", "Kd 9d", stacks=[10**6] * 2, big_blind=50_000)
    assert verdicts(hand.history, hand.rules, NAMES) == ["North wins 100,010 (20 beats 19)."]


def test_only_its_holder_is_told_of_a_bust():
    def story(card, listener):
        view = play(f"{TO_DRAW}, hit, stand", [f"Ks 9s {card}", "Kd Qd"]).view(listener)
        cards = [player.cards for player in view.players]
        return [text for _, text in Narrator(NAMES, Rules(), listener).tell(view.history, cards)]

    assert story("2c", listener=1) == story("6c", listener=1)
    assert story("6c", listener=0)[-3:] == ["You hit.", "You draw 6♣: bust 25.", "You stand."]
