"""Limits on one input. They are of CPU time, so a busy machine does not fail a run."""

import contextlib
import faulthandler
import math
import resource
import signal
import sys
import time
from collections.abc import Iterator

import psutil

CPU_SECONDS = 5
MEMORY_BYTES = 2**29
_SECONDS_BLOCKED = 120


class TooSlow(BaseException):
    """Not an `Exception`, which a reader might catch."""


def cap_memory() -> None:
    """Allow `MEMORY_BYTES` more than is in use now."""
    if sys.platform == "linux":
        _set_limit(resource.RLIMIT_DATA, psutil.Process().memory_info().data + MEMORY_BYTES)
    _set_limit(resource.RLIMIT_CORE, 0)


@contextlib.contextmanager
def capped_time(seconds: float = CPU_SECONDS) -> Iterator[None]:
    """Raises `TooSlow`. Code that cannot be interrupted, or that blocks, ends the process."""
    signal.signal(signal.SIGPROF, _interrupt)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    _set_limit(resource.RLIMIT_CPU, math.ceil(time.process_time() + 2 * seconds))
    faulthandler.dump_traceback_later(_SECONDS_BLOCKED + 10 * seconds, exit=True, file=2)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _interrupt(*_: object) -> None:
    raise TooSlow


def _set_limit(kind: int, limit: int) -> None:
    resource.setrlimit(kind, (limit, resource.getrlimit(kind)[1]))
