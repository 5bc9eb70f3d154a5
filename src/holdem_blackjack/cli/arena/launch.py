"""From `hbj arena`'s options to a match and its report."""

import secrets
import sys
import warnings
from collections.abc import Mapping
from concurrent.futures import Executor
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

from ...arena import plot, run_match
from ...arena.match import usual_seats
from ...arena.running.checkpoints import seed_in
from ...model.errors import SettingsError
from ...model.files import check_writable
from ...model.rules import Rules
from ...model.text import printable, quoted
from ..bot.pool import report_forfeits
from ..expert import compile_expert, is_expert
from ..output import INTERRUPTED, warn
from ..progress import show_progress
from .cluster import cluster_at
from .report import Conditions, print_json, print_text

_HANDS, _HANDS_UNTIL_SETTLED, _MARGIN = 10_000, 1_000_000, 10.0
_PASSED_ON = (
    *("seats", "stack", "round_robin", "scoring", "bot_time", "save"),
    *("restart_every", "fresh_deals"),
)


def launch(rules: Rules, given: Mapping[str, Any]) -> int:
    """Gives the exit status."""
    bots, checkpoint, margin = given["bots"], given["checkpoint"], given["margin"]
    if margin is None and given["until_settled"]:
        margin = _MARGIN
    if given["plot"] is not None:
        _check_plot_file(given["plot"])
    seed = _seed(given["seed"], checkpoint)
    if any(map(is_expert, bots)):
        compile_expert()  # Or each worker would.
    try:
        with (
            _workers(given) as workers,
            show_progress("hands") as progress,
            warnings.catch_warnings(),
        ):
            warnings.showwarning = lambda message, *_: warn(str(message))
            match = run_match(
                bots,
                hands=given["hands"] or (_HANDS if margin is None else _HANDS_UNTIL_SETTLED),
                seed=seed,
                rules=rules,
                progress=progress,
                margin=margin,
                workers=workers,
                checkpoint=checkpoint,
                **{option: given[option] for option in _PASSED_ON},
            )
    except KeyboardInterrupt:
        resuming = "Run the same command to resume."
        hint = resuming if checkpoint else "With --checkpoint FILE, a match can be resumed."
        print(f"Interrupted. {hint}", file=sys.stderr)
        return INTERRUPTED
    seats = given["seats"] or usual_seats(len(bots), given["round_robin"])
    conditions = Conditions(seats, seed, given["round_robin"], margin, given["fresh_deals"])
    (print_json if given["as_json"] else print_text)(match, conditions)
    report_forfeits(match.forfeits)
    if given["plot"] is not None:
        Path(given["plot"]).write_text(plot(match), encoding="utf-8")
    return 0


def _seed(given: int | None, checkpoint: str | None) -> int:
    if given is not None:
        return given
    if checkpoint and Path(checkpoint).exists():
        return seed_in(Path(checkpoint))
    return secrets.randbelow(10**9)


def _workers(given: Mapping[str, Any]) -> AbstractContextManager[int | Executor]:
    if given["scheduler"] is None:
        return nullcontext(1 if given["workers"] is None else given["workers"])
    if given["workers"] is not None:
        raise SettingsError("bad_setting", "give --workers or --scheduler, not both")
    return cluster_at(given["scheduler"])


def _check_plot_file(name: str) -> None:
    """Now, rather than after a long match."""
    path = Path(name)
    if path.suffix.lower() != ".svg":
        raise SettingsError(
            "bad_setting", f"--plot needs a name ending in .svg, not {quoted(name)}"
        )
    try:
        if path.exists():
            path.open("ab").close()
        else:
            check_writable(path.parent)
    except OSError as error:
        reason = f"{printable(name)}: cannot write it: {error.strerror}"
        raise SettingsError("cannot_write", reason) from None
