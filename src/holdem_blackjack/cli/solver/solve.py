"""`hbj solve`."""

import json
import signal
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ...bots.stopwatch import Stopwatch, running_stopwatch
from ...model.errors import SettingsError
from ...model.rules import Rules, starting_stack
from ...model.shell import as_argument
from ...model.text import printable, quoted
from ...solver.headsup.game import HeadsUpGame
from ...solver.headsup.strategy import StrategyInfo
from ...solver.headsup.training.solve import Goal, Solve
from ...solver.headsup.training.trainer import Convergence
from ..output import INTERRUPTED, print_to_stderr

_SECONDS_BETWEEN_LINES = 15


def solve_game(rules: Rules, given: Mapping[str, Any]) -> int:
    if not 0 <= given["target"] < float("inf"):
        raise SettingsError(
            "bad_setting", f"--target must be 0 or more, not {quoted(given['target'])}"
        )
    game = HeadsUpGame(
        rules, starting_stack(given["stack"], rules), given["sizes"], is_fine=given["fine"]
    )
    solve = Solve(game, path := Path(given["out"]).expanduser(), given["threads"])
    start = f"from iteration {n}" if (n := solve.trainer.iteration) else "from the start"
    gigabytes = solve.bytes_needed / 1e9
    print_to_stderr(f"Solving {start}, in {gigabytes:.1f} GB. Ctrl-C saves and stops.")
    goal = Goal(given["target"] / 1000, given["iterations"])
    with _stop_requests() as stop, running_stopwatch() as stopwatch:
        info = solve.run(goal, _Progress(stopwatch).report, given["checkpoint_every"], stop.is_set)
    if info is None:
        print_to_stderr(
            f"Stopped. The same command resumes from {printable(str(solve.checkpoint))}"
        )
        return INTERRUPTED
    _print_result(info, path, goal, given["as_json"])
    return 0


@contextmanager
def _stop_requests() -> Iterator[threading.Event]:
    """The first signal asks for a checkpoint. A second one has its usual effect."""
    stop = threading.Event()
    usual = {n: signal.getsignal(n) for n in (signal.SIGINT, signal.SIGTERM)}

    def ask_to_stop(number: int, _: object) -> None:
        stop.set()
        signal.signal(number, usual[signal.Signals(number)])

    for number in usual:
        signal.signal(number, ask_to_stop)
    try:
        yield stop
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)


class _Progress:
    def __init__(self, stopwatch: Stopwatch) -> None:
        self._stopwatch, self._last_line = stopwatch, 0.0

    def report(self, iteration: int, convergence: Convergence | None) -> None:
        now = self._stopwatch.read()
        if convergence or now > self._last_line + _SECONDS_BETWEEN_LINES:
            self._last_line, (minutes, seconds) = now, divmod(round(now), 60)
            figure = (
                f": {1000 * convergence.exploitability:.1f} mBB within the model"
                if convergence
                else ""
            )
            print_to_stderr(f"{minutes:3}:{seconds:02}  iteration {iteration}{figure}")


def _print_result(info: StrategyInfo, path: Path, goal: Goal, as_json: bool) -> None:
    mbb, value = round(1000 * info.exploitability, 2), round(1000 * info.value, 1)
    if as_json:
        figures = {"model_mbb_per_hand": mbb, "first_seat_mbb_per_hand": value}
        print(json.dumps({"file": str(path), "iterations": info.iterations, **figures}))
        return
    name, missed = printable(str(path)), info.exploitability > goal.exploitability
    print(
        f"Wrote {name} after {info.iterations} iterations{', short of the target' * missed}.",
        f"Within the model it is exploitable by {mbb} mBB a hand, and the first seat wins {value}.",
        f"For the real game, run: hbj exploit --strategy {as_argument(path)}",
        f"To have expert play it and the explorer show it, set the variable HBJ_STRATEGY to {name}",
        sep="\n",
    )
