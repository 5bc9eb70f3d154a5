"""How many threads or processes are worth starting."""

import os
import sys

_MOST_ON_WINDOWS = 61


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def pool_size(wanted: int) -> int:
    """On Windows, `ProcessPoolExecutor` refuses more processes than it can wait for."""
    return min(wanted, _MOST_ON_WINDOWS) if sys.platform == "win32" else wanted
