"""Progress on standard error: a bar in a terminal, a line every tenth anywhere else."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_REDRAW_SECONDS = 0.1


@contextmanager
def show_progress(unit: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the work done and the work in all."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    from ..bots.stopwatch import Stopwatch

    console = Console(stderr=True)
    if console.is_interactive:
        columns = (BarColumn(), MofNCompleteColumn(), unit, TimeRemainingColumn())
        clock = Stopwatch(_REDRAW_SECONDS).read  # Or a stop would inflate the time remaining.
        with Progress(
            *columns,
            console=console,
            transient=True,
            get_time=clock,
            refresh_per_second=1 / _REDRAW_SECONDS,
        ) as bar:
            task = bar.add_task(unit, total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)
        return
    tenths = 0

    def report(done: int, total: int) -> None:
        nonlocal tenths
        if 10 * done // total > tenths:
            tenths = 10 * done // total
            print(f"{done:,}/{total:,} {unit}", file=sys.stderr)

    yield report


@contextmanager
def running_count(unit: str) -> Iterator[Callable[[int], None]]:
    """For work of unknown length, whose own output is not there to be watched."""
    is_shown = sys.stderr.isatty() and not sys.stdout.isatty()

    def report(done: int) -> None:
        if is_shown:
            print(f"{done:,} {unit}", end="\r", file=sys.stderr, flush=True)

    yield report
    if is_shown:
        print(file=sys.stderr)
