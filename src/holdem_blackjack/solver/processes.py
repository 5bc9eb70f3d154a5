"""Sharing long work out among the cores."""

import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from typing import Any

from ..kernels.cores import pool_size, usable_cores

Map = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]


@contextmanager
def on_every_core(jobs_at_once: int = 1) -> Iterator[Map]:
    # Ctrl-C is left to this process, which then drops the work that is waiting.
    ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
    workers = pool_size(usable_cores())
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, ignore_ctrl_c)
    try:
        yield partial(pool.map, chunksize=jobs_at_once)
    finally:
        pool.shutdown(cancel_futures=True)
