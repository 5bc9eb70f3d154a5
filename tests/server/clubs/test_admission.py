"""Who may be in a club's room, or read it, as the club changes."""

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from holdem_blackjack.records import loads
from holdem_blackjack.server import services
from holdem_blackjack.server.ws.outbox import TRY_AGAIN
from holdem_blackjack.store.clubs.listings import outsiders_among
from tests.server.clubs.club import LiveClub
from tests.server.live import LiveServer, Program


def open_tournament(club, opener):
    return club.do(opener, "POST", "rooms", kind="tournament")["id"]


def test_outsiders_and_former_members_stay_out_of_a_clubs_room(server):
    club = LiveClub(server)
    ann, bob, sam = club.join("Ann"), club.join("Bob"), Program(server, "Sam")
    club.do(club.owner, "PUT", "members/m2/role", role="organiser")
    room = open_tournament(club, ann)  # So she is its host.
    away = bob.enter(room).member
    bob.disconnect()
    club.do(club.owner, "DELETE", "members/m2")
    for person in (ann, sam):
        info = person.http.get(f"/rooms/{room}").json()
        assert info["in_club"] is False and "club's members" in info["barred"]
        with pytest.raises(InvalidStatus):
            person.enter(room)
        for path in ("lobby", "log", "results.csv"):
            assert person.http.get(f"/rooms/{room}/{path}").status_code == 403
        for path in ("links", "screen-link"):
            reply = person.http.post(f"/rooms/{room}/{path}", json={"member": away})
            assert reply.status_code == 403
    assert club.owner.http.get(f"/rooms/{room}/lobby").status_code == 200
    club.owner.enter(room).do("lock", locked=False)
    assert sam.enter(room).view["you"]["club_role"] is None


def test_a_member_cannot_take_their_result_out_of_the_season_by_coming_back_as_a_bot(server):
    club = LiveClub(server)
    room = open_tournament(club, club.owner)
    with pytest.raises(InvalidStatus) as refused:
        club.join("Ann").enter(room, "?bot=1")
    assert b"as a bot" in refused.value.response.body
    club.owner.enter(room).do("lock", locked=False)
    assert Program(server, "Robot").enter(room, "?bot=1").view["you"]["club_role"] is None


def test_a_former_member_gets_only_their_own_hands_of_a_game_that_goes_on(server):
    club = LiveClub(server)
    room = club.do(club.owner, "POST", "rooms", kind="cash")["id"]
    ann, bob = club.join("Ann").enter(room), club.join("Bob").enter(room).do("sit")
    club.owner.enter(room).do("sit").do("start").wait_for(lambda view: view["hand"])
    club.owner.do("pause")
    bob.act("f")
    assert len(loads(ann.http.get(f"/rooms/{room}/hands").text)) == 1
    for member in ("m2", "m3"):
        club.do(club.owner, "DELETE", f"members/{member}")
    hands = [person.http.get(f"/rooms/{room}/hands").text for person in (ann, bob)]
    assert ["Olive" in text for text in hands] == [False, True]


def test_a_device_that_loses_its_place_is_put_out_of_the_room(db_url, monkeypatch):
    monkeypatch.setattr(services, "CHECK_SECONDS", 0.05)
    with LiveServer(db_url) as server:
        club = LiveClub(server)
        room = open_tournament(club, club.owner)
        removed, old_phone, bob = (club.join(name).enter(room) for name in ("Rex", "Ann", "Bob"))
        club.do(club.owner, "DELETE", "members/m2")
        asking = {"name": "Ann", "is_a": "member"}
        Program(server, "Ann").http.post(f"/club-links/{club.link}", json=asking)
        club.do(club.owner, "POST", "requests/r1", member="m3")
        for person in (removed, old_phone):
            with pytest.raises(ConnectionClosed) as closed:
                person.wait_for(lambda view: False)
            assert closed.value.rcvd.code == TRY_AGAIN

        club.do(club.owner, "DELETE", name="Fridays")
        assert not outsiders_among(server.services.database, {(club.id, "anyone")})
        bob.do("chat", text="The game outlasts its club.")


def test_a_rematch_is_the_clubs_whoever_opens_it_and_no_former_member_is_in_it(server):
    club, guest = LiveClub(server), Program(server, "Gil")
    room = open_tournament(club, club.owner)
    olive, ann = club.owner.enter(room).do("lock", locked=False), club.join("Ann")
    for player in (ann, guest):
        player.enter(room).do("sit")
    onlooker = Program(server, "Sam").enter(room)
    olive.do("lock", locked=True).do("end")
    club.do(olive, "DELETE", "members/m2")
    address = f"/rooms/{room}/rematch"
    assert ann.http.get(f"/rooms/{room}").json()["barred"] is None
    assert [person.http.post(address).status_code for person in (ann, onlooker)] == [403, 403]
    rematch = guest.http.post(address).json()["id"]
    assert ann.http.post(address).status_code == 403
    assert "no longer" in ann.http.get(f"/rooms/{rematch}").json()["barred"]
    assert club.join("Late").enter(room).http.post(address).json()["id"] == rematch
    [live] = club.do(olive, "GET", "schedules")["live"]
    assert (live["id"], live["players"]) == (rematch, 1)
