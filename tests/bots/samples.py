"""Names for the bots in tests/data/bots."""

import shlex
import sys
import time

from tests.helpers import DATA

FOLDER = DATA / "bots"


def sample(name):
    return f"{FOLDER / 'samples.py'}:{name}"


def program(answer):
    return "cmd:" + shlex.join([sys.executable, "-S", str(FOLDER / "program.py"), answer])


def eventually(condition):
    give_up = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < give_up
        time.sleep(0.02)
    return result
