"""A match in progress. Outcomes are taken in one fixed order, so the workers cannot affect it."""

import secrets
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from ..plan import HANDS_IN_A_JOB, MatchPlan, Trial
from ..results import Match, is_finished, summarise
from . import checkpoints
from .edits import EditWatch
from .jobs import MatchJob, Outcome, SeatedBots, play_on_a_worker
from .saved_hands import append_hands, prepare_hands
from .trial import unrepeatable_in

_SECONDS_BETWEEN_CHECKPOINTS = 1.0
_DEALS_IN_A_ROUND = 500


class MatchRunner:
    def __init__(
        self,
        plan: MatchPlan,
        bot_time: float,
        checkpoint: Path | None,
        save: Path | None,
        report: Callable[[int, int], object] | None,
        executor: Executor | None,
    ) -> None:
        self._bot_time, self._save, self._report = bot_time, save, report
        self._checkpoint, self._executor = checkpoint, executor
        self._watches = [EditWatch(entrant) for entrant in plan.entrants]
        if checkpoint and checkpoint.exists():
            plan, self._progress = checkpoints.resumed(checkpoint, plan, bool(save), self._tried)
        else:
            plan = self._tried(plan)
            self._progress = checkpoints.unplayed(plan)
        self._plan = plan
        self._identity = checkpoints.identity(plan, bool(save)) if checkpoint else {}
        if save:
            prepare_hands(save, self._progress)
        self._totals = dict(zip(plan.tables, self._progress.table_totals, strict=True))
        self._open = {t for t, totals in self._totals.items() if not is_finished(plan, t, totals)}
        self._part: Outcome | None = None
        """The turns so far of deals that several jobs share. They count once all are in."""
        self._uncounted, self._reported = 0, self._hands_counted()

    def play(self) -> Match:
        self._write_checkpoint()
        due = 0.0
        with closing(self._outcomes()) as outcomes:
            for job, outcome in outcomes:
                self._take(job, outcome)
                if time.monotonic() >= due or job.has_programs or not self._open:
                    self._write_checkpoint()
                    due = time.monotonic() + _SECONDS_BETWEEN_CHECKPOINTS
                self._report_progress()
        return summarise(self._plan, self._progress.table_totals, self._progress.overall)

    def _tried(self, plan: MatchPlan) -> MatchPlan:
        unrepeatable = unrepeatable_in(plan, self._bot_time, self._executor)
        outputs = frozenset(name for watch in self._watches for name in watch.outputs())
        return replace(plan, trial=Trial(unrepeatable, outputs))

    def _outcomes(self) -> Generator[tuple[MatchJob, Outcome], None, None]:
        if executor := self._executor:
            from .workers import in_order  # Late, because multiprocessing is slow to load.

            jobs = self._jobs(is_sent=True)
            yield from in_order(executor, play_on_a_worker, jobs, lambda j: j.table in self._open)
            return
        with SeatedBots() as seated:
            for job in self._jobs(is_sent=False):
                yield job, seated.play(job, self._count_hand if job.has_programs else None)

    def _jobs(self, is_sent: bool) -> Iterator[MatchJob]:
        """Tables take turns, so that a deal is soon done with at all of them."""
        plan, match, keeps_hands = self._plan, secrets.token_hex(), self._save is not None
        everyone = [entrant.packed() if is_sent else entrant for entrant in plan.entrants]
        firsts = {table: totals.deals for table, totals in self._totals.items()}
        for end in range(_DEALS_IN_A_ROUND, plan.deals + _DEALS_IN_A_ROUND, _DEALS_IN_A_ROUND):
            if not self._open:
                return
            for table in plan.tables:
                entrants = {member: everyone[member] for member in table.members}
                while table in self._open and firsts[table] < min(end, plan.deals):
                    deals = plan.job_from(table, firsts[table])
                    firsts[table] = deals.stop
                    for turn in range(table.seats) if plan.has_programs(table) else [None]:
                        work = (plan.start, deals, self._bot_time, keeps_hands, turn)
                        yield MatchJob(match, table, entrants, *work)

    def _take(self, job: MatchJob, outcome: Outcome) -> None:
        for member in job.table.members:
            self._watches[member].check()
        if self._part:
            self._part.extend(outcome)
        whole = self._part or outcome
        if job.turns.stop < job.table.seats:
            self._part, self._uncounted = whole, len(job.deals) * job.turns.stop
            return
        self._part, self._uncounted = None, 0
        progress, totals = self._progress, self._totals[job.table]
        if self._save:
            append_hands(self._save, progress, whole.hands, self._hands_counted() + 1)
        totals.extend(whole.totals)
        if progress.overall:
            progress.overall.add(whole.scores, min(each.deals for each in progress.table_totals))
        if is_finished(self._plan, job.table, totals):
            self._open.remove(job.table)

    def _count_hand(self, *_: object) -> None:
        """A program's job is long, so progress is also reported during it."""
        self._uncounted += 1
        if self._uncounted % HANDS_IN_A_JOB == 0:
            self._report_progress()

    def _report_progress(self) -> None:
        left = sum(self._plan.deals - self._totals[table].deals for table in self._open)
        counted = self._hands_counted()
        done, in_all = counted + self._uncounted, counted + self._plan.seats * left
        if self._report and self._reported < done:
            self._reported = done
            self._report(done, in_all)

    def _write_checkpoint(self) -> None:
        if self._checkpoint:
            checkpoints.write(self._checkpoint, self._identity, self._plan, self._progress)

    def _hands_counted(self) -> int:
        return self._plan.seats * sum(totals.deals for totals in self._progress.table_totals)
