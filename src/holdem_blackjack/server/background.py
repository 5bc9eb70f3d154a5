"""The one thread for work that play must never wait behind: the coach, downloads and estimates.

A job is a generator that yields wherever it may be paused or dropped. The thread is shared equally
among addresses, an address's share among its guests, and a guest's among their requests.
"""

import asyncio
import itertools
import sys
import time
from collections.abc import Generator, Hashable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from ..model.errors import GameError

T = TypeVar("T")
Steps = Generator[None, None, T]

_SLICE_SECONDS = 0.01
"""Steps follow each other for this long before the next job is chosen."""
_TURN_SECONDS = 0.1
"""Whoever has used this much goes to the back of the queue."""
# Play gives up the GIL at every query and every socket write. With Python's usual 5 ms to get it
# back from a busy thread, one sign-in would take a tenth of a second.
_SWITCH_SECONDS = 0.0002


def in_steps(items: Iterable[T]) -> Steps[list[T]]:
    """`list(items)`, with a step for each."""
    collected = []
    for item in items:
        collected.append(item)
        yield
    return collected


@dataclass(frozen=True)
class _Job:
    owners: Sequence[Hashable]
    steps: Steps[Any]
    result: asyncio.Future[Any]


class Worker:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "background")
        self._jobs: list[_Job] = []
        self._running: asyncio.Task[None] | None = None
        self._is_stopped = False
        self._places = itertools.count(1)
        self._turns: dict[Hashable, tuple[int, float]] = {}
        """Each owner's place in the queue, and the seconds that it has used there."""

    def submit(self, owners: Sequence[Hashable], steps: Steps[T]) -> asyncio.Future[T]:
        """`owners` runs from the widest to the narrowest. Cancel the result to drop the job."""
        if self._is_stopped:
            raise _closing()
        job = _Job(owners, steps, asyncio.get_running_loop().create_future())
        self._jobs.append(job)
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._run())
        return job.result

    def clean_up(self, generator: Generator[Any, None, Any]) -> None:
        """Close one that a dropped job was reading, once the thread has left it."""
        with suppress(RuntimeError):  # The server is closing.
            self._thread.submit(generator.close)

    def stop(self) -> None:
        """Refuse every job, so that no request outlasts the server's patience when it closes."""
        self._is_stopped = True
        for job in self._jobs:
            if not job.result.done():
                job.result.set_exception(_closing())

    def close(self) -> None:
        if self._running:
            self._running.cancel()
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _run(self) -> None:
        loop = asyncio.get_running_loop()
        while job := self._next_job():
            began = time.monotonic()
            try:
                has_ended, value = await loop.run_in_executor(self._thread, _advance, job.steps)
            except Exception as error:
                if not job.result.done():
                    job.result.set_exception(error)
            else:
                if has_ended and not job.result.done():
                    job.result.set_result(value)
            self._charge(job.owners, time.monotonic() - began)
        self._turns.clear()

    def _next_job(self) -> _Job | None:
        self._jobs = [job for job in self._jobs if not job.result.done()]
        return min(self._jobs, key=lambda job: [*map(self._turn_of, job.owners)], default=None)

    def _turn_of(self, owner: Hashable) -> tuple[int, float]:
        """A newcomer is at the front, so that a short request never waits for a whole round."""
        return self._turns.get(owner, (0, 0.0))

    def _charge(self, owners: Sequence[Hashable], seconds: float) -> None:
        for owner in owners:
            place, used = self._turn_of(owner)
            is_over = used + seconds >= _TURN_SECONDS
            self._turns[owner] = (next(self._places), 0.0) if is_over else (place, used + seconds)


def _closing() -> GameError:
    return GameError("unavailable", "this server is closing")


def _advance(steps: Steps[Any]) -> tuple[bool, Any]:
    """For one slice. Returns whether the job has ended, and its result if so."""
    usual, end = sys.getswitchinterval(), time.monotonic() + _SLICE_SECONDS
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        next(steps)
        while time.monotonic() < end:
            next(steps)
    except StopIteration as ended:
        return True, ended.value
    finally:
        sys.setswitchinterval(usual)
    return False, None
