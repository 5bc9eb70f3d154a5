"""The file from which an interrupted match resumes."""

import json
from collections import Counter, defaultdict
from dataclasses import asdict, astuple, dataclass, field
from pathlib import Path
from typing import Any

from ..bots.forfeits import Forfeit
from ..bots.outside.views import view_from, view_json
from ..model.text import listed
from ..solver.files import checked_content, file_error, header_line, reading, write_with_checksum
from .intervals import Tally
from .ledger import Ledger
from .plan import Plan

Json = dict[str, Any]

_KIND, _FORMAT = "match", 1
_LARGEST = 2**28


@dataclass
class Progress:
    ledgers: list[Ledger] = field(default_factory=list)
    """One for each table."""
    saved_bytes: int = 0
    saved_checksum: int = 0
    """Of the file of hands, as far as it goes with these ledgers."""


def identity(plan: Plan, keeps_hands: bool) -> Json:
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


def write(path: Path, match: Json, progress: Progress) -> None:
    keys = {
        "match": match,
        "saved": [progress.saved_bytes, progress.saved_checksum],
        "tables": [_ledger_json(ledger) for ledger in progress.ledgers],
    }
    write_with_checksum(path, header_line(_KIND, _FORMAT, keys))


def read(path: Path, match: Json) -> Progress:
    stored = _load(path)
    if changed := [key for key, value in match.items() if stored["match"].get(key) != value]:
        reason = f"this is another match's checkpoint, which differs in its {listed(changed)}"
        raise file_error(path, "other_match", f"{reason}; remove it, or name another file")
    return Progress([_ledger_from(table) for table in stored["tables"]], *stored["saved"])


def seed_in(path: Path) -> int:
    return int(_load(path)["match"]["seed"])


def _load(path: Path) -> Json:
    with reading(path) as stream:
        data = stream.read(_LARGEST)
    try:
        stored: Json = json.loads(data.partition(b"\n")[0])
        is_ours, is_newer = (
            stored["kind"] == f"holdem-blackjack {_KIND}",
            stored["format"] > _FORMAT,
        )
    except (ValueError, TypeError, KeyError, RecursionError):
        is_ours = is_newer = False
    if not is_ours:
        raise file_error(path, "wrong_file", "this is not a checkpoint from hbj arena")
    if is_newer:
        raise file_error(path, "too_new", "this is from a newer version; upgrade to use it")
    if checked_content(data) is None:
        raise file_error(path, "damaged", "this checkpoint is damaged; remove it to start again")
    return stored


def _ledger_json(ledger: Ledger) -> Json:
    return {
        "deals": ledger.deals,
        "tallies": [[key, astuple(tally)] for key, tally in ledger.tallies.items()],
        "forfeits": list(ledger.forfeits.items()),
        "examples": [
            [member, f.bot, f.cause, f.detail, view_json(f.view), f.seed]
            for member, f in ledger.examples
        ],
    }


def _ledger_from(data: Json) -> Ledger:
    return Ledger(
        data["deals"],
        defaultdict(Tally, {tuple(key): Tally(*sums) for key, sums in data["tallies"]}),
        Counter(dict(data["forfeits"])),
        [
            (member, Forfeit(bot, cause, detail, view_from(view), seed))
            for member, bot, cause, detail, view, seed in data["examples"]
        ],
    )
