"""Noticing that the server has kept its players waiting, or was not running at all."""

import asyncio
import math
from collections.abc import Callable

_LONG_SECONDS = 2.0
"""Anything shorter is ordinary, and is not made up for."""
_WATCH_SECONDS = 0.5


class Delays:
    def __init__(self, now: Callable[[], float], monotonic: Callable[[], float]) -> None:
        self._now, self._monotonic = now, monotonic
        self._last_reading: tuple[float, float] | None = None
        self._last_at, self._seconds_stopped = -math.inf, 0.0

    @property
    def last_at(self) -> float:
        """When the last long delay ended."""
        self.seconds_stopped()  # After a freeze, a room's timer may wake before `watch` does.
        return self._last_at

    @property
    def is_recent(self) -> bool:
        return self._now() - self.last_at < _LONG_SECONDS

    def note(self, seconds: float) -> None:
        if seconds > _LONG_SECONDS:
            self._last_at = self._now()

    def seconds_stopped(self) -> float:
        """How far `now` has moved, in all, while the process was not running.

        A frozen process reads its clocks late. A suspended computer, or a clock that was set,
        moves one clock and not the other. Setting the clock back counts as negative.
        """
        now, monotonic = self._now(), self._monotonic()
        last, self._last_reading = self._last_reading or (now, monotonic), (now, monotonic)
        moved, passed = now - last[0], monotonic - last[1]
        was_frozen = passed > _WATCH_SECONDS + _LONG_SECONDS
        if was_frozen or abs(moved - passed) > _LONG_SECONDS:
            self._seconds_stopped += moved - (_WATCH_SECONDS if was_frozen else passed)
            self._last_at = now
        return self._seconds_stopped

    async def watch(self) -> None:
        """A task of its own, since the heartbeat may wait long for the database."""
        while True:
            self.seconds_stopped()
            await asyncio.sleep(_WATCH_SECONDS)
