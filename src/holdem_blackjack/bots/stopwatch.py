"""A clock that leaves out time in which this process was stopped, or the computer was asleep.

No system clock does, and no signal tells of every stop. So it is read often, and a long gap
between two readings is taken for a stop.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

STEP_SECONDS = 0.02
_STEPS_IN_A_STOP = 5
_LEAST_STEPS_IN_A_WAIT = 20


class Stopwatch:
    """Read it at least every `step` seconds. A stop counts as one step."""

    def __init__(self, step: float = STEP_SECONDS) -> None:
        self._step, self._seconds, self._read_at = step, 0.0, time.monotonic()
        self._lock = threading.Lock()

    def read(self) -> float:
        with self._lock:
            before, self._read_at = self._read_at, time.monotonic()
            gap = self._read_at - before
            self._seconds += gap if gap < _STEPS_IN_A_STOP * self._step else self._step
            return self._seconds


def short_waits(seconds: float) -> Iterator[float]:
    """Timeouts to wait with, one after another, until this process has run for that long."""
    step = min(STEP_SECONDS, seconds / _LEAST_STEPS_IN_A_WAIT)
    stopwatch = Stopwatch(step)
    while (left := seconds - stopwatch.read()) > 0:
        yield min(left, step)


@contextmanager
def running_stopwatch() -> Iterator[Stopwatch]:
    """One that a thread keeps reading, to time work that cannot be cut into short waits."""
    stopwatch, done = Stopwatch(), threading.Event()

    def keep_reading() -> None:
        while not done.wait(STEP_SECONDS):
            stopwatch.read()

    threading.Thread(target=keep_reading, daemon=True).start()
    try:
        yield stopwatch
    finally:
        done.set()
