import json
import os

import pytest

from tests.helpers import DATA, EXAMPLE, hbj

BEFORE_LAST_CALL = EXAMPLE.replace(', "p1 cc",\n]', "]").split("finishing")[0]


def json_lines(run):
    return [json.loads(line) for line in run.stdout.splitlines()]


@pytest.mark.parametrize("name", ["named", "random"])
def test_replay_agrees_with_the_reference_cases(name):
    cases = DATA / "cases"
    expected = [json.loads(line) for line in (cases / f"{name}.jsonl").read_text().splitlines()]
    run = hbj("replay", cases / f"{name}.hbj", "--json")
    for want, got in zip(expected, json_lines(run), strict=True):
        assert ("error" in got) == ("action" in want)
        assert {key: got.get(key) for key in want} == want
    assert run.returncode == 1


def test_every_reference_case_can_be_told_in_80_columns():
    run = hbj("replay", DATA / "cases" / "random.hbj")
    assert run.stdout.count("\nHand ") == 399
    assert max(map(len, run.stdout.splitlines())) <= 80


def test_replay_tells_a_hand_from_standard_input():
    run = hbj("replay", "-", stdin=EXAMPLE.encode("utf-16"))
    assert run.returncode == 0
    assert "  p3 draws 9♣: bust 24.\n" in run.stdout
    assert "  p3 bets 200.\n    # a bluff with 24\n" in run.stdout
    assert "p1 wins 515 (21 beats 24: a bust loses to any hand of 21 or less).\n" in run.stdout


def test_replay_says_where_a_record_stops():
    assert "p1 may fold, call 200 or raise to 240 (at most 400)." in (
        hbj("replay", "-", stdin=BEFORE_LAST_CALL).stdout
    )
    unshown = EXAMPLE.replace("Kd", "??").split("finishing")[0]
    assert json_lines(hbj("replay", "-", "--json", stdin=unshown)) == [
        {"actor": "dealer", "yet_to_show": ["p3"]}
    ]


def test_an_error_names_the_file_the_hand_and_the_action(tmp_path):
    path = tmp_path / "friday.hbj"
    path.write_text(f"[1]\n{EXAMPLE.replace('p3 stand', 'p3 hit')}[2]\n{EXAMPLE}")
    run = hbj("replay", path, "--json")
    assert run.returncode == 1
    assert f"{path}, hand 1 (line 1), action 14: p3 cannot hit: the hand is bust" in run.stderr
    assert json_lines(run) == [
        {"error": "p3 cannot hit: the hand is bust", "action": 14, "hand": 1, "code": "bust"},
        {"finishing_stacks": [2270, 1975, 1755]},
    ]


@pytest.mark.parametrize(
    ("file", "message"),
    [("nowhere.hbj", "no such file"), (".", "is a directory"), ("-", "holds no hands")],
)
def test_an_unreadable_file_is_named(file, message):
    run = hbj("replay", file)
    assert (run.returncode, run.stdout) == (1, "")
    assert message in run.stderr


def test_an_unreadable_file_does_not_stop_the_next():
    run = hbj("replay", "nowhere.hbj", "-", "--json", stdin=EXAMPLE)
    assert (run.returncode, len(json_lines(run))) == (1, 1)


def test_names_and_comments_stay_text():
    text = EXAMPLE.replace("a bluff", "\\u001b[2J") + 'players = ["[red]A", "\\u001b]0;x", "Zoë"]'
    run = hbj("replay", "-", stdin=text)
    assert "\x1b" not in run.stdout
    assert "[red]A wins" in run.stdout


def test_an_ascii_terminal_gets_letters_for_suits():
    run = hbj("replay", "-", stdin=EXAMPLE, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert "p1 shows As Js: 21." in run.stdout


def test_advice_is_the_same_whatever_the_others_hold():
    hidden = BEFORE_LAST_CALL.replace("Kd", "??").replace("9c", "??").replace("7c", "??")
    run = hbj("advise", "-", "--json", stdin=f"[1]\n{BEFORE_LAST_CALL}[2]\n{hidden}")
    first, second = json_lines(run)
    assert (first["actor"], first["policy"]) == ("p1", second["policy"])
    assert sum(first["policy"].values()) == pytest.approx(1)
    assert "f" not in first["policy"]


def test_advice_passes_over_a_finished_hand_and_asks_the_named_bot():
    run = hbj(
        "advise", "-", "--json", "--bot", "caller", stdin=f"[1]\n{EXAMPLE}[2]\n{BEFORE_LAST_CALL}"
    )
    assert json_lines(run) == [{"actor": "p1", "policy": {"cc": 1.0}, "hand": 2}]
    assert (run.returncode, run.stderr) == (0, "hbj: no advice for hand 1: it is over\n")


def test_advice_in_words_sums_up_many_sizes():
    run = hbj("advise", "-", "--bot", "random", stdin=BEFORE_LAST_CALL)
    assert "p1 with A♠ J♠, soft 21" in run.stdout
    assert "33.3%  raise to 240 (or up to 400)" in run.stdout


def test_advice_needs_the_players_own_cards():
    run = hbj("advise", "-", "--json", stdin=BEFORE_LAST_CALL.replace("As", "??"))
    assert (run.returncode, json_lines(run)[0]["code"]) == (1, "unknown_cards")
