"""How a node's rooms reach the database: in batches, since a call costs far more than a row."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from ...rooms.step import AnyStep
from ...rooms.tournament.state import Tournament
from ...store.admin.audit.report import UNREADABLE
from ...store.db.errors import StoreError, damaged_record
from ...store.rooms.changes import Change, add_journal, change_of
from ...store.rooms.store import NewSteps, RoomStore, StoredRoom
from ..cluster.node import Node
from .batcher import Batcher
from .gathering import Gathering


class Storage:
    def __init__(self, store: RoomStore, node: Node) -> None:
        self._store, self._node = store, node
        self.gathering = Gathering()
        self._commits = Batcher("commit", self._write)
        self._news = Batcher("follow", store.steps_since)
        self._warnings = Batcher("warn", self._warn)

    async def commit(
        self, room_id: str, seq: int, steps: Sequence[AnyStep], whole: bool = False
    ) -> bool:
        """True once they are on disk; False if the room was not at `seq`, or is held."""
        node = self._node
        if steps:
            change = change_of(room_id, seq, steps, whole)
            change.is_followed = node.is_shared and self._is_followed(steps)
            if change.is_followed and seq and not whole:
                add_journal(change, steps)
        else:
            change = Change(room_id, seq, seq, node.now(), None)
        change.node = node.id
        if is_written := await self._commits.add(change):
            node.counters.steps += len(steps)
            node.counters.hands += change.hands_finished
        else:
            node.counters.lost_races += 1
        return is_written

    async def news(self, room_id: str, seq: int) -> NewSteps | None:
        return await self._news.add((room_id, seq))

    async def load(self, room_id: str) -> StoredRoom | None:
        try:
            return await asyncio.to_thread(self._store.load, room_id)
        except StoreError:
            raise
        except UNREADABLE:
            raise damaged_record() from None

    async def seqs(self, room_ids: Sequence[str]) -> dict[str, int]:
        return await asyncio.to_thread(self._store.seqs, room_ids)

    def warn_the_others(self, room_id: str) -> None:
        """A full disk may still take heartbeats, so they would not know until they next saved."""
        self._warnings.add(room_id)

    def close(self) -> None:
        for batcher in (self._commits, self._news, self._warnings):
            batcher.close()

    def _warn(self, room_ids: Sequence[str]) -> Sequence[str]:
        with suppress(StoreError):
            self._node.store.notify_write_failed(room_ids)
        return room_ids

    def _is_followed(self, steps: Sequence[AnyStep]) -> bool:
        """A tournament always is: its lobby is read on any node, and it is slow to load."""
        before, room = steps[0].before, steps[-1].room
        nodes = before.nodes.keys() | room.nodes.keys()
        return isinstance(room, Tournament) or not nodes <= {self._node.id}

    def _write(self, changes: Sequence[Change]) -> list[bool]:
        counters, began = self._node.counters, self._node.deps.monotonic()
        written = self._store.commit(changes)
        counters.on_commit(self._node.deps.monotonic() - began, len(changes))
        return written
