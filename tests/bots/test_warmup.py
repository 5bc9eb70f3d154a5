"""The first run, in real processes. A few lines stand in for Numba, so that nothing is compiled."""

import fcntl
import json
import os

import pytest

from holdem_blackjack import Refused
from holdem_blackjack.bots.expert import warmup
from tests.bots.samples import eventually
from tests.helpers import EXAMPLE, hbj
from tests.server.live import Program
from tests.server.process import ServerProcess

BROKEN = "raise ImportError('DLL load failed')"
STUCK = """
import fcntl, os, time
fcntl.flock(note := open(os.environ["NOTE"], "w"), fcntl.LOCK_EX)
print("started", file=note, flush=True)
time.sleep(99)
"""


@pytest.fixture
def numba(tmp_path, monkeypatch):
    """Write its source to this file. The cache is empty."""
    paths = [str(tmp_path), *filter(None, [os.environ.get("PYTHONPATH")])]
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(paths))
    for variable in ("NUMBA_CACHE_DIR", "XDG_DATA_HOME", "NOTE"):
        monkeypatch.setenv(variable, str(tmp_path / variable))
    return tmp_path / "numba.py"


def is_locked(file):
    with file.open() as note:
        try:
            fcntl.flock(note, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False


@pytest.mark.parametrize(
    "command",
    [["play", "--bot", "expert"], ["arena", "a=expert", "odds"], ["review", "-"]],
    ids=lambda command: command[0],
)
def test_a_command_that_needs_it_says_why_it_failed_to_load(numba, command):
    numba.write_text(BROKEN)
    run = hbj(*command, stdin=EXAMPLE)
    assert run.returncode and "failed to load (ImportError: DLL load failed)" in run.stderr


def test_a_game_without_it_goes_on_without_hints(numba):
    numba.write_text(BROKEN)
    run = hbj("play", "--opponents", 1, "--seed", 1, stdin="a\nq\n")
    assert run.returncode == 0 and "no hints, because the expert bot failed" in run.stdout


def test_a_server_outlives_a_crash_of_the_compiler_and_logs_it(numba, tmp_path, capfd):
    numba.write_text("import os; os._exit(7)")
    with ServerProcess("--db", tmp_path / "db") as server:
        north = Program(server, "North")
        north.host(seats=2, bots=["expert"], sit=True)
        north.wait_for(lambda view: "failed to load" in json.dumps(view["seats"]))
    assert "crashed or was killed, with status 7" in capfd.readouterr().err


def test_a_server_starts_the_compiler_at_launch_and_ends_it_even_if_killed(numba, tmp_path):
    numba.write_text(STUCK)
    note = tmp_path / "NOTE"
    with ServerProcess("--db", tmp_path / "db"):
        eventually(lambda: note.exists() and note.read_text())
        assert is_locked(note)
    eventually(lambda: not is_locked(note))


def test_a_compiler_that_hangs_is_given_up(numba, monkeypatch):
    numba.write_text(STUCK)
    monkeypatch.setattr(warmup, "_MOST_MINUTES", 0.001)
    with pytest.raises(Refused, match="had not finished"):
        warmup._run_compiler()


def test_the_compiler_imports_with_standard_input_free(numba):
    """On Windows, NumPy's import hangs while a thread is reading it."""
    numba.write_text("import os, stat; os._exit(7 + stat.S_ISFIFO(os.fstat(0).st_mode))")
    assert warmup._run_compiler() == 7
