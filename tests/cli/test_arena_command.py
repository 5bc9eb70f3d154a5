import json
import os
import signal
import socket
from subprocess import PIPE, Popen

import pytest

from holdem_blackjack import GameError, records
from holdem_blackjack.cli.arena import cluster
from tests.helpers import HBJ, hbj

pytestmark = pytest.mark.usefixtures("arena_key")

STALLS = """
import os, time

class Stalls:
    def __init__(self):
        with open("starts", "a") as starts:
            starts.write("x")
        self.is_late = os.path.getsize("starts") > 4 + 2  # The trial, and 200 hands.

    def act(self, view):
        if self.is_late and "STALL" in os.environ:
            time.sleep(600)
        return "stand" if view.legal.drawing else "fold" if view.legal.call > 20 else "call"
"""


def test_a_round_robin_prints_a_ranking_and_a_cross_table_and_draws_a_plot(tmp_path):
    args = "arena random caller beginner --round-robin --hands 200 --seed 1 --plot a.svg"
    lines = [line.split() for line in hbj(*args.split(), cwd=tmp_path).stdout.splitlines()]
    ranking = [line[1] for line in lines if line[2:4] == ["1", "400"]]
    assert ranking == ["beginner", "caller", "random"]
    assert ["Scoring:", "duplicate,", "the", "chips", "won"] in lines
    _, row = (line for line in lines if line[:2] == ["3", "random"])
    assert row.count("*") == 2 and row[3].startswith("-")
    assert "3. random" in (tmp_path / "a.svg").read_text()


def test_forfeits_are_reported_with_their_records(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    (tmp_path / "bad.py").write_text("class Bad:\n    def act(self, view):\n        return 'dance'")
    run = hbj("arena", "bad.py:Bad", "caller", "--hands", 10, "--json", cwd=tmp_path)
    report = json.loads(run.stdout)
    assert run.returncode == 0 and report["results"][0]["forfeits"] >= 10
    assert records.loads(report["forfeits"][0]["record"])
    assert "answered illegally" in run.stderr and "--bot bad.py:Bad" in run.stderr


@pytest.mark.parametrize("blow", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "kill"])
def test_the_same_command_resumes_a_match_and_no_worker_outlives_it(tmp_path, blow):
    (tmp_path / "stalls.py").write_text(STALLS)
    args = ["arena", "stalls.py:Stalls", "beginner", "--hands", "400", "--json"]
    args += ["--restart-every", "100"]
    resumable = [*args, "--checkpoint", "match", "--bot-time", "600"]
    options = {"cwd": tmp_path, "env": os.environ | {"STALL": "1"}, "start_new_session": True}
    with Popen([*HBJ, *resumable, "--workers", "2"], stderr=PIPE, **options) as first:
        assert first.stderr.readline() == b"100/400 hands\n"
        assert first.stderr.readline() == b"200/400 hands\n"
        (os.killpg if blow == signal.SIGINT else os.kill)(first.pid, blow)
        assert b"Traceback" not in first.stderr.read()  # It ends once every worker has gone.
    assert first.returncode in (130, -signal.SIGKILL)
    resumed = hbj(*resumable, cwd=tmp_path)
    assert "200/400" not in resumed.stderr
    seed = json.loads(resumed.stdout)["seed"]
    assert resumed.stdout == hbj(*args, "--seed", seed, cwd=tmp_path).stdout


def test_an_unreachable_scheduler_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with (
            pytest.raises(GameError, match=f'scheduler at "{address}"'),
            cluster.cluster_at(address),
        ):
            pass


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("--round-robin --seats 3", "a round robin has 2 seats"),
        ("--workers 0", "workers must be at least 1"),
        ("--workers 2 --scheduler none://", "not both"),
        ("--plot a.png", "ending in .svg"),
        ("--plot nowhere/a.svg", "cannot write it"),
    ],
)
def test_a_bad_option_is_named_before_any_play(tmp_path, args, message):
    run = hbj("arena", "odds", "caller", *args.split(), cwd=tmp_path)
    assert run.returncode == 2 and message in run.stderr
