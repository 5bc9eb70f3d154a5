from dataclasses import replace
from datetime import date, timedelta

from holdem_blackjack.store.admin.audit import audit
from holdem_blackjack.store.clubs import real_cards
from holdem_blackjack.store.clubs.games import game_ids, load_games
from holdem_blackjack.store.clubs.store import transact
from tests.server.clubs.club import LiveClub
from tests.server.live import LiveServer, Program
from tests.store.games import run_sql

GAME = "real-games/friday001"
LEVELS = [{"big_blind": 100, "minutes": 10}, {"big_blind": 200, "minutes": 10}]


def recorded(club):
    with club.server.services.database.reading() as connection:
        return [
            each.game for each in load_games(connection, club.id, game_ids(connection, club.id))
        ]


def test_a_tournament_outlasts_a_restart_and_is_recorded_once(db_url):
    with LiveServer(db_url) as server:
        club = LiveClub(server)
        olive, bob = club.owner, club.join("Bob")
        for _ in range(2):
            club.do(olive, "PUT", GAME, names="olive, Bob, Zed", settings={"levels": LEVELS})
        club.do(olive, "POST", GAME, action={"type": "run_clock", "running": True})
        club.do(olive, "POST", GAME, action={"type": "knock_out", "player": 3})
        with transact(server.services.database, club.id, 0) as change:
            game = real_cards.load(change.connection, club.id, "friday001")
            earlier = replace(game.clock, since=game.clock.since - 700)
            real_cards.save(change, replace(game, clock=earlier))
    with LiveServer(db_url, port=server.port) as club.server:
        assert club.do(bob, "GET", GAME)["tournament"]["level"]["number"] == 2
        assert [g["about"] for g in club.do(bob, "GET", "real-games")["games"]] == [
            "2 of 3 players left"
        ]
        deal = {"type": "finish_early", "stacks": [[1, 100], [2, 29_900]]}
        view = club.do(olive, "POST", GAME, action=deal)
        assert club.ask(olive, "POST", f"{GAME}/record", version=0).json()["code"] == "changed"
        for _ in range(2):
            club.do(olive, "POST", f"{GAME}/record", version=view["version"])
        [game] = recorded(club)
        places = [(result.name, result.member, result.prize) for result in game.results]
        assert places == [("Bob", "m2", 300), ("Olive", "m1", 0), ("Zed", None, 0)]
        assert club.do(bob, "GET", "real-games")["games"] == []
        assert club.ask(olive, "DELETE", GAME).json()["code"] == "game_over"


def test_a_date_is_over_once_its_game_is_recorded(server):
    club = LiveClub(server)
    olive, day = club.owner, str(date.today() + timedelta(days=2))
    plan = {"kind": "cash", "real_cards": True, "time": "20:00", "zone": "UTC", "repeat": "weekly"}
    first, second, *_ = club.do(olive, "POST", "schedules", day=day, **plan)["dates"]
    game = f"real-games/{first['real_game']}"
    view = club.do(olive, "PUT", game, names="Olive 20 30\nBob 20 10", settings={"kind": "cash"})
    assert club.do(olive, "GET", "schedules")["dates"][0] == first
    club.do(olive, "POST", f"{game}/record", version=view["version"])
    assert club.do(olive, "GET", "schedules")["dates"][0] == second


def test_a_cash_night_is_audited_and_no_later_game_takes_its_place(db_url, monkeypatch):
    monkeypatch.setattr(real_cards, "_RECORDED_KEPT", 0)
    with LiveServer(db_url) as server:
        club, database = LiveClub(server), server.services.database
        night = {"names": "Olive 2000 500\nZed", "settings": {"kind": "cash"}}

        def faults_after(statement):
            run_sql(database, statement)
            return [fault.message.rpartition(", ")[2] for fault in audit(database).faults]

        club.do(club.owner, "PUT", GAME, **night)
        chips = {"type": "set_chips", "player": 2, "bought": 1000, "final": 2500}
        version = club.do(club.owner, "POST", GAME, action=chips)["version"]
        club.do(club.owner, "POST", f"{GAME}/record", version=version)
        assert [(r.name, r.net_bb) for r in recorded(club)[0].results] == [
            ("Zed", 7500),
            ("Olive", -7500),
        ]
        assert audit(database).faults == []
        club.do(club.owner, "PUT", "real-games/saturday1", **night)
        assert club.ask(club.owner, "PUT", GAME, **night).json()["code"] == "game_over"

        edit = "UPDATE club_real_games SET document = replace(document, '{}', '{}')".format
        assert faults_after(edit('"m1"', '"m9"')) == ["has an unknown member"]
        assert faults_after(edit("false", "true"))[1:] == ["has lost its results"]
        assert faults_after(edit("players", "people")) == ["cannot be read"]


def test_members_watch_organisers_act_and_a_tv_needs_the_key(server):
    club, stranger = LiveClub(server), Program(server, "Eve")
    olive, bob = club.owner, club.join("Bob")
    club.do(olive, "PUT", GAME, names="Olive, Bob", settings={"levels": LEVELS})
    changes = [("PUT", GAME), ("POST", GAME), ("DELETE", GAME), ("POST", f"{GAME}/record")]
    for request in (*changes, ("GET", f"{GAME}/screen-link"), ("PUT", "rule-sheet")):
        assert club.ask(bob, *request).status_code == 403
        assert club.ask(stranger, *request).status_code == 404
    key = club.do(olive, "GET", f"{GAME}/screen-link")["url"].partition("#key=")[2]
    assert key not in club.ask(bob, "GET", GAME).text
    screen = f"/club-screens/{club.id}/friday001"
    answers = [stranger.http.get(screen, params={"screen": each}) for each in (key, "", "é")]
    assert [answer.status_code for answer in answers] == [200, 404, 404]
    for action in (
        {"type": "nonsense"},
        {"type": "knock_out"},
        {"type": "set_chips", "final": -1},
        5,
    ):
        assert club.ask(olive, "POST", GAME, action=action).status_code == 400
    assert club.ask(olive, "PUT", "real-games/x", names="A, B").status_code == 400
    assert club.do(olive, "DELETE", GAME)["games"] == []
    assert club.ask(bob, "GET", GAME).status_code == 404


def test_the_rule_sheet_has_the_usual_games_house_rules_and_the_clubs_own(server):
    club = LiveClub(server)
    club.do(club.owner, "PATCH", "usual", kind="cash", charlie=5)
    club.do(club.owner, "PUT", "rule-sheet", notes="- No phones.\r\n\r\n- Host deals first.")
    sheet = club.owner.http.get(f"/clubs/{club.id}/rule-sheet?kind=cash").json()
    assert (sheet["rules"]["charlie"], sheet["notes"]) == (5, ["No phones.", "Host deals first."])
    assert club.ask(club.owner, "PUT", "rule-sheet", notes="A\n" * 9).status_code == 400
