"""While the database is away or the disk is full, play waits, and then goes on by itself."""

import sys
import time

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from devtools.postgres import Postgres
from holdem_blackjack.server import services as services
from holdem_blackjack.server.room import open_rooms
from holdem_blackjack.store.db.errors import StoreError
from tests.server.live import TIMEOUT, LiveServer, Program
from tests.server.process import ServerProcess
from tests.server.test_nodes import across

CLOCK = 5
NO_SPACE_FOR_ROOMS = """
    CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    CREATE TRIGGER no_space BEFORE INSERT ON rooms FOR EACH ROW EXECUTE FUNCTION no_space()
"""


def wait_until(condition):
    patience = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < patience
        time.sleep(0.05)


def health_of(server):
    return httpx.get(f"{server.url}/healthz", trust_env=False).status_code


def check_play_resumes(north, south, decision):
    for player in (north, south):
        player.wait_until_told("state")
    assert north.view["decision"]["id"] == decision
    north.act("cc")
    assert not any(seat["sitting_out"] for seat in south.act("cc").view["seats"][:2])
    wait_until(lambda: health_of(north.server) == 200)


def test_nobody_is_timed_out_while_postgresql_is_away():
    with Postgres() as postgres:
        url = postgres.new_database()
        with LiveServer(url) as one, LiveServer(url) as other:
            north, south = across(one, other, clock=CLOCK, time_bank=0)
            decision = north.view["decision"]["id"]
            postgres.kill()
            for player in (north, south):
                assert "nobody is timed out" in player.wait_until_told("outage")["message"]
            assert north.ask("act", decision=decision, action="f") == "unavailable"
            assert health_of(one) == 503
            time.sleep(CLOCK)
            postgres.start()
            check_play_resumes(north, south, decision)


def test_players_are_told_when_postgresql_hangs():
    with Postgres() as postgres, LiveServer(postgres.new_database()) as server:
        north, south = across(server, server)
        frozen = postgres.processes()
        for process in frozen:
            process.suspend()
        try:
            north.wait_until_told("outage")
            south.wait_until_told("outage")
        finally:
            for process in frozen:
                process.resume()
        check_play_resumes(north, south, north.view["decision"]["id"])


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_nobody_is_timed_out_while_the_disk_is_full(tmp_path):
    with ServerProcess("--db", tmp_path / "rooms.db") as server:
        north, south = across(server, server, clock=CLOCK, time_bank=0)
        decision, process = north.view["decision"]["id"], psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
        assert north.ask("act", decision=decision, action="f") == "unavailable"
        south.wait_until_told("outage")
        assert health_of(server) == 503
        assert north.http.get(f"/rooms/{north.room}/hands").status_code == 200
        time.sleep(CLOCK)
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        check_play_resumes(north, south, decision)


def test_a_node_that_cannot_save_has_the_other_tell_its_players(postgres, postgres_url):
    with LiveServer(postgres_url) as one, LiveServer(postgres_url) as other:
        north, south = across(one, other)
        decision = north.view["decision"]["id"]
        postgres.execute(NO_SPACE_FOR_ROOMS, postgres_url)
        assert north.ask("act", decision=decision, action="f") == "unavailable"
        south.wait_until_told("outage")
        assert health_of(other) == 503
        postgres.execute("DROP TRIGGER no_space ON rooms", postgres_url)
        check_play_resumes(north, south, decision)


def test_a_commit_in_doubt_is_answered_by_neither_an_error_nor_a_state(table, server, monkeypatch):
    north, south = table
    commit = server.services.rooms.commit

    def unconfirmed(changes):
        monkeypatch.undo()
        commit(changes)
        raise StoreError("unconfirmed", "the connection was lost")

    monkeypatch.setattr(server.services.rooms, "commit", unconfirmed)
    north.send("add_chips", chips=7)
    assert north.receive()["type"] == "outage"
    with pytest.raises(ConnectionClosed):
        north.receive()
    assert north.enter(north.room).view["you"]["pending_chips"] == 7
    south.wait_until_told("outage")
    south.wait_until_told("state")


def test_a_change_that_the_database_rejects_stops_no_other_room(server, monkeypatch):
    hosts = [Program(server, name) for name in ("North", "South", "East")]
    _, bad, _ = (host.host() for host in hosts)
    commit, batches = server.services.rooms.commit, []

    def fussy(changes):
        time.sleep(0.05)  # The commands that arrive meanwhile share the next commit.
        batches.append([change.room_id for change in changes])
        if any(change.room_id == bad for change in changes):
            raise StoreError("rejected", "no")
        return commit(changes)

    monkeypatch.setattr(server.services.rooms, "commit", fussy)
    while not any(bad in rooms and len(rooms) > 1 for rooms in batches):
        for host in hosts:
            host.send("lock")
        assert [bool(host.catch_up()) for host in hosts] == [False, True, False]


def test_a_room_leaves_memory_once_nobody_is_in_it(table, server, monkeypatch):
    north, south = table
    monkeypatch.setattr(open_rooms, "IDLE_SECONDS", 0)
    empty = north.http.post("/rooms", json={}).json()["id"]
    wait_until(lambda: len(server.services.open_rooms.actors) == 1)
    north.disconnect()
    south.disconnect()
    wait_until(lambda: len(server.services.open_rooms.actors) == 0)
    assert north.enter(north.room).view["decision"]
    assert north.http.get(f"/rooms/{empty}").status_code == 200


def test_the_server_deletes_an_abandoned_room_by_itself(tmp_path, monkeypatch):
    with LiveServer(tmp_path, now=lambda: 1000.0) as server:
        room = Program(server, "North").http.post("/rooms", json={}).json()["id"]
    monkeypatch.setattr(services, "FIRST_EXPIRY_SECONDS", 0)
    with LiveServer(tmp_path) as server:
        visitor = Program(server, "South")
        wait_until(lambda: visitor.http.get(f"/rooms/{room}").status_code == 404)


def test_a_download_that_the_database_cuts_short_never_looks_whole(table, server, monkeypatch):
    north, _ = table
    hands = north.act("f").server.services.rooms.hands_after(north.room, 0, 1)
    answers = [hands, None, None]

    def hands_after(*_):
        if found := answers.pop(0):
            return found
        raise StoreError("unavailable", "it has gone")

    monkeypatch.setattr(server.services.rooms, "hands_after", hands_after)
    with pytest.raises(httpx.RemoteProtocolError):
        north.http.get(f"/rooms/{north.room}/hands")
    assert north.http.get(f"/rooms/{north.room}/hands").status_code == 503
