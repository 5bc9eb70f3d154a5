"""Group commit: whatever arrives while one transaction is being written shares the next."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from ..store.changes import Change
from ..store.rooms import RoomStore


class Committer:
    def __init__(self, store: RoomStore) -> None:
        self._store = store
        self._waiting: list[tuple[Change, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        # Its own thread, so that downloads and bots never hold a commit up.
        self._thread = ThreadPoolExecutor(1, "commit")

    async def commit(self, change: Change) -> bool:
        """True once it is on disk; False if its room had moved on."""
        outcome: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, outcome))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all())
        return await asyncio.shield(outcome)

    async def _write_all(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            changes = [change for change, _ in batch]
            try:
                written = await loop.run_in_executor(self._thread, self._store.commit, changes)
            except Exception as error:
                for _, outcome in batch:
                    outcome.set_exception(error)
            else:
                for (_, outcome), is_written in zip(batch, written, strict=True):
                    outcome.set_result(is_written)

    def close(self) -> None:
        self._thread.shutdown()
