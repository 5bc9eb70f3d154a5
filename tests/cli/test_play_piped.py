import os
import re

from holdem_blackjack import Showed
from holdem_blackjack.records import load, replay
from tests.helpers import hbj

CALL_DOWN = "call\nstand\n" * 300
# With this seed the player is the small blind against one caller, and so acts first.
HEADS_UP = ("play", "--opponents", 1, "--bot", "caller", "--seed", 2)


def test_whole_hands_are_played_saved_and_summed_up(tmp_path):
    path = tmp_path / "mine.hbj"
    run = hbj("play", "--seed", 1, "--hands", 6, "--save", path, stdin=CALL_DOWN)
    assert run.returncode == 0
    assert "\x1b" not in run.stdout
    assert max(len(line) for line in run.stdout.splitlines() if str(path) not in line) <= 80
    records, net = load(path), 0
    for record in records:
        hand, me = replay(record), record.players.index("You")
        shown = {event.player for event in hand.history if isinstance(event, Showed)}
        net += hand.stacks[me] - hand.starting_stacks[me]
        assert [cards[0] is None for cards in hand.cards] == [
            player != me and player not in shown for player in range(6)
        ]
        assert record.extra["_bots"] == ["odds" * (player != me) for player in range(6)]
    assert len(records) == 6
    assert f"Net: {net:+,} chips" in run.stdout


def test_a_seed_repeats_the_game_and_no_seed_does_not():
    def game(*seed):
        return hbj("play", "--hands", 2, *seed, stdin=CALL_DOWN).stdout

    assert game("--seed", 9) == game("--seed", 9)
    assert game() != game()


def test_a_hint_is_for_the_bots_who_are_there_and_takes_no_turn():
    text = " ".join(hbj(*HEADS_UP, stdin="hint\nraise 40\nquit\n").stdout.split())
    assert re.search(r"Hint: (fold|call 10|raise to 40)\. .* like the caller bot\.", text)
    assert "You raise to 40." in text


def test_a_typo_or_a_refusal_asks_again():
    typed = "cal\n\x1b[2J\ncheck\nraise 41\nhit\n" + "x" * 5000 + "\nRaise 40\r\nquit\n"
    text = hbj(*HEADS_UP, stdin=typed).stdout
    for expected in (
        'did you mean "call"?',
        "You cannot check: it is 10 to call.",
        "You can only raise to 40.",
        "not the draw.",
        "A line may be at most 1,000 characters.",
        "You raise to 40.",
    ):
        assert expected in text
    assert "\x1b" not in text


def test_a_free_fold_asks_first():
    assert "You fold." not in hbj(*HEADS_UP, stdin="call\nfold\n").stdout
    text = hbj(*HEADS_UP, stdin="call\nfold\nfold\n").stdout
    assert text.index("Check instead?") < text.index("You fold.")


def test_round_3_takes_any_amount_in_the_spread():
    text = hbj(*HEADS_UP, stdin="call\ncheck\nstand\nraise 201\nraise 137\n").stdout
    assert "The most you can bet is 200." in text
    assert "Heron calls 137." in text


def test_all_in_is_understood():
    assert "You raise to 25, all-in." in hbj(*HEADS_UP, "--stack", 30, stdin="all in\n").stdout


def test_the_end_of_input_calls_off_the_hand_and_saves_nothing_of_it(tmp_path):
    run = hbj(*HEADS_UP, "--save", tmp_path / "mine.hbj", stdin="fold\n")
    assert "You played 1 hand" in run.stdout
    assert "leave with 1,985" in run.stdout
    assert "called off" in run.stdout
    assert len(load(tmp_path / "mine.hbj")) == 1


def test_a_broke_player_rebuys_and_the_summary_counts_it():
    text = hbj(*HEADS_UP, "--stack", 25, "--hands", 20, stdin=CALL_DOWN).stdout
    rebuys = text.count("You are out of chips")
    assert rebuys > 1
    assert f"You bought in for {25 * (rebuys + 1)} ({rebuys} rebuys)" in text
    assert "Heron rebuys for 25." in text


def test_stakes_follow_the_big_blind_and_help_shows_the_tables_own_rules():
    text = hbj(*HEADS_UP, "--big-blind", 100, "--charlie", 5, "--spread", "1-3", stdin="?\n").stdout
    assert "ante 25, blinds 50/100" in text
    assert re.search(r"Charlie +5 cards", text)
    assert "from 100 to 300" in text


def test_input_saved_by_windows_and_an_ascii_terminal_both_work():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    text = hbj(*HEADS_UP, stdin="call\r\ncheck\r\n".encode("utf-16"), env=environment).stdout
    assert "You call 10." in text
    assert "You check." in text


def test_a_file_that_cannot_be_saved_to_stops_the_game_before_it_starts(tmp_path):
    run = hbj("play", "--save", tmp_path / "no" / "such.hbj")
    assert (run.returncode, run.stdout) == (1, "")
    assert "cannot write it" in run.stderr
