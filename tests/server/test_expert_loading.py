"""A table at which `expert` is still loading, or has failed to."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from holdem_blackjack import raise_to
from tests.helpers import hbj
from tests.server.live import LiveServer, Program, ask_coach, hold_up_expert
from tests.server.operating import eventually


@pytest.fixture
def loading(monkeypatch):
    return hold_up_expert(monkeypatch)


@pytest.fixture
def north(tmp_path, loading):
    """North has raised, and it is the turn of `expert`, which always raises back."""
    with LiveServer(tmp_path, think=lambda turn: raise_to(turn.legal.raise_to[0])) as server:
        north = Program(server, "North")
        north.host(seats=3, sit=True, pace="instant")
        north.do("add_bot", bot="expert", seat=1).do("start")
        eventually(lambda: north.catch_up() or north.view["hand"])
        if north.view["decision"]:
            north.act("cbr 40")
        yield north


def experts_seat(view):
    return view["seats"][1]


def test_its_turn_waits_and_nothing_plays_for_it(north, loading):
    north.do("chat", text="Anyone there?")
    assert north.view["hand"]["actor"] == 1
    assert experts_seat(north.view)["bot_notice"]["kind"] == "loading"
    assert north.view["seats"][0]["bot_notice"] is None
    loading.set_result(True)
    seat = experts_seat(north.wait_for(lambda view: view["decision"]))
    assert seat["bot_notice"] is None and seat["last_action"] == "raise"


def test_the_notice_comes_down_at_a_table_where_nothing_happens(tmp_path, loading):
    with LiveServer(tmp_path) as server:
        north = Program(server, "North")
        north.host(seats=2, sit=True)
        assert experts_seat(north.do("add_bot", bot="expert").view)["bot_notice"]
        loading.set_result(True)
        north.wait_for(lambda view: not experts_seat(view)["bot_notice"])


def test_after_a_failure_it_folds_and_both_its_seat_and_the_coach_say_so(north, loading):
    loading.set_result(False)
    seat = experts_seat(north.wait_for(lambda view: view["hand"]["result"]))
    assert seat["state"] == "folded" and seat["bot_notice"]["kind"] == "failed"
    refusal = ask_coach(Program(north.server, "South"), "GET", "explorer", 500)
    assert refusal["code"] == "expert_failed" and "failed to load" in refusal["message"]


def test_a_terminal_is_told_each_notice_once(north, loading, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    with ThreadPoolExecutor() as threads:
        guest = threads.submit(hbj, "join", f"{north.server.url}/r/{north.room}", "--bot", "caller")
        north.wait_for(lambda view: view["seats"][2])
        loading.set_result(False)
        north.wait_for(lambda view: view["hand"]["result"])
        north.do("end", now=True)
    printed = guest.result().stdout
    assert printed.count("is getting ready") == printed.count("failed to load") == 1
