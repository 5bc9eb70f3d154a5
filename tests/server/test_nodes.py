"""Several nodes on one real PostgreSQL."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from holdem_blackjack.server import limits
from holdem_blackjack.store.admin.audit import audit
from holdem_blackjack.store.db import nodes
from tests.server.live import LiveServer, Program, ask_coach, rigged
from tests.server.process import ServerProcess
from tests.server.test_tournaments import ALL_IN, has_ended, lobby, play_until

CARDS = ("As 5s 2c", "Kd 9d")


@pytest.fixture
def pair(postgres_url):
    with (
        LiveServer(postgres_url, rigged(*CARDS)) as one,
        LiveServer(postgres_url, rigged(*CARDS)) as other,
    ):
        yield one, other


def across(one, other, **settings):
    """North on one node and South on the other, with North to act."""
    north, south = Program(one, "North"), Program(other, "South")
    south.enter(north.host(sit=True, **{"pace": "instant"} | settings)).do("sit")
    north.do("start").wait_for(lambda view: view["decision"])
    return north, south


def states_of(program):
    return [message for message in map(json.loads, program.received) if message["type"] == "state"]


def test_every_step_reaches_the_other_node_with_its_events(pair):
    north, south = across(*pair)
    watchers = [Program(server, "Watcher").enter(north.room) for server in pair]
    for player, action in zip(
        [north, south] * 4, ["cc"] * 4 + ["stand"] * 2 + ["cc"] * 2, strict=True
    ):
        player.act(action)
    for watcher in watchers:
        watcher.wait_for(lambda view: view["hand"]["number"] == 2)
    here, there = (
        [(s["seq"], s["events"], s["view"]["seats"]) for s in states_of(watcher)]
        for watcher in watchers
    )
    assert here[1:] == there
    assert [seq for seq, *_ in there] == list(range(there[0][0], there[-1][0] + 1))
    assert pair[0].services.node.counters.reloads <= 1


def test_steps_arrive_even_if_every_hint_is_lost(pair, monkeypatch):
    north, south = across(*pair)
    monkeypatch.setattr(nodes, "notify", lambda *_: None)
    north.act("cbr 40")
    assert south.wait_for(lambda view: view["decision"])["decision"]["legal"]["call"] == 20


def test_a_command_is_judged_by_what_the_other_node_has_just_done(pair, monkeypatch):
    north, south = across(*pair)
    monkeypatch.setattr(nodes, "notify", lambda *_: None)
    north.do("make_host", member=south.member)
    assert south.ask("lock") is None
    assert north.http.get(f"/rooms/{north.room}").json()["locked"]


def test_racing_commands_are_each_applied_once(pair):
    north, south = across(*pair)

    def toggle(player):
        for _ in range(20):
            player.do("sit_out").do("sit_in")

    before = north.do("chat", text="go").state["seq"]
    threads = [threading.Thread(target=toggle, args=[player]) for player in (north, south)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert north.do("chat", text="stop").state["seq"] == before + 81
    assert sum(server.services.node.counters.lost_races for server in pair)


def test_one_decision_answered_on_two_nodes_counts_once(pair):
    north, south = across(*pair)
    twin = Program(pair[1], "North", north.token).enter(north.room)
    for device in (north, twin):
        device.send("act", decision=north.view["decision"]["id"], action="cbr 40")
    errors = [device.catch_up() for device in (north, twin)]
    assert [error["code"] for error in errors if error] == ["stale_decision"]
    north.disconnect()
    south.act("cc")
    assert twin.wait_for(lambda view: view["decision"])["seats"][0]["connected"]


def test_a_clock_means_the_same_on_nodes_whose_own_clocks_disagree(postgres_url):
    with (
        LiveServer(postgres_url, now=lambda: time.time() - 3600) as slow,
        LiveServer(postgres_url, now=lambda: time.time() + 3600) as fast,
    ):
        north, south = across(slow, fast, clock=600)
        north.act("cc")
        south.wait_for(lambda view: view["decision"])
        for player in (south, north):
            assert (
                500_000 < player.do("chat", text="hm").view["hand"]["clock"]["left_ms"] <= 600_500
            )


def test_a_tournament_is_played_out_across_nodes(postgres_url):
    with LiveServer(postgres_url) as one, LiveServer(postgres_url) as other:
        for server in (one, other):
            server.services.messages = limits.RateLimiter(limits.Rate(10**6, 0))  # They poll.
        players = [Program(server, "Player") for server in (one, other, one, other)]
        settings = {"players": 5, "seats": 3, "stack": 200, "levels": ALL_IN, "pace": "instant"}
        room = players[0].host(kind="tournament", sit=True, fill_with="caller", **settings)
        for player in players[1:]:
            player.enter(room).do("sit")
        players[0].do("start")
        play_until(players, has_ended)
        here, there = (lobby(player)["standings"] for player in players[:2])
        assert here == there
        assert (here[0]["chips"], sum(entry["prize"] for entry in here)) == (1000, 500)
        with ThreadPoolExecutor() as at_once:
            replies = at_once.map(lambda p: p.http.post(f"/rooms/{room}/rematch"), players)
        [rematch] = {reply.json()["id"] for reply in replies}
        assert {game["id"] for game in players[0].http.get("/me").json()["rooms"]} == {
            room,
            rematch,
        }
        assert audit(one.services.database).faults == []


def test_the_coach_keeps_quiet_on_any_node_during_a_hand_with_a_person(pair):
    north, _ = across(pair[0], pair[0])
    elsewhere = Program(pair[1], "North", north.token)
    assert ask_coach(elsewhere, "GET", "odds?cards=A+6", status=409)["code"] == "in_a_live_hand"


def test_when_a_node_dies_its_player_is_cut_off_and_the_bots_play_on(postgres_url):
    with ServerProcess("--db", postgres_url) as doomed, LiveServer(postgres_url) as survivor:
        tables = []
        for _ in range(6):  # Each node is in charge of some of them, very likely.
            north, south = Program(doomed, "North"), Program(survivor, "South")
            south.enter(north.host(bots=["caller"] * 2, start=True, pace="fast"))
            tables.append((north, south))
        north, south = across(doomed, survivor, clock=5, time_bank=0)
        decision = north.view["decision"]
        doomed.process.kill()
        assert not south.wait_for(lambda v: not v["seats"][0]["connected"])["seats"][0][
            "sitting_out"
        ]
        assert north.move_to(survivor).view["decision"] == decision
        assert north.act("cc").view["seats"][0]["connected"]
        for _, watcher in tables:
            watcher.wait_for(lambda view: not view["people"][0]["connected"])
            assert any(event["type"] == "acted" for event in next_events(watcher))


def next_events(program):
    while True:
        yield from program.receive().get("events", ())
