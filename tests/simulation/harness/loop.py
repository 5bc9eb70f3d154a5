"""Virtual time, and an event loop for each process that runs on it."""

import asyncio
import heapq
import itertools
import math
from collections import deque
from collections.abc import Callable
from random import Random
from typing import Any, TypeVarTuple

_TIMER_LATENESS = 0.0005
_MOST_CALLS_AT_ONE_MOMENT = 100_000

_Args = TypeVarTuple("_Args")
_Call = tuple[Callable[..., object], tuple[Any, ...]]


class Violation(Exception):
    """Something has happened that never should."""


class Clock:
    """Makes each call in order of time, and jumps to the next."""

    def __init__(self) -> None:
        self.now = 0.0
        self._ready: deque[_Call] = deque()
        self._later: list[tuple[float, int, _Call]] = []
        self._order = itertools.count()

    def soon(self, call: Callable[..., object], *args: Any) -> None:
        self._ready.append((call, args))

    def at(self, moment: float, call: Callable[..., object], *args: Any) -> None:
        heapq.heappush(self._later, (moment, next(self._order), (call, args)))

    def after(self, seconds: float, call: Callable[..., object], *args: Any) -> None:
        self.at(self.now + seconds, call, *args)

    def run(self, seconds: float) -> None:
        end, ready, later = self.now + seconds, self._ready, self._later
        try:
            while True:
                self._run_ready()
                if not later or later[0][0] > end:
                    break
                self.now = max(self.now, later[0][0])
                while later and later[0][0] <= self.now:
                    ready.append(heapq.heappop(later)[2])
        finally:
            asyncio._set_running_loop(None)
        self.now = end

    def _run_ready(self) -> None:
        for _ in range(_MOST_CALLS_AT_ONE_MOMENT):
            if not self._ready:
                return
            call, args = self._ready.popleft()
            call(*args)
        raise Violation("a node is spinning without waiting for anything")


class Blocked(BaseException):
    """Raised in a thread, which then waits, and starts its function again."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class Loop(asyncio.BaseEventLoop):
    """One process. It can be frozen or killed, and its threads run at random moments."""

    def __init__(self, clock: Clock, rng: Random, latency: float) -> None:
        super().__init__()
        self.set_debug(False)
        self.frozen_until = -math.inf
        self.is_dead = False
        self.reply_delay = 0.0
        """Set in a thread, to hold its result back."""
        self.tasks: list[asyncio.Task[Any]] = []
        self._clock, self._rng, self._latency = clock, rng, latency
        self._origin = rng.uniform(0, 1e6)
        self._queues: dict[object, deque[Any]] = {}

    def time(self) -> float:
        return self._origin + self._clock.now

    def call_soon(
        self, callback: Callable[[*_Args], object], *args: *_Args, context: Any = None
    ) -> asyncio.Handle:
        handle = asyncio.Handle(callback, args, self, context)
        self._clock.soon(self._run, handle)
        return handle

    call_soon_threadsafe = call_soon

    def call_at(
        self, when: float, callback: Callable[[*_Args], object], *args: *_Args, context: Any = None
    ) -> asyncio.TimerHandle:
        handle = asyncio.TimerHandle(when, callback, args, self, context)
        self._clock.at(when - self._origin + _TIMER_LATENESS, self._run, handle)
        return handle

    def create_task(self, coro: Any, **options: Any) -> asyncio.Task[Any]:
        # Kept, or the garbage collector would choose when a killed one's `finally` runs.
        self.tasks.append(task := asyncio.Task(coro, loop=self, **options))
        return task

    def run_in_executor(
        self, executor: Any, func: Callable[[*_Args], object], *args: *_Args
    ) -> asyncio.Future[Any]:
        """The default executor has threads to spare. Every other has one."""
        queue = self._queues.setdefault(executor, deque()) if executor else deque()
        queue.append((future := self.create_future(), func, args))
        if len(queue) == 1:
            self._clock.after(self._pause(), self._work, queue)
        return future

    def call_exception_handler(self, context: dict[str, Any]) -> None:
        if not self.is_dead:
            self._clock.soon(self._fail, context.get("exception"))

    def finish(self) -> None:
        """Raises whatever ended a task that nothing waited for."""
        self.is_dead = True
        unheard = [task for task in self.tasks if task._log_traceback]
        for task in self.tasks:
            if not task.done():
                task.get_coro().close()
        self.close()
        for task in unheard:
            self._fail(task.exception())

    def _fail(self, error: BaseException | None) -> None:
        raise Violation(f"a node did not handle {error!r}") from error

    def _run(self, handle: asyncio.Handle) -> None:
        if self.is_dead or handle.cancelled():
            return
        if self._clock.now < self.frozen_until:
            self._clock.at(self.frozen_until, self._run, handle)
        else:
            asyncio._set_running_loop(self)
            handle._run()

    def _pause(self) -> float:
        return self._latency * (0.2 + self._rng.expovariate(1))

    def _work(self, queue: deque[Any]) -> None:
        future, func, args = queue[0]
        # What had already been sent to the database gets there anyway.
        is_stopped = self.is_dead or self._clock.now < self.frozen_until
        if is_stopped and self._rng.random() < 0.5:
            if not self.is_dead:
                self._clock.at(self.frozen_until, self._work, queue)
            return
        self.reply_delay, settle = 0.0, future.set_result
        try:
            outcome = func(*args)
        except Blocked as blocked:
            self._clock.after(blocked.seconds, self._work, queue)
            return
        except Exception as error:
            outcome, settle = error, future.set_exception
        reply = asyncio.Handle(self._reply, (queue, settle, outcome), self)
        self._clock.after(self._pause() + self.reply_delay, self._run, reply)

    def _reply(self, queue: deque[Any], settle: Callable[[Any], None], outcome: object) -> None:
        if not queue.popleft()[0].done():
            settle(outcome)
        if queue:
            self._clock.after(self._pause(), self._work, queue)
