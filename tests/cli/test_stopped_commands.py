"""Time in which a command was stopped counts against no bot."""

import json
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.bots.samples import eventually
from tests.cli.stopping import FILE, THINKS, Job, waits_at
from tests.server.live import Program

LIMIT, STOP = 2, 2.5
MATCH = ("caller", "--hands", 4, "--json")
PLAY = ("play", "--opponents", 1, "--hands", 1, "--seed", 1, "--bot", THINKS)
# Starting may take 30 seconds, which is too long to wait out.
SHORT_START = (
    "from holdem_blackjack.bots.outside import program; program.SECONDS_TO_START = 0\n"
    "from holdem_blackjack.cli import main; main()"
)
CASES = {
    "a class": (("arena", THINKS, *MATCH), {}),
    "a class, asleep": (("arena", THINKS, *MATCH), {"asleep": True}),
    "a program": (("arena", waits_at("act"), *MATCH), {}),
    "workers": (("arena", THINKS, *MATCH, "--workers", 2), {}),
    "starting": (("arena", waits_at("hello"), *MATCH), {"asleep": True}),
    "exiting": (("arena", waits_at("exit"), *MATCH), {"asleep": True}),
    "check": (("bot", "check", waits_at("act")), {}),
    "cash game": (PLAY, {}),
    "tournament": ((*PLAY, "--tournament"), {}),
}


@pytest.fixture(scope="module")
def jobs(tmp_path_factory):
    """All at once, since each mostly waits."""

    def run(folder, name, args, how):
        options = {"command": [sys.executable, "-c", SHORT_START]} if name == "starting" else {}
        typed = "call\nstand\n" * 9
        with Job(folder, *args, "--bot-time", LIMIT, stdin=typed, **options) as job:
            job.stop_while_the_bot_thinks(STOP, **how)
            job.finish()
        return job

    with ThreadPoolExecutor(3) as threads:
        yield {
            name: threads.submit(run, tmp_path_factory.mktemp("job"), name, *case)
            for name, case in CASES.items()
        }


def forfeits_in(output):
    match, _ = json.JSONDecoder().raw_decode(output, output.index("{"))
    return [result["forfeits"] for result in match["results"]]


@pytest.mark.parametrize("case", ["a class", "a class, asleep", "a program", "workers", "starting"])
def test_a_stopped_match_costs_no_forfeit(jobs, case):
    output = jobs[case].result().output
    assert forfeits_in(output) == [0, 0]
    assert '"repeatable": false' not in output, "the stop came in the trial, and cost it a turn"


def test_a_bot_keeps_its_time_to_exit(jobs):
    assert (jobs["exiting"].result().signs / "saved").exists()


def test_a_stopped_check_passes_and_leaves_the_stop_out_of_its_timing(jobs):
    slowest = re.search(r"checks passed.* The slowest took (\d+) ms", jobs["check"].result().output)
    assert 50 < int(slowest[1]) < 1000 * LIMIT


@pytest.mark.parametrize("case", ["cash game", "tournament"])
def test_a_stopped_game_costs_no_forfeit(jobs, case):
    output = jobs[case].result().output
    assert "Round 2" in output and "forfeit" not in output


def test_a_stopped_server_costs_its_own_bot_no_forfeit(tmp_path):
    options = ("--no-browser", "--port", 0, "--bot", f"mine={waits_at('act')}")
    with Job(tmp_path, "serve", *options, "--bot-time", LIMIT) as server:
        server.url, server.programs = eventually(lambda: link_in(server.output)), []
        north = Program(server, "North")
        north.host(seats=2, sit=True, bots=["mine"], start=True, pace="instant")
        north.act("cbr 40")
        server.stop_while_the_bot_thinks(STOP)
        hand = north.wait_for(lambda view: view["decision"])["hand"]
        north.disconnect()
    assert (hand["number"], hand["phase"]) == (1, "round 2")


def link_in(welcome):
    return "Ctrl-C" in welcome and re.search(r"http://127.0.0.1:\d+", welcome)[0]


def test_a_hung_bot_still_forfeits_after_a_stop(tmp_path):
    with Job(tmp_path, "arena", waits_at("act"), *MATCH, "--bot-time", 0.3) as job:
        job.thinking_bot()
        with job.stopped():
            time.sleep(0.5)
        assert "no answer in 0.3 s" in job.finish()


def test_a_bot_gains_no_time_by_stopping_itself(tmp_path):
    with Job(tmp_path, "arena", f"{FILE}:StopsItself", *MATCH, "--bot-time", 0.05) as job:
        assert forfeits_in(job.finish())[0] >= 2
    assert "no answer in 0.05 s" in job.output
