import csv
import io
import json

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from holdem_blackjack.records import loads, replay
from holdem_blackjack.server import limits
from tests.server.live import Program


def call_down(north, south):
    for action in ("cc", "cc", "stand", "cc"):
        north.act(action)
        south.act(action)


def test_only_the_player_to_act_has_a_decision(table):
    north, south = table
    assert north.view["decision"]["legal"] == {"call": 10, "raise_to": [40, 40]}
    assert [c["label"] for c in north.view["decision"]["choices"]] == [
        *("Fold", "Call 10", "Raise to 40")
    ]
    assert (south.view["decision"], south.view["you"]["to_call"]) == (None, 0)
    assert [seat and seat["cards"] for seat in south.view["seats"]] == [["??"], ["Kd"], None]


def test_a_hit_sent_twice_draws_one_card_and_only_the_sender_hears_of_it(table):
    north, south = table
    for player in (north, south) * 2:
        player.act("cc")
    north.catch_up()
    for _ in range(2):
        north.send("act", decision=north.view["decision"]["id"], action="hit")
    assert north.catch_up()["code"] == "stale_decision"
    assert north.view["seats"][0]["cards"] == ["As", "5s", "2c"]
    assert south.catch_up() is None


def test_states_are_numbered_without_gaps_and_start_is_harmless(table):
    north, south = table
    decision = north.view["decision"]
    assert north.do("start").view["decision"] == decision
    call_down(north, south)
    states = [m for m in map(json.loads, south.received) if m["type"] == "state"]
    numbers = [state["seq"] for state in states]
    assert numbers == list(range(numbers[0], numbers[-1] + 1))


def test_hands_download_as_each_viewer_saw_them(table, server):
    north, south = table
    north.act("f")
    south.act("cc")
    north.act("f")
    stranger = Program(server, "West")

    def hole_cards(viewer):
        first, second = loads(viewer.http.get(f"/rooms/{north.room}/hands").content)
        assert replay(second).stacks == second.finishing_stacks == (2040, 1960)
        return [action[-2:] for action in first.actions[:2]]

    assert [hole_cards(viewer) for viewer in (north, south, stranger)] == [
        *(["As", "??"], ["??", "Kd"], ["??", "??"])
    ]


def test_the_log_tells_hands_newest_first_in_pages(table):
    north, south = table
    for _ in range(6):
        north.act("f")
        south.act("f")
    north.catch_up()
    north.wait_for(lambda view: view["decision"])
    page = north.http.get(f"/rooms/{north.room}/log").json()
    assert ([hand["number"] for hand in page["hands"]], page["more"]) == ([*range(13, 3, -1)], True)
    page = north.http.get(f"/rooms/{north.room}/log?before=2").json()
    assert [line["text"] for line in page["hands"][0]["lines"]][3:5] == [
        *("Face down: you A♠.", "You fold.")
    ]


def test_the_ledger_sums_to_zero_and_names_stay_text(table, server):
    north, _ = table
    Program(server, '=SUM(A1),"é"').enter(north.room).do("sit")
    north.act("f")
    reply = north.http.get(f"/rooms/{north.room}/ledger.csv")
    rows = list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))
    assert {row["player"]: int(row["net"]) for row in rows} == {
        "North": -15,
        "South": 15,
        '\'=SUM(A1),"é"': 0,
    }


def test_my_games_are_listed(table):
    north, south = table
    north.act("f")
    [game] = south.http.get("/me").json()["rooms"]
    assert (game["name"], game["is_host"], game["net"]) == ("North's game", False, 15)


def test_games_played_alone_never_push_a_shared_one_off_the_list(table):
    north, south = table
    for _ in range(55):
        south.http.post("/rooms", json={})
    games = south.http.get("/me").json()["rooms"]
    assert (len(games), games[-1]["id"]) == (50, north.room)


@pytest.mark.parametrize("path", ["/nope", "/r/", "/r/a/b"])
def test_a_mistyped_address_leads_a_browser_home(server, path):
    browser = {"headers": {"Accept": "text/html"}, "follow_redirects": True, "trust_env": False}
    assert httpx.get(server.url + path, **browser).url == f"{server.url}/"


def test_an_old_connection_closing_late_does_not_mark_the_player_absent(table):
    north, south = table
    old = south.socket
    south.enter(north.room)
    old.close()
    assert south.view["seats"][1]["cards"] == ["Kd"]
    south.do("chat", text="still here")
    north.catch_up()
    assert north.view["seats"][1]["connected"]
    south.disconnect()
    north.wait_for(lambda view: not view["seats"][1]["connected"])


def claim(server, link):
    code = link.json()["url"].partition("#claim=")[2]
    return httpx.post(f"{server.url}/api/v1/claims", json={"code": code}, trust_env=False)


def test_a_link_signs_another_device_in_once(table, server):
    north, south = table
    link = south.http.post("/me/links", json={"room": south.room})
    laptop = Program(server, "", token=claim(server, link).json()["token"]).enter(north.room)
    assert laptop.view == south.view | {"hand": laptop.view["hand"]}
    assert claim(server, link).status_code == 404


def test_a_link_asks_before_it_replaces_a_browsers_own_identity(table, server):
    north, south = table
    code = south.http.post("/me/links").json()["url"].partition("#claim=")[2]
    cookie = {"Cookie": f"hbj_token={north.token}"}
    del north.http.headers["Authorization"]
    replies = [
        north.http.post("/claims", json={"code": code, "replace": sure}, headers=cookie).json()
        for sure in (False, True)
    ]
    assert (replies[0]["code"], replies[1]["name"]) == ("would_replace", "South")


def test_the_hosts_link_gives_back_the_seat_but_not_past_cards_or_the_identity(table, server):
    north, south = table
    north.act("f")
    south.disconnect()
    north.wait_for(lambda view: not view["seats"][1]["connected"])
    link = north.http.post(f"/rooms/{north.room}/links", json={"member": south.member})
    code = link.json()["url"].partition("#claim=")[2]
    assert north.http.post("/claims", json={"code": code}).status_code == 409
    phone = Program(server, "", token=claim(server, link).json()["token"]).enter(north.room)
    assert (phone.view["you"]["name"], phone.view["you"]["seat"]) == ("South", 1)
    assert "Kd" not in phone.http.get(f"/rooms/{north.room}/hands").text


def test_a_removed_player_is_disconnected_and_told_why(table, server):
    north, _ = table
    west = Program(server, "West").enter(north.room)
    north.do("remove", member=west.member)
    with pytest.raises(ConnectionClosed) as closed:
        west.wait_for(lambda view: False)
    assert closed.value.rcvd.code == 4403
    with pytest.raises(InvalidStatus):
        west.enter(north.room)
    north.act("f")
    assert west.http.get(f"/rooms/{north.room}/log").status_code == 403
    assert west.http.get(f"/rooms/{north.room}/hands").text == ""
    assert "removed" in west.http.get(f"/rooms/{north.room}").json()["barred"]


def test_too_many_tabs_close_the_oldest(table):
    north, _ = table
    tabs = [north.open_socket(north.room) for _ in range(limits.SOCKETS_PER_PERSON)]
    with pytest.raises(ConnectionClosed) as closed:
        north.wait_for(lambda view: False)
    assert closed.value.rcvd.code == 4409
    assert json.loads(tabs[-1].recv())["view"]["seats"][0]["connected"]


def test_a_program_may_ask_for_the_hand_as_a_record(table, server):
    north, _ = table
    north.enter(north.room, "?record=1")
    hand = replay(loads(north.view["hand"]["record"])[0])
    assert (hand.cards, hand.actor) == ((("As",), (None,)), 0)
