"""Bots that work, and bots that go wrong in every way."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

from holdem_blackjack import CALL, STAND, records
from holdem_blackjack.bots import MixedBot


class Calm:
    def act(self, view):
        return STAND if view.legal.drawing else CALL


class Chancy:
    def act(self, view):
        return random.choice(view.legal.choices)


class Mixed(MixedBot):
    def policy(self, view):
        return dict.fromkeys(view.legal.choices, 1 / len(view.legal.choices))


class Diarist(Calm):
    """Writes down all that it is shown, in the file that DIARY names."""

    def act(self, view):
        self._write(f"asked {view!r}")
        return super().act(view)

    def hand_over(self, view):
        self._write(f"ended {list(records.HandRecord.of(view).actions)}")

    def _write(self, line):
        with Path(os.environ["DIARY"]).open("a") as diary:
            print(line, file=diary)


class Chatty(Calm):
    def act(self, view):
        print("\x1b[2J" + "thinking\n" * 5000)
        return super().act(view)


class Moody(Calm):
    """Goes wrong whenever it holds the ace of spades."""

    def act(self, view):
        return self.go_wrong() if "As" in view.cards else super().act(view)


class Raises(Moody):
    def go_wrong(self):
        return 1 / 0


class Hangs(Moody):
    def go_wrong(self):
        time.sleep(1000)


class Exits(Moody):
    def go_wrong(self):
        print("last words")
        os._exit(3)


class Cheats(Moody):
    def go_wrong(self):
        return "raise 7"


class Forgets(Moody):
    def go_wrong(self):
        pass


class Unlucky(Calm):
    def act(self, view):
        assert random.random() > 0.2, "bad luck"
        return super().act(view)


class SoreLoser(Calm):
    def hand_over(self, view):
        raise ValueError("no fair")


class Naive:
    def act(self, view):
        if view.legal.drawing:
            return "hit" if view.score.total < 17 else "stand"
        return f"raise {view.legal.raise_to[0]}" if view.score.total == 21 else "call"


class Spawns:
    def act(self, view):
        helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(1000)"])
        Path(os.environ["DIARY"]).write_text(f"{os.getpid()} {helper.pid}\n")
        time.sleep(1000)


class NeedsArguments(Calm):
    def __init__(self, weights):
        pass
