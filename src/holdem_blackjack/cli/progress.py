"""Progress on standard error: a bar in a terminal, a line every tenth anywhere else."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn


@contextmanager
def show_progress(unit: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the work done and the work in all."""
    console = Console(stderr=True)
    if console.is_interactive:
        columns = (BarColumn(), MofNCompleteColumn(), unit, TimeRemainingColumn())
        with Progress(*columns, console=console, transient=True) as bar:
            task = bar.add_task(unit, total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)
        return
    tenths = 0

    def report(done: int, total: int) -> None:
        nonlocal tenths
        if 10 * done // total > tenths:
            tenths = 10 * done // total
            print(f"{done}/{total} {unit}", file=sys.stderr)

    yield report
