"""On a busy node, rooms with work to do wait a moment and set out together.

They then share one call to the database, and run the same code back to back while it is in the
processor's cache. A few rooms are never kept waiting, however fast they play.
"""

import asyncio

_FEW_ROOMS = 20
_SECONDS_PER_ROOM = 0.00006
_LONGEST_WAIT = 0.03


class Gathering:
    def __init__(self) -> None:
        self._rooms: set[str] = set()
        """Those that have had work in this second."""
        self._rooms_before = self._second = 0
        self._departure = asyncio.Event()
        self._departure.set()

    async def join(self, room_id: str) -> None:
        loop = asyncio.get_running_loop()
        if (second := int(loop.time())) != self._second:
            self._rooms_before = len(self._rooms) if second == self._second + 1 else 0
            self._rooms, self._second = set(), second
        self._rooms.add(room_id)
        if self._departure.is_set() and self._rooms_before > _FEW_ROOMS:
            self._departure = asyncio.Event()
            wait = min(self._rooms_before * _SECONDS_PER_ROOM, _LONGEST_WAIT)
            loop.call_later(wait, self._departure.set)
        await self._departure.wait()
