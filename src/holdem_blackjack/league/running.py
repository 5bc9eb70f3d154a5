"""One run of a league: check the entries, play what is missing, and work out the results.

Batches are taken in one fixed order, whether they come from the store or from a worker. So neither
the workers nor an interruption can affect the result.
"""

import datetime
import json
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import AbstractContextManager, closing
from dataclasses import astuple, dataclass
from pathlib import Path

from ..arena.running.jobs import MatchJob
from ..arena.secret import secret_for
from ..model.rules import rule_values
from .batches import played_in_order
from .entries.reading import name_of, read_entries
from .matches import Match
from .report import Broken, PastRound, Rating, Report, Standing
from .schedule import Player, Schedule, Settings, Table, make_schedule, shipped_player
from .standings import Played, Results, pairs, shown_forfeits, standings
from .store import Batch, Round, Start, Store

Progress = Callable[[str], AbstractContextManager[Callable[[int, int], object]]]
"""Given a unit, it gives a function to call with the work done and the work in all."""

_CHECKED_AGAINST = "random"


@dataclass(frozen=True)
class Run:
    report: Report | None
    """None if too few can play."""
    broken: list[Broken]
    matches: int
    played: int
    """How many of those matches needed new hands."""


def run_league(
    folder: Path,
    settings: Settings,
    store: Store,
    *,
    executor: Executor | None,
    progress: Progress,
) -> Run:
    entries, errors = read_entries(folder, store.copies, settings.confined)
    shipped = sorted(settings.marks | settings.built_in_rivals)
    clash = "it has the name of a built-in bot in this league; rename its folder"
    errors |= {entry.name: clash for entry in entries if entry.name in shipped}
    players = [Player(e.content, e.name, e.place) for e in entries if e.name not in errors]
    store.add(Start(store.runs + 1))
    runner = _Runner(settings, store, executor, progress)
    runner.check(players)
    finished = runner.play([*players, *map(shipped_player, shipped)])
    broken = [Broken(name, error, []) for name, error in errors.items()]
    broken += [runner.why_out(player) for player in players if runner.is_out(player)]
    broken.sort(key=lambda entry: entry.bot)
    if finished is None:
        return Run(None, broken, 0, 0)
    schedule, results = finished
    rows = standings(schedule, results, settings.bot_time)
    hands = {played.match.key: played.rating(table[0])[1] for table, played in results.items()}
    report = Report(
        title=name_of(folder.resolve()),
        kind="gauntlet" if schedule.rivals else "pairs" if schedule.seats == 2 else "tables",
        seats=schedule.seats,
        rules=settings.rules,
        stack=settings.stack,
        marks=sorted(settings.marks),
        fresh_deals=not settings.confined,
        hands=sum(hands.values()),
        standings=rows,
        pairs=pairs(schedule, results),
        rounds=_rounds(store, _conditions(settings, schedule), rows),
        broken=broken,
    )
    return Run(report, broken, len(hands), len(hands.keys() & runner.newly_played))


class _Runner:
    def __init__(
        self, settings: Settings, store: Store, executor: Executor | None, progress: Progress
    ) -> None:
        self._settings, self._store = settings, store
        self._executor, self._progress = executor, progress
        self._secret = store.secret if settings.seed is None else secret_for(settings.seed, None)
        self._withdrawn: dict[str, Batch] = {}
        """By the entry's content: the batch that it could not finish."""
        self.newly_played: set[str] = set()

    def is_out(self, player: Player) -> bool:
        return player.content in self._withdrawn

    def why_out(self, player: Player) -> Broken:
        batch = self._withdrawn[player.content]
        assert batch.withdrawal
        forfeits = shown_forfeits(player, batch.examples, self._settings.bot_time)
        return Broken(player.name, batch.withdrawal.reason, forfeits)

    def check(self, entries: Sequence[Player]) -> None:
        rival = shipped_player(_CHECKED_AGAINST)
        matches = [self._match((entry, rival), 2) for entry in entries]
        self._play([job for match in matches for job in match.check()], "trial hands")

    def play(self, players: Sequence[Player]) -> tuple[Schedule, Results] | None:
        """If an entry is withdrawn, the others' league is as if it had never been there."""
        settings, stored = self._settings, self._store.batches
        fit = [player for player in players if not self.is_out(player)]
        if len(fit) < 2 or (settings.against and not any(p.name in settings.against for p in fit)):
            return None
        schedule = make_schedule(fit, settings, self._secret)
        matches = [self._match(table, schedule.seats) for table in schedule.matches()]
        self._play([job for match in matches for job in match.pilot()], "pilot hands")
        if any(map(self.is_out, fit)):
            return self.play(fit)
        scored = [match.scored([stored[job.match] for job in match.pilot()]) for match in matches]
        self._play([job for jobs in scored for job in jobs], "hands")
        if any(map(self.is_out, fit)):
            return self.play(fit)
        return schedule, {
            match.table: Played(match, [stored[job.match] for job in jobs])
            for match, jobs in zip(matches, scored, strict=True)
        }

    def _match(self, table: Table, seats: int) -> Match:
        return Match(table, seats, self._settings, self._secret, self._store.runs)

    def _play(self, jobs: Sequence[MatchJob], unit: str) -> None:
        unique = {job.match: job for job in jobs}
        missing = {key: job for key, job in unique.items() if key not in self._store.batches}
        sizes = {key: len(job.deals) * job.table.seats for key, job in missing.items()}
        done, total = 0, sum(sizes.values())
        outcomes = played_in_order(self._executor, list(missing.values()), self._is_wanted)
        with closing(outcomes), self._progress(unit) as report:
            for key, job in unique.items():
                done += sizes.get(key, 0)
                if not self._is_wanted(job):
                    continue
                batch = next(outcomes) if key in missing else self._store.batches[key]
                if batch.withdrawal:
                    self._withdrawn[job.entrants[batch.withdrawal.member].name] = batch
                if key in missing:
                    self._keep(batch)
                    report(done, total)

    def _keep(self, batch: Batch) -> None:
        self.newly_played.add(batch.key.partition("/")[0])
        # One that could not start may lack only something on this computer, so it is tried again.
        if batch.withdrawal is None or batch.withdrawal.started:
            self._store.add(batch)

    def _is_wanted(self, job: MatchJob) -> bool:
        return not any(entrant.name in self._withdrawn for entrant in job.entrants.values())


def _conditions(settings: Settings, schedule: Schedule) -> str:
    rivals = {"marks": sorted(settings.marks)} if settings.marks else sorted(settings.against)
    return json.dumps([rivals, schedule.seats, rule_values(settings.rules), settings.stack])


def _rounds(store: Store, conditions: str, rows: Sequence[Standing]) -> list[PastRound]:
    """Those that compare with this one, which is added unless it repeats the last.

    An entry that has left is no longer named.
    """
    ratings = {row.bot: astuple(row.against_marks or row.rating) for row in rows}
    earlier = [past for past in store.rounds if past.conditions == conditions]
    if not earlier or earlier[-1].ratings != ratings:
        earlier.append(Round(conditions, datetime.date.today().isoformat(), ratings))
        store.add(earlier[-1])
    return [
        PastRound(past.date, {b: Rating(*past.ratings[b]) for b in ratings if b in past.ratings})
        for past in earlier
    ]
