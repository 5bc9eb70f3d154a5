"""Getting `expert` ready without making anyone wait. Run as a module, it fills Numba's cache."""

import contextlib
import os
import subprocess
import sys
import threading
from functools import cache

from ...engine.dealer import Dealer
from ...engine.hand import Hand
from ...model.actions import CALL, STAND
from .bot import ExpertBot


@cache
def warm_up() -> None:
    """Load both players' data and compiled code, compiling it if this is the first time."""
    for players in (3, 2):
        hand, dealer, bot = Hand([2000] * players), Dealer(0), ExpertBot(0)
        while not hand.is_over:
            if hand.legal is None:
                hand, _ = hand.deal(dealer.draw(hand))
            else:
                bot.advise(hand.view(hand.actor))
                hand, _ = hand.apply(STAND if hand.legal.drawing else CALL)


@cache
def readiness() -> threading.Event:
    """Starts the work, the first time that it is called."""
    ready = threading.Event()

    def work() -> None:
        # Another process compiles, so that this one stays responsive and may exit at any time.
        command, quiet = [sys.executable, "-m", __name__], subprocess.DEVNULL
        with (
            contextlib.suppress(OSError),
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet) as child,
        ):
            child.wait()
        try:
            warm_up()
        finally:
            ready.set()

    threading.Thread(target=work, name="warming", daemon=True).start()
    return ready


def _end_with_parent() -> None:
    # On Windows, importing NumPy hangs while a thread is reading standard input (NumPy's issue
    # 24290), so the pipe moves elsewhere first.
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def watch() -> None:
        os.read(pipe, 1)  # Nothing is sent, so this returns when the pipe closes.
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


if __name__ == "__main__":
    _end_with_parent()
    warm_up()
