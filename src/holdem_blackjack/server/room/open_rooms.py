"""The rooms that a node has in memory, and the regular checks that keep them right."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from ...rooms import machine
from ...rooms.commands import Command
from ...rooms.machine import AnySettings
from ...store.db.errors import StoreError
from ...store.rooms.store import StoredRoom
from .actor import ActorStatus, RoomActor, no_such_room
from .jobs import server_error
from .node import Node
from .storage import Storage

IDLE_SECONDS = 60

_HEARTBEAT_SECONDS = 0.5
_POLL_SECONDS = 1.0


async def every(seconds: float, work: Callable[[], Awaitable[object]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await work()
        except StoreError:
            pass  # A heartbeat or a commit reports it.
        except Exception as error:
            server_error(error)


class OpenRooms:
    def __init__(self, node: Node) -> None:
        self.actors: dict[str, RoomActor] = {}
        self._node, self._storage = node, Storage(node)
        self._last_used: dict[str, float] = {}
        self._tasks: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        await self._node.join(self.actors)
        self._tasks = [
            asyncio.create_task(self._node.delays.watch()),
            asyncio.create_task(every(_HEARTBEAT_SECONDS, self._heartbeat)),
            asyncio.create_task(every(_POLL_SECONDS, self._poll)),
        ]

    async def create(
        self, room_id: str, guest: str, name: str, settings: AnySettings, setup: Sequence[Command]
    ) -> None:
        now, chance = self._node.now(), self._node.deps.chance
        steps = [machine.open_room(settings, guest, name, now, chance)]
        for command in setup:
            steps.append(machine.advance(steps[-1].room, guest, command, now, chance))
        await self._storage.commit(room_id, 0, steps)
        self._open(StoredRoom(room_id, len(steps), now, steps[-1].room))

    async def actor(self, room_id: str, is_stale: bool = False) -> RoomActor:
        """With all that was committed before this call, if the database allows."""
        if (actor := self.actors.get(room_id)) is None or actor.status is ActorStatus.DELETED:
            is_id = re.fullmatch(r"[a-z0-9]{1,32}", room_id)
            if (stored := await self._storage.load(room_id) if is_id else None) is None:
                raise no_such_room()
            actor = self._open(stored)
        self._last_used[room_id] = self._node.deps.monotonic()
        if is_stale or self._node.is_shared or actor.needs_recovery:
            with suppress(StoreError):  # With the disk full, what was saved can still be read.
                await actor.refresh()
        return actor

    async def stop(self) -> None:
        """Finish the commits under way, and leave the rest to other nodes or the next start."""
        self._node.is_draining = True
        tasks, self._tasks = self._tasks, []
        for task in tasks:
            task.cancel()
        await asyncio.gather(*(actor.drain() for actor in self.actors.values()))
        if tasks:
            await self._node.leave()

    def close(self) -> None:
        self._storage.close()
        self._node.close()

    def _open(self, stored: StoredRoom) -> RoomActor:
        """Another request may have opened the room while this one was loading it."""
        if (actor := self.actors.get(stored.id)) is None or actor.status is ActorStatus.DELETED:
            actor = self.actors[stored.id] = RoomActor(stored, self._storage, self._node)
        self._last_used[stored.id] = self._node.deps.monotonic()
        return actor

    async def _heartbeat(self) -> None:
        if await self._node.heartbeat(on_outage=self._stall_all):
            self._stall_all(is_announced=False)
        for actor in () if self._node.outage else self.actors.values():
            if actor.needs_recovery and actor.is_in_use and not actor.is_busy:
                actor.catch_up_soon()

    def _stall_all(self, is_announced: bool = True) -> None:
        for actor in self.actors.values():
            if actor.is_in_use:
                actor.stall(is_announced)

    async def _poll(self) -> None:
        """Nothing announces a restore, and another node's notification can be lost."""
        self._drop_idle()
        # On a shared database, a room that is not in use is checked whenever it is asked for.
        actors = [a for a in self.actors.values() if not self._node.is_shared or a.is_in_use]
        known = {actor.id: actor.committed.seq for actor in actors}
        stored = await asyncio.to_thread(self._node.rooms.seqs, list(known)) if known else {}
        for actor in actors:
            if (seq := stored.get(actor.id, 0)) < known[actor.id]:
                actor.catch_up_soon()
            else:
                actor.catch_up_soon(seq)

    def _drop_idle(self) -> None:
        idle_since = self._node.deps.monotonic() - IDLE_SECONDS
        for room_id, actor in list(self.actors.items()):
            is_idle = actor.status is ActorStatus.DELETED or self._last_used[room_id] < idle_since
            if is_idle and not actor.is_in_use:
                del self.actors[room_id], self._last_used[room_id]
