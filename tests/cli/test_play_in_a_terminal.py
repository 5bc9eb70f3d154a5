import pytest

from holdem_blackjack.records import load
from tests.cli.terminal import Terminal

HEADS_UP = "--opponents 1 --bot caller --seed 2"


@pytest.fixture
def start():
    terminals = []

    def start(options, speed="instant"):
        terminals.append(Terminal("play", "--speed", speed, *options.split()))
        return terminals[-1]

    yield start
    for terminal in terminals:
        terminal.child.close(force=True)


def test_a_hand_is_played_with_single_keys(start, tmp_path):
    game = start(f"{HEADS_UP} --save {tmp_path}/mine.hbj")
    game.wait_for("[f] fold  [c] call 10  [r] raise to 40")
    game.press("x", "Press one of the keys in brackets.")
    game.press("?", "Hands, best first")
    game.press(" ", "[c] call 10")
    game.press("a", "Hint: ")
    game.press(" ", "[c] call 10")
    game.press("C", "[c] check  [r] bet 40")
    game.press("f", "Check instead?")
    game.press("c", "[h] hit  [s] stand")
    game.press("s", "[r] bet 40-200  [p] pot 50  [m] max 200")
    game.press("r999\r", "The most you can bet is 200.")
    game.press("r118\x7f7\x1b[A", "[Enter] bet 137")
    game.press("\r", "[Enter] next hand")
    assert "Heron calls 137." in game.text
    assert "beats" in game.text
    assert "You played 1 hand" in game.last_words("q")
    assert "p1 cbr 137" in load(tmp_path / "mine.hbj")[0].actions


@pytest.mark.parametrize("key", ["\x03", "\x04"], ids=["Ctrl-C", "Ctrl-D"])
def test_leaving_restores_the_terminal_and_sums_up(start, tmp_path, key):
    game = start(f"{HEADS_UP} --save {tmp_path}/mine.hbj")
    game.wait_for("[c] call 10")
    game.press("f", "[Enter] next hand")
    game.press("\r", "Hand 2")
    goodbye = game.last_words(key)
    assert "\x1b[?1049l" in goodbye
    assert "Net: -15 chips" in goodbye
    assert len(load(tmp_path / "mine.hbj")) == 1


def test_a_double_tap_answers_one_question(start):
    game = start(HEADS_UP)
    game.wait_for("[c] call 10")
    game.press("cc", "[c] check")
    assert "[Round 2]" in game.text


def test_nine_players_fit_80_by_24_without_colour(start):
    game = start("--opponents 8 --bot caller --seed 2 --no-color")
    game.wait_for("[f] fold")
    game.press("f", "[Enter] next hand")
    assert game.screen.display[0].startswith("Hand 1")
    assert all(name in game.text for name in ("Heron", "Wren", "You", "wins", "split"))
    cells = [cell for row in game.screen.buffer.values() for cell in row.values()]
    assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}


def test_a_folded_hand_still_counts_when_the_player_leaves_while_watching(start):
    game = start("--opponents 2 --bot caller --seed 2 --watch", speed="slow")
    game.wait_for("[f] fold")
    game.press("f", "[Space] skip ahead")
    assert "You played 1 hand" in game.last_words("q")


def test_a_broke_player_is_offered_a_rebuy(start):
    game = start(f"{HEADS_UP} --stack 5")
    while "rebuy for 5" not in game.text:
        game.wait_for("[s] stand")
        game.press("s", "[Enter] next hand")
        game.press("\r", "[s] stand", "[y] rebuy for 5")
    game.press("y", "[s] stand")
    assert "(1 rebuy)" in game.last_words("q")


def test_a_full_tournament_table_fits_with_its_level_and_ends_in_the_standings(start, tmp_path):
    structure = tmp_path / "quick.toml"
    structure.write_text("stack = 20\nlevels = [{ big_blind = 20, hands = 1 }]")
    game = start(f"--tournament --opponents 8 --seats 9 --seed 1 --structure {structure}")
    game.wait_for("[f] fold", "[s] stand")
    assert game.screen.display[0].startswith("Hand 1: ante 5, blinds 10/20")
    assert game.screen.display[1].startswith("Level 1: 1 hand left | You are 1st of 9 | 3 paid")
    while "[Enter] finish" not in game.text:
        key = "\r" if "next hand" in game.text else "s" if "[s] stand" in game.text else "c"
        game.press(key, "[f] fold", "[s] stand", "[Enter]")
    assert "prize" in game.text
    assert "Prize in chips" in game.last_words("\r")


def test_plain_mode_takes_typed_words(start):
    game = start(f"{HEADS_UP} --plain")
    game.wait_for("[c] call 10")
    game.press("fold\r", "Press Enter to go on")
    assert "\x1b[?1049h" not in game.output
    assert "You played 1 hand" in game.last_words("quit\r")
