"""Noticing time in which the server was not running."""

from collections.abc import Callable

LEAST_SECONDS = 2.0
"""Anything shorter is an ordinary delay."""


class Stoppages:
    """A frozen process looks at its clocks late. A suspended computer, or a clock that was set,
    moves one clock and not the other. `look` must be called at least once in each `interval`.
    """

    def __init__(self, monotonic: Callable[[], float], interval: float) -> None:
        self._monotonic, self._interval = monotonic, interval
        self._last: tuple[float, float] | None = None
        self.seconds = 0.0
        """How far the clock has moved in all of them. Setting it back counts as negative."""

    def look(self, now: float) -> bool:
        """Whether there has been one since the last look."""
        last, self._last = self._last, (now, self._monotonic())
        if last is None:
            return False
        moved, passed = now - last[0], self._last[1] - last[1]
        ran = self._interval if passed > self._interval + LEAST_SECONDS else passed
        if ran == passed and abs(moved - passed) <= LEAST_SECONDS:
            return False
        self.seconds += moved - ran
        return True
