import signal
import socket
import threading

import pytest
from websockets.exceptions import ConnectionClosed

from holdem_blackjack.server.ops import health
from tests.server.live import TIMEOUT, LiveServer, Program
from tests.server.operating import eventually, get, two_at_a_table
from tests.server.process import ServerProcess


def close_code(program):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            program.receive()
    return closed.value.rcvd and closed.value.rcvd.code


def is_listening(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(server.port))) == 0


def test_a_commit_under_way_is_finished_and_announced_before_sockets_close(tmp_path, monkeypatch):
    monkeypatch.setattr("holdem_blackjack.server.ops.serving._SECONDS_FOR_COMMITS", TIMEOUT)
    with LiveServer(tmp_path) as server:
        north, south = two_at_a_table(server)
        writing, written, commit = (
            threading.Event(),
            threading.Event(),
            server.services.rooms.commit,
        )

        def slow_commit(*changes):
            writing.set()
            assert written.wait(TIMEOUT)
            return commit(*changes)

        monkeypatch.setattr(server.services.rooms, "commit", slow_commit)
        north.send("act", decision=north.view["decision"]["id"], action="cc")
        assert writing.wait(TIMEOUT)
        assert north.http.get(f"{server.url}/healthz").status_code == 200
        server._server.should_exit = True
        eventually(lambda: not is_listening(server))
        assert north.http.get(f"{server.url}/healthz").status_code == 503  # Kept alive.
        written.set()
        assert (close_code(north), close_code(south)) == (1012, 1012)
        assert south.view["decision"] and south.view["seats"][0]["connected"]
    with LiveServer(tmp_path) as server:
        view = Program(server, "South", south.token).enter(south.room).view
        assert view["decision"]["id"] == south.view["decision"]["id"]
        assert not any(seat["sitting_out"] for seat in view["seats"])


def test_health_does_not_wait_for_a_hung_database_nor_pile_questions_on_it(server, monkeypatch):
    asked, thawed = [], threading.Event()
    monkeypatch.setattr(health, "_PROBE_TIMEOUT_SECONDS", 0.05)
    monkeypatch.setattr(health, "_NEW_PROBE_SECONDS", 1000)
    monkeypatch.setattr(
        server.services.database, "check", lambda: asked.append(1) or thawed.wait(60)
    )
    replies = [get(server, "/healthz") for _ in range(3)]
    thawed.set()
    assert {(reply.status_code, reply.json()["code"]) for reply in replies} == {
        (503, "unavailable")
    }
    assert asked == [1]
    eventually(lambda: get(server, "/healthz").status_code == 200)


def test_a_node_whose_database_is_frozen_says_so_and_can_be_drained(postgres, postgres_url):
    with ServerProcess("--db", postgres_url) as server:
        north, south = two_at_a_table(server)
        postgres.processes()[0].suspend()
        frozen = postgres.processes()
        try:
            for process in frozen:
                process.suspend()
            north.send("act", decision=north.view["decision"]["id"], action="cc")
            while south.receive()["type"] != "outage":
                pass
            for path in ("/healthz", f"/api/v1/rooms/{north.room}"):
                assert get(server, path).status_code == 503
            server.process.send_signal(signal.SIGTERM)
            assert close_code(south) == 1012
            assert server.process.wait(TIMEOUT) == 0
        finally:
            for process in frozen:
                process.resume()
    assert south.view["decision"] is None
