"""A person's mistakes as an export holds them, and as drills again."""

import hashlib
from dataclasses import replace

from ....coach.drills import THEMES, theme_of
from ....coach.heroes import known_players, played_out
from ....records import HandRecord
from ....store.people.practice import MOST_KEPT, Drill
from ...background import Steps
from .uploads import HandFile

MISTAKES_FILE = "mistakes.hbj"

_LOSS = "_loss_bb"
_MOST_LOSS = 1e9
_MOST_MISTAKES = 2 * MOST_KEPT * len(THEMES)
"""As many as two guests could have, who have just been merged."""


def as_exported(drill: Drill) -> HandRecord:
    return replace(drill.record, extra={**drill.record.extra, _LOSS: round(drill.loss_bb, 3)})


def restored_id(record: HandRecord) -> str:
    """A review that finds the same mistake replaces the drill that has this id."""
    spot = (record.rules, record.starting_stacks, record.players, record.actions)
    return hashlib.sha256(repr(spot).encode()).hexdigest()[:32]


def drills_in(file: HandFile) -> Steps[list[Drill]]:
    """Empty, unless it is an export's file of mistakes. In format 1 only its name says so."""
    records, drills = list(file.records.values()), []
    is_marked = file.upload.name.lower().startswith("mistakes") or _LOSS in records[0].extra
    if not is_marked or file.upload.kind != "upload" or len(records) > _MOST_MISTAKES:
        return []
    for record in records:
        hand, extra = played_out(record), dict(record.extra)
        if known_players(record) != [hand.actor]:
            return []
        loss = extra.pop(_LOSS, None)
        loss_bb = loss if isinstance(loss, int | float) and 0 < loss < _MOST_LOSS else 0
        # A drill that the coach made up calls its learner "You".
        is_own = "You" not in (record.players or ())
        drills.append(
            Drill(
                restored_id(record),
                theme_of(hand.view(hand.actor)),
                "own" if is_own else "missed",
                replace(record, extra=extra),
                float(loss_bb),
            )
        )
        yield
    return drills
