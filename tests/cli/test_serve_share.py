"""`hbj serve --share`, against a stand-in for `cloudflared`."""

import json
import os
import shlex
import signal
import sys
from pathlib import Path
from types import SimpleNamespace

import httpx
import psutil
import pytest
from websockets.exceptions import InvalidStatus

from holdem_blackjack.cli.serve import cloudflared, sharing
from holdem_blackjack.server import limits
from tests.cli.terminal import Terminal
from tests.server.adapters import WIFI, plug_in
from tests.server.live import Program
from tests.server.operating import call_down, eventually, get

# These go only into headers. The ranges kept for examples would not count as the internet's.
ANN, BEN = "100.128.0.1", "100.128.0.2"


class StandIn:
    def __init__(self, folder):
        self.folder, self.program = folder, folder / "cloudflared"
        command = shlex.join(
            [sys.executable, "-IS", str(Path(__file__).with_name("cloudflared.py"))]
        )
        self.program.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        self.program.chmod(0o755)
        (folder / "runs").touch()
        self.plan("")

    def plan(self, words):
        (self.folder / "plan").write_text(words)

    @property
    def runs(self):
        return [json.loads(line) for line in (self.folder / "runs").read_text().splitlines()]

    @property
    def running(self):
        return [run["pid"] for run in self.runs if psutil.pid_exists(run["pid"])]

    def entrance(self):
        """Where the latest run's visitors connect, in place of its public address."""
        eventually(lambda: self.runs)
        return SimpleNamespace(url=f"http://127.0.0.1:{self.runs[-1]['port']}", programs=[])


@pytest.fixture(autouse=True)
def stand_in(tmp_path, monkeypatch):
    # Nothing else is on the PATH, so a real cloudflared can never be run.
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("STAND_IN", str(tmp_path))
    monkeypatch.setattr(sharing, "SECONDS_FOR_DNS", 0)
    monkeypatch.setattr(sharing, "FIRST_PAUSE", 0.01)
    yield (program := StandIn(tmp_path))
    for pid in (left := program.running):
        os.kill(pid, signal.SIGKILL)
    assert not left


def link_of(host):
    return host.http.get(f"/rooms/{host.room}").json()["url"]


def wait_for_link(host, run):
    eventually(lambda: link_of(host) == f"https://run-{run}.trycloudflare.com/r/{host.room}")


def sign_up(server, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    options = {"json": {"name": "Ann"}, "headers": headers, "trust_env": False, "verify": False}
    return httpx.post(f"{server.url}/api/v1/guests", **options)


def test_a_friend_plays_through_the_tunnel_until_ctrl_c(stand_in, monkeypatch):
    monkeypatch.setenv("TUNNEL_LOGLEVEL", "fatal")
    terminal = Terminal("serve", "--share", "--no-browser", "--port", "0")
    try:
        terminal.wait_for("Ctrl-C")
        assert "For everyone:      https://run-0.trycloudflare.com/" in terminal.output
        here = terminal.output.split("On this computer:")[1].split()[0].rstrip("/")
        host = Program(SimpleNamespace(url=here, programs=[]), "North")
        friend = Program(stand_in.entrance(), "South")
        friend.enter(host.host(seats=2, sit=True, pace="instant")).do("sit")
        wait_for_link(host, 0)
        host.do("start").wait_for(lambda view: view["hand"])
        friend.wait_for(lambda view: view["hand"])
        call_down(host, friend)
        told = terminal.output + terminal.last_words("\x03")
    finally:
        terminal.child.close(force=True)
    assert "Every game is saved" in told and "cut off" not in told and host.room not in told
    assert len(stand_in.runs) == 1


LOCAL_CLAIMS = [
    {},
    {"Host": "localhost", "X_Forwarded_For": "127.0.0.1", "X_Forwarded_Proto": "http"},
    {"CF_Connecting_IP": "127.0.0.1"},
    {"CF_Connecting_IP": "::ffff:127.0.0.1"},
    {"CF_Connecting_IP": "192.168.1.7"},
    {"CF_Connecting_IP": "localhost"},
]


def test_a_visitor_is_never_this_computer(serve, stand_in, monkeypatch):
    def visit(server):
        tunnel = stand_in.entrance()
        assert get(server, "/metrics").status_code == 200
        assert [sign_up(server).status_code for _ in range(2)] == [200, 200]
        friend = Program(tunnel, "South")
        for claims in LOCAL_CLAIMS:
            assert get(tunnel, "/metrics", **claims).status_code == 403
            assert sign_up(tunnel, **claims).status_code == 429
        host = Program(server, "North")
        with pytest.raises(InvalidStatus, match="429"):
            friend.open_socket(host.host())
        host.disconnect()

    monkeypatch.setattr(limits, "NEW_GUESTS", limits.Rate(1, 0))
    monkeypatch.setattr(limits, "SOCKETS_PER_ADDRESS", 0)
    assert serve("--share", UNLIMITED_ADDRESSES="127.0.0.1,192.168.0.0/16", visit=visit)[0] == 0


def test_the_tunnels_port_is_not_local_even_before_its_address_is_known(
    serve, stand_in, monkeypatch
):
    def visit(server):
        eventually(lambda: stand_in.runs)
        tunnel = SimpleNamespace(url=stand_in.runs[0]["url"])
        assert WIFI[2] in get(server, "/api/v1/lan").text
        assert get(tunnel, "/api/v1/lan").json()["addresses"] == []

    plug_in(monkeypatch, WIFI)
    stand_in.plan("blocked")
    assert serve("--share", "--lan", visit=visit)[0] == 0


@pytest.mark.parametrize("proxies", ["10.0.0.5", "0.0.0.0/0"])
def test_each_visitor_has_their_own_limits_and_a_secure_cookie(
    serve, stand_in, monkeypatch, proxies
):
    def visit(server):
        tunnel = stand_in.entrance()
        assert "Secure" in sign_up(tunnel, X_Test_Address=ANN).headers["set-cookie"]
        assert sign_up(tunnel, X_Test_Address=ANN, X_Forwarded_For=BEN).status_code == 429
        assert sign_up(tunnel, X_Test_Address=BEN).status_code == 200
        assert "Secure" not in sign_up(server).headers["set-cookie"]

    monkeypatch.setattr(limits, "NEW_GUESTS", limits.Rate(1, 0))
    assert serve("--share", TRUSTED_PROXIES=proxies, visit=visit)[0] == 0


@pytest.mark.parametrize(
    ("ending", "cause"),
    [(signal.SIGKILL, "cloudflared has stopped"), (signal.SIGUSR1, "Cloudflare has closed")],
)
def test_a_lost_tunnel_is_replaced_and_the_game_goes_on(serve, stand_in, caplog, ending, cause):
    def visit(server):
        host = Program(server, "North")
        host.host()
        wait_for_link(host, 0)
        os.kill(stand_in.runs[0]["pid"], ending)
        wait_for_link(host, 2)
        assert stand_in.running == [stand_in.runs[2]["pid"]]
        Program(stand_in.entrance(), "South").enter(host.room).do("sit").disconnect()
        host.disconnect()

    stand_in.plan("works offline works")
    status, told = serve("--share", visit=visit)
    assert status == 0 and "new address" in told and "https://run-2.trycloudflare.com/" in told
    assert cause in caplog.text and "no such host" in caplog.text


def test_a_dead_address_is_not_handed_out(serve, stand_in):
    def visit(server):
        host = Program(server, "North")
        host.host()
        wait_for_link(host, 0)
        os.kill(stand_in.runs[0]["pid"], signal.SIGKILL)
        eventually(lambda: len(stand_in.runs) == 2)
        assert link_of(host).startswith(server.url)
        host.disconnect()

    stand_in.plan("works blocked")
    assert serve("--share", visit=visit)[0] == 0


def until_it_stops(server):
    def is_closed():
        try:
            return not get(server, "/healthz")
        except httpx.TransportError:
            return True

    eventually(is_closed)


def test_a_tunnel_that_cannot_open_says_why(serve, stand_in):
    stand_in.plan("offline")
    status, told = serve("--share", visit=until_it_stops)
    assert status == 1 and "no such host" in told and "For everyone" not in told


def test_a_tunnel_that_never_connects_is_given_up(serve, stand_in, monkeypatch):
    stand_in.plan("blocked")
    monkeypatch.setattr(cloudflared, "SECONDS_TO_CONNECT", 1)
    status, told = serve("--share", visit=until_it_stops)
    assert status == 1 and "did not connect in 1 seconds" in told and "run-0" not in told


def test_the_room_can_be_closed_while_the_tunnel_opens(serve, stand_in):
    stand_in.plan("blocked")
    status, told = serve("--share", visit=lambda _: stand_in.entrance())
    assert status == 0 and "The room is closed" in told and "For everyone" not in told


def test_a_program_that_cannot_run_is_named(serve, stand_in):
    stand_in.program.write_text("<html>Not the download that was wanted.</html>")
    status, told = serve("--share", visit=until_it_stops)
    assert status == 1 and f"cannot run {stand_in.program}" in told


def test_without_the_program_it_says_what_to_install(serve, stand_in):
    stand_in.program.unlink()
    status, told = serve("--share")
    assert status == 1 and "github.com/cloudflare/cloudflared" in told


def test_share_and_a_public_url_exclude_each_other_unless_one_is_a_flag(serve, stand_in):
    status, told = serve("--share", "--public-url", "https://example.org")
    assert status == 2 and "choose one of --share and --public-url" in told
    status, told = serve("--public-url", "https://example.org", SHARE="1")
    assert status == 0 and "https://example.org/" in told and not stand_in.runs
