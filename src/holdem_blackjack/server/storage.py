"""How a node's rooms reach the database: in batches, since a call costs far more than a row."""

import asyncio
from collections.abc import Callable, Sequence

from ..rooms.step import AnyStep
from ..rooms.tournament.state import Tournament
from ..store.changes import Change, add_journal, change_of
from ..store.rooms import News, RoomStore, StoredRoom
from .batcher import Batcher
from .node import Node

# A few rooms are never kept waiting; hundreds trade some milliseconds for far fewer calls.
_LINGER_PER_ROOM, _LONGEST_LINGER = 0.00005, 0.025
_FEW_ROOMS = 20


class Storage:
    def __init__(self, store: RoomStore, node: Node, count_rooms: Callable[[], int]) -> None:
        self._store, self._node, self._count_rooms = store, node, count_rooms
        self._commits = Batcher("commit", self._write, self._linger)
        self._news = Batcher("follow", store.news, self._linger)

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
            node.tally.steps += len(steps)
            node.tally.hands += len(change.hands)
        else:
            node.tally.lost_races += 1
        return is_written

    async def news(self, room_id: str, seq: int) -> News | None:
        return await self._news.add((room_id, seq))

    async def load(self, room_id: str) -> StoredRoom | None:
        return await asyncio.to_thread(self._store.load, room_id)

    async def seqs(self, room_ids: Sequence[str]) -> dict[str, int]:
        return await asyncio.to_thread(self._store.seqs, room_ids)

    def close(self) -> None:
        self._commits.close()
        self._news.close()

    def _is_followed(self, steps: Sequence[AnyStep]) -> bool:
        """A tournament always is: its lobby is read on any node, and it is slow to load."""
        before, room = steps[0].before, steps[-1].room
        nodes = before.nodes.keys() | room.nodes.keys()
        return isinstance(room, Tournament) or not nodes <= {self._node.id}

    def _write(self, changes: Sequence[Change]) -> list[bool]:
        tally, began = self._node.tally, self._node.world.monotonic()
        written = self._store.commit(changes)
        tally.commits += 1
        tally.on_commit(self._node.world.monotonic() - began, len(changes))
        return written

    def _linger(self) -> float:
        rooms = self._count_rooms()
        return min(rooms * _LINGER_PER_ROOM, _LONGEST_LINGER) if rooms > _FEW_ROOMS else 0
