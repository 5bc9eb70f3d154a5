"""Workers on this machine's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Value = TypeVar("_Value")


class LocalPool(Executor):
    """Processes that are replaced if one dies, and that end with this one, even by SIGKILL."""

    def __init__(self, workers: int) -> None:
        self.workers = workers
        self._lifeline = multiprocessing.Pipe(duplex=False)
        self._pool = self._start()

    def _start(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self.workers, context, _serve_while, (self._lifeline[0],))

    def submit(
        self,
        fn: Callable[_Arguments, _Value],
        /,
        *args: _Arguments.args,
        **kwargs: _Arguments.kwargs,
    ) -> Future[_Value]:
        with _ctrl_c_held_back():
            try:
                return self._pool.submit(fn, *args, **kwargs)
            except BrokenExecutor:
                self._pool.shutdown()
                self._pool = self._start()
                return self._pool.submit(fn, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._lifeline[1].close()
        self._pool.shutdown()
        self._lifeline[0].close()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process that is started meanwhile stays deaf to it, even while it loads."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve_while(lifeline: Connection) -> None:
    def leave_when_cut() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the match to handle.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    threading.Thread(target=leave_when_cut, daemon=True).start()
