import json
import re
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from holdem_blackjack.records import loads, replay
from holdem_blackjack.store import schema
from holdem_blackjack.store.changes import change_of
from holdem_blackjack.store.database import Database
from holdem_blackjack.store.errors import StoreError
from holdem_blackjack.store.rooms import RoomStore
from holdem_blackjack.store.snapshots import read_room
from tests.helpers import DATA
from tests.rooms.driver import Driver, documents_of
from tests.server.live import LiveServer, Program
from tests.server.live import ask_coach as ask


@pytest.fixture
def database(tmp_path):
    with closing(Database(str(tmp_path / "a folder" / "100% rooms?.db"))) as database:
        yield database


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_the_migrations_make_todays_tables(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_a_database_of_version_1_still_opens_and_plays_on(tmp_path):
    script = (DATA / "formats" / "rooms-1.sql").read_text()
    run_sql(tmp_path / "rooms.db", script)
    with LiveServer(tmp_path) as server:
        north = Program(server, "", token=script.split()[2])
        [game] = north.http.get("/me").json()["rooms"]
        [first] = loads(north.http.get(f"/rooms/{game['id']}/hands").content)
        assert replay(first).stacks == (2025, 1975)
        view = north.enter(game["id"]).view
        assert (view["seats"][0]["cards"], view["decision"]["legal"]["call"]) == (["Kd"], 20)
        assert [person["net"] for person in view["people"]] == [25, -25, 0]
        assert view["chat"][-1]["text"] == "good luck"
        assert north.act("cc").view["hand"]["phase"] == "round 2"
        [hand] = ask(north, "GET", f"sessions/{game['id']}")["list"]
        assert (hand["cards"], hand["net_bb"]) == (["As", "5s", "4c"], 1.25)


def test_a_database_of_version_2_still_has_all_that_the_coach_kept(tmp_path):
    script = (DATA / "formats" / "rooms-2.sql").read_text()
    run_sql(tmp_path / "rooms.db", script)
    with LiveServer(tmp_path) as server:
        north = Program(server, "", token=script.split()[2])
        sessions = {s["kind"]: s["id"] for s in ask(north, "GET", "sessions")["sessions"]}
        played, uploaded = (
            ask(north, "GET", f"sessions/{sessions[k]}") for k in ("cash", "upload")
        )
        assert played["list"][0]["review"]["mistakes"][-1]["played"] == "Fold"
        assert (uploaded["name"], uploaded["list"][0]["cards"]) == ("mine.hbj", ["As", "Js"])
        share = re.search(r""""shares" VALUES\('(\w+)""", script)[1]
        assert ask(north, "GET", f"shares/{share}")["frames"][-1]["total"]["text"] == "soft 16"
        progress = ask(north, "GET", "me")
        assert (progress["tutorial"], progress["drills"]["opening"]["answered"]) == ("done", 1)
        assert ask(north, "POST", "drills", json={"theme": "mistakes"})["source"] == "own"


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("CREATE TABLE recipes (name)", "another program's tables"),
        (
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('99')",
            "from a newer version",
        ),
    ],
)
def test_a_database_that_is_not_ours_is_refused_untouched(tmp_path, script, message):
    path = tmp_path / "other.db"
    run_sql(path, script)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=message):
        Database(str(path))
    assert path.read_bytes() == before


def test_a_step_is_written_only_on_top_of_the_one_it_was_made_from(database):
    store, game = RoomStore(database), Driver("A", "B")
    seq = len(game.steps)
    assert store.commit([change_of(name, 0, game.steps) for name in "xy"]) == [True, True]
    fold = game.play("fold").steps[seq:]
    changes = [change_of("x", seq, fold), change_of("y", seq + 1, fold)]
    assert store.commit(changes) == [True, False]
    assert store.commit(changes[:1]) == [False]
    assert (store.load("x").room, store.load("y").room) == (game.room, fold[0].before)
    assert len(store.hands_after("x", 0, 10)) == 1


def test_a_hand_that_todays_rules_would_play_differently_is_called_off():
    head, [*members, (_, table)] = documents_of(Driver("A", "B").play("raise 40").room)
    document = json.loads(table)
    document["hand"]["history"][-1][4] = 50
    room = read_room(head, [*members, ("table", json.dumps(document))])
    assert (room.table.hand, [p.stack for p in room.table.players]) == (None, [2000, 2000])
    assert "called off" in room.chat[-1].text


def test_a_newer_snapshot_is_refused():
    with pytest.raises(StoreError, match="newer version"):
        read_room('{"format": 2}', [])
