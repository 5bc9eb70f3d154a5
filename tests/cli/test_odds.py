import json
from fractions import Fraction

import pytest

from holdem_blackjack import Rules
from holdem_blackjack.coach import exact_odds
from tests.helpers import hbj


def test_it_prints_both_plans_and_what_they_assume():
    run, odds = hbj("odds", "A 6", "--against", "T"), exact_odds("A 6", "T")
    rows = {line[:12].strip(): line[12:].split() for line in reversed(run.stdout.splitlines())}
    hit = odds.hit
    assert rows["Stand"][2] == f"{float(odds.stand.showdown.win):.2%}"
    assert rows["Hit"][:3] == [f"{float(hit.bust):.2%}", "<0.01%", f"{float(hit.showdown.win):.2%}"]
    assert rows["21"][0] == f"{float(hit.totals['21']):.2%}"
    assert "The opponent has any hole card, hits until 17" in run.stdout
    assert max(map(len, run.stdout.splitlines())) <= 80


def test_json_has_numbers_and_exact_fractions_for_the_options_given():
    options = ["--against", "9", "--hits", 1, "--stand-on", 19, "--decks", 2, "--charlie", 5]
    keys = json.loads(hbj("odds", "2,3", *options, "--json").stdout)
    odds = exact_odds("2 3", "9", hits=1, stand_on=19, rules=Rules(decks=2, charlie=5))
    assert Fraction(keys["exact"]["hit"]["charlie"]) == odds.hit.charlie
    assert keys["hit"]["showdown"]["win"] == float(odds.hit.showdown.win)
    assert sum(keys["hit"]["totals"].values()) == pytest.approx(1)


def test_every_up_card_and_number_of_hits_counts():
    options = ["--against", "T", "--against", "5", "--against", "A", "--hits", "0,?", "--hits", 1]
    keys = json.loads(hbj("odds", "K 9", *options, "--json").stdout)
    assert keys["against"] == "10 5 A"
    win = exact_odds("K 9", "T 5 A", hits=[0, None, 1]).stand.showdown.win
    assert keys["stand"]["showdown"]["win"] == float(win)


def test_without_an_opponent_it_gives_only_the_totals():
    run = hbj("odds", "K5")
    assert "bust 25" in run.stdout
    assert "Win" not in run.stdout and "opponent" not in run.stdout


def test_impossible_cards_are_refused():
    run = hbj("odds", "AAAAA")
    assert (run.returncode, run.stdout) == (1, "")
    assert "only 4 aces" in run.stderr
