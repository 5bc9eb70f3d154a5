"""The file from which a match resumes, and its file of hands, which is kept in step with that."""

import json
import operator
import os
import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, astuple, dataclass, field
from itertools import combinations
from pathlib import Path
from typing import Any

from ...bots.forfeits import Cause, Forfeit
from ...bots.outside.views import view_from, view_json
from ...model.checks import whole_number
from ...model.errors import GameError, refusing_malformed
from ...model.text import listed, printable
from ...solver.files import (
    checked_content,
    file_error,
    header_line,
    read_header,
    reading,
    write_with_checksum,
)
from ..plan import MatchPlan, MatchTable
from ..stats.intervals import SampleSums
from ..stats.totals import TableTotals

Json = dict[str, Any]

_KIND, _FORMAT = "match", 1
_LARGEST = 2**28
_LARGEST_SUM = 10**80
_BLOCK = 2**20


@dataclass
class MatchProgress:
    table_totals: list[TableTotals] = field(default_factory=list)
    """One for each table."""
    saved_bytes: int = 0
    saved_checksum: int = 0
    """Of the part of the file of hands that these totals include."""


def identity(plan: MatchPlan, keeps_hands: bool) -> Json:
    """All that decides a match's outcome, under names fit for a message."""
    return {
        "bots": [entrant.name for entrant in plan.entrants],
        "bots' files": [entrant.fingerprint() for entrant in plan.entrants],
        "hands": plan.hands,
        "seed": plan.seed,
        "seats": plan.seats,
        "rules": asdict(plan.rules) | {"spread": list(plan.rules.spread)},
        "stack": plan.stack,
        "scoring": sorted({table.estimator for table in plan.tables}),
        "round robin": plan.round_robin,
        "margin": plan.margin,
        "saving of hands": keeps_hands,
    }


def write(path: Path, match: Json, progress: MatchProgress) -> None:
    keys = {
        "match": match,
        "saved": [progress.saved_bytes, progress.saved_checksum],
        "tables": [_totals_json(totals) for totals in progress.table_totals],
    }
    write_with_checksum(path, header_line(_KIND, _FORMAT, keys))


def read(path: Path, match: Json, plan: MatchPlan) -> MatchProgress:
    stored = _load(path)
    with refusing_malformed(_damaged(path)):
        changed = [key for key, value in match.items() if stored["match"].get(key) != value]
        if not changed:
            tables = zip(stored["tables"], plan.tables, strict=True)
            size, checksum = (whole_number("saved", number, 0) for number in stored["saved"])
            return MatchProgress([_totals_from(*table) for table in tables], size, checksum)
    reason = f"this is another match's checkpoint, which differs in its {listed(changed)}"
    raise file_error(path, "other_match", f"{reason}; remove it, or name another file")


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


def _totals_json(totals: TableTotals) -> Json:
    return {
        "deals": totals.deals,
        "tallies": [[key, astuple(sums)] for key, sums in totals.samples.items()],
        "forfeits": list(totals.forfeits.items()),
        "examples": [
            [member, f.bot, f.cause, f.detail, view_json(f.view), f.seed]
            for member, f in totals.examples
        ],
    }


def _totals_from(data: Json, table: MatchTable) -> TableTotals:
    deals = whole_number("deals", data["deals"], 0)
    samples = {tuple(key): _sums_from(numbers, deals) for key, numbers in data["tallies"]}
    _check_nobody_is_missing(samples, table, deals)
    return TableTotals(
        deals,
        defaultdict(SampleSums, samples),
        Counter({member: whole_number("forfeits", n, 0) for member, n in data["forfeits"]}),
        [(member, _forfeit_from(*rest)) for member, *rest in data["examples"]],
    )


def _sums_from(numbers: list[int], deals: int) -> SampleSums:
    sums = SampleSums(*(whole_number("a sum", n, -_LARGEST_SUM, _LARGEST_SUM) for n in numbers))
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


def _forfeit_from(bot: str, cause: Cause, detail: str, view: Json, seed: int) -> Forfeit:
    from ...records import dumps  # Late, so that a match needs only the standard library.

    detail = "\n".join(map(printable, detail.split("\n")))
    forfeit = Forfeit(printable(bot), cause, detail, view_from(view), seed)
    # As it will be written later, when it is too late to refuse.
    json.dumps([view_json(forfeit.view), dumps(forfeit.record).encode().decode()])
    return forfeit


def prepare_hands(path: Path, progress: MatchProgress) -> None:
    """Cuts off the hands that were written after the checkpoint: they will be played again."""
    try:
        with path.open("a+b") as stream:
            if stream.tell() and not progress.saved_bytes:
                raise file_error(path, "exists", "it is not empty; remove it, or name another file")
            stream.seek(0)
            checksum, left = 0, progress.saved_bytes
            while block := stream.read(min(left, _BLOCK)):
                checksum, left = zlib.crc32(block, checksum), left - len(block)
            if left or checksum != progress.saved_checksum:
                raise file_error(path, "other_match", "it lacks the hands that this match saved")
            stream.truncate(progress.saved_bytes)
    except OSError as error:
        raise file_error(path, "cannot_write", f"cannot write it: {error.strerror}") from None


def append_hands(path: Path, progress: MatchProgress, hands: Sequence[str], first: int) -> None:
    data = "".join(f"[{number}]\n{hand}\n" for number, hand in enumerate(hands, first)).encode()
    try:
        with path.open("ab") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
    except OSError as error:
        raise file_error(path, "cannot_write", f"cannot write it: {error.strerror}") from None
    progress.saved_bytes += len(data)
    progress.saved_checksum = zlib.crc32(data, progress.saved_checksum)
