"""Everything that one running server has: its database, its open rooms, its rate limiters."""

import asyncio
import logging
import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection
from starlette.requests import HTTPConnection

from ..model.errors import Refused
from ..rooms.commands import Command
from ..rooms.machine import AnySettings
from ..rooms.presence import faces_a_person
from ..store.admin.expiry import expire
from ..store.db.database import Database
from ..store.db.errors import StoreError
from ..store.db.nodes import NodeStore
from ..store.people.guests import Guest, GuestStore
from ..store.people.history import HistoryStore
from ..store.people.practice import PracticeStore
from ..store.rooms.store import RoomStore
from . import limits
from .background import Worker
from .cluster.node import ClusterNode
from .dependencies import Dependencies
from .http import cookies
from .http.addresses import Addresses
from .recorder import Recorder
from .room.actor import RoomActor
from .room.node import Node
from .room.open_rooms import OpenRooms, every
from .ws.open_sockets import CHECK_SECONDS, OpenSockets

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

EVERYONE = "*"

# 22 of these are 109 bits. None is easily mistaken for another.
_ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_ID_LENGTH = 22
_LIVE_SECONDS, _LIVE_ROOMS = 24 * 3600, 10
FIRST_EXPIRY_SECONDS, _EXPIRY_SECONDS = 300, 3600


def random_id(length: int = _ID_LENGTH) -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(length))


def required(guest: Guest | None) -> Guest:
    if guest is None:
        raise Refused("no_token", "send the token from POST /api/v1/guests")
    return guest


class Services:
    def __init__(self, database: Database, addresses: Addresses, deps: Dependencies | None = None):
        self.database, self.addresses, self.deps = database, addresses, deps or Dependencies()
        self.guests, self.rooms = GuestStore(database), RoomStore(database)
        self.history, self.practice = HistoryStore(database), PracticeStore(database)
        node_class = ClusterNode if database.is_shared else Node
        self.node = node_class(NodeStore(database), self.rooms, self.deps)
        self.open_rooms = OpenRooms(self.node)
        self.open_sockets = OpenSockets(database, self.guests)
        self.worker = Worker()
        self.recorder = Recorder(database, self.node, self.open_rooms, self.worker)
        self.background_requests: Counter[str] = Counter()
        """How many each person has under way."""
        self.new_uploads = limits.RateLimiter(limits.NEW_UPLOADS)
        self.upload_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        """For each guest who is uploading, and for `EVERYONE` whose upload is large."""
        self.new_guests = limits.RateLimiter(limits.NEW_GUESTS)
        self.merges = limits.RateLimiter(limits.MERGES)
        self.wrong_keys = limits.RateLimiter(limits.WRONG_KEYS)
        self.new_rooms = limits.RateLimiter(limits.NEW_ROOMS)
        self.new_clubs = limits.RateLimiter(limits.NEW_CLUBS)
        self.club_changes = limits.RateLimiter(limits.CLUB_CHANGES)
        self.messages = limits.RateLimiter(limits.MESSAGES)
        self.chat = limits.RateLimiter(limits.CHAT)
        self.sockets: Counter[str] = Counter()
        """For each address, and for `EVERYONE`."""
        self._tasks: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        await self.open_rooms.start()
        self._tasks.append(asyncio.create_task(self._expire()))
        self._tasks.append(asyncio.create_task(every(CHECK_SECONDS, self.open_sockets.check)))
        self._tasks.append(asyncio.create_task(self.recorder.run()))

    async def _expire(self) -> None:
        await asyncio.sleep(FIRST_EXPIRY_SECONDS)
        while True:
            with suppress(StoreError):
                gone = await asyncio.to_thread(expire, self.database, self.node.now())
                log.info("what was abandoned has been deleted", extra={"event": "expired", **gone})
            await asyncio.sleep(_EXPIRY_SECONDS)

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **keys: P.kwargs
    ) -> T:
        """Run `query` in a thread, with a connection as its first argument."""

        def run() -> T:
            with self.database.reading() as connection:
                return query(connection, *args, **keys)

        return await asyncio.to_thread(run)

    async def guest_or_none(self, request: HTTPConnection) -> Guest | None:
        return await cookies.caller(self.guests, request)

    async def guest(self, request: HTTPConnection) -> Guest:
        return required(await self.guest_or_none(request))

    async def create_room(
        self, guest: str, name: str, settings: AnySettings, setup: Sequence[Command]
    ) -> str:
        room_id = random_id()
        await self.open_rooms.create(room_id, guest, name, settings, setup)
        return room_id

    async def room_actor(self, room_id: str) -> RoomActor:
        return await self.open_rooms.actor(room_id)

    async def reload_rooms(self, room_ids: Sequence[str]) -> None:
        """After a change that did not come through their actors."""
        for room_id in room_ids:
            if room_id in self.open_rooms.actors:
                await self.open_rooms.actor(room_id, is_stale=True)

    async def is_facing_a_person(self, guest: str) -> bool:
        since = self.node.now() - _LIVE_SECONDS
        for room_id in await asyncio.to_thread(
            self.rooms.lately_entered, guest, since, _LIVE_ROOMS
        ):
            may_be_live = self.node.is_shared or room_id in self.open_rooms.actors
            if may_be_live and faces_a_person((await self.room_actor(room_id)).room, guest):
                return True
        return False

    async def stop_rooms(self) -> None:
        self.worker.stop()
        for task in self._tasks:
            task.cancel()
        await self.open_rooms.stop()

    def close(self) -> None:
        self.worker.close()
        self.open_rooms.close()
        self.database.close()
