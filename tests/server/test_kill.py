"""kill -9 at random moments of play loses no acknowledged action and no chip."""

import random
import sqlite3
import threading
from collections import defaultdict
from contextlib import closing

from websockets.exceptions import ConnectionClosed

from holdem_blackjack.records import loads, replay
from holdem_blackjack.store.db.database import Database
from holdem_blackjack.store.rooms.store import RoomStore
from tests.server.live import Program
from tests.server.process import ServerProcess

KILLS = 5


def play_until_killed(player, rng, seen):
    """Play at random, noting each hand as far as this player was told of it."""
    try:
        answered = None
        while True:
            view = player.view
            if view["hand"]:
                [record] = loads(view["hand"]["record"])
                seen[view["hand"]["number"]] = record.actions
            if (decision := view["decision"]) and decision["id"] != answered:
                answered = decision["id"]
                choices = decision["choices"]
                [choice] = rng.choices(choices, [1 if c["kind"] == "fold" else 4 for c in choices])
                player.send("act", decision=answered, action=choice["action"])
            elif view["seats"][view["you"]["seat"]]["state"] == "out_of_chips":
                player.send("sit")
            player.receive()
    except ConnectionClosed:
        pass


def check_nothing_is_lost(player, before, seen):
    view = player.view
    records = loads(player.http.get(f"/rooms/{player.room}/hands").content)
    hands = {record.extra["hand"]: record.actions for record in records}
    if view["hand"]:
        hands.setdefault(view["hand"]["number"], loads(view["hand"]["record"])[0].actions)
    for number, actions in seen.items():
        assert hands[number][: len(actions)] == actions
    assert player.state["seq"] > before["seq"]
    assert sum(person["net"] for person in view["people"]) == 0
    on_table = sum(seat["stack"] for seat in view["seats"]) + (view["hand"] or {}).get("pot", 0)
    assert on_table == sum(person["bought"] for person in view["people"])
    assert not any(seat["sitting_out"] for seat in view["seats"])
    return records


def test_every_acknowledged_action_and_every_chip_survives(tmp_path):
    rng, db = random.Random(0), tmp_path / "rooms.db"
    seen = defaultdict(dict)
    with ServerProcess("--db", db) as server:
        players = [Program(server, name) for name in ("North", "East", "South")]
        room = players[0].host(seats=4, bots=["random"], pace="instant", buy_in=500, clock=5)
        for player in players:
            player.enter(room, "?record=1").do("sit")
        players[0].do("start")
    for _ in range(KILLS):
        with ServerProcess("--db", db, port=server.port) as server:
            for player in players:
                before = player.state
                check_nothing_is_lost(player.enter(room, "?record=1"), before, seen[player.name])
            threads = [
                threading.Thread(
                    target=play_until_killed,
                    args=[player, random.Random(rng.random()), seen[player.name]],
                )
                for player in players
            ]
            for thread in threads:
                thread.start()
            threading.Event().wait(rng.uniform(0.2, 1.0))
        for thread in threads:
            thread.join()
    with ServerProcess("--db", db, port=server.port) as server:
        for player in players:
            before = player.state
            records = check_nothing_is_lost(
                player.enter(room, "?record=1"), before, seen[player.name]
            )
            player.disconnect()
    assert len(records) >= 3
    assert all(replay(record).is_over for record in records)
    with closing(sqlite3.connect(db)) as database:
        [(entered,)] = database.execute("SELECT SUM(chips) FROM ledger")
        [(room_id,)] = database.execute("SELECT id FROM rooms")
    with closing(Database(str(db))) as database:
        room = RoomStore(database).load(room_id).room
    assert entered == sum(player.stack for player in room.table.players)


def test_a_killed_room_has_the_same_cards_stacks_and_decision(tmp_path):
    db = tmp_path / "rooms.db"
    with ServerProcess("--db", db) as server:
        north, south = Program(server, "North"), Program(server, "South")
        south.enter(north.host(sit=True, start=True)).do("sit")
        north.act("cbr 40")
        before = south.wait_for(lambda view: view["decision"])
        server.process.kill()
    with ServerProcess("--db", db, port=server.port):
        north.enter(north.room)
        after = south.enter(north.room).view
        assert (after["seats"], after["decision"]) == (before["seats"], before["decision"])
        assert after["hand"]["clock"]["left_ms"] > 25_000
        assert south.act("cc").view["hand"]["phase"] == "round 2"
