"""Joining a club and keeping its roster, through a real server."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from holdem_blackjack.records import loads
from holdem_blackjack.store.admin.audit import audit
from holdem_blackjack.store.clubs import listings
from holdem_blackjack.store.clubs.store import CLUB_TABLES
from tests.server.clubs.club import LiveClub
from tests.server.live import LiveServer, Program, ask_coach
from tests.store.games import contents


def names(view):
    return [member["name"] for member in view["members"]]


def test_a_replaced_link_stops_strangers_but_not_members(server):
    club = LiveClub(server)
    ann, stranger = club.join("Ann"), Program(server, "Sam")
    old = f"/club-links/{club.link}"
    assert stranger.http.get(old).json() == {
        "name": "Fridays",
        "needs_approval": False,
        "standing": "outside",
        "code": None,
        "is_returning": False,
    }
    code = club.ask(ann, "GET", "qr.svg").content
    assert club.link not in club.do(club.owner, "POST", "link")["url"]
    assert club.ask(ann, "GET", "qr.svg").content != code
    for response in stranger.http.get(old), stranger.http.post(old, json={"name": "Sam"}):
        assert response.json() == stranger.http.get("/club-links/none-%00").json()
    assert ann.http.get(old).json()["standing"] == "member"
    assert ann.http.get("/me").json()["clubs"] == [
        {"id": club.id, "name": "Fridays", "role": "member", "members": 2, "waiting": 0}
    ]


def test_a_place_given_back_brings_no_hidden_cards(server, table):
    north, south = table
    north.do("pause").act("f")
    club = LiveClub(server)
    link = f"/club-links/{club.link}"
    south.http.post(link, json={"name": "South"})
    bob, phone = club.join("Bob"), Program(server, "South")
    waiting = phone.http.post(link, json={"name": "south", "is_a": "member"}).json()
    assert club.do(bob, "GET")["requests"] == []
    [request] = club.do(club.owner, "GET")["requests"]
    assert (request["code"], request["namesake"]) == (waiting["code"], "m2")

    club.do(club.owner, "POST", f"requests/{request['id']}", member="m2")
    assert (club.id_of(phone), club.ask(south, "GET").status_code) == ("m2", 404)
    [line] = club.do(bob, "GET", "log")["lines"]
    assert line["text"] == "Olive gave South's place and results to a new device."
    own, others = (p.http.get(f"/rooms/{north.room}/hands").text for p in (south, phone))
    assert "Kd" in own and "Kd" not in others and len(loads(others)) == 1
    assert ask_coach(phone, "GET", "sessions")["sessions"] == []


def test_merging_two_guests_makes_one_member(server):
    club = LiveClub(server)
    phone = club.join("Olive's phone")
    code = phone.http.post("/me/links", json={}).json()["url"].partition("=")[2]
    asked = club.owner.http.post("/claims", json={"code": code, "replace": False}).json()
    assert "1 club" in asked["message"]
    club.owner.http.post("/claims", json={"code": code, "merge": True}).raise_for_status()
    view = club.do(phone, "GET")
    assert (names(view), view["me"]["role"]) == (["Olive"], "owner")
    assert audit(server.services.database).faults == []


def test_deleting_a_club_takes_its_name_and_leaves_no_row(server):
    club = LiveClub(server)
    club.do(club.owner, "POST", "members", name="Gran")
    assert club.ask(club.owner, "DELETE", name="Mondays").json()["code"] == "wrong_name"
    club.do(club.owner, "DELETE", name=" fridays ")
    rows = contents(server.services.database)
    assert not any(rows[name] for name in ("clubs", *(table.name for table in CLUB_TABLES)))


def test_a_resent_request_makes_one_club_and_a_person_has_a_limit(server, monkeypatch):
    monkeypatch.setattr(listings, "MAX_CLUBS", 1)
    club, other = LiveClub(server), LiveClub(server, owner="Ann")
    olive = club.owner.http
    assert olive.post("/clubs", json={"name": "Fridays"}).json()["id"] == club.id
    for path in ("/clubs", f"/club-links/{other.link}"):
        assert olive.post(path, json={"name": "More"}).json()["code"] == "too_many_clubs"
    bob = club.join("Bob")
    club.do(bob, "POST", "leave")
    assert bob.http.post(f"/club-links/{other.link}", json={"name": "Bob"}).status_code == 200


@pytest.mark.postgres
def test_two_nodes_lose_no_change_and_make_none_twice(postgres_url):
    with LiveServer(postgres_url) as one, LiveServer(postgres_url) as other:
        club = LiveClub(one)
        people = [Program(node, "Guest") for node in (one, other) * 6]
        owners = [Program(node, "", club.owner.token) for node in (one, other)]

        def join(person, name, is_a="newcomer"):
            body = {"name": name, "is_a": is_a}
            person.http.post(f"/club-links/{club.link}", json=body).raise_for_status()

        with ThreadPoolExecutor(12) as pool:
            list(pool.map(join, people[1:], ["Ann"] * 11))
            join(people[0], "Bob", "member")
            answers = pool.map(lambda owner: club.ask(owner, "POST", "requests/r1"), owners)
            assert sorted(answer.status_code for answer in answers) == [200, 404]
        assert len({club.id_of(person) for person in people}) == 12
        assert len(set(names(club.do(owners[1], "GET")))) == 13
        club.do(owners[0], "DELETE", f"members/{club.id_of(people[1])}")
        assert club.ask(people[1], "GET").status_code == 404
        assert audit(one.services.database).faults == []
