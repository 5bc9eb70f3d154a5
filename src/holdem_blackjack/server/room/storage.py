"""Loading rooms, and group commit: one transaction, and one flush to disk, serves many rooms."""

import asyncio
from collections.abc import Sequence

from ...rooms.step import AnyStep
from ...store.rooms.changes import Change, change_of
from ...store.rooms.store import StoredRoom
from .batcher import Batcher
from .node import Node


class Storage:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._group_commit = Batcher("commit", self._write)

    async def commit(
        self, room_id: str, seq: int, steps: Sequence[AnyStep], needs_full_write: bool = False
    ) -> bool:
        """True once they are on disk. False if another writer came first, or has the next turn."""
        node = self._node
        if steps:
            change = change_of(room_id, seq, steps, needs_full_write)
            change.node = node.id
            node.publish(change, steps, needs_full_write)
        else:
            change = Change(room_id, seq, seq, node.now(), None, node.id)
        if is_written := await self._group_commit.add(change):
            node.counters.steps += len(steps)
            node.counters.hands += change.hands_finished
        else:
            node.counters.lost_races += 1
        return is_written

    async def load(self, room_id: str) -> StoredRoom | None:
        return await asyncio.to_thread(self._node.rooms.load, room_id)

    def close(self) -> None:
        self._group_commit.close()

    def _write(self, changes: Sequence[Change]) -> list[bool]:
        node, began = self._node, self._node.deps.monotonic()
        written = node.rooms.commit(changes)
        node.counters.on_commit(node.deps.monotonic() - began, len(changes))
        return written
