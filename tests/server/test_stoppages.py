"""Time in which the server is not running, or the game is paused, counts for nothing."""

import signal
import time

import pytest

from tests.server.live import LiveServer, Program
from tests.server.process import ServerProcess
from tests.server.test_tournaments import lobby, seated

LEVELS = [{"big_blind": 40 * 2**n, "minutes": 1} for n in range(8)]
# How far the time of day and the monotonic clock move.
STOPPAGES = {"frozen": (130, 130), "suspended": (3600, 0), "set back": (-3600, 0)}


def level_left(player):
    return lobby(player)["tournament"]["clock"]["left_ms"] / 1000


@pytest.mark.parametrize("stoppage", STOPPAGES.values(), ids=STOPPAGES)
def test_a_tournament_goes_on_from_where_it_stopped(server, stoppage):
    host, *_ = players = seated(server, "ABC", levels=LEVELS, late_entry=1, clock=30, time_bank=0)
    server.run_for(15)
    decisions, left = [player.view["decision"] for player in players], level_left(host)
    began = time.monotonic()
    server.move_clocks(*stoppage)
    assert left - (time.monotonic() - began) - 2 < level_left(host) <= left + 1
    assert [p.do("chat", text="back").view["decision"] for p in players] == decisions
    assert (host.view["tournament"]["level"]["number"], host.view["tournament"]["entry_open"]) == (
        1,
        True,
    )
    assert 10_000 < host.view["hand"]["clock"]["left_ms"] <= 30_000


@pytest.mark.parametrize("is_restarted", [False, True])
def test_the_next_hand_comes_after_the_clock_is_set_back(tmp_path, is_restarted):
    with LiveServer(tmp_path) as server:
        host = Program(server, "Host")
        host.host(sit=True, bots=["caller"], start=True, pace="fast")
        host.act("f").wait_for(lambda view: view["hand"]["result"])
        if not is_restarted:
            server.move_clocks(-3600)
            assert host.wait_for(lambda view: view["decision"])["hand"]["number"] == 2
            return
    with LiveServer(tmp_path, now=lambda: time.time() - 3600) as server:
        assert host.move_to(server).wait_for(lambda view: view["decision"])["hand"]["number"] == 2


@pytest.mark.parametrize("stoppage", STOPPAGES.values(), ids=STOPPAGES)
def test_a_stoppage_is_no_part_of_the_hosts_absence(server, table, stoppage):
    north, south = table
    north.do("pause").disconnect()
    south.wait_for(lambda view: view["you"]["stand_in_ms"])
    server.run_for(100)
    server.move_clocks(*stoppage)
    assert south.ask("stand_in") == "host_is_here"
    assert 60_000 < south.do("chat", text="well?").view["you"]["stand_in_ms"] <= 81_000


def test_a_real_process_that_is_stopped_times_nobody_out(tmp_path):
    with ServerProcess("--db", tmp_path / "rooms.db") as server:
        host, _ = players = seated(server, "AB", levels=LEVELS, clock=5, time_bank=0)
        decisions, left = [player.view["decision"] for player in players], level_left(host)
        server.process.send_signal(signal.SIGSTOP)
        time.sleep(7)
        server.process.send_signal(signal.SIGCONT)
        assert level_left(host) > left - 4
        assert [p.do("chat", text="back").view["decision"] for p in players] == decisions


@pytest.mark.parametrize(("thought", "left", "bank"), [(20, 10, 60), (50, 0, 40)])
def test_a_pause_keeps_the_seconds_that_were_left(server, table, thought, left, bank):
    north, _ = table
    server.run_for(thought)
    before = north.do("chat", text="hm").view["hand"]["clock"]
    north.do("pause").disconnect()
    server.run_for(600)
    clock = north.enter(north.room).do("start").view["hand"]["clock"]
    for key, seconds in (("left_ms", left), ("bank_ms", bank)):
        assert before[key] - 4000 <= clock[key] <= 1000 * seconds
