"""A person's mistakes as an export holds them, and as drills again."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Hashable
from dataclasses import replace

from ....coach.drills import THEMES, theme_of
from ....coach.heroes import known_players, played_out
from ....coach.stats.copies import moves_seen
from ....records import HandRecord
from ....records.notation import Play
from ....store.people.practice import MOST_KEPT, Drill, PracticeStore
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
    if file.upload.kind != "upload" or len(file.numbers) > _MOST_MISTAKES:
        return []
    drills, is_marked = [], file.upload.name.lower().startswith("mistakes")
    for _, record, _ in file.hands():
        hand, extra = played_out(record), dict(record.extra)
        is_marked |= _LOSS in extra
        if not is_marked or known_players(record) != [hand.actor]:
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


class RestoredMistakes:
    """Each goes with the session of its hand, so that deleting the session deletes it too."""

    def __init__(self, drills: Collection[Drill]) -> None:
        self.stacks = {drill.record.starting_stacks for drill in drills}
        self._drills = {drill.id: drill for drill in drills}
        self._sources: dict[str, str] = {}
        self._ids_by_spot: dict[Hashable, str] = {}
        for drill in drills:
            record, [player] = drill.record, known_players(drill.record)
            self._ids_by_spot[_table_of(record), tuple(moves_seen(record, player))] = drill.id

    def look_in(self, record: HandRecord, source: str) -> None:
        for player in known_players(record) if record.starting_stacks in self.stacks else ():
            moves = tuple(moves_seen(record, player))
            for done, move in enumerate(moves):
                is_their_turn = isinstance(move, Play) and move.player == player
                spot = _table_of(record), moves[:done]
                if is_their_turn and (drill_id := self._ids_by_spot.get(spot)):
                    self._sources.setdefault(drill_id, source)

    def store(self, practice: PracticeStore, guest: str, sessions: dict[str, str]) -> Steps[int]:
        """`sessions` has each source's. Returns how many were not waiting already."""
        known = practice.mistakes(guest) if self._drills else []
        waiting = {restored_id(drill.record) for drill in known}
        new: dict[str, list[Drill]] = defaultdict(list)
        for drill in self._drills.values():
            if drill.id not in waiting:
                session = sessions.get(self._sources.get(drill.id, ""), "")
                # `hbj play` calls its player "You" as well.
                new[session].append(replace(drill, source="own") if session else drill)
        for session, drills in new.items():
            yield
            practice.add_mistakes(guest, session, drills)
        return sum(map(len, new.values()))


def _table_of(record: HandRecord) -> Hashable:
    return record.rules, record.starting_stacks, record.players
