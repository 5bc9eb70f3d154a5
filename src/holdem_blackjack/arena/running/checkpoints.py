"""The file from which a match resumes."""

import hashlib
import json
import operator
import os
import re
import warnings
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import asdict, astuple, dataclass, replace
from itertools import combinations
from pathlib import Path
from typing import Any

from ...bots.forfeits import Cause, Forfeit
from ...bots.outside.limits import checked_seconds
from ...bots.outside.views import view_from, view_json
from ...model.checks import whole_number
from ...model.errors import GameError, refusing_malformed
from ...model.text import counted, listed, printable
from ...solver.files import (
    checked_content,
    file_error,
    header_line,
    read_header,
    reading,
    write_with_checksum,
)
from ..entrants import BotFile, Entrant
from ..plan import MatchPlan, MatchTable, Trial
from ..scoring import estimator_for
from ..sources import digest_of_shipped
from ..stats.intervals import SampleSums
from ..stats.totals import OverallTotals, TableTotals

Json = dict[str, Any]

_KIND, _FORMAT = "match", 2
_UNCHANGED_SINCE_FORMAT_1 = {"beginner", "caller", "random"}
_LARGEST = 2**28
_LARGEST_SUM = 10**80


@dataclass
class MatchProgress:
    table_totals: list[TableTotals]
    """One for each table."""
    overall: OverallTotals | None
    saved_bytes: int = 0
    saved_checksum: int = 0
    """Of the part of the file of hands that these totals include."""
    built_in: Json | None = None
    """A digest of each built-in bot when the match began, if that was before this run."""


def identity(plan: MatchPlan, keeps_hands: bool) -> Json:
    """All that decides a match's outcome, under names fit for a message."""
    return {
        "bots": [entrant.source or entrant.name for entrant in plan.entrants],
        "bots' files": [entrant.fingerprint(plan.trial.outputs) for entrant in plan.entrants],
        "hands": plan.hands,
        "seed": plan.seed,
        "seats": plan.seats,
        "rules": asdict(plan.rules) | {"spread": list(plan.rules.spread)},
        "stack": plan.stack,
        "scoring": sorted({table.estimator for table in plan.tables}),
        "round robin": plan.round_robin,
        "margin": plan.margin,
        "saving of hands": keeps_hands,
        "restarts": plan.restart_every,
        "fresh deals": plan.fresh_deals,
    }


def write(path: Path, match: Json, plan: MatchPlan, progress: MatchProgress) -> None:
    keys = {
        "match": match,
        "secret": plan.secret,
        "built-in bots": progress.built_in or _built_in(plan),
        "pairs share deals": plan.pairs_share_deals,
        "trial": {
            "unrepeatable": sorted(plan.trial.unrepeatable),
            "outputs": sorted(plan.trial.outputs),
        },
        "saved": [progress.saved_bytes, progress.saved_checksum],
        "tables": [_totals_json(totals) for totals in progress.table_totals],
        "overall": progress.overall and _overall_json(progress.overall),
    }
    write_with_checksum(path, header_line(_KIND, _FORMAT, keys))


def unplayed(plan: MatchPlan) -> MatchProgress:
    overall = OverallTotals() if plan.is_rated_overall else None
    return MatchProgress([TableTotals() for _ in plan.tables], overall)


def resumed(
    path: Path, plan: MatchPlan, keeps_hands: bool, tried: Callable[[MatchPlan], MatchPlan]
) -> tuple[MatchPlan, MatchProgress]:
    """The plan is changed to deal as the match did before, whoever's key it began with.

    A match in the first format had no trial, so `tried` gives it one.
    """
    stored = _load(path)
    is_first_format = stored["format"] == 1
    with refusing_malformed(_damaged(path)):
        plan = replace(plan, pairs_share_deals=False) if is_first_format else _as_in(stored, plan)
    match = (_first_identity if is_first_format else identity)(plan, keeps_hands)
    with refusing_malformed(_damaged(path)):
        changed = [key for key in match if stored["match"].get(key) != match[key]]
    if changed:
        reason = f"this is another match's checkpoint, which differs in its {listed(changed)}"
        raise file_error(path, "other_match", f"{reason}; remove it, or name another file")
    with refusing_malformed(_damaged(path)):
        progress = _progress_from(stored, plan)
        today = _built_in(plan)
        unchanged = {name: today[name] for name in today if name in _UNCHANGED_SINCE_FORMAT_1}
        began_with = stored.get("built-in bots", unchanged)
        progress.built_in = {name: began_with.get(name) for name in today}
    if changed := [name for name in today if progress.built_in[name] != today[name]]:
        warnings.warn(
            f"the match in {printable(str(path))} began under another version, in which "
            f"{listed(changed)} may have played differently. Remove the file to start again.",
            stacklevel=1,
        )
    if not is_first_format or all(entrant.shipped for entrant in plan.entrants):
        return plan, progress
    hands = plan.seats * sum(totals.deals for totals in progress.table_totals)
    warnings.warn(
        f"the {counted(hands, 'hand')} in {printable(str(path))} came from an earlier version, "
        "in which a bot could remember a rival's cards, or be edited unnoticed. "
        "Remove the file if either may have happened.",
        stacklevel=1,
    )
    return tried(plan), progress


def _built_in(plan: MatchPlan) -> Json:
    """Even a harmless edit changes a digest, so a difference only gets a warning."""
    return {name: digest_of_shipped(name) for each in plan.entrants if (name := each.shipped)}


def _as_in(stored: Json, plan: MatchPlan) -> MatchPlan:
    found = stored["trial"]
    unrepeatable = (whole_number("a bot", member, 0) for member in found["unrepeatable"])
    trial = Trial(frozenset(unrepeatable), frozenset(map(str, found["outputs"])))
    secret, shares = stored["secret"].encode("ascii").decode(), stored["pairs share deals"] is True
    return replace(plan, secret=secret, pairs_share_deals=shares, trial=trial)


def _first_identity(plan: MatchPlan, keeps_hands: bool) -> Json:
    match = identity(plan, keeps_hands)
    del match["restarts"], match["fresh deals"]
    lineups = [[plan.entrants[m].shipped for m in table.members] for table in plan.tables]
    return match | {
        "bots' files": [_first_fingerprint(entrant) for entrant in plan.entrants],
        "scoring": sorted({estimator_for(plan.scoring, bots, plan.start) for bots in lineups}),
    }


def _first_fingerprint(entrant: Entrant) -> str | None:
    """It covered only a Python file, and those beside it that it names."""
    if not isinstance(bot := entrant.bot, BotFile):
        return entrant.fingerprint() if entrant.shipped else None
    sources, others = [bot.content], sorted(set(bot.path.parent.glob("*.py")) - {bot.path})
    for source in sources:
        words = set(re.findall(rb"\w+", source))
        named = [file for file in others if os.fsencode(file.stem) in words and file.is_file()]
        sources += [file.read_bytes() for file in named]
        others = [file for file in others if file not in named]
    return hashlib.sha256(b"".join(sources)).hexdigest()


def seed_in(path: Path) -> int:
    stored = _load(path)
    with refusing_malformed(_damaged(path)):
        return operator.index(stored["match"]["seed"])


def _load(path: Path) -> Json:
    with reading(path) as stream:
        data = stream.read(_LARGEST)
    line = data.partition(b"\n")[0]
    stored = read_header(line, _KIND, _FORMAT, path, "a checkpoint from hbj arena")
    if checked_content(data) is None:
        raise _damaged(path)
    return stored


def _damaged(path: Path) -> GameError:
    return file_error(path, "damaged", "this checkpoint is damaged; remove it to start again")


def _progress_from(stored: Json, plan: MatchPlan) -> MatchProgress:
    tables = zip(stored["tables"], plan.tables, strict=True)
    totals = [_totals_from(data, table, plan) for data, table in tables]
    size, checksum = (whole_number("saved", number, 0) for number in stored["saved"])
    overall = _overall_from(stored["overall"], plan, totals) if plan.is_rated_overall else None
    return MatchProgress(totals, overall, size, checksum)


def _overall_json(overall: OverallTotals) -> Json:
    return {
        "tallies": [[member, astuple(sums)] for member, sums in overall.samples.items()],
        "waiting": [[deal, list(won.items())] for deal, won in overall.waiting.items()],
    }


def _overall_from(data: Json, plan: MatchPlan, tables: list[TableTotals]) -> OverallTotals:
    overall, done = OverallTotals(), min(totals.deals for totals in tables)
    for member, numbers in data["tallies"]:
        overall.samples[member] = _sums_from(numbers, done)
    if any(overall.samples[member].count != done for member in range(len(plan.entrants))):
        raise ValueError("a tally lacks some deals")
    for deal, won in data["waiting"]:
        scores = {member: _a_sum(score) for member, score in won}
        overall.waiting[whole_number("a deal", deal, done)].update(scores)
    return overall


def _totals_json(totals: TableTotals) -> Json:
    return {
        "deals": totals.deals,
        "tallies": [[key, astuple(sums)] for key, sums in totals.samples.items()],
        "forfeits": list(totals.forfeits.items()),
        "examples": [
            [member, f.bot, f.cause, f.detail, view_json(f.view), f.seed, f.seconds]
            for member, f in totals.examples
        ],
    }


def _totals_from(data: Json, table: MatchTable, plan: MatchPlan) -> TableTotals:
    deals = whole_number("deals", data["deals"], 0)
    samples = {tuple(key): _sums_from(numbers, deals) for key, numbers in data["tallies"]}
    _check_nobody_is_missing(samples, table, deals)
    return TableTotals(
        deals,
        defaultdict(SampleSums, samples),
        Counter({member: whole_number("forfeits", n, 0) for member, n in data["forfeits"]}),
        [(m, _forfeit_from(plan.entrants[m], *rest)) for m, _, *rest in data["examples"]],
    )


def _a_sum(number: int) -> int:
    return whole_number("a sum", number, -_LARGEST_SUM, _LARGEST_SUM)


def _sums_from(numbers: list[int], deals: int) -> SampleSums:
    sums = SampleSums(*map(_a_sum, numbers))
    if not 0 <= sums.count <= deals or sums.count * sums.squares < sums.total**2:
        raise ValueError("no samples have these sums")
    if sums.squares < 0 or (sums.squares and not sums.count):
        raise ValueError("no samples have these squares")
    return sums


def _check_nobody_is_missing(
    samples: dict[tuple[int, ...], SampleSums], table: MatchTable, deals: int
) -> None:
    """The first few deals are enough to show that every interval will have its two samples."""
    due = Counter[tuple[int, ...]]()
    for deal in range(min(deals, table.fewest_deals())):
        playing = sorted({member for member, _ in table.lineup(deal)})
        due.update(combinations(playing, 1))
        due.update(combinations(playing, 2) if len(table.members) > 2 else ())
    if any(samples[key].count < count for key, count in due.items()):
        raise ValueError("a tally lacks some deals")


def _forfeit_from(
    entrant: Entrant, cause: Cause, detail: str, view: Json, seed: int, seconds: float | None = None
) -> Forfeit:
    from ...records import dumps  # Late, so that a match needs only the standard library.

    detail = "\n".join(map(printable, detail.split("\n")))
    name, source = printable(entrant.name), printable(entrant.source or entrant.name)
    seconds = None if seconds is None else checked_seconds(seconds)
    forfeit = Forfeit(name, cause, detail, view_from(view), seed, seconds, source)
    # As it will be written later, when it is too late to refuse.
    json.dumps([view_json(forfeit.view), dumps(forfeit.record).encode().decode()])
    return forfeit
