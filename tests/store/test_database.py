import json
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from holdem_blackjack.records import loads, replay
from holdem_blackjack.store import schema
from holdem_blackjack.store.database import Database
from holdem_blackjack.store.documents import read_room, write_room
from holdem_blackjack.store.errors import StoreError
from holdem_blackjack.store.rooms import Change, RoomStore
from tests.helpers import DATA
from tests.rooms.driver import Driver
from tests.server.live import LiveServer, Program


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
    assert store.commit([Change.of(name, 1, 0, game.room, game.events) for name in "xy"]) == [1, 1]
    game.play("fold")
    changes = [Change.of("x", 2, 1, game.room, game.events), Change.of("y", 3, 1, game.room, [])]
    assert store.commit(changes) == [True, False]
    assert store.commit(changes[:1]) == [False]
    assert (store.load("x").room, store.load("y").seq) == (game.room, 1)
    assert len(store.hands_after("x", 0, 10)) == 1


def test_a_hand_that_todays_rules_would_play_differently_is_called_off():
    document = json.loads(write_room(Driver("A", "B").play("raise 40").room))
    document["hand"]["history"][-1][4] = 50
    room = read_room(json.dumps(document))
    assert (room.hand, [player.stack for player in room.table.players]) == (None, [2000, 2000])
    assert "called off" in room.chat[-1].text


def test_a_newer_snapshot_is_refused():
    with pytest.raises(StoreError, match="newer version"):
        read_room('{"format": 2}')
