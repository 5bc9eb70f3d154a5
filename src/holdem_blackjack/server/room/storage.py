"""Loading rooms, and group commit: one transaction, and one flush to disk, serves many rooms."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from ...rooms.step import AnyStep
from ...store.db.errors import StoreError
from ...store.rooms.changes import Change, change_of
from ...store.rooms.store import StoredRoom
from .node import Node

Item = TypeVar("Item")
Result = TypeVar("Result")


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
            if any(step.room.status == "ended" != step.before.status for step in steps):
                node.game_ended.set()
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


class Batcher(Generic[Item, Result]):
    """Whatever arrives during one call shares the next. Nothing waits for a batch to fill."""

    def __init__(self, name: str, function: Callable[[Sequence[Item]], Sequence[Result]]) -> None:
        self._function = function
        self._waiting: list[tuple[Item, asyncio.Future[Result]]] = []
        self._worker: asyncio.Task[None] | None = None
        # Its own thread, so that downloads and bots never hold a table up.
        self._thread = ThreadPoolExecutor(1, name)

    def add(self, item: Item) -> asyncio.Future[Result]:
        outcome: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, outcome))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._run_batches())
        return outcome

    async def _run_batches(self) -> None:
        while self._waiting:
            await asyncio.sleep(0)  # So that rooms which were woken together share the call.
            batch, self._waiting = self._waiting, []
            await self._call(batch)

    async def _call(self, batch: list[tuple[Item, asyncio.Future[Result]]]) -> None:
        loop, items = asyncio.get_running_loop(), [item for item, _ in batch]
        try:
            results = await loop.run_in_executor(self._thread, self._function, items)
        except Exception as error:
            is_outage = isinstance(error, StoreError) and error.code != "rejected"
            for one in batch:
                if len(batch) > 1 and not is_outage:
                    await self._call([one])  # One room's fault must not stop the others.
                elif not one[1].done():
                    one[1].set_exception(error)
        else:
            for (_, outcome), result in zip(batch, results, strict=True):
                if not outcome.done():
                    outcome.set_result(result)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
