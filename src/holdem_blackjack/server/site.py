"""Everything that one running server has: its database, its open rooms, its allowances."""

import asyncio
import re
import secrets
import time
from collections import Counter
from collections.abc import Sequence

from starlette.requests import HTTPConnection

from ..model.errors import Refused
from ..rooms import machine
from ..rooms.commands import Command
from ..rooms.machine import AnySettings
from ..rooms.presence import faces_a_person
from ..store.changes import change_of
from ..store.database import Database
from ..store.guests import Guest, GuestStore
from ..store.history import HistoryStore
from ..store.practice import PracticeStore
from ..store.rooms import RoomStore, StoredRoom
from . import limits
from .addresses import Addresses
from .coach.worker import Worker
from .committer import Committer
from .runner import RoomRunner
from .world import World

COOKIE = "hbj_token"

_IDLE_SECONDS = 60
# 22 of these are 109 bits. None is easily mistaken for another.
_ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_ID_LENGTH = 22


class Site:
    def __init__(self, database: Database, addresses: Addresses, world: World | None = None):
        self.database, self.addresses, self.world = database, addresses, world or World()
        self.guests, self.rooms = GuestStore(database), RoomStore(database)
        self.history, self.practice = HistoryStore(database), PracticeStore(database)
        self.coach = Worker()
        self.new_uploads = limits.Allowances(limits.NEW_UPLOADS)
        self.new_guests = limits.Allowances(limits.NEW_GUESTS)
        self.new_rooms = limits.Allowances(limits.NEW_ROOMS)
        self.messages = limits.Allowances(limits.MESSAGES)
        self.chat = limits.Allowances(limits.CHAT)
        self.sockets: Counter[str] = Counter()
        self._committer = Committer(self.rooms)
        self._open: dict[str, RoomRunner] = {}
        self._last_used: dict[str, float] = {}

    async def guest_or_none(self, request: HTTPConnection) -> Guest | None:
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        token = bearer.strip() if scheme.lower() == "bearer" else request.cookies.get(COOKIE)
        return await asyncio.to_thread(self.guests.with_token, token) if token else None

    async def guest(self, request: HTTPConnection) -> Guest:
        if guest := await self.guest_or_none(request):
            return guest
        raise Refused("no_token", "send the token from POST /api/v1/guests")

    async def create_room(
        self, guest: str, name: str, settings: AnySettings, setup: Sequence[Command]
    ) -> str:
        now, chance = self.world.now(), self.world.chance
        steps = [machine.open_room(settings, guest, name, now, chance)]
        for command in setup:
            steps.append(machine.advance(steps[-1].room, guest, command, now, chance))
        room_id = "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))
        await self._committer.commit(change_of(room_id, 0, steps))
        self._adopt(StoredRoom(room_id, len(steps), now, steps[-1].room))
        return room_id

    async def runner(self, room_id: str) -> RoomRunner:
        if room_id not in self._open:
            is_id = re.fullmatch(r"[a-z0-9]{1,32}", room_id)
            stored = await asyncio.to_thread(self.rooms.load, room_id) if is_id else None
            if stored is None:
                raise Refused("no_such_room", "there is no such game here; check the link")
            if room_id not in self._open:  # Unless another request loaded it meanwhile.
                self._adopt(stored)
        self._last_used[room_id] = time.monotonic()
        return self._open[room_id]

    def is_facing_a_person(self, guest: str) -> bool:
        return any(faces_a_person(runner.room, guest) for runner in self._open.values())

    def _adopt(self, stored: StoredRoom) -> None:
        self._open[stored.id] = RoomRunner(stored, self.rooms, self._committer, self.world)
        self._last_used[stored.id] = time.monotonic()

    async def drop_idle_rooms(self) -> None:
        while True:
            await asyncio.sleep(_IDLE_SECONDS)
            for room_id, runner in list(self._open.items()):
                if runner.is_idle and time.monotonic() - self._last_used[room_id] > _IDLE_SECONDS:
                    del self._open[room_id], self._last_used[room_id]

    async def stop_rooms(self) -> None:
        await asyncio.gather(*(runner.close() for runner in self._open.values()))

    def close(self) -> None:
        self.coach.close()
        self._committer.close()
        self.database.close()
