"""`hbj join` stays who it was."""

import pytest

from holdem_blackjack.cli.join.logins import Login, Logins
from tests.cli.terminal import Terminal
from tests.helpers import hbj
from tests.server.live import LiveServer, Program


def join(link, *options):
    run = hbj("join", link, "--watch", *options, stdin="quit\n")
    assert run.returncode == 0, run.stderr
    return run.stdout


def games_of(server, name):
    token = Logins().find(f"{server.url}/", name).token
    return [game["id"] for game in Program(server, "", token).http.get("/me").json()["rooms"]]


def test_a_login_outlasts_another_database_and_follows_its_own_to_another_port(tmp_path):
    with LiveServer(tmp_path / "club") as club:
        room = Program(club, "North").host()
        join(f"{club.url}/r/{room}", "--name", "Ann")
    with LiveServer(tmp_path / "trial", port=club.port) as trial:
        join(f"{trial.url}/r/{Program(trial, 'North').host()}")
        with LiveServer(tmp_path / "club") as moved:
            second = Program(moved, "North").host()
            join(f"{moved.url}/r/{second}")
            assert games_of(moved, "Ann") == [second, room]


@pytest.mark.parametrize(
    ("saved", "asked", "is_sent"),
    [
        ("http://localhost:8021/", "http://localhost:8022/", True),
        ("http://[::1]:8021/#bot", "http://[::1]:8022/#bot", True),
        ("http://192.168.1.5:8021/", "http://192.168.1.6:8021/", False),
        ("http://192.168.1.5:8021/", "http://192.168.1.5:8022/#bot", False),
        ("https://localhost:8021/", "http://localhost:8022/", False),
        ("http://tunnel.example:4001/", "http://tunnel.example:4002/", False),
    ],
)
def test_a_token_goes_to_another_port_only_of_the_same_nearby_computer(saved, asked, is_sent):
    Logins().remember(login := Login(saved, "Ann", "secret"))
    assert Logins().to_try(asked, None) == [login] * is_sent


@pytest.fixture
def two_anns(tmp_path):
    """The terminal has a game as Ann, and another Ann has made a link to a game of her own."""
    with LiveServer(tmp_path) as server:
        first, browser = Program(server, "North").host(), Program(server, "Ann")
        join(f"{server.url}/r/{first}", "--name", "Ann")
        link = browser.http.post("/me/links", json={"room": browser.host()}).json()["url"]
        yield server, first, browser.room, link


def test_a_device_link_asks_before_it_merges(two_anns):
    server, first, second, link = two_anns
    asked = Terminal("join", link, "--watch")
    asked.wait_for("with 1 game")
    asked.child.send("\r")
    asked.child.expect("still unused")
    asked.child.close()
    assert games_of(server, "Ann") == [first]
    again = Terminal("join", link, "--watch")
    again.wait_for("[m/k/C]")
    again.press("m\r", "Ann's game")
    again.last_words("q")
    assert set(games_of(server, "Ann")) == {first, second}


def test_a_device_link_with_nobody_to_ask_keeps_both(two_anns):
    server, first, second, link = two_anns
    assert "--name 'Ann 2'" in join(link)
    assert (games_of(server, "Ann 2"), games_of(server, None)) == ([first], [second])
