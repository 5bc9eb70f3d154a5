import json
import shutil
import signal
import subprocess

import httpx
import pytest

from holdem_blackjack import GameError
from holdem_blackjack.cli.join.logins import Login, Logins
from tests.cli.terminal import Terminal
from tests.helpers import DATA, HBJ, hbj
from tests.server.live import LiveServer, Program, rigged
from tests.server.process import ServerProcess


@pytest.fixture
def north(tmp_path):
    """The host, seated at a running table with a seat to spare."""
    with LiveServer(tmp_path, rigged("Ks 9s", "As 5s 5d")) as server:
        north = Program(server, "North")
        north.link = f"{server.url}/r/{north.host(seats=2, sit=True, start=True)}"
        yield north


def test_serve_keeps_its_games_in_the_data_folder_and_closes_on_ctrl_c(data_folder):
    with ServerProcess(stderr=subprocess.PIPE) as server:
        assert httpx.get(f"{server.url}/healthz", trust_env=False).status_code == 200
        Program(server, "North").host()
        server.process.send_signal(signal.SIGINT)
        goodbye, complaints = server.process.communicate()
    assert (server.process.returncode, complaints) == (0, "")
    assert "Every game is saved" in goodbye
    [database] = data_folder.rglob("rooms.db")
    assert database.stat().st_mode & 0o077 == 0
    assert "hbj serve --lan" in server.welcome


def test_serve_prints_a_qr_code_of_the_address_to_share():
    with ServerProcess("--public-url", "https://example.org/cards") as server:
        assert "https://example.org/cards/" in server.welcome
        assert "█" in server.welcome


def test_a_port_in_use_is_explained(north):
    run = hbj("serve", "--no-browser", "--port", north.server.port)
    assert run.returncode == 1
    assert f"cannot open port {north.server.port}: it is in use" in run.stderr


@pytest.mark.parametrize(
    ("db", "message"),
    [
        (".", "it is not a file"),
        (DATA / "formats" / "hands-1.hbj", "file is not a database"),
        ("sqlite://", "--db needs a file"),
        ("nosuch://name:secret@/x", "SQLite file or in PostgreSQL"),
    ],
)
def test_a_database_that_will_not_do_is_explained(db, message):
    run = hbj("serve", "--no-browser", "--port", 0, "--db", db)
    assert run.returncode == 1
    assert message in run.stderr
    assert "secret" not in run.stderr


def test_join_plays_at_the_same_table_from_a_pipe(north):
    command = [*HBJ, "join", north.link, "--name", "South"]
    south = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    south.stdin.write("check\ncheck\nhit\nstand\nraise 999\nraise 137\nsay [b]gg\nquit\n")
    south.stdin.flush()
    north.act("cc").do("chat", text="hello").act("cc").act("stand").act("cc").act("cc")
    text, _ = south.communicate(timeout=30)
    for expected in (
        "North: hello",
        "You draw 5♦: soft 21.",
        "The most you can bet is 200.",
        "You win 324 (21 beats 19).",
        "Your net in this game is +162 chips.",
    ):
        assert expected in text
    north.catch_up()
    assert "[b]gg" in [line["text"] for line in north.view["chat"]]
    assert north.view["seats"][1] is None


def test_join_that_quits_at_once_leaves_no_seat_behind(north):
    north.do("pause")
    assert "You have left" in hbj("join", north.link, "--name", "South", stdin="quit\n").stdout
    north.catch_up()
    assert north.view["seats"][1] is None


def test_join_takes_keys_survives_a_restart_and_comes_back_to_its_seat(tmp_path):
    with LiveServer(tmp_path, rigged("Ks 9s", "As 5s")) as server:
        north = Program(server, "North")
        link = f"{server.url}/r/{north.host(sit=True, start=True)}"
        south = Terminal("join", link)
        south.wait_for("Your name:")
        south.press("South\r", "[Round 1]")
        north.act("cbr 40")
        south.wait_for("[c] call 20")
        assert "Clock:" in south.text
    south.wait_for("Reconnecting")
    with LiveServer(tmp_path, rigged("Ks 9s", "As 5s"), port=server.port):
        south.wait_for("Connected again")
        south.press("tquick fold?\r", "South: quick fold?")
        south.press("c", "[Round 2]")
        assert "Your seat is kept" in south.last_words("\x03")
        again = Terminal("join", link)
        again.wait_for("soft 16")
        north.enter(north.room).do("end", now=True)
        assert "The game is over." in again.last_words("")


@pytest.mark.parametrize(
    ("path", "message"),
    [("/r/nowhere", "no such game"), ("/", "is not a game's link"), ("/x/r/abc", "Not Found")],
)
def test_a_bad_link_is_explained(north, path, message):
    run = hbj("join", north.server.url + path, "--name", "South")
    assert run.returncode != 0
    assert message in run.stderr


def test_a_locked_or_closed_room_is_explained(north, tmp_path):
    north.do("lock")
    assert "has locked this game" in hbj("join", north.link, "--name", "South").stderr
    with LiveServer(tmp_path) as closed:
        pass
    assert "cannot reach" in hbj("join", f"{closed.url}/r/abc", "--name", "South").stderr


def test_logins_of_format_1_still_open(tmp_path):
    logins = Logins(shutil.copy(DATA / "formats" / "logins-1.json", tmp_path / "logins.json"))
    logins.remember(Login("http://other/", "South", "second"))
    assert logins.find("http://127.0.0.1:8021/", None).token == "first"
    assert json.loads((tmp_path / "logins.json").read_text())["format"] == 1
    assert (tmp_path / "logins.json").stat().st_mode & 0o077 == 0
    (tmp_path / "logins.json").write_text('{"format": 2}')
    with pytest.raises(GameError, match="newer version"):
        logins.remember(Login("http://other/", "South", "third"))
