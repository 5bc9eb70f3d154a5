import socket
import threading

import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from holdem_blackjack.bots import make_bot
from holdem_blackjack.server import limits
from holdem_blackjack.store.db.errors import StoreError
from tests.server.live import TIMEOUT, LiveServer, Program


def test_nobody_is_told_of_an_action_until_it_is_committed(table, server, monkeypatch):
    north, south = table
    writing, written, commit = threading.Event(), threading.Event(), server.services.rooms.commit

    def slow_commit(changes):
        writing.set()
        assert written.wait(TIMEOUT)
        return commit(changes)

    monkeypatch.setattr(server.services.rooms, "commit", slow_commit)
    north.send("act", decision=north.view["decision"]["id"], action="cc")
    assert writing.wait(TIMEOUT)
    south.catch_up()
    assert south.view["decision"] is None
    written.set()
    south.wait_for(lambda view: view["decision"])


@pytest.mark.parametrize("was_written", [False, True])
def test_after_a_failed_commit_the_room_is_what_the_database_says(
    table, server, monkeypatch, was_written
):
    north, south = table
    commit, decision = server.services.rooms.commit, north.view["decision"]["id"]

    def fail_once(changes):
        monkeypatch.undo()
        if was_written:
            commit(changes)
        raise StoreError("unavailable", "the disk is full")

    monkeypatch.setattr(server.services.rooms, "commit", fail_once)
    assert north.ask("act", decision=decision, action="cc") == "unavailable"
    again = north.ask("act", decision=decision, action="cc")
    assert again == ("stale_decision" if was_written else None)
    assert south.wait_for(lambda view: view["decision"])["hand"]["pot"] == 50


def test_a_client_that_stops_reading_is_dropped_and_the_table_plays_on(table, server, monkeypatch):
    north, south = table
    monkeypatch.setattr(limits, "OUTBOX_BYTES", 100_000)
    west = Program(server, "West")
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1/api/v1/rooms/{north.room}/socket"))
    request = protocol.connect()
    request.headers["Authorization"] = f"Bearer {west.token}"
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(request.serialize())
        north.wait_for(lambda view: len(view["people"]) == 3)
        for _ in range(10):
            north.do("chat", text="😀" * 300)  # Fat states fill the kernel's buffers sooner.
        for _ in range(1000):
            north.act("f")
            south.act("f")
            if len(south.view["people"]) == 2:
                break
    assert [person["name"] for person in south.view["people"]] == ["North", "South"]


def test_a_thinking_bot_holds_up_nobody(tmp_path):
    thinking, done = threading.Event(), threading.Event()

    def think(turn):
        thinking.set()
        assert done.wait(TIMEOUT)
        return make_bot("caller").act(turn.view)

    with LiveServer(tmp_path, think=think) as server:
        north = Program(server, "North")
        north.host(bots=["odds", "odds"], sit=True, start=True, pace="instant")
        assert thinking.wait(TIMEOUT)
        assert north.do("chat", text="hello").view["chat"][-1]["text"] == "hello"
        done.set()
        north.wait_for(lambda view: view["decision"])


def test_a_clock_that_runs_out_folds_the_player(tmp_path):
    with LiveServer(tmp_path) as server:
        north, south = Program(server, "North"), Program(server, "South")
        south.enter(north.host(sit=True, start=True)).do("sit").wait_for(lambda view: view["hand"])
        server.run_for(91)
        south.do("sit_out").wait_for(lambda view: view["hand"]["result"])
        assert south.view["seats"][0]["sitting_out"]
        assert south.view["hand"]["result"]["pots"][0]["winners"] == [1]
