"""Results and seasons through the protocol, on a real server and database."""

import csv
import io
import threading
import time
from dataclasses import replace

import pytest

from holdem_blackjack.clubs.seasons.past_games import QUIET_SECONDS
from holdem_blackjack.server import recorder
from holdem_blackjack.store.admin.audit import audit
from holdem_blackjack.store.clubs import games, listings, recording, rooms
from holdem_blackjack.store.clubs.store import transact
from tests.clubs.seasons.games import cash_night, tournament
from tests.server.clubs.club import LiveClub
from tests.server.live import TIMEOUT, LiveServer, Program
from tests.server.test_tournaments import ALL_IN, has_ended, play_until
from tests.store.games import run_sql, sample


def change(club):
    return transact(club.server.services.database, club.id, time.time())


def record(club, game, **members):
    results = tuple(replace(r, member=members.get(r.name)) for r in game.results)
    with change(club) as transaction:
        games.record_game(transaction, replace(game, results=results))
    return game.id


def table(club, kind="tournaments", season="current"):
    standings = club.do(club.owner, "GET", f"seasons/{season}")[kind]["standings"]
    return {line["name"]: line["total"] for line in standings}


def await_results(club, condition=bool):
    deadline = time.monotonic() + TIMEOUT
    while not condition(found := club.do(club.owner, "GET", "results")["games"]):
        assert time.monotonic() < deadline, found
        time.sleep(0.02)
    return found


def one_hand(host, other, club=None, game=None):
    """In a new cash game, `other` folds the big blind and loses 25."""
    other.enter(host.host(sit=True, pace="relaxed", clock=None, name="Kitchen")).do("sit")
    if club:
        with change(club) as transaction:
            game = rooms.add_room(transaction, host.room, game).game
    host.do("start")
    host.act("cc")
    other.act("f")
    host.do("pause")
    return game


def rows_of(club, name):
    text = club.ask(club.owner, "GET", f"csv/{name}.csv").content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def test_a_night_of_two_tables_becomes_one_game_when_the_last_ends(db_url):
    with LiveServer(db_url) as server:
        club = LiveClub(server)
        olive, ann, bob, guest = (
            club.owner,
            club.join("Ann"),
            club.join("Bob"),
            Program(server, "G"),
        )
        night = one_hand(olive, ann, club)
        one_hand(bob, guest, club, night)
        olive.do("end", now=True)
        assert recording.find_due(server.services.database, time.time()).games == []
        bob.do("end", now=True)
        [game] = await_results(club)
        assert (game["people"], game["is_open"], game["winners"]) == (4, False, ["Olive", "Bob"])
        assert table(club, "cash") == {"Olive": 1.25, "Bob": 1.25, "Ann": -1.25}

        guest.http.post(f"/club-links/{club.link}", json={"name": "Gil"}).raise_for_status()
        for name in "rooms", "hands", "parts":
            run_sql(server.services.database, f"DELETE FROM {name}")
        assert table(club, "cash")["Gil"] == -1.25


def test_a_game_that_ended_just_before_a_crash_is_recorded_at_the_next_start(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(recording, "find_due", lambda *_: recording.Due([], []))
        with LiveServer(tmp_path) as server:
            club = LiveClub(server)
            one_hand(club.owner, club.join("Ann"), club)
            club.owner.do("end", now=True)
            assert table(club, "cash") == {}
    with LiveServer(tmp_path, port=server.port):
        await_results(club)
        assert table(club, "cash") == {"Olive": 1.25, "Ann": -1.25}


def test_two_nodes_record_a_game_once_and_a_late_one_undoes_nothing(postgres_url, monkeypatch):
    both_have_read, record_rooms, calls = threading.Barrier(2), recording.record_rooms, []

    def in_step(*arguments):
        both_have_read.wait(TIMEOUT)
        return transact(*arguments)

    def noted(transaction, *rest):
        record_rooms(transaction, *rest)
        calls.append(rest)

    monkeypatch.setattr(recorder, "_CHECK_SECONDS", 0.05)
    monkeypatch.setattr(recorder, "transact", in_step)
    monkeypatch.setattr(recording, "record_rooms", noted)
    with LiveServer(postgres_url) as one, LiveServer(postgres_url) as other:
        club, guest = LiveClub(one), Program(other, "Gil")
        one_hand(club.owner, guest, club)
        club.owner.do("end", now=True)
        [game] = await_results(club, lambda found: found and len(calls) == 2)
        assert table(club, "cash") == {"Olive": 1.25}

        guest.http.post(f"/club-links/{club.link}", json={"name": "Gil"}).raise_for_status()
        path = f"results/{game['id']}"
        changes = [{"line": 0, "cashed_out": 2100}, {"line": 1, "cashed_out": 1900}]
        revision = club.do(guest, "GET", path)["revision"]
        club.do(club.owner, "POST", f"{path}/corrections", revision=revision, changes=changes)
        with change(club) as transaction:
            record_rooms(transaction, *calls[1])
        assert table(club, "cash") == {"Olive": 5, "Gil": -5}
        assert audit(other.services.database).faults == []


def test_a_cash_game_that_nobody_ends_counts_as_it_stands_and_is_ended_later(tmp_path, monkeypatch):
    monkeypatch.setattr(recorder, "_CHECK_SECONDS", 0.05)
    with LiveServer(tmp_path) as server:
        club = LiveClub(server)
        one_hand(club.owner, club.join("Ann"), club)
        club.do(club.owner, "POST", "tables", beside=club.owner.room, number=2)  # Nobody plays.

        def leave_for(seconds):
            run_sql(
                server.services.database,
                "UPDATE rooms SET updated_at = :t",
                t=time.time() - seconds,
            )

        leave_for(QUIET_SECONDS)
        [game] = await_results(club)
        assert game["is_open"] and table(club, "cash") == {"Olive": 1.25, "Ann": -1.25}
        refusal = club.ask(club.owner, "POST", "seasons/1/close").json()
        assert refusal["code"] == "not_over" and "Kitchen" in refusal["message"]
        club.do(club.owner, "PUT", f"results/{game['id']}/left-out", left_out=True)
        leave_for(recording.ABANDONED_SECONDS)
        club.owner.wait_for(has_ended)
        [game] = await_results(club, lambda found: not found[0]["is_open"])
        assert game["left_out"] and table(club, "cash") == {}


def test_a_clubs_tournament_and_its_rematch_are_two_games(server):
    club = LiveClub(server)
    players = olive, ann = club.owner, club.join("Ann")
    settings = {"players": 2, "stack": 100, "levels": ALL_IN, "pace": "instant", "clock": None}
    club.do(olive, "PATCH", "usual", kind="tournament", **settings)
    room = club.do(olive, "POST", "rooms", kind="tournament")["id"]
    for played in 1, 2:
        for player in players:
            player.enter(room).ask("sit")
        olive.do("start")
        play_until(players, has_ended)
        await_results(club, lambda found, played=played: len(found) == played)
        room = ann.http.post(f"/rooms/{room}/rematch").json()["id"]
    assert sum(table(club).values()) == 2 * (2 + 1)
    assert ann.http.get(f"/rooms/{room}/club").json()["name"] == "Fridays"


def test_a_season_from_its_first_game_to_its_title(db_url, monkeypatch):
    monkeypatch.setattr(listings, "_LINES_PER_QUERY", 2)
    with LiveServer(db_url) as server:
        club = LiveClub(server)
        olive, ann = club.owner, club.join("=Ann")
        ids = {"O": club.id_of(olive), "A": club.id_of(ann)}
        first = tournament("O A guest")
        record(club, first, **ids)
        second = record(club, tournament("A bot O"), **ids)
        record(club, cash_night(O=-50, A=50), **ids)
        assert table(club) == {"Olive": 4, "=Ann": 4}

        path = f"results/{first.id}"
        swap = {
            "revision": club.do(ann, "GET", path)["revision"],
            "changes": [{"line": 0, "place": 4}],
        }
        assert club.ask(ann, "POST", f"{path}/corrections", **swap).status_code == 403
        club.do(olive, "POST", f"{path}/corrections", **swap)
        assert club.ask(olive, "POST", f"{path}/corrections", **swap).json()["code"] == "stale"
        record(club, first, **ids)
        assert table(club) == {"=Ann": 5, "Olive": 2}, "recording it again keeps the correction"
        assert "Olive was 3rd, not 1st" in club.do(ann, "GET", path)["amendments"][0]["text"]

        club.do(olive, "PUT", "seasons/1", name="Autumn", formula="linear", best=1)
        page = club.do(olive, "GET", f"seasons/1/members/{ids['A']}")
        counts = {each["game"]["id"]: each["counts"] for each in page["results"]}
        assert (page["tournaments"]["total"], counts[first.id], counts[second]) == (3, True, False)

        for _ in range(2):
            titles = club.do(olive, "POST", "seasons/1/close")["titles"]
        assert [(t["name"], t["kind"], t["total"]) for t in titles] == [
            ("=Ann", "tournament", 3),
            ("=Ann", "cash", 2.5),
        ]
        record(club, tournament("O A"), **ids)
        assert (table(club, season=1), table(club)) == (
            {"=Ann": 3, "Olive": 1},
            {"Olive": 2, "=Ann": 1},
        )
        assert club.ask(olive, "POST", "seasons/1/reopen").json()["code"] == "season_closed"

        top = rows_of(club, "standings")[0]
        assert (top["member_id"], top["player"], top["title"]) == (ids["A"], "'=Ann", "yes")
        results = rows_of(club, "results")
        assert len(results) == 10 and sum(float(row["points"] or 0) for row in results) == 10
        assert [row["member_id"] for row in rows_of(club, "members")] == list(ids.values())
        log = [line["text"] for line in club.do(ann, "GET", "log")["lines"]]
        assert [row["text"].lstrip("'") for row in rows_of(club, "log")] == log[::-1]
        assert "Olive closed Autumn." in log


def test_standings_follow_a_merge_and_a_rename(server):
    club = LiveClub(server)
    ids = {name: club.id_of(club.join(name)) for name in "ABC"}
    record(club, tournament("C B A"), **ids)
    assert table(club) == {"C": 3, "B": 2, "A": 1}
    club.do(club.owner, "POST", f"members/{ids['C']}/merge", into=ids["A"])
    club.do(club.owner, "PATCH", f"members/{ids['A']}", name="Ada")
    assert table(club) == {"Ada": 2, "B": 1}
    page = club.do(club.owner, "GET", f"seasons/current/members/{ids['C']}")
    assert (page["member"], len(page["results"])) == (ids["A"], 1)


def test_a_finished_game_becomes_a_club_with_its_players_settings_and_results(server):
    host, friend, stranger = (Program(server, name) for name in ("Hal", "Fay", "Sid"))
    one_hand(host, friend)
    address = f"/rooms/{host.room}/club"
    assert host.http.post(address, json={"name": "Ours"}).json()["code"] == "not_over"
    host.do("end", now=True)
    assert stranger.http.post(address, json={"name": "Mine"}).json()["code"] == "not_in_room"
    assert friend.http.get(address).json() == {"name": None, "url": None, "may_make": True}
    made = host.http.post(address, json={"name": "Ours"}).json()
    assert friend.http.post(address, json={"name": "Again"}).json() == made
    assert stranger.http.get(address).json()["url"] is None

    club = f"/clubs/{made['url'].rpartition('/')[2].partition('-')[0]}"
    standings = friend.http.get(f"{club}/seasons/1").json()["cash"]["standings"]
    assert [(line["name"], line["total"]) for line in standings] == [("Hal", 1.25), ("Fay", -1.25)]
    assert friend.http.get(f"{club}/usual").json()["cash"]["pace"] == "relaxed"
    [record_row] = csv.DictReader(io.StringIO(friend.http.get(f"{club}/csv/records.csv").text))
    assert (record_row["player"], record_row["chips"], record_row["cards"]) == ("Hal", "50", "")


def test_games_from_a_released_database_can_be_added(tmp_path):
    script = sample(3, tmp_path / "rooms.db")
    cash, cup = "tjxqgqp2xreqt628vb5gy2", "x3c9fmqtv7y6p5wnrmfxts"
    with LiveServer(tmp_path, now=lambda: 1_900_000_000.0) as server:
        club = LiveClub(server, owner="south")
        olive, north = club.owner, Program(server, "", token=script.split()[2])
        assert club.ask(olive, "POST", f"past-games/{cup}").json()["code"] == "not_over"
        north.enter(cup).do("end", now=True)

        players = club.do(olive, "GET", f"past-games/{cup}")["players"]
        likely = {player["name"]: player["member"] for player in players}
        assert likely == {"North": None, "South": "m1", "East": None, "West": None}
        added = club.do(olive, "POST", f"past-games/{cup}", members={"m1": "new", "m2": "m1"})
        assert added["game"]["people"] == 4 and table(club).keys() == {"North", "south"}
        assert club.ask(north, "GET").status_code == 404, "a link alone lets no device in"
        assert club.ask(olive, "POST", f"past-games/{cup}").json()["code"] == "already_added"

        theirs = north.http.post("/clubs", json={"name": "North's"}).json()["id"]
        offered = north.http.get(f"/clubs/{theirs}/past-games").json()["games"]
        assert {game["room"] for game in offered} == {cash, cup}
        night = north.http.post(f"/clubs/{theirs}/past-games/{cash}", json={}).json()
        assert sum(line["net_bb"] for line in night["results"]) == 0
        assert {line["name"]: line["member"] for line in night["results"]} == {
            "North": "m1",
            "South": None,
        }


@pytest.mark.parametrize(
    "path", ["seasons/0", "seasons/²", "seasons/9", "results/%00", "past-games/%00"]
)
def test_what_does_not_exist_is_not_found(server, path):
    club = LiveClub(server)
    assert club.ask(club.owner, "GET", path).status_code == 404
