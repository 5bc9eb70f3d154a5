"""Running jobs on an executor or a pool of local processes, with outcomes in a fixed order."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing.connection import Connection
from typing import Generic, ParamSpec, TypeVar

from ...bots.catalog import STRONGEST
from ...kernels.cores import pool_size
from ...model.errors import GameError
from ...model.text import printable
from ..sources import digest_of_shipped
from .jobs import MatchJob

_Arguments = ParamSpec("_Arguments")
_Value = TypeVar("_Value")


class LocalPool(Executor):
    """Processes that are replaced if one dies, and that end with this one, even by SIGKILL."""

    def __init__(self, workers: int) -> None:
        self.workers = pool_size(workers)
        self._parent_pipe = multiprocessing.Pipe(duplex=False)
        self._pool = self._start()

    def _start(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self.workers, context, _serve_while, (self._parent_pipe[0],))

    def submit(
        self,
        fn: Callable[_Arguments, _Value],
        /,
        *args: _Arguments.args,
        **kwargs: _Arguments.kwargs,
    ) -> Future[_Value]:
        with _ctrl_c_blocked():
            try:
                return self._pool.submit(fn, *args, **kwargs)
            except BrokenExecutor:
                self._pool.shutdown()
                self._pool = self._start()
                return self._pool.submit(fn, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._parent_pipe[1].close()
        self._pool.shutdown()
        self._parent_pipe[0].close()


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A process started meanwhile inherits the block, so Ctrl-C cannot interrupt its start."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve_while(parent_pipe: Connection) -> None:
    def exit_with_parent() -> None:
        with suppress(EOFError, OSError):
            parent_pipe.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the match to handle.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    threading.Thread(target=exit_with_parent, daemon=True).start()


_ATTEMPTS = 5
_JOBS_AHEAD, _JOBS_AHEAD_FOR_EACH_CORE = 256, 3


def in_order(
    executor: Executor,
    work: Callable[[MatchJob], _Value],
    jobs: Iterator[MatchJob],
    is_wanted: Callable[[MatchJob], bool],
) -> Generator[tuple[MatchJob, _Value], None, None]:
    """Work runs ahead of what has been handed back, so a job may turn out not to be wanted."""
    queue = _Queue(executor, work)
    try:
        while queue.fill(jobs):
            if is_wanted(job := queue.first):
                yield job, queue.wait_for_first()
            queue.drop_first()
    finally:
        while queue.fill(iter(())):
            queue.drop_first()


class _Queue(Generic[_Value]):
    def __init__(self, executor: Executor, work: Callable[[MatchJob], _Value]) -> None:
        self._executor, self._work = executor, work
        self._waiting: deque[tuple[MatchJob, Future[_Value]]] = deque()
        self._cores = executor.workers if isinstance(executor, LocalPool) else 0

    @property
    def first(self) -> MatchJob:
        return self._waiting[0][0]

    def fill(self, jobs: Iterator[MatchJob]) -> bool:
        room = (_JOBS_AHEAD_FOR_EACH_CORE * self._cores or _JOBS_AHEAD) - len(self._waiting)
        self._waiting.extend((job, self._submit(job)) for job in islice(jobs, room))
        return bool(self._waiting)

    def drop_first(self) -> None:
        _, future = self._waiting.popleft()
        # Before Python 3.12, a process pool that ends while it holds a cancelled job hangs.
        if not self._cores:
            future.cancel()

    def wait_for_first(self) -> _Value:
        for attempts_left in reversed(range(_ATTEMPTS)):
            try:
                return self._waiting[0][1].result()
            except GameError:
                raise
            except Exception as error:  # Each kind of executor has its own for a lost worker.
                if not attempts_left:
                    raise _failure(f"a job failed {_ATTEMPTS} times", error) from error
                self._waiting = deque(
                    (job, self._submit(job) if _has_failed(future) else future)
                    for job, future in self._waiting
                )
        raise AssertionError

    def _submit(self, job: MatchJob) -> Future[_Value]:
        setup = _setup_for(job)
        try:
            return self._executor.submit(_checked, self._work, job, setup)
        except Exception as error:
            raise _failure("the workers can take no more jobs", error) from error


def _checked(work: Callable[[MatchJob], _Value], job: MatchJob, setup: str) -> _Value:
    if (ours := _setup_for(job)) != setup:
        raise GameError("worker_differs", f"a worker has {ours}, and this machine has {setup}")
    return work(job)


def _setup_for(job: MatchJob) -> str:
    """What a worker must have in common with us, and cannot be sent."""
    from importlib.metadata import version  # Late, because it is slow to load.

    own = {entrant.fingerprint() for entrant in job.entrants.values() if entrant.shipped}
    strategy = "".join(f" with the HBJ_STRATEGY {digest[:8]}" for digest in own if digest)
    # The strongest bot's digest covers the others' code, and the engine's.
    release = f"{version('holdem-blackjack')} ({digest_of_shipped(STRONGEST)[:8]})"
    return f"holdem-blackjack {release}{strategy}"


def _has_failed(future: Future[_Value]) -> bool:
    return future.done() and (future.cancelled() or future.exception() is not None)


def _failure(what: str, error: Exception) -> GameError:
    return GameError("workers_failed", f"{what}: {type(error).__name__}: {printable(str(error))}")
