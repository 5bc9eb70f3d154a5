"""Getting `expert` ready. Run as a module, it fills Numba's cache.

A child process compiles, so that its parent stays small and responsive, and may exit at any time.
"""

import gc
import logging
import os
import signal
import sys
import textwrap
import threading
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired

from ...engine.dealer import Dealer
from ...engine.hand import Hand
from ...kernels.cache import cache_folder, marker_for
from ...model.actions import CALL, STAND
from ...model.errors import Refused
from ...solver.shipped import STANDARD
from .bot import ExpertBot

log = logging.getLogger(__name__)

_COMPILER = (sys.executable, "-P", "-m", __name__)
_MOST_MINUTES = 10
_LONGEST_CAUSE = 400
_one_compiler = threading.Lock()


@cache
def warm_up() -> None:
    """Load both players' data and compiled code, compiling it here if this is the first time."""
    try:
        for players in (3, 2):
            _advise_on_a_hand(players)
    except Exception as error:
        raise _failure(f"{type(error).__name__}: {error}") from error
    with suppress(OSError, ImportError):
        marker_for(STANDARD).touch()


@cache
def is_compiled() -> bool:
    """Whether it had loaded before, since it or a library that it needs was last installed."""
    try:
        return marker_for(STANDARD).exists()
    except (OSError, ImportError):
        return False


def compile_in_background() -> None:
    """Call it at launch. It loads nothing into this process."""

    def work() -> None:
        with suppress(Refused):  # `load` tries again, and reports it.
            _compile()

    threading.Thread(target=work, name="compiling", daemon=True).start()


def load() -> None:
    """Returns once `expert` can play. If it cannot, `Refused` names the cause."""
    _compile()
    warm_up()


@cache
def readiness() -> Future[bool]:
    """The first call starts to `load` in a thread. The result is whether that worked."""
    loading = Future[bool]()
    loading.set_running_or_notify_cancel()  # It is shared, so no one who waits may cancel it.

    def work() -> None:
        try:
            load()
        except Exception as failure:
            log.error("%s", failure, extra={"event": "expert_failed"})
            loading.set_result(False)
        else:
            loading.set_result(True)

    threading.Thread(target=work, name="loading", daemon=True).start()
    return loading


def _advise_on_a_hand(players: int) -> None:
    hand, dealer, bot = Hand([2000] * players), Dealer(0), ExpertBot(0)
    while not hand.is_over:
        if hand.legal is None:
            hand, _ = hand.deal(dealer.draw(hand))
        else:
            bot.advise(hand.view(hand.actor))
            hand, _ = hand.apply(STAND if hand.legal.drawing else CALL)


def _compile() -> None:
    with _one_compiler:
        _compile_once()


@cache
def _compile_once() -> None:
    """An exception here or in the child is left to `warm_up`, which can say what it is."""
    if is_compiled():
        return
    with suppress(OSError):
        # With nowhere to keep it, a child's work would be lost.
        cache_folder(STANDARD).mkdir(parents=True, exist_ok=True)
        if (status := _run_compiler()) not in (0, 1):
            # The same crash in this process would end every game.
            raise _failure(f"its compiler crashed or was killed, with status {status}")


def _run_compiler() -> int:
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # Its idle threads spin.
    with Popen(_COMPILER, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, env=environment) as child:
        try:
            return child.wait(60 * _MOST_MINUTES)
        except TimeoutExpired:
            raise _failure(f"its compiler had not finished after {_MOST_MINUTES} minutes") from None
        finally:
            child.kill()


def _failure(cause: str) -> Refused:
    brief = textwrap.shorten(cause, _LONGEST_CAUSE)  # Numba's messages run to pages.
    return Refused("expert_failed", f"the expert bot failed to load ({brief})")


def _end_with_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Or Ctrl-C would be logged as a crash.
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
    # The compiler makes millions of objects, and freeing them is wasted work.
    gc.disable()
    warm_up()
    os._exit(0)
