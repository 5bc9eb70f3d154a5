"""The nodes that share a database: which are alive, what time it is, and their hints."""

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

Hints = list[tuple[str, int]]
"""Rooms, each with a `seq` that it has reached, or with `UNSAVED`."""
UNSAVED = 0

_CHANNEL = "hbj_rooms"
_HINTS_PER_NOTICE = 100  # A notice holds 8,000 bytes.
_JOURNAL_SECONDS = 60
_FORGOTTEN_SECONDS = 3600
_RELISTEN_SECONDS = 0.5

_nodes = schema.nodes


@dataclass(frozen=True)
class RollCall:
    now: float
    """By the database's clock."""
    alive: frozenset[str]


class NodeStore:
    def __init__(self, database: Database) -> None:
        self._database, self.is_shared = database, database.is_shared

    def join(self, node: str) -> RollCall:
        with self._database.writing() as connection:
            connection.execute(insert(_nodes).values(id=node, seen_at=self._clock()))
            return self._roll_call(connection)

    def beat(self, node: str) -> RollCall | None:
        """None if the node has been forgotten, as after a restore."""
        with self._database.writing() as connection:
            seen = update(_nodes).filter_by(id=node).values(seen_at=self._clock())
            return self._roll_call(connection) if connection.execute(seen).rowcount else None

    def roll_call(self) -> RollCall:
        with self._database.reading() as connection:
            return self._roll_call(connection)

    def leave(self, node: str) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(_nodes).filter_by(id=node))

    def tidy(self, now: float) -> None:
        with self._database.writing() as connection:
            if self.is_shared and not connection.scalar(select(_try_lock("tidy"))):
                return
            journal = schema.journal
            connection.execute(delete(journal).where(journal.c.at < now - _JOURNAL_SECONDS))
            connection.execute(delete(_nodes).where(_nodes.c.seen_at < now - _FORGOTTEN_SECONDS))

    def warn(self, room_ids: Sequence[str]) -> None:
        """Say that those rooms could not be saved. This takes no room in any table."""
        with self._database.writing() as connection:
            hint(connection, [(room_id, UNSAVED) for room_id in room_ids])

    def listen(self, hear: Callable[[Hints], object]) -> Callable[[], None]:
        """Pass on hints from another thread, until the function that is returned is called."""
        stop = threading.Event()
        threading.Thread(target=self._listen, args=[hear, stop], name="hints", daemon=True).start()
        return stop.set

    def _listen(self, hear: Callable[[Hints], object], stop: threading.Event) -> None:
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
                        hear(_read_hints(notice.payload))
            stop.wait(_RELISTEN_SECONDS)

    def _clock(self) -> Any:
        now = func.extract("epoch", func.clock_timestamp()) if self.is_shared else time.time()
        return cast(now, Double)

    def _roll_call(self, connection: Connection) -> RollCall:
        now = connection.execute(select(self._clock())).scalar_one()
        lately = select(_nodes.c.id).where(_nodes.c.seen_at > now - DEAD_SECONDS)
        return RollCall(now, frozenset(connection.scalars(lately)))


def hint(connection: Connection, hints: Sequence[tuple[str, int]]) -> None:
    """Tell the other nodes, when the transaction commits."""
    for start in range(0, len(hints), _HINTS_PER_NOTICE):
        words = (f"{room}:{seq}" for room, seq in hints[start : start + _HINTS_PER_NOTICE])
        connection.exec_driver_sql("SELECT pg_notify(%s, %s)", (_CHANNEL, " ".join(words)))


def _read_hints(payload: str) -> Hints:
    pairs = (word.partition(":") for word in payload.split())
    return [(room, int(seq)) for room, _, seq in pairs if seq.isdecimal()]


def _try_lock(name: str) -> Any:
    return func.pg_try_advisory_xact_lock(func.hashtext(f"hbj {name}"))
