"""A device link, opened on a device that already has a guest."""

import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed

from holdem_blackjack.records import loads
from holdem_blackjack.server import limits
from holdem_blackjack.store.admin.audit import audit
from holdem_blackjack.store.db import schema
from holdem_blackjack.store.db.errors import StoreError
from holdem_blackjack.store.people import merging
from holdem_blackjack.store.people.guests import BELONGINGS, SIGN_INS, belongings_of
from tests.helpers import EXAMPLE
from tests.server.live import LiveServer, Program, ask_coach, rigged

CARDS = ("As 5s 2c", "Kd 9d")
RECORD = loads(EXAMPLE)[0]


def link_to(program):
    return program.http.post("/me/links").json()["url"].partition("#claim=")[2]


def claim(program, code, **choice):
    """As that guest's browser."""
    url, cookie = f"{program.server.url}/api/v1/claims", {"Cookie": f"hbj_token={program.token}"}
    body = {"code": code, **choice}
    return httpx.post(url, json=body, headers=cookie, verify=False, trust_env=False).json()


def merge(old, new):
    """None, or the refusal's code."""
    return claim(old, link_to(new), merge=True).get("code")


def me(program):
    return program.http.get("/me").json()


def id_of(program):
    return program.server.services.guests.with_token(program.token).id


def everything(server):
    tables = (t for t in schema.metadata.sorted_tables if t not in (schema.nodes, schema.links))
    with server.services.database.reading() as connection:
        return {table.name: connection.execute(select(table)).all() for table in tables}


def upload(program):
    return ask_coach(program, "POST", "uploads?name=mine.hbj", content=EXAMPLE)["id"]


def share(program):
    return ask_coach(program, "POST", f"sessions/{upload(program)}/hands/1/shares")["url"]


def miss_a_drill(program):
    """Not through the protocol, whose answers would wait for the solver."""
    practice, guest = program.server.services.practice, id_of(program)
    practice.answer(guest, practice.ask_new(guest, "draw", RECORD, 0), 1.5)


def save_structure(program, name="Friday", players=9):
    body = {"name": name, "settings": {"players": players}}
    assert program.http.put("/me/structures", json=body).is_success


def finish_a_game(program):
    program.host()
    program.do("end").disconnect()


def fold_against_a_bot(program):
    """It leaves the second hand in progress."""
    program.host(seats=2, sit=True, start=True, bots=["caller"], pace="instant", clock=None)
    program.act("f").wait_for(lambda view: view["decision"] and view["hand"]["number"] == 2)


def finish_the_hand(table):
    north, south = table
    north.do("pause").act("f")
    south.catch_up()


def test_every_table_that_names_a_guest_is_asked_about_and_merged():
    tables = schema.metadata.tables.values()
    named = {(t, c.name) for t in tables for c in t.columns if "guest" in c.name}
    assert named == {(table, "guest") for table in (*BELONGINGS, *SIGN_INS)}


@pytest.mark.parametrize(
    ("gain", "words"),
    [
        (finish_a_game, "1 game"),
        (upload, "1 hand and 1 upload"),
        (share, "1 shared link"),
        (miss_a_drill, "1 drill"),
        (save_structure, "1 saved structure"),
        (lambda bob: ask_coach(bob, "PATCH", "me", json={"tutorial": "done"}), "progress"),
    ],
)
def test_a_device_with_anything_to_lose_is_asked_and_nothing_changes(server, gain, words):
    ann, bob = Program(server, "Ann"), Program(server, "Bob")
    gain(bob)
    code = link_to(ann)
    question = claim(bob, code)
    assert question["code"] == "would_replace"
    assert all(word in question["message"] for word in ("Ann", "Bob", words))
    assert claim(bob, code, merge=True, replace=True)["code"] == "bad_setting"
    assert claim(bob, code, merge="no")["code"] == "would_replace"
    assert claim(bob, code, replace=True)["name"] == "Ann"
    assert me(bob)["name"] == "Bob"
    assert belongings_of(server.services.database, id_of(ann)) == []


def test_a_device_with_nothing_to_lose_is_neither_asked_nor_merged(server):
    ann, bob = Program(server, "Ann"), Program(server, "Bob")
    assert claim(bob, link_to(ann))["name"] == "Ann"
    assert me(bob)["name"] == "Bob"


def test_a_program_is_asked_only_if_it_wants_to_be(server):
    ann, bob = Program(server, "Ann"), Program(server, "Bob")
    upload(bob)
    body = {"code": link_to(ann)}
    assert bob.http.post("/claims", json=body | {"replace": False}).status_code == 409
    assert bob.http.post("/claims", json=body).json()["name"] == "Ann"


def test_a_merge_keeps_all_that_either_had(db_url):
    with LiveServer(db_url, rigged(*CARDS)) as server:
        ann, bob = both = Program(server, "Ann"), Program(server, "Bob")
        shared = [share(program) for program in both]
        for players, program in enumerate(both, 5):
            fold_against_a_bot(program)
            miss_a_drill(program)
            save_structure(program, "Same")
            save_structure(program, "x" * 40, players)
        ask_coach(bob, "PATCH", "me", json={"tutorial": "done"})
        hands = bob.http.get(f"/rooms/{bob.room}/hands").text
        replayed = ask_coach(bob, "GET", f"sessions/{bob.room}/hands/1")
        seat, old_id, unused_link = bob.view["you"], id_of(bob), link_to(bob)

        assert merge(bob, ann) is None
        assert old_id not in str(everything(server) | {"events": [], "journal": []})
        assert me(ann) == me(bob) and me(ann)["name"] == "Ann"
        games = {(game["id"], game["is_host"], game["reviewable"]) for game in me(ann)["rooms"]}
        assert games == {(program.room, True, True) for program in both}
        assert "As" in hands and ann.http.get(f"/rooms/{bob.room}/hands").text == hands
        assert ask_coach(ann, "GET", f"sessions/{bob.room}/hands/1") == replayed
        assert len(ask_coach(ann, "GET", "sessions")["sessions"]) == 4
        progress = ask_coach(ann, "GET", "me")
        assert (progress["tutorial"], progress["mistakes"]) == ("done", 2)
        assert progress["drills"]["draw"]["answered"] == 2
        saved = ann.http.get("/me/structures").json()["structures"]
        players = {structure["name"]: structure["settings"]["players"] for structure in saved}
        assert players == {"Same": 9, "x" * 40: 5, "x" * 38 + " 2": 6}
        assert claim(Program(server, "Tablet"), unused_link)["name"] == "Ann"

        ann.enter(bob.room)
        assert ann.view["you"] == seat
        ann.act("f")
        assert ask_coach(ann, "GET", f"sessions/{bob.room}")["hands"] >= 2
        assert audit(server.services.database).faults == []
        for url in shared:
            ask_coach(ann, "GET", f"shares/{url.rpartition('/')[2]}")
        ask_coach(ann, "DELETE", "me")
        ask_coach(ann, "GET", f"shares/{shared[1].rpartition('/')[2]}", 404)


def test_a_merge_that_fails_changes_nothing_and_can_be_tried_again(db_url, monkeypatch):
    def fail(*_):
        raise StoreError("unavailable", "the disk is full")

    with LiveServer(db_url) as server:
        ann, bob = Program(server, "Ann"), Program(server, "Bob")
        fold_against_a_bot(bob)
        miss_a_drill(bob)
        code, before = link_to(ann), everything(server)
        with monkeypatch.context() as patch:
            patch.setattr(merging, "_move_rows", fail)
            assert claim(bob, code, merge=True)["code"] == "unavailable"
        assert everything(server) == before
        assert claim(bob, code, merge=True)["name"] == "Ann"


def test_merges_cannot_be_repeated_without_end(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MERGES", limits.Rate(1, 0))
    with LiveServer(tmp_path) as server:
        ann, bob, cat = (Program(server, name) for name in ("Ann", "Bob", "Cat"))
        assert (merge(ann, bob), merge(bob, cat)) == (None, "rate_limited")


def test_two_guests_who_merge_into_each_other_at_once_end_as_one(db_url):
    with LiveServer(db_url) as server, ThreadPoolExecutor() as pool:
        ann, bob = both = Program(server, "Ann"), Program(server, "Bob")
        uploads, codes = set(map(upload, both)), [link_to(bob), link_to(ann)]
        list(pool.map(lambda program, code: claim(program, code, merge=True), both, codes))
        assert id_of(ann) == id_of(bob)
        assert {s["id"] for s in ask_coach(ann, "GET", "sessions")["sessions"]} == uploads


@pytest.mark.parametrize("is_elsewhere", [False, True], ids=["same node", "another node"])
def test_the_merged_guests_other_device_is_sent_back_to_its_seat(postgres_url, is_elsewhere):
    with LiveServer(postgres_url) as one, LiveServer(postgres_url) as other:
        ann, bob = Program(one, "Ann"), Program(one, "Bob")
        tablet = Program(other if is_elsewhere else one, "", token=bob.token)
        fold_against_a_bot(tablet)
        seats = tablet.view["seats"]
        assert merge(bob, ann) is None
        with pytest.raises(ConnectionClosed) as closed:
            tablet.wait_for(lambda view: False)
        assert closed.value.rcvd.code not in (4403, 4409)
        assert tablet.enter(tablet.room).view["seats"] == seats
        tablet.act("f")


def test_nobody_gets_two_seats_until_one_is_given_up(table, server):
    north, south = table
    assert merge(south, north) == merge(north, south) == "two_seats"
    finish_the_hand(table)
    code = link_to(south)
    assert "left that game" in claim(north, code, merge=True)["message"]
    ledger = north.do("leave").http.get(f"/rooms/{north.room}/ledger.csv").text

    assert claim(north, code, merge=True)["name"] == "South"
    north.enter(south.room)
    assert (north.member, north.view["you"]["is_host"]) == (south.member, True)
    assert [seat["name"] for seat in north.do("sit").view["seats"] if seat] == ["South"]
    assert north.http.get(f"/rooms/{north.room}/ledger.csv").text == ledger
    hands = north.http.get(f"/rooms/{north.room}/hands").text
    assert "As" in hands and "Kd" in hands
    sessions = ask_coach(north, "GET", "sessions")["sessions"]
    held = {s["name"]: ask_coach(north, "GET", f"sessions/{s['id']}")["list"] for s in sessions}
    cards = {name: [hand["cards"] for hand in listed] for name, listed in held.items()}
    assert cards == {"North's game": [["Kd"]], "Hands played as North": [["As"]]}
    assert audit(server.services.database).faults == []


def test_of_two_members_the_one_with_a_seat_stays_and_keeps_the_hosts_role(server):
    host, player = Program(server, "Host"), Program(server, "Player")
    player.enter(host.host()).do("sit")
    member = player.member
    host.do("lock")
    assert merge(player, host) is None
    you = host.enter(host.room).view["you"]
    assert (you["member"], you["seat"], you["is_host"]) == (member, 0, True)
    [game] = me(host)["rooms"]
    assert game["seated"] and game["is_host"]


@pytest.mark.parametrize("is_watching", [False, True])
def test_a_merge_shows_no_card_of_a_hand_in_progress(table, server, is_watching):
    _, south = table
    rival = Program(server, "Rival")
    if is_watching:
        rival.enter(south.room)
    assert merge(south, rival) == "in_a_hand"
    rival.enter(south.room)
    assert "Kd" not in str(rival.received) + rival.http.get(f"/rooms/{south.room}/log").text
    finish_the_hand(table)
    assert merge(south, rival) is None


def test_a_player_in_a_hand_can_take_in_another_guest_and_play_on(table, server):
    north, south = table
    laptop = Program(server, "Laptop").enter(south.room)
    assert merge(laptop, south) is None
    assert laptop.enter(south.room).member == south.member
    north.act("cc")
    south.act("cc")


def test_a_hand_that_everybody_abandoned_holds_up_no_merge(table, server):
    north, south = table
    north.disconnect()
    south.wait_for(lambda view: not view["seats"][0]["connected"])
    south.disconnect()
    laptop = Program(server, "Laptop")
    while merge(south, laptop) == "in_a_hand":  # Until the server has seen them go.
        time.sleep(0.2)
    assert laptop.enter(south.room).view["seats"][1]["cards"] == ["Kd"]


def test_a_removal_is_not_shed_by_a_merge(table, server):
    north, _ = table
    west, fresh = Program(server, "West").enter(north.room), Program(server, "Fresh")
    north.do("remove", member=west.member)
    assert merge(west, fresh) is None
    assert "removed" in fresh.http.get(f"/rooms/{north.room}").json()["barred"]


def seat_link(host, player):
    player.disconnect()
    host.wait_for(lambda view: not view["seats"][1]["connected"])
    link = host.http.post(f"/rooms/{host.room}/links", json={"member": player.member})
    return link.json()["url"].partition("#claim=")[2]


def test_a_device_that_was_given_a_seat_merges_with_the_first_only_after_the_hand(table, server):
    north, south = table
    phone = Program(server, "Phone")
    assert claim(phone, seat_link(north, south))["room"] == north.room
    assert merge(south, phone) == "in_a_hand"
    assert "Kd" not in str(phone.enter(north.room).received)
    north.do("pause").act("f")
    assert merge(south, phone) is None
    assert south.enter(north.room).ask("take_seat_back") == "no_seat_to_take_back"
    assert south.view["you"]["seat"] == 1
    assert "Kd" in phone.http.get(f"/rooms/{north.room}/hands").text


def test_a_mute_is_not_shed_by_a_merge(table, server):
    north, south = table
    west = Program(server, "West").enter(north.room)
    north.do("mute", member=west.member)
    assert merge(west, south) is None
    assert south.ask("chat", text="hello") == "muted"


def test_a_refused_seat_link_stores_nothing_and_stays_usable(table, server):
    north, south = table
    code, url = seat_link(north, south), f"{server.url}/api/v1/claims"
    south.enter(north.room)
    before = everything(server)
    assert httpx.post(url, json={"code": code}, trust_env=False).status_code == 409
    assert claim(north, code)["code"] == "still_connected"
    assert [everything(server)[t] for t in ("guests", "tokens")] == [
        before["guests"],
        before["tokens"],
    ]
    south.disconnect()
    north.wait_for(lambda view: not view["seats"][1]["connected"])
    assert httpx.post(url, json={"code": code}, trust_env=False).json()["name"] == "South"


@pytest.mark.parametrize("is_for_a_seat", [False, True])
def test_a_claim_with_an_id_can_be_sent_again_by_its_sender_alone(table, server, is_for_a_seat):
    def send(**keys):
        url = f"{server.url}/api/v1/claims"
        return httpx.post(url, json={"code": code, **keys}, verify=False, trust_env=False).json()

    north, south = table
    code = seat_link(north, south) if is_for_a_seat else link_to(south)
    assert send(id="1")["code"] == "bad_setting"
    *_, token = (send(id="a" * 16)["token"] for _ in range(3))
    assert Program(server, "", token).enter(north.room).member == south.member
    assert send()["code"] == send(id="b" * 16)["code"] == "bad_link"


def test_two_entries_of_a_tournament_merge_only_once_one_is_withdrawn(server):
    ann, bob = Program(server, "Ann"), Program(server, "Bob")
    bob.enter(ann.host(kind="tournament", players=3, sit=True)).do("sit")
    assert merge(bob, ann) == "two_seats"
    ann.do("leave")
    assert merge(bob, ann) is None
    [game] = me(ann)["rooms"]
    assert (game["seated"], game["is_host"], game["players"]) == (True, True, 1)
    assert audit(server.services.database).faults == []
