"""A match in progress. Outcomes are taken in one fixed order, so the workers cannot affect it."""

import secrets
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor
from contextlib import closing
from pathlib import Path

from ..plan import MatchPlan
from ..results import Match, is_finished, summarise
from ..stats.totals import TableTotals
from . import checkpoints
from .checkpoints import MatchProgress
from .jobs import MatchJob, Outcome, SeatedBots

_SECONDS_BETWEEN_CHECKPOINTS = 1.0


class MatchRunner:
    def __init__(
        self, plan: MatchPlan, bot_time: float, checkpoint: Path | None, save: Path | None
    ) -> None:
        self._plan, self._bot_time, self._checkpoint, self._save = plan, bot_time, checkpoint, save
        self._identity = checkpoints.identity(plan, keeps_hands=save is not None)
        if checkpoint and checkpoint.exists():
            self._progress = checkpoints.read(checkpoint, self._identity, plan)
        else:
            self._progress = MatchProgress([TableTotals() for _ in plan.tables])
        if save:
            checkpoints.prepare_hands(save, self._progress)
        self._totals = dict(zip(plan.tables, self._progress.table_totals, strict=True))
        self._open = {t for t, totals in self._totals.items() if not is_finished(plan, t, totals)}

    def play(self, executor: Executor | None, report: Callable[[int, int], object] | None) -> Match:
        self._write_checkpoint()
        due = 0.0
        with closing(self._outcomes(executor)) as outcomes:
            for job, outcome in outcomes:
                self._take(job, outcome)
                if time.monotonic() >= due or not self._open:
                    self._write_checkpoint()
                    due = time.monotonic() + _SECONDS_BETWEEN_CHECKPOINTS
                if report:
                    report(self._hands_played(), self._hands_played() + self._hands_left())
        return summarise(self._plan, self._progress.table_totals)

    def _outcomes(
        self, executor: Executor | None
    ) -> Generator[tuple[MatchJob, Outcome], None, None]:
        if executor:
            from .workers import in_order  # Late, because multiprocessing is slow to load.

            yield from in_order(executor, self._jobs(is_sent=True), lambda j: j.table in self._open)
            return
        with SeatedBots() as seated:
            for job in self._jobs(is_sent=False):
                yield job, seated.play(job)

    def _jobs(self, is_sent: bool) -> Iterator[MatchJob]:
        plan, match, keeps_hands = self._plan, secrets.token_hex(), self._save is not None
        everyone = [entrant.packed() if is_sent else entrant for entrant in plan.entrants]
        for table, totals in self._totals.items():
            entrants, first = {member: everyone[member] for member in table.members}, totals.deals
            while table in self._open and (deals := plan.job_from(first)):
                yield MatchJob(
                    match, table, entrants, plan.start, deals, self._bot_time, keeps_hands
                )
                first = deals.stop

    def _take(self, job: MatchJob, outcome: Outcome) -> None:
        if self._save:
            checkpoints.append_hands(
                self._save, self._progress, outcome.hands, self._hands_played() + 1
            )
        totals = self._totals[job.table]
        totals.extend(outcome.totals)
        if is_finished(self._plan, job.table, totals):
            self._open.remove(job.table)

    def _write_checkpoint(self) -> None:
        if self._checkpoint:
            checkpoints.write(self._checkpoint, self._identity, self._progress)

    def _hands_played(self) -> int:
        return self._plan.seats * sum(totals.deals for totals in self._progress.table_totals)

    def _hands_left(self) -> int:
        return self._plan.seats * sum(self._plan.deals - self._totals[t].deals for t in self._open)
