import subprocess

import pytest

from tests.cli.terminal import Terminal
from tests.helpers import HBJ, hbj
from tests.server.live import LiveServer, Program, rigged

# Whoever calls the big blind is all-in.
SUDDEN_DEATH = {"stack": 20, "levels": [{"big_blind": 20, "hands": 1}], "pace": "instant"}


@pytest.fixture
def north(tmp_path):
    """Whoever is dealt to first has 20, and wins."""
    with LiveServer(tmp_path, rigged("Ks Qs", "9d 8d", "7c 6c")) as server:
        yield Program(server, "North")


def open_tournament(host, **settings):
    return f"{host.server.url}/r/{host.host(kind='tournament', **settings)}"


def entry_of(host, name):
    standings = host.http.get(f"/rooms/{host.room}/lobby").json()["standings"]
    return next((entry for entry in standings if entry["name"] == name), None)


def test_a_script_registers_waits_and_plays_to_its_place(north):
    link = open_tournament(north, players=4, seats=2, bots=["caller"] * 3, **SUDDEN_DEATH)
    command = [*HBJ, "join", link, "--name", "South"]
    south = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    south.stdin.write("call\nstand\n" * 40)
    south.stdin.flush()
    assert any("You are registered" in line for line in south.stdout)
    north.do("start")
    text, _ = south.communicate(timeout=30)
    assert "You are seated at table" in text
    assert "Level 1: 1 hand left | You are 1st of 4 | 1 paid" in text
    assert "The tournament is over:" in text
    place = entry_of(north, "South")["place"]
    assert text.splitlines()[-1].startswith(("You finish in", "You tie for", "You win the"))
    assert ("Your prize is 400 chips." in text) == (place == 1)


def test_quitting_before_the_start_gives_the_place_back(north):
    text = hbj("join", open_tournament(north), "--name", "South", stdin="quit\n").stdout
    assert "You have left, and are not registered." in text
    assert entry_of(north, "South") is None


def test_quitting_after_the_start_sits_out_and_joining_again_comes_back(north):
    link = open_tournament(north, players=2, sit=True, start_when_full=True, clock=None)
    south = Terminal("join", link, "--name", "South")
    south.wait_for("You are 1st of 2")
    north.do("pause").do("next_level")
    south.wait_for("Level 2: ante")
    assert "You are sitting out. Your chips stay in play" in south.last_words("q")
    assert entry_of(north, "South")["sitting_out"]
    again = Terminal("join", link)
    north.wait_for(lambda view: not any(seat and seat["sitting_out"] for seat in view["seats"]))
    again.wait_for("Level 2:")
    north.do("end", now=True)
    assert "Your prize is 100 chips." in again.last_words("")


def test_a_player_who_is_out_may_re_enter_or_watch(north):
    terms = {"late_entry": 5, "re_entries": 2, "clock": None, "pace": "instant"}
    link = open_tournament(north, players=3, bots=["caller"] * 2, start_when_full=True, **terms)
    south = Terminal("join", link, "--name", "South")
    south.wait_for("[f] fold")
    member = entry_of(north, "South")["member"]
    north.do("pause").do("withdraw", member=member)
    south.wait_for("The host withdrew you, and you are watching.")
    north.do("readmit", member=member)
    south.wait_for("[y] re-enter  [n] watch")
    south.press("y", "South re-enters.")
    north.do("withdraw", member=member).do("readmit", member=member)
    south.wait_for("[y] re-enter")
    south.press("n", "You are out. You are watching table 1.")
    assert "2 players left" in south.text
    assert "You are out in 3rd place so far." in south.last_words("q")


def test_the_deciding_hand_stays_on_the_terminal(north):
    link = open_tournament(north, players=2, bots=["caller"] * 2, **SUDDEN_DEATH)
    watcher = Terminal("join", link, "--name", "South", "--watch")
    watcher.wait_for("You are watching; 2 of 2 places are taken.")
    north.do("start")
    goodbye = watcher.last_words("").rpartition("\x1b[?1049l")[2]
    assert "(20 beats 17)" in goodbye
    assert "came first." in goodbye
