import os
import subprocess
import sys
from pathlib import Path

from tests.simulation.fingerprint import SEEDS, fingerprint

ROOT = Path(__file__).parents[2]


def python(*args, **variables):
    command, env = [sys.executable, *args], os.environ | variables
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=600)


def test_rooms_survive_every_kind_of_fault():
    done = python("-m", "tests.simulation", "--seeds", "25", "--first", "100")
    assert done.returncode == 0, done.stdout + done.stderr
    *totals, verdict = done.stdout.splitlines()
    assert verdict.startswith("0 of 25 seeds failed")
    happened = {line.rsplit(maxsplit=1)[0] for line in totals}
    assert happened >= {
        *("hands", "tournaments", "lost races", "reloads", "player stalls", "socket dropped"),
        *("message lost", "message repeated", "message delayed", "message resent"),
        *("notification lost", "notification late"),
        *(
            "commit fails",
            "commit hangs",
            "commit answered late",
            "commit unconfirmed",
            "journal emptied",
        ),
        *("database away", "database silent", "disk full"),
        *("node killed", "node frozen", "node drained"),
    }


def test_a_seed_gives_the_same_run_in_another_process():
    here = list(map(fingerprint, SEEDS))
    assert python("-m", "tests.simulation.fingerprint", PYTHONHASHSEED="1").stdout.split() == here
    assert len(set(here)) == len(SEEDS)
