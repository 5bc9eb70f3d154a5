"""Following the steps that other nodes commit, by way of a journal and `NOTIFY`."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from ...rooms.step import AnyStep
from ...store.db.errors import StoreError
from ...store.db.nodes import WRITE_FAILED, Notifications
from ...store.rooms.changes import Change
from ...store.rooms.journal import add_journal, read_step
from ...store.rooms.store import StoredRoom
from ..room.actor import RoomActor
from ..room.batcher import Batcher
from ..room.jobs import server_error
from ..room.node import Node

_PRUNE_SECONDS = 30


def publish(change: Change, steps: Sequence[AnyStep], needs_full_write: bool) -> None:
    """Journal the steps if another node has people in the room.

    A tournament's always are, since its lobby is read on any node and it is slow to load.
    """
    before, room = steps[0].before, steps[-1].room
    nodes = before.nodes.keys() | room.nodes.keys()
    change.is_followed = room.IS_MULTI_TABLE or not nodes <= {change.node}
    if change.is_followed and change.read_seq and not needs_full_write:
        add_journal(change, steps)


class Follower:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._reads = Batcher("follow", node.rooms.steps_since)
        self._failed_writes = Batcher("notify", self._notify)
        self._to_stop: list[Callable[[], object]] = []

    def start(self, actors: Mapping[str, RoomActor]) -> None:
        soon = asyncio.get_running_loop().call_soon_threadsafe
        stop_listening = self._node.nodes.listen(
            lambda notifications: soon(_on_notifications, actors, notifications)
        )
        self._to_stop = [stop_listening, asyncio.create_task(self._prune()).cancel]

    def stop(self) -> None:
        for stop in self._to_stop:
            stop()

    def close(self) -> None:
        self.stop()
        self._reads.close()
        self._failed_writes.close()

    async def steps_since(self, stored: StoredRoom) -> list[AnyStep] | None:
        """None if the journal has a gap, or a step that this node's rules disagree with."""
        new = await self._reads.add((stored.id, stored.seq))
        if new is None or new.seq != stored.seq + len(new.steps):
            return None
        room, steps = stored.room, []
        for document in new.steps:
            if (step := read_step(document, room, self._node.deps.chance)) is None:
                return None
            room = step.room
            steps.append(step)
        return steps

    def report_failed_write(self, stored: StoredRoom) -> None:
        """A full disk may still take heartbeats, so others would not know until they next wrote."""
        if stored.room.nodes.keys() - {self._node.id}:
            self._failed_writes.add(stored.id)

    def _notify(self, room_ids: Sequence[str]) -> Sequence[str]:
        with suppress(StoreError):
            self._node.nodes.notify_write_failed(room_ids)
        return room_ids

    async def _prune(self) -> None:
        while True:
            await asyncio.sleep(_PRUNE_SECONDS)
            try:
                await asyncio.to_thread(self._node.nodes.prune, self._node.now())
            except StoreError:
                pass  # A heartbeat or a commit will report it.
            except Exception as error:
                server_error(error)


def _on_notifications(actors: Mapping[str, RoomActor], notifications: Notifications) -> None:
    for room_id, seq in notifications:
        if (actor := actors.get(room_id)) is None or not actor.is_in_use:
            continue
        if seq != WRITE_FAILED:
            actor.catch_up_soon(seq)
        elif actor.is_running:
            # Another node could not write the room. Recovering it shows whether this one can.
            actor.stall(is_announced=False)
            actor.catch_up_soon()
