"""The rooms that a node has in memory, and keeping them in step with the database."""

import asyncio
import itertools
import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from ...rooms import machine
from ...rooms.commands import Command
from ...rooms.machine import AnySettings
from ...store.db.errors import StoreError
from ...store.db.nodes import WRITE_FAILED, Notifications
from ...store.rooms.store import RoomStore, StoredRoom
from ..cluster.node import BEAT_SECONDS, Node
from .actor import RoomActor, no_such_room
from .jobs import mistake
from .storage import Storage

IDLE_SECONDS = 60

_POLL_SECONDS = 1.0
_POLLS_PER_TIDY = 30


class OpenRooms:
    def __init__(self, store: RoomStore, node: Node) -> None:
        self._node, self._storage = node, Storage(store, node)
        self._open: dict[str, RoomActor] = {}
        self._last_used: dict[str, float] = {}
        self._tasks: list[asyncio.Task[None]] = []
        self._stop_listening: Callable[[], None] = lambda: None

    def __len__(self) -> int:
        return len(self._open)

    def __contains__(self, room_id: str) -> bool:
        return room_id in self._open

    async def start(self) -> None:
        await self._node.join()
        loops = (self._node.keep_time(), self._beat(), self._poll())
        self._tasks = [asyncio.create_task(loop) for loop in loops]
        if self._node.is_shared:
            soon = asyncio.get_running_loop().call_soon_threadsafe
            self._stop_listening = self._node.store.listen(lambda hints: soon(self._hear, hints))

    async def create(
        self, room_id: str, guest: str, name: str, settings: AnySettings, setup: Sequence[Command]
    ) -> None:
        now, chance = self._node.now(), self._node.deps.chance
        steps = [machine.open_room(settings, guest, name, now, chance)]
        for command in setup:
            steps.append(machine.advance(steps[-1].room, guest, command, now, chance))
        await self._storage.commit(room_id, 0, steps)
        self._adopt(StoredRoom(room_id, len(steps), now, steps[-1].room))

    async def actor(self, room_id: str) -> RoomActor:
        """With all that was committed before this call, if the database allows."""
        if (actor := self._open.get(room_id)) is None or actor.is_gone:
            is_id = re.fullmatch(r"[a-z0-9]{1,32}", room_id)
            if (stored := await self._storage.load(room_id) if is_id else None) is None:
                raise no_such_room()
            actor = self._adopt(stored)
        self._last_used[room_id] = self._node.deps.monotonic()
        with suppress(StoreError):  # With the disk full, what was saved can still be read.
            await actor.refresh()
        return actor

    async def stop(self) -> None:
        """Finish the commits under way, and leave the rest to the other nodes."""
        tasks, self._tasks = self._tasks, []
        for task in tasks:
            task.cancel()
        self._stop_listening()
        await asyncio.gather(*(actor.close() for actor in self._open.values()))
        if tasks:
            await self._node.leave()

    def close(self) -> None:
        self._storage.close()
        self._node.close()

    def _adopt(self, stored: StoredRoom) -> RoomActor:
        if (actor := self._open.get(stored.id)) is None or actor.is_gone:
            actor = self._open[stored.id] = RoomActor(stored, self._storage, self._node)
        self._last_used[stored.id] = self._node.deps.monotonic()
        return actor

    def _hear(self, hints: Notifications) -> None:
        for room_id, seq in hints:
            if (actor := self._open.get(room_id)) and actor.is_attended:
                actor.heed_warning() if seq == WRITE_FAILED else actor.hear(seq)

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            try:
                if await self._node.beat(on_outage=self._stall_all):
                    self._stall_all(is_told=False)
            except Exception as error:
                mistake(error)
            for actor in () if self._node.outage else self._open.values():
                if actor.needs_recovery and actor.is_attended and not actor.is_busy:
                    actor.look_again()

    def _stall_all(self, is_told: bool = True) -> None:
        for actor in self._open.values():
            if actor.is_attended or actor.is_busy:
                actor.stall(is_told)

    async def _poll(self) -> None:
        """Hints can be lost, and a restore sends none."""
        for count in itertools.count(1):
            await asyncio.sleep(_POLL_SECONDS)
            self._drop_idle()
            try:
                await self._compare()
                if self._node.is_shared and not count % _POLLS_PER_TIDY:
                    await asyncio.to_thread(self._node.store.prune, self._node.now())
            except StoreError:
                pass  # A heartbeat or a commit will say so.
            except Exception as error:
                mistake(error)

    async def _compare(self) -> None:
        attended = [actor for actor in self._open.values() if actor.is_attended]
        # On a shared database the others are checked whenever they are asked for.
        actors = attended if self._node.is_shared else list(self._open.values())
        known = [actor.audience.seq for actor in actors]
        seqs = await self._storage.seqs([actor.id for actor in actors]) if actors else {}
        for actor, seq in zip(actors, known, strict=True):
            if (stored := seqs.get(actor.id, 0)) < seq:
                actor.look_again()
            else:
                actor.hear(stored)

    def _drop_idle(self) -> None:
        used_by = self._node.deps.monotonic() - IDLE_SECONDS
        for room_id, actor in list(self._open.items()):
            is_unused = actor.is_gone or self._last_used[room_id] < used_by
            if is_unused and not (actor.is_attended or actor.is_busy):
                del self._open[room_id], self._last_used[room_id]
