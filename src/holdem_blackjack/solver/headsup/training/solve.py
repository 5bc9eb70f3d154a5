"""A whole solve: from nothing or a checkpoint, to a strategy file."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import psutil

from ....model.errors import SettingsError
from ...files import replacing
from ..game import HeadsUpGame
from ..strategy import StrategyInfo
from . import checkpoints
from .export import export
from .trainer import Convergence, Trainer, bytes_needed

_OVERHEAD = 600 * 2**20
_CGROUP_LIMITS = ("memory.max", "memory/memory.limit_in_bytes")


@dataclass(frozen=True)
class Goal:
    exploitability: float
    """In big blinds a hand."""
    iterations: int
    """To stop at, even if that is not reached."""


class Solve:
    def __init__(self, game: HeadsUpGame, out: Path, threads: int | None = None) -> None:
        self._out, self.checkpoint = out, out.with_name(f"{out.name}.checkpoint")
        _require_writable(out)
        self.bytes_needed = bytes_needed(game) + _OVERHEAD
        _require_memory(self.bytes_needed)
        self.trainer = Trainer(game, threads)
        if self.checkpoint.exists():
            checkpoints.resume(self.trainer, self.checkpoint)

    def run(
        self,
        goal: Goal,
        report: Callable[[int, Convergence | None], None],
        checkpoint_seconds: float,
        should_stop: Callable[[], bool] = lambda: False,
    ) -> StrategyInfo | None:
        """None if it was told to stop, in which case the checkpoint is up to date."""
        trainer, saved_at = self.trainer, time.monotonic()
        while trainer.iteration < goal.iterations:
            trainer.iterate()
            convergence = trainer.evaluate() if _is_evaluated(trainer.iteration) else None
            report(trainer.iteration, convergence)
            if convergence and convergence.exploitability <= goal.exploitability:
                break
            if (is_stopping := should_stop()) or time.monotonic() > saved_at + checkpoint_seconds:
                checkpoints.save(trainer, self.checkpoint)
                saved_at = time.monotonic()
                if is_stopping:
                    return None
        info = export(trainer, self._out)
        self.checkpoint.unlink(missing_ok=True)
        return info


def _is_evaluated(iteration: int) -> bool:
    """Measuring exploitability costs as much as an iteration, so it is done seldom."""
    return iteration % (10 if iteration < 50 else 50) == 0


def _require_writable(out: Path) -> None:
    """Checked first, so that an hour's work is not lost at the end."""
    if out.is_dir():
        raise SettingsError("bad_setting", "--out must name a file, not a folder")
    with replacing(probe := out.with_name(f"{out.name}.probe")):
        pass
    probe.unlink()


def _require_memory(needed: int) -> None:
    if needed > (free := available_memory()):
        raise SettingsError(
            "too_little_memory",
            f"solving that game needs {needed / 1e9:.1f} GB of memory, and {free / 1e9:.1f} GB "
            "is free; try fewer --sizes, a lower --max-raises or a shorter --stack",
        )


def available_memory() -> int:
    """A container's limit counts too, and psutil does not see it."""
    files = (Path("/sys/fs/cgroup", name) for name in _CGROUP_LIMITS)
    limits = [file.read_text().strip() for file in files if file.is_file()]
    return min([psutil.virtual_memory().available, *(int(n) for n in limits if n.isdigit())])
