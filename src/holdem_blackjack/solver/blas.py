"""Keeping NumPy's matrix products on one thread."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from threadpoolctl import ThreadpoolController


@cache
def _libraries() -> ThreadpoolController:
    return ThreadpoolController()


_lock, _limit, _callers = threading.Lock(), ExitStack(), 0


@contextmanager
def on_one_thread() -> Iterator[None]:
    """These matrices are too small to share out, and idle BLAS threads spin.

    The limit is the whole process's and changes rounding, so the last caller to leave lifts it.
    """
    global _callers
    with _lock:
        if not _callers:
            _limit.enter_context(_libraries().limit(limits=1, user_api="blas"))
        _callers += 1
    try:
        yield
    finally:
        with _lock:
            _callers -= 1
            if not _callers:
                _limit.close()
