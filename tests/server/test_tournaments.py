"""Tournaments through the protocol, on a real server and database."""

import csv
import io
import json
import sqlite3
from contextlib import closing

import pytest

from holdem_blackjack import Dealer
from holdem_blackjack.records import loads, replay
from holdem_blackjack.server import limits
from holdem_blackjack.server.room import viewers
from tests.server.live import LiveServer, Program, rigged

ALL_IN = [{"big_blind": 100, "minutes": 60}]


def seated(server, names, **settings):
    """A started tournament among these people, the first of whom is its host."""
    host, *others = players = [Program(server, name) for name in names]
    usual = {"kind": "tournament", "players": len(names), "pace": "instant", "clock": None}
    room = host.host(sit=True, **usual | settings)
    for player in others:
        player.enter(room).do("sit")
    host.do("start")
    for player in players:
        player.wait_for(lambda view: view["hand"])
    return players


def lobby(player):
    return player.http.get(f"/rooms/{player.room}/lobby").json()


def play_until(players, condition):
    """Everyone calls and stands, knowing only the core of the protocol."""
    for _ in range(5000):
        for player in players:
            player.catch_up()
            if condition(players[0].view):
                return
            if decision := player.view["decision"]:
                action = "stand" if "hit" in decision["legal"] else "cc"
                player.ask("act", decision=decision["id"], action=action)
    raise AssertionError("it never happened")


def has_ended(view):
    return view["room"]["status"] == "ended"


@pytest.fixture
def server(tmp_path):
    with LiveServer(tmp_path, Dealer(1).draw) as server:
        yield server


def test_programs_play_two_tables_through_moves_to_the_results(server, tmp_path):
    server.services.messages = limits.RateLimiter(limits.Rate(10**6, 0))  # They poll with pings.
    names = ["=North", "South", "East", "West"]
    players = seated(
        server, names, players=5, seats=3, stack=200, levels=ALL_IN, fill_with="caller"
    )
    assert sorted(table["players"] for table in lobby(players[0])["tables"]) == [2, 3]
    play_until(players, has_ended)
    host, room = players[0], players[0].room
    standings = lobby(host)["standings"]
    assert (standings[0]["chips"], sum(row["prize"] for row in standings)) == (1000, 500)
    for player in players:
        player.catch_up()
        events = [e for text in player.received for e in json.loads(text).get("events", [])]
        [placed] = [event["place"] for event in events if event["type"] == "placed"]
        [game] = player.http.get("/me").json()["rooms"]
        assert placed == game["place"] == player.view["you"]["entry"]["place"]

    text = host.http.get(f"/rooms/{room}/results.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [int(row["place"]) for row in rows] == [row["place"] for row in standings]
    assert "'=North" in [row["player"] for row in rows]
    records = loads(host.http.get(f"/rooms/{room}/hands").content)
    assert {record.extra["table"] for record in records} == {1, 2}
    assert all(replay(record).is_over for record in records)
    own = loads(host.http.get(f"/rooms/{room}/hands?mine=1").content)
    assert own and all("=North" in record.players for record in own)
    with closing(sqlite3.connect(tmp_path / "rooms.db")) as database:
        assert database.execute("SELECT SUM(chips) FROM ledger").fetchall() == [(1000,)]


def test_an_action_reaches_its_own_table_and_writes_only_that_row(server, monkeypatch):
    players = seated(server, "ABCD", seats=2)
    actor = next(player for player in players if player.view["decision"])
    actor.act("cc")
    here = [player for player in players if player.view["table"] == actor.view["table"]]
    [actor] = [player for player in here if not player.catch_up() and player.view["decision"]]
    actor.act("cc")
    for player in players:
        player.catch_up()
    before, changes, commit = [p.state["seq"] for p in players], [], server.services.rooms.commit
    monkeypatch.setattr(server.services.rooms, "commit", lambda c: changes.extend(c) or commit(c))
    next(player for player in here if player.view["decision"]).act("cc")
    for player, seq in zip(players, before, strict=True):
        player.catch_up()
        assert (player.state["seq"] > seq) == (player in here)
    [change] = changes
    assert (change.head, [kind for kind, _ in change.parts]) == (None, ["table"])


def test_in_a_large_room_news_still_reaches_every_table_once(server, monkeypatch):
    monkeypatch.setattr(viewers, "_FEW_VIEWERS", 1)
    players = seated(server, "ABCD", seats=2)
    players[0].do("chat", text="good luck").do("next_level")
    for player in players:
        player.wait_for(lambda view: view["tournament"]["level"]["number"] == 2)
        events = [e for text in player.received for e in json.loads(text).get("events", [])]
        assert [event.get("text") for event in events].count("good luck") == 1


def test_a_spectator_chooses_a_table_and_sees_no_hidden_card(server):
    players = seated(server, "ABCD", seats=2)
    spectator = Program(server, "Spectator").enter(players[0].room)
    for table in (2, 1):
        view = spectator.do("watch", table=table).view
        assert (view["table"], [seat["cards"] for seat in view["seats"]]) == (table, [["??"]] * 2)
    assert spectator.ask("watch", table=3) == "no_such_table"
    own = players[0].view["table"]
    assert players[0].do("watch", table=3 - own).view["table"] == own
    other_log = players[0].http.get(f"/rooms/{spectator.room}/log?table={3 - own}").json()
    assert len(other_log["hands"]) == 1 and "You" not in str(other_log)


def test_a_restart_resumes_every_table_the_level_and_the_places(tmp_path):
    now = [1000.0]
    with LiveServer(tmp_path, rigged("Ks Kd", "2s 3d", "Qs Qd"), now=lambda: now[0]) as server:
        players = seated(server, "ABCDEF", seats=3, stack=100, levels=ALL_IN, pace="normal")
        players[0].do("next_level")
        now[0] += 1
        first_table = [player for player in players if player.view["table"] == 1]
        play_until(first_table, lambda view: view["tournament"]["players_left"] == 5)
        players[0].do("chat", text="so far")
        views = [player.catch_up() or player.view for player in players]
        before = lobby(players[0])
    now[0] += 5000
    with LiveServer(tmp_path, now=lambda: now[0]) as server:
        back = [Program(server, "", player.token) for player in players]
        after = back[0].http.get(f"/rooms/{players[0].room}/lobby").json()
        assert after["tournament"]["clock"]["left_ms"] == 3599_000
        assert after["tables"] == before["tables"]
        for old, new in zip(before["standings"], after["standings"], strict=True):
            assert new == old | {"connected": False, "no_show": new["no_show"]}
        turn = next(n for n, view in enumerate(views) if view["decision"])
        view = back[turn].enter(players[0].room).view
        assert (view["decision"], view["you"]["total"]) == (
            views[turn]["decision"],
            views[turn]["you"]["total"],
        )


def test_a_winner_who_disconnects_at_once_finds_the_result_later(tmp_path):
    with LiveServer(tmp_path, rigged("Ks Kd", "2s 3d")) as server:
        players = seated(server, "AB", stack=100, levels=ALL_IN)
        winner, loser = sorted(players, key=lambda player: not player.view["decision"])
        winner.act("cc").act("stand").disconnect()
        loser.act("stand").disconnect()
    with LiveServer(tmp_path) as server:
        [game] = Program(server, "", winner.token).http.get("/me").json()["rooms"]
        assert (game["status"], game["place"], game["prize"]) == ("ended", 1, 200)


def test_the_host_sees_what_an_early_finish_would_pay(server):
    host, other, _ = seated(server, "ABC", payouts=[50, 30, 20])
    assert other.http.get(f"/rooms/{host.room}/early-finish").status_code == 403
    offered = host.http.get(f"/rooms/{host.room}/early-finish").json()["players"]
    assert [(row["place"], row["by_chips"], row["by_icm"]) for row in offered] == [
        (1, 100, 100)
    ] * 3
    assert host.do("end", by="icm", now=True).view["tournament"]["ended_by"] == "icm"


def test_everyone_who_asks_for_a_rematch_is_entered_in_the_same_one(server):
    host, other = seated(server, "AB", players=3, bots=["caller"], stack=500)
    assert other.http.post(f"/rooms/{host.room}/rematch").status_code == 409
    host.do("end", now=True)
    ids = {player.http.post(f"/rooms/{host.room}/rematch").json()["id"] for player in (other, host)}
    assert ids == {
        host.wait_for(lambda view: view["tournament"]["rematch"])["tournament"]["rematch"]
    }
    again = lobby(host.enter(*ids))
    assert host.view["you"]["is_host"] and again["settings"]["stack"] == 500
    assert sorted(row["name"] for row in again["standings"]) == ["A", "B", "Heron"]


def test_someone_with_no_place_in_a_full_rematch_is_still_led_to_it(server):
    host, other = seated(server, "AB")
    onlooker = Program(server, "Onlooker").enter(host.room)
    host.do("end", now=True)
    replies = [guest.http.post(f"/rooms/{host.room}/rematch") for guest in (host, other, onlooker)]
    assert onlooker.enter(replies[-1].json()["id"]).view["you"]["entry"] is None


def test_late_entry_is_offered_at_the_door_only_while_there_is_a_place(server):
    host, _ = seated(server, "AB", players=3, late_entry=1)
    assert host.http.get(f"/rooms/{host.room}").json()["entry_open"]
    Program(server, "C").enter(host.room).do("sit")
    assert not host.http.get(f"/rooms/{host.room}").json()["entry_open"]


def test_a_lone_players_rematch_starts_at_once(server):
    [host] = seated(server, "A", players=4, fill_with="caller")
    new = host.do("end", now=True).http.post(f"/rooms/{host.room}/rematch").json()["id"]
    assert host.enter(new).view["tournament"]["players_left"] == 4


def test_a_locked_tournaments_lobby_is_for_its_members(server):
    host, _ = seated(server, "AB")
    stranger = Program(server, "Stranger")
    assert stranger.http.get(f"/rooms/{host.room}/lobby").status_code == 200
    assert host.do("lock", locked=True) and lobby(host)["room"]["locked"]
    assert stranger.http.get(f"/rooms/{host.room}/lobby").status_code == 403


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"payouts": [50, 45]}, "The payouts sum to 95%, not 100%."),
        ({"fill_with": "os:system"}, "There is no bot"),
        ({"start": True}, "A tournament needs two players"),
    ],
)
def test_a_tournament_that_cannot_be_is_not_made(server, settings, message):
    host = Program(server, "Host")
    reply = host.http.post("/rooms", json={"kind": "tournament", **settings})
    assert reply.is_client_error and message in reply.json()["message"]
    assert host.http.get("/me").json()["rooms"] == []
