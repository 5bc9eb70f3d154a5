"""A seat moves to another device, but the cards of a hand never do."""

import json

import pytest

from tests.server.live import LiveServer, Program, rigged
from tests.server.test_tournaments import lobby, play_until, seated


def away(player, witness):
    player.disconnect()
    member = player.member
    witness.wait_for(
        lambda view: not any(p["connected"] for p in view["people"] if p["member"] == member)
    )
    return member


def link_code(host, member):
    reply = host.http.post(f"/rooms/{host.room}/links", json={"member": member})
    assert reply.status_code == 200, reply.text
    return reply.json()["url"].split("#claim=")[1]


def claim(device, code, **keys):
    return device.http.post("/claims", json={"code": code, **keys})


def linked(server, host, member, query=""):
    device = Program(server, "Other")
    assert claim(device, link_code(host, member)).status_code == 200
    return device.enter(host.room, query)


def everything_sent_to(device):
    device.catch_up()
    paths = (f"/rooms/{device.room}/{path}" for path in ("log", "hands"))
    return "".join(device.received) + "".join(device.http.get(path).text for path in paths)


def test_a_link_shows_no_card_of_the_hand_in_progress(server, table):
    north, south = table
    north.do("pause")
    spy = linked(server, north, away(south, north), "?record=1")
    you = spy.view["you"]
    assert (you["name"], you["dealt_elsewhere"], you["total"]) == ("South", True, None)
    north.act("cbr 40").wait_for(lambda view: view["hand"]["result"])
    assert spy.ask("show") == "cannot_show"
    assert "Kd" not in everything_sent_to(spy)
    assert not any(json.loads(text).get("view", {}).get("decision") for text in spy.received)
    north.do("start")
    view = spy.wait_for(lambda view: view["hand"]["number"] == 2)
    assert view["you"]["total"] and not view["you"]["dealt_elsewhere"]


def test_the_first_device_is_told_and_takes_its_seat_and_its_hand_back(server, table):
    north, south = table
    member = away(south, north)
    other = linked(server, north.do("lock"), member)
    you = south.enter(north.room).view["you"]
    assert (you["seat"], you["lost_seat"]) == (None, {"member": member, "name": "South"})
    south.do("take_seat_back")
    assert (south.member, south.view["you"]["lost_seat"]) == (member, None)
    assert south.view["seats"][1]["cards"][0] == "Kd"
    north.act("cc")
    south.act("cc")
    assert other.wait_for(lambda view: view["you"]["seat"] is None)["you"]["name"] == "South 2"
    assert "Kd" not in "".join(other.received)


def test_a_seat_that_was_taken_back_cannot_be_taken_again(server, table):
    north, south = table
    other = linked(server, north, away(south, north))
    south.enter(north.room).do("take_seat_back")
    other.disconnect()
    assert other.enter(north.room).view["you"]["lost_seat"] is None
    assert other.ask("take_seat_back") == "no_seat_to_take_back"


def test_a_friend_who_sat_down_again_can_use_the_link_and_no_chip_is_lost(server, table):
    north, south = table
    member = away(south, north)
    again = Program(server, "South").enter(north.room).do("sit")
    assert again.view["you"]["name"] == "South 2"
    code = link_code(north, member)
    assert claim(again, code).json()["code"] == "would_replace"
    assert claim(again, code, replace=True).status_code == 200
    people = again.wait_for(lambda view: view["you"]["member"] == member)["people"]
    assert {p["name"]: p["seat"] for p in people} == {"North": 0, "South": 1, "South 2": None}
    assert sum(person["net"] for person in people) == 0


def test_a_second_entry_leaves_the_tournament_for_the_first(server):
    host, ann, _ = seated(server, ["Host", "Ann", "Bob"], players=4, late_entry=2)
    ann.disconnect()
    again = Program(server, "Ann").enter(host.room).do("sit")
    host.wait_for(lambda view: view["tournament"]["entries"] == 4)
    assert claim(again, link_code(host, ann.member), replace=True).status_code == 200
    again.wait_for(lambda view: view["you"]["member"] == ann.member)
    playing = [row["name"] for row in lobby(host)["standings"] if row["state"] == "playing"]
    assert sorted(playing) == ["Ann", "Bob", "Host"]


@pytest.mark.parametrize("locked", [False, True])
def test_someone_who_types_an_absent_name_may_ask_the_host_for_the_seat(server, table, locked):
    north, south = table
    path, friend = f"/rooms/{north.room}", Program(server, "south")
    assert friend.http.get(path).json()["away"] is None
    member = away(south, north.do("lock", locked=locked))
    assert friend.http.get(path).json()["away"] == "South"
    assert friend.http.get(path, params={"name": "East"}).json()["away"] is None
    rival = Program(server, "South")
    codes = [p.http.post(f"{path}/seat-request").json()["code"] for p in (rival, friend)]
    requests = north.wait_for(lambda view: len(view["you"]["seat_requests"]) == 2)["you"]
    assert [request["code"] for request in requests["seat_requests"]] == codes
    north.do("answer_seat_request", code=codes[1], grant=True)
    assert friend.http.get(f"{path}/seat-request").json()["member"] == member
    assert rival.http.get(f"{path}/seat-request").json()["code"] is None
    assert north.ask("answer_seat_request", code=codes[0], grant=True) == "no_such_request"
    assert friend.enter(north.room).member == member and "Kd" not in everything_sent_to(friend)


def test_a_refused_request_changes_nothing(server, table):
    north, south = table
    member, path = away(south, north), f"/rooms/{north.room}/seat-request"
    stranger = Program(server, "South")
    north.do("answer_seat_request", code=stranger.http.post(path).json()["code"], grant=False)
    assert stranger.http.get(path).json()["member"] is None
    assert south.enter(north.room).member == member


@pytest.fixture
def standing_in(server, table):
    """South stands in for North, and East is away too."""
    north, south = table
    east = Program(server, "East").enter(north.room).do("sit")
    members = away(north.do("pause"), south), away(east, south)
    server.run_for(181)
    return north, south.do("stand_in"), *members


def test_a_stand_in_runs_the_game_and_no_more(standing_in):
    north, south, host, east = standing_in
    for member in (host, east):
        reply = south.http.post(f"/rooms/{south.room}/links", json={"member": member})
        assert reply.status_code == 403
    for member in (east, south.member):
        assert south.ask("make_host", member=member) == "not_host"
    assert south.ask("answer_seat_request", code=100, grant=True) == "not_host"
    for message in ("remove", "mute"):
        assert south.ask(message, member=host) == "is_host"
    assert south.ask("adjust_stack", member=host, chips=-100) == "is_host"
    assert south.ask("adjust_stack", member=south.member, chips=100) == "not_host"
    assert south.ask("readmit", member=east) == "not_host"
    south.do("lock").do("start")
    assert north.enter(south.room).view["you"]["is_host"]
    assert south.ask("pause") == "not_host"


def test_a_link_made_earlier_does_not_lead_to_the_hosts_role(server, table):
    north, south = table
    code = link_code(north, member := away(south, north))
    north.do("make_host", member=member)
    assert claim(Program(server, "North"), code).json()["code"] == "is_host"


def test_taking_a_seat_back_never_takes_the_hosts_role(server, table):
    north, south = table
    other = linked(server, north, member := away(south, north))
    north.do("make_host", member=member)
    assert not south.enter(north.room).do("take_seat_back").view["you"]["is_host"]
    assert other.wait_for(lambda view: view["you"]["seat"] is None)["you"]["is_host"]


@pytest.mark.parametrize("since", ["another link", "handover"])
def test_a_link_lapses_when_the_seat_has_moved_or_the_host_has_changed(server, table, since):
    north, south = table
    code = link_code(north, away(south, north))
    if since == "another link":
        assert claim(Program(server, "East"), link_code(north, south.member)).status_code == 200
    else:
        north.do("make_host", member=Program(server, "East").enter(north.room).member)
    assert claim(Program(server, "West"), code).json()["code"] == "bad_link"


def test_a_request_lapses_when_the_asker_sits_down(server, table):
    north, south = table
    away(south, north)
    asker = Program(server, "South")
    code = asker.http.post(f"/rooms/{north.room}/seat-request").json()["code"]
    asker.enter(north.room).do("sit")
    assert north.ask("answer_seat_request", code=code, grant=True) == "no_such_request"


def test_a_message_from_before_the_seat_moved_is_not_carried_out_again(server, table):
    north, _ = table
    east = Program(server, "East").enter(north.room).do("sit", id="s")
    north.catch_up()
    linked(server, north, away(east, north))
    assert east.enter(north.room).do("sit", id="s").view["you"]["seat"] is None


def test_a_rematch_keeps_the_host_the_lock_and_those_who_were_removed(tmp_path):
    with LiveServer(tmp_path, rigged("Ks Kd", "2s 3d")) as server:
        levels = [{"big_blind": 100, "minutes": 60}]
        host, ann = players = seated(server, ["Host", "Ann"], stack=100, levels=levels)
        watcher, pest = (Program(server, name).enter(host.room) for name in ("Watcher", "Pest"))
        host.do("remove", member=pest.member).do("mute", member=watcher.member).do("lock")
        play_until(players, lambda view: view["room"]["status"] == "ended")
        away(host, ann)
        new = watcher.http.post(f"/rooms/{host.room}/rematch").json()["id"]
        you = watcher.enter(new).view["you"]
        assert (you["is_host"], you["muted"], watcher.view["room"]["locked"]) == (False, True, True)
        assert ann.http.post(f"/rooms/{host.room}/rematch").json()["id"] == new
        assert ann.enter(new).view["you"]["entry"]
        assert "locked" in Program(server, "New").http.get(f"/rooms/{new}").json()["barred"]
        assert host.enter(new).do("lock", locked=False).view["you"]["is_host"]
        assert "removed" in pest.http.get(f"/rooms/{new}").json()["barred"]
