"""Closing the sockets of devices that have been signed out, on this node or any other."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

from ...store.db.database import Database
from ...store.people.devices import last_seen
from ...store.people.guests import SEEN_SECONDS, GuestStore
from .outbox import TRY_AGAIN, Outbox

CHECK_SECONDS = 2


class OpenSockets:
    def __init__(self, database: Database, guests: GuestStore) -> None:
        self._database, self._guests = database, guests
        self._outboxes: set[Outbox] = set()

    @contextmanager
    def holding(self, outbox: Outbox) -> Iterator[None]:
        self._outboxes.add(outbox)
        try:
            yield
        finally:
            self._outboxes.remove(outbox)

    async def check(self, guest: str | None = None) -> None:
        """That guest's sockets, or everyone's. An open socket counts as use of its device."""
        outboxes = [outbox for outbox in self._outboxes if guest in (None, outbox.guest.id)]
        if not outboxes:
            return
        devices = {outbox.guest.device for outbox in outboxes}
        seen = await asyncio.to_thread(last_seen, self._database, devices)
        for outbox in outboxes:
            if outbox.guest.device not in seen:
                outbox.close(TRY_AGAIN)  # The client tries again, and is told why it cannot.
        long_ago = time.time() - SEEN_SECONDS
        if unnoted := [device for device, seen_at in seen.items() if seen_at < long_ago]:
            await asyncio.to_thread(self._guests.note_use, unnoted)
