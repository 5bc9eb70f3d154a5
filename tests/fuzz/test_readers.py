"""The fuzzer's quick form: the same mutated inputs every time, under its caps."""

import json
import subprocess
import sys

import pytest

from tests.helpers import ROOT

INPUTS = 60
# These wait for Numba to compile, so they are left to long runs.
SLOW_TO_START = ("advice", "coach-requests", "solve-checkpoints")

PLANTED = """
import os, signal, sys
from pathlib import Path
from tests.fuzz.harness import caps, running
from tests.fuzz.harness.target import Target
from holdem_blackjack import GameError

def refuse(message):
    raise GameError("bad", message)

faults = {
    b"raises": lambda: {}["key"],
    b"spins": lambda: any(False for _ in iter(int, 1)),
    b"grows": lambda: bytearray(2 * caps.MEMORY_BYTES),
    b"dies": lambda: os.kill(os.getpid(), signal.SIGKILL),
    b"escapes": lambda: refuse("\\x1b[2J"),
    b"too long": lambda: refuse("and so on " * 1000),
    b"refuses": lambda: refuse("that will not do"),
}
running.capped_time = lambda: caps.capped_time(0.2)
target = Target(lambda data: faults[data](), seeds=[])
for data in faults:
    budget = running.Budget(0, None, 0, only=data)
    running.run("planted", lambda folder: target, budget, Path(sys.argv[1]))
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps need Linux")


def python(*args):
    command = [sys.executable, *map(str, args)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)


def test_every_reader_gives_a_result_or_a_clear_refusal(tmp_path):
    skips = [f"--skip={name}" for name in SLOW_TO_START]
    run = python("-m", "tests.fuzz", "--inputs", INPUTS, "--json", "--save", tmp_path, *skips)
    assert run.returncode == 0, run.stderr
    counts = [json.loads(line) for line in run.stdout.splitlines()]
    assert len(counts) >= 19
    assert [one for one in counts if not 0 < one["accepted"] < one["tried"] == INPUTS] == []


def test_each_kind_of_planted_fault_is_caught_and_its_input_saved(tmp_path):
    run = python("-c", PLANTED, tmp_path)
    saved = {path.read_text() for path in tmp_path.iterdir()}
    assert saved == {"raises", "spins", "grows", "dies", "escapes", "too long"}, run.stderr
