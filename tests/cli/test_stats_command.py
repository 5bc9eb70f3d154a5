import csv
import json
import os

import pytest

from holdem_blackjack import Dealer, Hand
from holdem_blackjack.bots import play_hand
from holdem_blackjack.records import HandRecord, dumps, load
from tests.coach.folds import folds
from tests.helpers import DATA, EXAMPLE, hbj


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """A file of 40 hands in which North changes position, and what North won."""
    draw, records, won = Dealer(5).draw, [], 0
    for number in range(40):
        hand, north = play_hand(Hand([2000, 2000]), ["caller"] * 2, draw), number % 2
        names = ["South", "North"] if north else ["North", "South"]
        records.append(HandRecord.of(hand, players=names))
        won += hand.stacks[north] - 2000
    path = tmp_path_factory.mktemp("stats") / "game.hbj"
    path.write_text(dumps(records))
    return path, won / 20


def test_json_follows_a_name_from_seat_to_seat_and_counts_a_hand_in_two_files_once(game):
    path, won = game
    run = hbj("stats", path, "-", "--player", "north", "--json", stdin=dumps(load(path)[25:]))
    stats = json.loads(run.stdout)
    assert (run.returncode, stats["hands"], stats["net"]["total_bb"]) == (0, 40, won)
    assert stats["copies"] == 15 and "left out 15 hands: already counted" in run.stderr
    assert [position["hands"] for position in stats["positions"]] == [20, 20]
    entering = stats["rates"][0]
    assert (entering["name"], entering["times"], entering["chances"]) == ("enter", 20, 40)


def test_habits_lead_the_report_with_their_cost_and_their_sample():
    run = hbj("stats", "-", "--habits", stdin=dumps(folds("As 6s " * 30)))
    _, habit, sentence, *rest = run.stdout.splitlines()
    assert habit.startswith("1. Folding good cards: ")
    assert habit.endswith(", from 30 mistakes in 60 hands")
    assert sentence.strip() == "You fold before the draw with cards worth playing."
    assert "No clear change: the two halves of these hands differ by no more than chance." in rest


def test_a_hand_that_ends_at_my_fold_has_the_result_of_its_review():
    path = DATA / "faults" / "ends-at-my-fold.hbj"
    assert json.loads(hbj("stats", path, "--json").stdout)["net"]["total_bb"] == -4.25
    assert hbj("review", path).stdout.startswith("Hand 1 (p1 -4.25 BB)\n")


def test_csv_has_the_same_figures(game):
    path, won = game
    rows = list(csv.DictReader(hbj("stats", path, "--csv").stdout.splitlines()))
    last = {row["statistic"]: row for row in rows if row["position"] == "All"}
    assert float(last["net_bb"]["value"]) == won
    assert float(last["net_bb_per_hand"]["value"]) == pytest.approx(won / 40, abs=1e-4)
    assert [last["raise"][key] for key in ("sample", "value", "meaningful")] == [
        "40",
        "0.0",
        "True",
    ]
    assert 0 < float(last["raise"]["expert"]) < 1


def test_the_report_fits_a_plain_terminal_and_marks_what_means_little(game):
    path, won = game
    run = hbj("stats", path, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert run.stdout.startswith(f"40 hands as North, in big blinds\nWon {won:+.1f}.")
    assert max(map(len, run.stdout.splitlines())) <= 80
    rows = {line.strip("| ")[:5]: line for line in run.stdout.splitlines() if "% to" in line}
    assert "50% ?" in rows["Enter"]
    assert "?" not in rows["Raise"] and " less" in rows["Raise"]
    assert "* winnings   o luck-adjusted" in run.stdout


def test_a_bad_hand_is_named_and_the_rest_still_count():
    unfinished = EXAMPLE.replace(', "p1 cc",\n]', "]")
    hands = [EXAMPLE, EXAMPLE.replace("p2 f", "p2 hit"), unfinished, EXAMPLE]
    text = "".join(f"[{number}]\n{hand}" for number, hand in enumerate(hands, 1))
    run = hbj("stats", "-", "--player", "p3", "--json", stdin=text)
    stats = json.loads(run.stdout)
    assert (run.returncode, stats["hands"], stats["net"]["total_bb"]) == (1, 2, -24.5)
    assert "hand 2 (line 16), action 6: p2 cannot hit" in run.stderr
    assert "left out 1 hand: unfinished" in run.stderr


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        (["--player", "Wset"], 1, 'the cards of "Wset"; --player may be "North" or "South"'),
        (["--json", "--csv"], 2, "choose --json or --csv"),
    ],
)
def test_a_wrong_option_is_explained(game, options, status, message):
    run = hbj("stats", game[0], *options)
    assert (run.returncode, run.stdout) == (status, "")
    assert message in run.stderr
