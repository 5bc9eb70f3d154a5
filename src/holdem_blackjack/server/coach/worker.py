"""Where the coach thinks: one thread, so that tables always have the rest of the machine."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from ...model.errors import Refused

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_MOST_WAITING = 200


class Worker:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "coach")
        self._waiting = 0

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._waiting >= _MOST_WAITING:
            raise Refused("rate_limited", "the coach is busy; try again in a moment")
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._thread.submit(work, *arguments))
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
