"""The stores of rooms and nodes, in memory. They keep the same texts by the same rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from holdem_blackjack.store.db.nodes import DEAD_SECONDS, Heartbeat
from holdem_blackjack.store.rooms import snapshots
from holdem_blackjack.store.rooms.changes import Change
from holdem_blackjack.store.rooms.store import NewSteps, StoredRoom
from holdem_blackjack.store.rooms.writes import RESERVED_SECONDS

from .loop import Clock

EPOCH = 1_800_000_000.0
"""The database's time when a run begins."""

_JOURNAL_SECONDS = 60


@dataclass
class _Rows:
    seq: int = 0
    head: str = ""
    updated_at: float = 0.0
    held_by: str | None = None
    held_until: float = 0.0
    parts: dict[tuple[str, int], str] = field(default_factory=dict)
    journal: dict[int, tuple[float, str]] = field(default_factory=dict)


class MemoryDatabase:
    def __init__(self, clock: Clock, is_shared: bool) -> None:
        self.is_shared, self._clock = is_shared, clock
        self.on_write: Callable[[Change], object] = lambda change: None
        self._rooms: dict[str, _Rows] = {}
        self._seen_at: dict[str, float] = {}

    def now(self) -> float:
        return EPOCH + self._clock.now

    def commit(self, changes: Sequence[Change]) -> list[bool]:
        return list(map(self._commit, changes))

    def load(self, room_id: str) -> StoredRoom | None:
        if (rows := self._rooms.get(room_id)) is None:
            return None
        parts = ((kind, text) for (kind, _), text in sorted(rows.parts.items()))
        room = snapshots.read_room(rows.head, parts)
        needs_full_write = snapshots.write_head(room) != rows.head
        return StoredRoom(room_id, rows.seq, rows.updated_at, room, needs_full_write)

    def seqs(self, room_ids: Sequence[str]) -> dict[str, int]:
        return {key: self._rooms[key].seq for key in room_ids if key in self._rooms}

    def steps_since(self, known: Sequence[tuple[str, int]]) -> list[NewSteps | None]:
        return [self._news(room_id, seq) for room_id, seq in known]

    def join(self, node: str) -> Heartbeat:
        self._seen_at[node] = self.now()
        return self.live_nodes()

    def heartbeat(self, node: str) -> Heartbeat | None:
        if node not in self._seen_at:
            return None
        self._seen_at[node] = self.now()
        return self.live_nodes()

    def live_nodes(self) -> Heartbeat:
        now = self.now()
        lately = (node for node, seen in self._seen_at.items() if seen > now - DEAD_SECONDS)
        return Heartbeat(now, frozenset(lately))

    def leave(self, node: str) -> None:
        self._seen_at.pop(node, None)

    def prune(self, now: float) -> None:
        for rows in self._rooms.values():
            kept = (item for item in rows.journal.items() if item[1][0] >= now - _JOURNAL_SECONDS)
            rows.journal = dict(kept)

    def empty_the_journal(self) -> None:
        for rows in self._rooms.values():
            rows.journal.clear()

    def _commit(self, change: Change) -> bool:
        rows = self._rooms.setdefault(change.room_id, _Rows())
        is_held = 0 < rows.held_until - change.at < 2 * RESERVED_SECONDS
        if is_held and rows.held_by not in (None, change.node):
            return False
        if rows.seq != change.read_seq:
            rows.held_by, rows.held_until = change.node, change.at + RESERVED_SECONDS
            return False
        rows.held_by = None
        if change.new_seq > change.read_seq:
            self._write(rows, change)
        return True

    def _write(self, rows: _Rows, change: Change) -> None:
        rows.seq, rows.head, rows.updated_at = change.new_seq, change.head or rows.head, change.at
        for key, text in change.parts.items():
            if text:
                rows.parts[key] = text
            else:
                del rows.parts[key]
        for row in change.journal:
            rows.journal[row["seq"]] = (row["at"], row["document"])
        self.on_write(change)

    def _news(self, room_id: str, seq: int) -> NewSteps | None:
        if (rows := self._rooms.get(room_id)) is None:
            return None
        later = filter(None, map(rows.journal.get, range(seq + 1, rows.seq + 1)))
        return NewSteps(rows.seq, [document for _, document in later])
