"""The nodes that share a database: which are alive, what time it is, and their notifications."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Double, cast, delete, func, insert, select, update

from . import schema
from .database import Database

DEAD_SECONDS = 2.5
"""A node that has not been seen for this long is taken for dead."""

Notifications = list[tuple[str, int]]
"""Rooms, each with a `seq` that it has reached, or with `WRITE_FAILED`."""
WRITE_FAILED = 0

_CHANNEL = "hbj_rooms"
_ROOMS_PER_PAYLOAD = 100  # A payload holds 8,000 bytes.
_JOURNAL_SECONDS = 60
_FORGOTTEN_SECONDS = 3600
_RELISTEN_SECONDS = 0.5
_PRUNE_LOCK = int.from_bytes(b"prune")  # Beyond the 32 bits of `writing_for`.

_nodes = schema.nodes


@dataclass(frozen=True)
class Heartbeat:
    """What a node learns each time it says that it is alive."""

    now: float
    """By the database's clock."""
    alive: frozenset[str]


class NodeStore:
    def __init__(self, database: Database) -> None:
        self._database, self.is_shared = database, database.is_shared

    def join(self, node: str) -> Heartbeat:
        with self._database.writing() as connection:
            connection.execute(insert(_nodes).values(id=node, seen_at=self._clock()))
            return self._live_nodes(connection)

    def heartbeat(self, node: str) -> Heartbeat | None:
        """None if the node has been forgotten, as after a restore."""
        with self._database.writing() as connection:
            seen = update(_nodes).filter_by(id=node).values(seen_at=self._clock())
            return self._live_nodes(connection) if connection.execute(seen).rowcount else None

    def live_nodes(self) -> Heartbeat:
        with self._database.reading() as connection:
            return self._live_nodes(connection)

    def leave(self, node: str) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(_nodes).filter_by(id=node))

    def prune(self, now: float) -> None:
        """Delete old steps from the journal, and nodes long dead. One node at a time does it."""
        with self._database.writing() as connection:
            try_lock = select(func.pg_try_advisory_xact_lock(_PRUNE_LOCK))
            if self.is_shared and not connection.scalar(try_lock):
                return
            journal = schema.journal
            connection.execute(delete(journal).where(journal.c.at < now - _JOURNAL_SECONDS))
            connection.execute(delete(_nodes).where(_nodes.c.seen_at < now - _FORGOTTEN_SECONDS))

    def notify_write_failed(self, room_ids: Sequence[str]) -> None:
        """Tell the other nodes. It writes no row, so it works even on a full disk."""
        with self._database.writing() as connection:
            notify(connection, [(room_id, WRITE_FAILED) for room_id in room_ids])

    def listen(self, callback: Callable[[Notifications], object]) -> Callable[[], None]:
        """Call back from another thread, until the function that is returned is called."""
        stop = threading.Event()
        threading.Thread(
            target=self._listen, args=[callback, stop], name="notifications", daemon=True
        ).start()
        return stop.set

    def _listen(self, callback: Callable[[Notifications], object], stop: threading.Event) -> None:
        import psycopg

        while not stop.is_set():
            # What is missed meanwhile is found by polling. RuntimeError is the loop closing.
            with (
                suppress(psycopg.Error, RuntimeError),
                psycopg.connect(self._database.dsn, autocommit=True) as connection,
            ):
                connection.execute(f"LISTEN {_CHANNEL}")
                while not stop.is_set():
                    for notice in connection.notifies(timeout=_RELISTEN_SECONDS):
                        callback(_parse(notice.payload))
            stop.wait(_RELISTEN_SECONDS)

    def _clock(self) -> Any:
        now = func.extract("epoch", func.clock_timestamp()) if self.is_shared else time.time()
        return cast(now, Double)

    def _live_nodes(self, connection: Connection) -> Heartbeat:
        now = connection.execute(select(self._clock())).scalar_one()
        lately = select(_nodes.c.id).where(_nodes.c.seen_at > now - DEAD_SECONDS)
        return Heartbeat(now, frozenset(connection.scalars(lately)))


def notify(connection: Connection, notifications: Sequence[tuple[str, int]]) -> None:
    """Tell the other nodes, when the transaction commits."""
    for start in range(0, len(notifications), _ROOMS_PER_PAYLOAD):
        words = (f"{room}:{seq}" for room, seq in notifications[start : start + _ROOMS_PER_PAYLOAD])
        connection.exec_driver_sql("SELECT pg_notify(%s, %s)", (_CHANNEL, " ".join(words)))


def _parse(payload: str) -> Notifications:
    pairs = (word.partition(":") for word in payload.split())
    return [(room, int(seq)) for room, _, seq in pairs if seq.isdecimal()]
