"""The one thread for work that play must never wait behind: the coach, downloads and estimates.

A job is a generator that yields wherever it may be paused or dropped. The thread is shared equally
among addresses, an address's share among its guests, and a guest's among their jobs. This
is start-time fair queuing at each of those levels: whoever has used the least time goes next.
"""

import asyncio
import sys
import time
from collections.abc import Generator, Hashable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from ..model.errors import GameError

T = TypeVar("T")
Steps = Generator[None, None, T]
_Share = tuple[Hashable, ...]
"""An owner, after the owners that it is part of."""

_SLICE_SECONDS = 0.01
"""Steps follow each other for this long before the next job is chosen."""
_HEAD_START_SECONDS = 0.25
"""For a newcomer, so that a short request does not take turns with long ones."""
_MOST_CHARGED_SECONDS = 2
"""A longer step is not its owner's doing: it was loading `expert`, or waiting out an outage."""
# Play gives up the GIL at every query and every socket write, and may wait this long each time to
# get it back from a busy thread. Python's own interval is 5 ms.
_SWITCH_SECONDS = 0.0002


def in_steps(items: Iterable[T]) -> Steps[list[T]]:
    """`list(items)`, with a step for each."""
    collected = []
    for item in items:
        collected.append(item)
        yield
    return collected


@dataclass(frozen=True, eq=False)
class _Job:
    shares: list[_Share]
    """Those of its owners, and then its own."""
    steps: Steps[Any]
    result: asyncio.Future[Any]


class Worker:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "background")
        self._jobs: list[_Job] = []
        self._running: asyncio.Task[None] | None = None
        self._is_stopped = False
        self._used: dict[_Share, float] = {}
        """In seconds. Forgotten whenever the thread is idle."""
        self._virtual_time: dict[_Share, float] = {}
        """The most that any part of a share had used when its turn came."""

    def submit(self, owners: tuple[Hashable, ...], steps: Steps[T]) -> asyncio.Future[T]:
        """`owners` runs from the widest to the narrowest. Cancel the result to drop the job."""
        if self._is_stopped:
            raise _closing()
        shares = [(*owners, object())[: depth + 1] for depth in range(len(owners) + 1)]
        for share in shares:
            # An owner who was idle gets only a newcomer's head start, and cannot save up time.
            floor = self._virtual_time.get(share[:-1], 0) - _HEAD_START_SECONDS
            self._used[share] = max(self._used.get(share, floor), floor)
        job = _Job(shares, steps, asyncio.get_running_loop().create_future())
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
                has_ended, value = await loop.run_in_executor(self._thread, _run_slice, job.steps)
            except Exception as error:
                if not job.result.done():
                    job.result.set_exception(error)
            else:
                if has_ended and not job.result.done():
                    job.result.set_result(value)
            self._charge(job.shares, min(time.monotonic() - began, _MOST_CHARGED_SECONDS))
        self._used.clear()
        self._virtual_time.clear()

    def _next_job(self) -> _Job | None:
        for job in [job for job in self._jobs if job.result.done()]:
            self._jobs.remove(job)
            del self._used[job.shares[-1]]
        return min(self._jobs, key=lambda job: [self._used[s] for s in job.shares], default=None)

    def _charge(self, shares: list[_Share], seconds: float) -> None:
        for share in shares:
            whole = share[:-1]
            self._virtual_time[whole] = max(self._virtual_time.get(whole, 0), self._used[share])
            self._used[share] += seconds


def _closing() -> GameError:
    return GameError("unavailable", "this server is closing")


def _run_slice(steps: Steps[Any]) -> tuple[bool, Any]:
    """Returns whether the job has ended, and its result if so."""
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
