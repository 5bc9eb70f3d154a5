"""A sample database of each version opens and plays on."""

import re
from contextlib import closing

import pytest

from holdem_blackjack.bots.expert.warmup import readiness
from holdem_blackjack.records import loads, replay
from holdem_blackjack.store.admin.audit import audit
from holdem_blackjack.store.admin.backups import open_games
from holdem_blackjack.store.admin.restoring import copy
from holdem_blackjack.store.db.urls import url_of
from tests.server.live import LiveServer, Program
from tests.server.live import ask_coach as ask
from tests.server.test_tournaments import play_until
from tests.store.games import sample


@pytest.fixture
def old_database(db_url, tmp_path):
    """Puts that version's sample at `db_url`, and returns its text."""

    def lay_out(version):
        if "://" not in db_url:
            return sample(version, db_url)
        script = sample(version, tmp_path / "old.db")
        with closing(open_games(tmp_path / "old.db")) as old:
            copy(old, url_of(db_url))
        return script

    return lay_out


def test_a_database_of_version_1_still_opens_and_plays_on(db_url, old_database):
    script = old_database(1)
    with LiveServer(db_url) as server:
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


def test_a_database_of_version_2_still_has_all_that_the_coach_kept(db_url, old_database):
    assert readiness().result()  # Loading `expert` can take longer than a request is waited for.
    script = old_database(2)
    with LiveServer(db_url) as server:
        north = Program(server, "", token=script.split()[2])
        sessions = {s["kind"]: s["id"] for s in ask(north, "GET", "sessions")["sessions"]}
        played, uploaded = (
            ask(north, "GET", f"sessions/{sessions[k]}") for k in ("cash", "upload")
        )
        assert played["list"][0]["review"] is None, "an older coach made it"
        ask(north, "GET", f"sessions/{sessions['cash']}/hands/1/review")
        [hand] = ask(north, "GET", f"sessions/{sessions['cash']}")["list"]
        assert hand["review"]["mistakes"][-1]["played"] == "Fold"
        assert (uploaded["name"], uploaded["list"][0]["cards"]) == ("mine.hbj", ["As", "Js"])
        share = re.search(r""""shares" VALUES\('(\w+)""", script)[1]
        assert ask(north, "GET", f"shares/{share}")["frames"][-1]["total"]["text"] == "soft 16"
        progress = ask(north, "GET", "me")
        assert (progress["tutorial"], progress["drills"]["opening"]["answered"]) == ("done", 1)
        assert ask(north, "POST", "drills", json={"theme": "mistakes"})["source"] == "own"


def test_a_database_of_version_3_plays_on_in_its_cash_game_and_its_tournament(db_url, old_database):
    tokens = old_database(3).split()[2:5]
    with LiveServer(db_url) as server:
        north = Program(server, "", token=tokens[0])
        cup, cash = north.http.get("/me").json()["rooms"]
        assert (cash["net"], cup["players"]) == (-25, 3)
        [saved] = north.http.get("/me/structures").json()["structures"]
        assert saved["name"] == "Friday"
        for game, seated, hand, cards in (cash, 2, 2, ["Kd"]), (cup, 3, 3, ["5c"]):
            players = [Program(server, "", token).enter(game["id"]) for token in tokens[:seated]]
            view = players[0].view
            [own] = [seat for seat in view["seats"] if seat and seat["member"] == "m1"]
            assert (view["hand"]["number"], own["cards"]) == (hand, cards)
            play_until(players, lambda view, hand=hand: view["hand"]["number"] > hand)
        report = audit(server.services.database)
        assert (report.hands, report.faults) == (5, [])


def test_a_database_of_version_4_keeps_its_club_whole(db_url, old_database):
    words = old_database(4).split()
    with LiveServer(db_url, now=lambda: 1_800_000_100.0) as server:
        south, west = (Program(server, "", token) for token in words[3:5])
        signed_in = west.http.post("/sign-in", json={"key": words[11]}).json()
        north = Program(server, "", signed_in["token"])
        [mine] = north.http.get("/me").json()["clubs"]
        assert (mine["name"], mine["role"], mine["waiting"]) == ("Fridays", "owner", 1)

        def get(path):
            return south.http.get(f"/clubs/{mine['id']}{path}").json()

        assert west.http.get(f"/clubs/{mine['id']}").status_code == 404
        assert [member["id"] for member in get("")["members"]] == ["m1", "m2", "m3", "m6"]
        assert get("/seasons/current/members/m4") == get("/seasons/current/members/m2")
        closed, present = (get(f"/seasons/{n}")["cash"]["standings"] for n in (1, 2))
        assert [(s["name"], s["total"]) for s in closed] == [("South", 0.75), ("North", -0.75)]
        totals = [(standing["name"], standing["total"]) for standing in present]
        assert totals == [("North", 30), ("Gran", 25), ("East", -55)]
        assert [p["place"] for p in get("/real-games/kitchencup")["players"] if p["place"]] == [4]
        assert get("/rule-sheet")["notes"] == ["No phones at the table"]
        assert get("/usual")["cash"]["seats"] == 3
        assert "Europe/London" in str(get("/schedules"))
        assert "Miscounted" in str(get("/log"))
        assert audit(server.services.database).faults == []


def test_documents_of_format_2_keep_ids_stakes_and_a_lost_seat(db_url, old_database):
    tokens = old_database("documents-2").split()[2:4]
    with LiveServer(db_url) as server:
        north, east = (Program(server, "", token) for token in tokens)
        games = {game["kind"]: game for game in north.http.get("/me").json()["rooms"]}
        assert games["cash"]["hands"] == 0
        view = north.enter(games["tournament"]["id"]).do("remove_no_shows", id="once").view
        assert view["room"]["stakes"] == "no ante, blinds 25/50"
        assert (view["tournament"]["entries"], view["tournament"]["paid"]) == (3, 3)
        assert east.enter(north.room).do("take_seat_back").view["you"]["name"] == "East"
        assert audit(server.services.database).faults == []
