import pytest

from holdem_blackjack.server.http.coach import filters
from tests.helpers import DATA, EXAMPLE
from tests.server.live import Program
from tests.server.live import ask_coach as ask


def stats_of(program, **query):
    return program.http.get(f"{program.server.url}/api/coach/stats", params=query)


def upload(program, hands):
    text = "".join(f"[{number}]\n{hand}" for number, hand in enumerate(hands, 1))
    url = f"{program.server.url}/api/coach/uploads"
    return program.http.post(url, params={"name": "mine.hbj"}, content=text).json()["id"]


@pytest.fixture
def played(table):
    """North has folded the small blind, and the next hand is under way."""
    north, south = table
    north.act("f")
    south.wait_for(lambda view: view["decision"])
    return north, south


def test_each_player_gets_their_own_finished_hands_and_nothing_of_the_live_one(played):
    north, south = (stats_of(program).json() for program in played)
    assert [(s["hands"], s["net"]["total_bb"]) for s in (north, south)] == [(1, -0.75), (1, 0.75)]
    assert [s["positions"][0]["name"] for s in (north, south)] == ["Small blind", "Big blind"]
    assert north["luck_bb"] > 0, "North was dealt an ace"


def test_an_upload_is_counted_apart_from_my_games(played):
    north, _ = played
    session = upload(north, [EXAMPLE, EXAMPLE.replace(', "p1 cc",\n]', "]"), EXAMPLE])
    uploaded = stats_of(north, session=session).json()
    assert (uploaded["hands"], uploaded["left_out"], uploaded["net"]["total_bb"]) == (2, 1, 27)
    assert stats_of(north).json() == stats_of(north, session=north.room).json()


def test_a_download_of_my_own_room_adds_nothing_to_it(played):
    north, _ = played
    download = north.http.get(f"/rooms/{north.room}/hands").text
    north.http.post(f"{north.server.url}/api/coach/uploads", content=download)
    stats = stats_of(north, session="all").json()
    assert (stats["hands"], stats["net"]["total_bb"]) == (1, -0.75)


def test_a_hand_that_ends_at_my_fold_has_one_result(server):
    west = Program(server, "West")
    session = upload(west, [(DATA / "faults" / "ends-at-my-fold.hbj").read_text()])
    [listed] = ask(west, "GET", f"sessions/{session}")["list"]
    assert listed["net_bb"] == stats_of(west, session=session).json()["net"]["total_bb"] == -4.25
    assert ask(west, "GET", f"sessions/{session}/hands/1")["net_bb"] == -4.25


def test_only_the_latest_hands_are_read(server, monkeypatch):
    monkeypatch.setattr(filters, "MOST_HANDS", 5)
    west = Program(server, "West")
    stats = stats_of(west, session=upload(west, [EXAMPLE] * 7)).json()
    assert (stats["hands"], stats["cut_at"], stats["net"]["total_bb"]) == (5, 5, 67.5)


def test_nobody_else_gets_my_statistics(played, server):
    north, _ = played
    west = Program(server, "West")
    assert stats_of(west).json()["hands"] == 0
    refused = stats_of(west, session=north.room)
    assert (refused.status_code, refused.json()["code"]) == (404, "no_such_session")
    del west.http.headers["Authorization"]
    west.http.cookies.clear()
    assert stats_of(west).status_code == 401
