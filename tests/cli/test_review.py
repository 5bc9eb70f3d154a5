import json

from holdem_blackjack.records import HandRecord, dumps
from tests.helpers import EXAMPLE, TO_ROUND_3, hbj, play

FOLDED_21 = play(f"{TO_ROUND_3}, cc, cbr 200, f", ["As Ks", "7d 9d"])


def test_json_has_a_line_for_each_hand_and_a_bad_one_stops_nothing():
    bad = EXAMPLE.replace('"p3 hit"', '"p3 cbr 10"')
    run = hbj("review", "-", "--player", "P1", "--json", stdin=f"[1]\n{bad}\n[2]\n{EXAMPLE}")
    refused, reviewed = map(json.loads, run.stdout.splitlines())
    assert (run.returncode, refused["action"]) == (1, 12) and "hand 1" in run.stderr
    assert [(d["action"], d["played"]) for d in reviewed["decisions"]][-2:] == [
        (15, "cc"),
        (17, "cc"),
    ]
    last = reviewed["decisions"][-1]
    assert (last["player"], last["exact"]) == ("p1", False)
    assert "Your 21" in last["why"] and last["against"] == {"p3": "expert"}


def test_the_text_names_the_costliest_mistake_and_keeps_names_harmless():
    record = HandRecord.of(FOLDED_21.view(0), players=["Ann\x1b[2J", "Bo"])
    text = hbj("review", "-", stdin=dumps(record)).stdout
    assert "\x1b" not in text and "Bo with" not in text
    assert "(blunder, costs" in text and "you need to win 44%" in " ".join(text.split())
    assert "hand 1, action 13" in text.partition("in all.\n")[2].splitlines()[0]


def test_an_unknown_player_is_refused_with_those_who_are_there():
    run = hbj("review", "-", "--player", "p7", stdin=EXAMPLE)
    assert run.returncode == 1 and 'the players are "p1", "p2" and "p3"' in run.stderr


def test_rivals_come_from_the_option_or_else_the_record_and_are_stated():
    record = HandRecord.of(
        FOLDED_21.view(0), players=["Ann", "Bo"], extra={"_bots": ["", "caller"]}
    )
    text = hbj("review", "-", stdin=dumps(record)).stdout
    assert "Assumes that Bo plays like the caller bot." in text
    run = hbj("review", "-", "--against", "bo=Never-Bluffs", "--json", stdin=dumps(record))
    assert json.loads(run.stdout)["decisions"][-1]["against"] == {"p2": "never bluffs"}
    run = hbj("review", "-", "--against", "never bluff", stdin=dumps(record))
    assert run.returncode and "there is no rival" in run.stderr and not run.stdout
