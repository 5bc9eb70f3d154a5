"""`hbj join` when a command, a reply or the seat itself is lost."""

import signal
from contextlib import closing

import pytest

from tests.bots.samples import eventually, sample
from tests.cli.relay import Relay
from tests.cli.stopping import Job
from tests.cli.terminal import Terminal
from tests.helpers import hbj
from tests.server.live import LiveServer, Program, rigged

SOUTH = 1


@pytest.fixture
def north(tmp_path):
    with LiveServer(tmp_path, rigged("Ks 9s", "2s 3s 4s 5s")) as server:
        north = Program(server, "North")
        north.host(seats=3, sit=True, start=True, pace="instant")
        yield north


@pytest.fixture
def relay(north):
    with closing(Relay(north.server.port)) as relay:
        yield relay


def join(url, north, *options):
    return Terminal("join", f"{url}/r/{north.room}", "--plain", *options)


def said(view):
    return [line["text"] for line in view["chat"] if line["name"]]


@pytest.mark.parametrize("lost", ["commands", "replies"])
def test_what_was_typed_is_done_once(north, relay, lost):
    south = join(relay.url, north, "--name", "South")
    south.wait_for("Hand 1")
    relay.loses = {lost}
    south.child.send("say hello\r")
    relay.recover_after_a_loss()
    south.wait_for("South: hello")
    north.act("cbr 40")
    south.wait_for("[c] call 20")
    relay.loses = {lost}
    south.child.send("call\r")
    relay.recover_after_a_loss()
    north.act("cc")
    south.wait_for("[c] check")
    relay.loses = {lost}
    south.child.send("quit\r")
    relay.recover_after_a_loss()
    assert "You have left the table." in south.last_words("")
    assert "has passed" not in south.output
    north.catch_up()
    assert said(north.view) == ["hello"]


def give_the_seat_away(north):
    north.catch_up()
    away = north.wait_for(lambda view: not view["seats"][SOUTH]["connected"])["seats"][SOUTH]
    link = north.http.post(f"/rooms/{north.room}/links", json={"member": away["member"]})
    return link.json()["url"]


def test_a_seat_given_away_shows_no_card_and_can_be_taken_back(north, tmp_path):
    first = join(north.server.url, north, "--name", "South")
    first.wait_for("Hand 1")
    first.last_words("\x03")
    with pytest.MonkeyPatch.context() as another_device:
        another_device.setenv("XDG_DATA_HOME", str(tmp_path / "second"))
        second = Terminal("join", give_the_seat_away(north), "--plain")
    second.wait_for("dealt to another device")
    assert "2♠" not in second.output
    again = join(north.server.url, north, "--name", "South")
    again.wait_for("[y] take the seat back")
    again.press("y\r", "took the seat back")
    north.act("cbr 40")
    again.wait_for("[c] call 20")
    assert "2♠" in again.text
    assert sum(map(bool, north.view["seats"])) == 2
    again.last_words("quit\r")
    second.last_words("quit\r")


def test_a_bot_leaves_its_seat_where_the_host_put_it(north, relay, tmp_path):
    with Job(tmp_path, "join", f"{relay.url}/r/{north.room}", "--bot", sample("Calm")) as job:
        north.wait_for(lambda view: view["hand"])
        with job.stopped():
            relay.cut()
            code = give_the_seat_away(north).partition("#claim=")[2]
            assert (
                Program(north.server, "East").http.post("/claims", json={"code": code}).is_success
            )
        eventually(lambda: "Join again to take it back." in job.output)
        job.process.send_signal(signal.SIGINT)
        job.finish()
    north.catch_up()
    assert sum(map(bool, north.view["seats"])) == 2
    assert not any("took the seat back" in line["text"] for line in north.view["chat"])


def test_a_hand_that_is_called_off_is_said_to_be(north):
    south = join(north.server.url, north, "--name", "South")
    south.wait_for("Hand 1")
    north.do("end", now=True)
    assert south.last_words("").count("called off") == 1


def test_a_restore_is_told_to_those_who_stay_and_to_those_who_reconnect(tmp_path):
    database, backup = ("--db", tmp_path / "rooms.db"), tmp_path / "backup.db"
    with LiveServer(tmp_path) as server:
        north = Program(server, "North")
        north.host(seats=3, sit=True, start=True)
        south = join(server.url, north, "--name", "South")
        south.wait_for("Hand 1")
        assert hbj("db", "backup", backup, *database).returncode == 0
        east = join(server.url, north, "--name", "East")
        east.wait_for("Hand 1")
    restore = hbj("db", "restore", backup, *database, "--replace")
    assert restore.returncode == 0, restore.stderr
    with LiveServer(tmp_path, port=server.port):
        south.wait_for("restored from a backup")
        south.last_words("\x03")
        east.child.expect("the server does not know your login any more; join again")
        again = join(server.url, north, "--name", "South")
        again.wait_for("a restored backup took this game back to its start")
        again.last_words("quit\r")
