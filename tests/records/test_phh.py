"""What the Poker Hand History standard writes is read, or told that this game has none."""

import json
from pathlib import Path

import pytest

from holdem_blackjack.records import RecordError, dumps, load, loads, replay
from tests.helpers import EXAMPLE, hbj

SHOW_DASH = Path(__file__).parents[1] / "data/faults/show-dash.hbj"


def error_in(text):
    with pytest.raises(RecordError) as caught:
        replay(*loads(text))
    return str(caught.value)


def test_a_dash_shows_the_cards_that_were_dealt():
    run = hbj("replay", SHOW_DASH, "--json")
    assert (run.returncode, json.loads(run.stdout)["finishing_stacks"]) == (0, [2065, 1935])
    assert loads(dumps(load(SHOW_DASH))) == load(SHOW_DASH)


def test_a_dash_cannot_show_a_card_that_the_writer_never_saw():
    text = SHOW_DASH.read_text().replace("Ts", "??")
    assert "action 14: p2 cannot show ??6d" in error_in(text)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[2000, 2000, 2000]", "[2000.0, 2000.00, 2e3]"),
        ("[2000, 2000, 2000]", '["2,000", "2.000", "2k"]'),
        ("2270", "2270.0"),
        ("ante = 5", "ante = 5.0"),
        ("big_blind = 20", 'big_blind = "20"'),
        ("ante = 5", "ante = 5\nformat = 1.0\ndecks = 1.0\nspread = [2.0, 10.0]\ncharlie = 7.0"),
        ("cbr 200", "cbr 200.0"),
        ("cbr 200", "cbr 0.2k"),
    ],
)
def test_a_whole_number_is_read_however_it_is_written(old, new):
    assert old in EXAMPLE
    assert dumps(loads(EXAMPLE.replace(old, new))) == dumps(loads(EXAMPLE))


def test_decimals_in_other_keys_are_kept_as_they_are():
    text = dumps(loads(f"{EXAMPLE}time_limit = 30.0\n_ev = [1.125, 0.5]"))
    assert "time_limit = 30.0\n_ev = [1.125, 0.5]" in text


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[2000,", "[2.000,", "p1's entry in starting_stacks is unclear as 2.000"),
        ("[2000,", "[2000.5,", "p1's entry in starting_stacks must be a whole number, not 2000.5"),
        ("[2000,", "[inf,", "must be a whole number, not inf"),
        ("[2000,", "[2,000,", 'in digits alone, or in quotes, such as "2,000"'),
        ("big_blind = 20", "big_blind = 2k", "in digits alone"),
        ("big_blind = 20", "big_blind = 2,000", "in digits alone"),
        ("cbr 200", "cbr 200.000", "action 16: the amount is unclear as 200.000"),
        ("cbr 200", "cbr 12.5", "action 16: the amount must be a whole number, not 12.5"),
        ("p2 f", "d db AsKdQh", "deals to the board, and this game has none"),
        ("p2 f", "p2 pb", "posts a bring-in, and this game has none"),
        ("p2 f", "p2 sd", 'this game has none: write "hit" or "stand"'),
        ("p2 f", "p2 sd 7c", 'this game has none: write "hit" or "stand"'),
        ("p2 f", "p2 sm", "is a muck, and this game has none"),
        ("p2 f", "p2 sm -", "cards stay hidden until the showdown"),
        ("ante = 5", "antes = [5, 5, 5]", 'this game has none; did you mean "ante"?'),
    ],
)
def test_what_cannot_be_read_is_explained(old, new, message):
    assert message in error_in(EXAMPLE.replace(old, new))


@pytest.mark.parametrize(
    "key",
    [
        "min_bet",
        "MinBet",
        "small_bet",
        "big_bet",
        "bring_in",
        "blinds_or_straddles",
        "ante_trimming_status",
    ],
)
def test_a_poker_key_is_told_that_this_game_has_none(key):
    message = error_in(f"{key} = 20\n{EXAMPLE}")
    assert f'"{key}" is a poker key, and this game has none' in message
    assert "did you mean" not in message


@pytest.mark.parametrize(
    ("key", "meant"),
    [
        *[(key, None) for key in ("date", "note", "pot", "game", "limit_type", "min_raise", "sb")],
        ("Big Blind", "big_blind"),
        ("stacks", "starting_stacks"),
        ("plyers", "players"),
        ("acitons", "actions"),
        ("monht", "month"),
    ],
)
def test_only_a_near_key_is_suggested(key, meant):
    message = error_in(f'"{key}" = 20\n{EXAMPLE}')
    assert f'did you mean "{meant}"?' in message if meant else "did you mean" not in message
