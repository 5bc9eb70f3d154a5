"""`hbj join` after Ctrl-Z and `fg`. The room's clock runs on meanwhile, since others wait."""

import os
import re
import signal
import time

import pytest

from tests.bots.samples import eventually
from tests.cli.stopping import Job, waits_at
from tests.cli.terminal import Terminal
from tests.server.live import LiveServer, Program

BOT = 1


@pytest.fixture
def north(tmp_path):
    with LiveServer(tmp_path) as server:
        yield Program(server, "North")


def link_to(north, **settings):
    room = north.host(seats=2, sit=True, start=True, pace="instant", time_bank=0, **settings)
    return f"{north.server.url}/r/{room}"


def bot_at(link, folder, seconds):
    return Job(folder, "join", link, "--bot", waits_at("act"), "--bot-time", seconds)


def leave(job):
    job.process.send_signal(signal.SIGINT)
    return job.finish()


def is_in_round_2(view):
    return view["hand"]["phase"] == "round 2"


def stale_answers(north):
    metrics = north.http.get(f"{north.server.url}/metrics").text
    return re.findall(r'code="stale_decision".*', metrics)


@pytest.mark.parametrize(("stop", "asleep"), [(0.9, False), (2.5, True)])
def test_a_bot_has_the_rest_of_its_turn(north, tmp_path, stop, asleep):
    with bot_at(link_to(north), tmp_path, 2 if asleep else 1) as job:
        north.act("cbr 40")
        job.stop_while_the_bot_thinks(stop, asleep)
        view = north.wait_for(lambda view: view["decision"])
        assert (view["hand"]["number"], is_in_round_2(view)) == (1, True)
        assert "forfeit" not in leave(job)


def test_a_bot_whose_turn_has_passed_drops_it_and_sits_back_in(north, tmp_path):
    with bot_at(link_to(north, clock=5), tmp_path, 2) as job:
        north.act("cbr 40")
        with job.stopped(signal.SIGSTOP, job.thinking_bot()):
            north.wait_for(lambda view: view["seats"][BOT]["sitting_out"])
            north.do("chat", text="Are you there?")
        job.let_the_bot_answer()
        view = north.wait_for(lambda view: view["decision"])
        assert (view["hand"]["number"], view["seats"][BOT]["last_action"]) == (2, "call")
        assert not stale_answers(north)
        told = leave(job)
    assert "Hand 1: -25 chips." in told and "North: Are you there?" in told
    assert "forfeit" not in told and "Connection lost" not in told


def test_a_turn_that_the_stop_has_all_but_used_up_is_no_forfeit(north, tmp_path):
    with bot_at(link_to(north, clock=5), tmp_path, 3.5) as job:
        north.wait_for(lambda view: view["decision"])
        with job.stopped():
            north.act("cbr 40")
            time.sleep(3)
        north.wait_for(lambda view: view["seats"][BOT]["last_action"] == "fold")
        job.let_the_bot_answer()
        north.wait_for(lambda view: view["decision"])
        assert "forfeit" not in leave(job)


@pytest.mark.parametrize(("clock", "seconds"), [(30, 0.5), (5, 60)])
def test_a_hung_bot_still_forfeits(north, tmp_path, clock, seconds):
    with bot_at(link_to(north, clock=clock), tmp_path, seconds) as job:
        north.act("cbr 40")
        job.thinking_bot()
        with job.stopped():
            time.sleep(0.3)
        view = north.wait_for(lambda view: view["hand"]["number"] == 2)
        eventually(lambda: "ran out of time" in job.output)
    assert not view["seats"][BOT]["sitting_out"]


def test_a_person_is_shown_what_is_really_left_of_a_turn_that_began_meanwhile(north):
    south = Terminal("join", link_to(north, clock=100), "--name", "South", "--plain")
    south.wait_for("Hand 1")
    os.killpg(south.child.pid, signal.SIGSTOP)
    north.act("cbr 40")
    time.sleep(2)
    os.killpg(south.child.pid, signal.SIGCONT)
    south.wait_for("[c] call 20")
    assert int(re.search(r"You have (\d+) seconds", south.text)[1]) <= 98
    south.child.send("call\r")
    north.wait_for(is_in_round_2)
    south.last_words("quit\r")
