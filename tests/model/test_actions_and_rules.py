import pickle

import pytest

from holdem_blackjack import Action, NotationError, Refused, Rules, SettingsError, raise_to
from holdem_blackjack.model.text import printable, quoted


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("fold", "f"),
        ("Check", "cc"),
        ("calls", "cc"),
        ("bet 40", "cbr 40"),
        ("RAISE  TO 80", "cbr 80"),
        ("raise 1,200", "cbr 1200"),
        ("cbr 40.0", "cbr 40"),
        ("bet 1.5k", "cbr 1500"),
        ("hit", "hit"),
        ("stands", "stand"),
    ],
)
def test_words_read_as_notation(typed, canonical):
    assert str(Action.parse(typed)) == canonical


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("chek", 'did you mean "check"'),
        ("", "is not an action"),
        ("raise", "needs an amount"),
        ("raise 40.5", "must be a whole number"),
        ("raise 4,0", "is unclear"),
        ("cbr 40.000", "is unclear"),
        ("raise -40", "cannot be negative"),
        ("raise " + "9" * 5000, "too long"),
        ("fold now", "nothing may follow"),
    ],
)
def test_a_typo_is_named(typed, message):
    with pytest.raises(NotationError, match=message):
        Action.parse(typed)


@pytest.mark.parametrize("amount", [40.0, True, "40"])
def test_chips_are_integers(amount):
    with pytest.raises(NotationError):
        raise_to(amount)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ({"ante": -1}, "ante must be at least 0"),
        ({"ante": 2.5}, "ante must be a whole number"),
        ({"ante": True}, "not true"),
        ({"ante": 10**5000}, "a huge value"),
        ({"big_blind": 0}, "big_blind must be at least 1"),
        ({"small_blind": 21}, "cannot be more than big_blind"),
        ({"decks": 9}, "decks must be at most 8"),
        ({"charlie": 4}, "charlie must be at least 5"),
        ({"spread": (5, 4)}, "high end of spread must be at least 5"),
        ({"spread": 3}, "spread must be two numbers"),
        ({"raise_at_least_last": "yes"}, "must be true or false"),
    ],
)
def test_impossible_rules_are_named(setting, message):
    with pytest.raises(SettingsError, match=message):
        Rules(**setting)


def test_errors_cross_between_processes_whole():
    error = pickle.loads(pickle.dumps(Refused("bust", "the hand is bust", "p3 cannot hit")))
    assert (error.code, error.reason) == ("bust", "the hand is bust")
    assert str(error) == "p3 cannot hit: the hand is bust"


def test_text_cannot_steer_a_terminal():
    assert printable("a\x1b[2J\u202e\nб♠") == "a\\x1b[2J\\u202e\\nб♠"
    assert len(quoted("x" * 10_000)) < 70
