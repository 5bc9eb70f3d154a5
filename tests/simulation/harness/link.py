"""A node's way to the database, on which things go wrong. It stands for both of its stores."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from holdem_blackjack.store.db.errors import StoreError
from holdem_blackjack.store.db.nodes import WRITE_FAILED, Heartbeat, Notifications
from holdem_blackjack.store.rooms.changes import Change
from holdem_blackjack.store.rooms.store import NewSteps, StoredRoom

from .database import MemoryDatabase
from .faults import Faults
from .loop import Blocked, Clock, Loop


@dataclass
class Backend:
    """What all the links share."""

    clock: Clock
    faults: Faults
    database: MemoryDatabase
    rng: Random
    listeners: dict[int, Callable[[Notifications], object]] = field(default_factory=dict)
    landing: Sequence[Change] = ()
    """A commit that is still under way, though its connection has broken. It holds its locks."""

    def commit(self, changes: Sequence[Change]) -> list[bool]:
        self.land()
        won = self.database.commit(changes)
        followed = (c for c, ok in zip(changes, won, strict=True) if ok and c.is_followed)
        if notifications := [(change.room_id, change.new_seq) for change in followed]:
            self.notification(notifications)
        return won

    def notification(self, notifications: Notifications) -> None:
        for machine, hear in self.listeners.items():
            is_late = self.faults.triggers_on_network("notification late", self.rng)
            is_deaf = self.faults.active("database away", machine)
            if not (is_deaf or self.faults.triggers_on_network("notification lost", self.rng)):
                self.clock.after(self.rng.uniform(0, 3 if is_late else 0.004), hear, notifications)

    def land(self) -> None:
        changes, self.landing = self.landing, ()
        if changes:
            self.commit(changes)


class Link:
    def __init__(self, backend: Backend, machine: int, loop: Loop) -> None:
        self.is_shared = backend.database.is_shared
        self._backend, self._machine, self._loop = backend, machine, loop
        self._database, self._rng = backend.database, backend.rng

    def commit(self, changes: Sequence[Change]) -> list[bool]:
        self._reach()
        is_writing = any(change.new_seq > change.read_seq for change in changes)
        if self._triggers("commit fails") or (is_writing and self._triggers("disk full")):
            raise StoreError("unavailable", "the commit failed")
        if left := self._triggers("commit hangs"):
            raise Blocked(left)
        self._loop.reply_delay = self._triggers("commit answered late")
        if self._triggers("commit unconfirmed"):
            self._leave_in_doubt(changes)
            raise StoreError("unconfirmed", "the connection broke during the commit")
        return self._backend.commit(changes)

    def load(self, room_id: str) -> StoredRoom | None:
        return self._reach().load(room_id)

    def seqs(self, room_ids: Sequence[str]) -> dict[str, int]:
        return self._reach().seqs(room_ids)

    def steps_since(self, known: Sequence[tuple[str, int]]) -> list[NewSteps | None]:
        return self._reach().steps_since(known)

    def join(self, node: str) -> Heartbeat:
        return self._reach().join(node)

    def heartbeat(self, node: str) -> Heartbeat | None:
        self._reach()
        if self._triggers("heartbeat fails"):
            raise StoreError("unavailable", "the disk is full")
        return self._database.heartbeat(node)

    def live_nodes(self) -> Heartbeat:
        return self._reach().live_nodes()

    def leave(self, node: str) -> None:
        self._reach().leave(node)

    def prune(self, now: float) -> None:
        self._reach().prune(now)

    def notify_write_failed(self, room_ids: Sequence[str]) -> None:
        self._reach()
        self._backend.notification([(room_id, WRITE_FAILED) for room_id in room_ids])

    def listen(self, hear: Callable[[Notifications], object]) -> Callable[[], None]:
        self._backend.listeners[self._machine] = hear
        return lambda: None

    def _reach(self) -> MemoryDatabase:
        if left := self._triggers("database silent"):
            raise Blocked(left)
        if self._triggers("database away"):
            raise StoreError("unavailable", "the database is not answering")
        return self._database

    def _triggers(self, fault: str) -> float:
        """If it does, how long its period has left."""
        period = self._backend.faults.triggers(fault, self._machine)
        return period.end - self._backend.clock.now + 0.001 if period else 0.0

    def _leave_in_doubt(self, changes: Sequence[Change]) -> None:
        backend = self._backend
        if self._rng.random() < 0.75:
            backend.land()
            backend.landing = changes
            is_slow = self.is_shared and self._rng.random() < 0.3
            backend.clock.after(self._rng.uniform(0, 0.8) if is_slow else 0, backend.land)
