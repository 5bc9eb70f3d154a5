"""Following the steps that other nodes commit, by way of a journal and `NOTIFY`."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from ...rooms.step import AnyStep
from ...store.db.errors import StoreError
from ...store.db.nodes import WRITE_FAILED, NodeStore, Notifications
from ...store.rooms.changes import Change
from ...store.rooms.journal import add_journal, read_step
from ...store.rooms.store import RoomStore, StoredRoom
from ..dependencies import Dependencies
from ..room.actor import RoomActor
from ..room.node import Node
from ..room.open_rooms import every
from ..room.storage import Batcher

_PRUNE_SECONDS = 30


class FollowingNode(Node):
    """The part of `ClusterNode` that keeps rooms the same on every node."""

    def __init__(self, nodes: NodeStore, rooms: RoomStore, deps: Dependencies) -> None:
        super().__init__(nodes, rooms, deps)
        self._reads = Batcher("follow", rooms.steps_since)
        self._failed_writes = Batcher("notify", self._notify)
        self._to_stop: list[Callable[[], object]] = []

    async def join(self, actors: Mapping[str, RoomActor]) -> None:
        soon = asyncio.get_running_loop().call_soon_threadsafe
        pruning = asyncio.create_task(every(_PRUNE_SECONDS, self._prune))
        stop_listening = self.nodes.listen(lambda heard: soon(self._on_notified, actors, heard))
        self._to_stop = [stop_listening, pruning.cancel]

    def close(self) -> None:
        for stop in (*self._to_stop, self._reads.close, self._failed_writes.close):
            stop()
        super().close()

    def publish(self, change: Change, steps: Sequence[AnyStep], needs_full_write: bool) -> None:
        # A tournament is always followed: its lobby is read on any node, and it is slow to load.
        before, room = steps[0].before, steps[-1].room
        nodes = before.nodes.keys() | room.nodes.keys()
        change.is_followed = room.IS_MULTI_TABLE or not nodes <= {self.id}
        if change.is_followed and change.read_seq and not needs_full_write:
            add_journal(change, steps)

    async def steps_since(self, stored: StoredRoom) -> list[AnyStep] | None:
        """None if the journal has a gap, or a step that this node's rules disagree with."""
        new = await self._reads.add((stored.id, stored.seq))
        if new is None or new.seq != stored.seq + len(new.steps):
            return None
        room, steps = stored.room, []
        for document in new.steps:
            if (step := read_step(document, room, self.deps.chance)) is None:
                return None
            room = step.room
            steps.append(step)
        return steps

    def report_failed_write(self, stored: StoredRoom) -> None:
        """A full disk may still take heartbeats, so others would not know until they next wrote."""
        if stored.room.nodes.keys() - {self.id}:
            self._failed_writes.add(stored.id)

    def _notify(self, room_ids: Sequence[str]) -> Sequence[str]:
        with suppress(StoreError):
            self.nodes.notify_write_failed(room_ids)
        return room_ids

    async def _prune(self) -> None:
        await asyncio.to_thread(self.nodes.prune, self.now())

    def _on_notified(self, actors: Mapping[str, RoomActor], heard: Notifications) -> None:
        for room_id, seq in heard:
            if self.is_draining or not ((actor := actors.get(room_id)) and actor.is_in_use):
                continue
            if seq != WRITE_FAILED:
                actor.catch_up_soon(seq)
            elif actor.is_running:
                # Another node could not write the room. Recovering it shows whether this one can.
                actor.stall(is_announced=False)
                actor.catch_up_soon()
