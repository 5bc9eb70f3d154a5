"""Closing the sockets of devices that have been signed out, or have lost their place in a club.

That may have happened on any node. The client tries again, and is then told why it cannot come in.
"""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

from ...rooms.club_members import why_former_member_is_barred
from ...store.clubs.listings import outsiders_among
from ...store.db.database import Database
from ...store.people.devices import last_seen
from ...store.people.guests import SEEN_SECONDS, GuestStore
from ..room.actor import RoomActor
from .outbox import TRY_AGAIN, Outbox

CHECK_SECONDS = 2


class OpenSockets:
    def __init__(self, database: Database, guests: GuestStore) -> None:
        self._database, self._guests = database, guests
        self._actors: dict[Outbox, RoomActor] = {}

    @contextmanager
    def holding(self, outbox: Outbox, actor: RoomActor) -> Iterator[None]:
        self._actors[outbox] = actor
        try:
            yield
        finally:
            del self._actors[outbox]

    async def check(self, guest: str | None = None) -> None:
        """That guest's sockets, or everyone's."""
        if actors := {o: actor for o, actor in self._actors.items() if guest in (None, o.guest.id)}:
            await self._check_devices(list(actors))
            await self._check_clubs(actors)

    async def _check_clubs(self, actors: dict[Outbox, RoomActor]) -> None:
        needed = {
            outbox: (actor.room.club, outbox.guest.id)
            for outbox, actor in actors.items()
            if actor.room.club and why_former_member_is_barred(actor.room, outbox.guest.id)
        }
        if needed:
            gone = await asyncio.to_thread(outsiders_among, self._database, set(needed.values()))
            for outbox, membership in needed.items():
                if membership in gone:
                    outbox.close(TRY_AGAIN)

    async def _check_devices(self, outboxes: list[Outbox]) -> None:
        """An open socket counts as use of its device."""
        devices = {outbox.guest.device for outbox in outboxes}
        seen = await asyncio.to_thread(last_seen, self._database, devices)
        for outbox in outboxes:
            if outbox.guest.device not in seen:
                outbox.close(TRY_AGAIN)
        long_ago = time.time() - SEEN_SECONDS
        if unnoted := [device for device, seen_at in seen.items() if seen_at < long_ago]:
            await asyncio.to_thread(self._guests.note_use, unnoted)
