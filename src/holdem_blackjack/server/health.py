"""Whether this node should be sent players."""

import asyncio
import time

from ..store.errors import StoreError
from .site import Site

_PATIENCE_SECONDS = 1.5
_GIVEN_UP_SECONDS = 10


class Health:
    def __init__(self, site: Site) -> None:
        self._site = site
        self.is_draining = False
        self._probe: asyncio.Task[bool] | None = None
        self._probe_began = 0.0

    async def problem(self) -> str | None:
        if self.is_draining:
            return "this server is closing"
        if not (self._site.node.is_up and await self._database_answers()):
            return "the database is away, or cannot be written to"
        return None

    async def _database_answers(self) -> bool:
        """Callers share a probe, so that a hung database does not take a thread from each."""
        now = time.monotonic()
        if not self._probe or self._probe.done() or now > self._probe_began + _GIVEN_UP_SECONDS:
            self._probe, self._probe_began = asyncio.create_task(self._ask()), now
        probe = self._probe
        await asyncio.wait([probe], timeout=_PATIENCE_SECONDS)
        return probe.done() and probe.result()

    async def _ask(self) -> bool:
        try:
            await asyncio.to_thread(self._site.database.check)
        except StoreError:
            return False
        return True
