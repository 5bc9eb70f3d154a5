"""Whether this node should be sent players, and watching its database while nobody asks."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

from ...protocol.http import Problem
from ...store.db.errors import StoreError
from ..services import Services

_PROBE_TIMEOUT_SECONDS = 1.5
_NEW_PROBE_SECONDS = 10
_WATCH_SECONDS = 1
_PROBES_AT_ONCE = 4


class Health:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._probe: asyncio.Task[StoreError | None] | None = None
        self._probe_began = 0.0
        # Its own, so that other work is never mistaken for a slow database.
        self._threads = ThreadPoolExecutor(_PROBES_AT_ONCE, "health")

    async def problem(self) -> Problem | None:
        if self._services.node.is_draining:
            return Problem("unavailable", "This server is closing.")
        node, probe = self._services.node, self._shared_probe()
        if node.is_up:
            await asyncio.wait([probe], timeout=_PROBE_TIMEOUT_SECONDS)
        if node.is_up and probe.done() and not probe.result():
            return None
        if not node.is_up and node.fault:
            return Problem("unavailable", node.fault.for_players, node.fault.kind)
        return Problem("unavailable", "The server cannot reach its database.")

    async def watch(self) -> None:
        try:
            while True:
                await asyncio.sleep(_WATCH_SECONDS)
                self._shared_probe()
        finally:
            self._threads.shutdown(wait=False, cancel_futures=True)

    def _shared_probe(self) -> asyncio.Task[StoreError | None]:
        """So that a hung database does not take a thread from each caller."""
        now = time.monotonic()
        if not self._probe or self._probe.done() or now > self._probe_began + _NEW_PROBE_SECONDS:
            self._probe, self._probe_began = asyncio.create_task(self._ask()), now
        return self._probe

    async def _ask(self) -> StoreError | None:
        loop = asyncio.get_running_loop()
        try:
            await loop.run_in_executor(self._threads, self._services.database.check)
        except StoreError as error:
            if error.fault:  # Otherwise it may only be busy, which a heartbeat or a commit shows.
                self._services.node.note_failure(error)
            return error
        return None
