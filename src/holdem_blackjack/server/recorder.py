"""The task that turns clubs' rooms into results, and ends a cash game that nobody has closed."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress

from ..clubs.state import Club
from ..model.errors import GameError
from ..protocol.messages import End
from ..store.clubs import recording, summaries
from ..store.clubs.rooms import rooms_of_game
from ..store.clubs.store import transact
from ..store.db.database import Database
from .background import Steps, Worker
from .room.jobs import server_error
from .room.node import Node
from .room.open_rooms import OpenRooms

_CHECK_SECONDS = 30
"""A game that ends on this node is recorded at once. This is for quiet rooms and dead nodes."""


class Recorder:
    def __init__(self, database: Database, node: Node, rooms: OpenRooms, worker: Worker) -> None:
        self._database, self._node, self._rooms, self._worker = database, node, rooms, worker
        self._refreshing: dict[str, asyncio.Task[None]] = {}

    async def run(self) -> None:
        while True:
            self._node.game_ended.clear()
            await _reporting(self._check())
            with suppress(TimeoutError):
                async with asyncio.timeout(_CHECK_SECONDS):
                    await self._node.game_ended.wait()

    def refresh_standings(self, club: Club) -> None:
        """After any change to a club, so that nobody who opens its page waits for them."""

        async def refresh() -> None:
            steps = summaries.work_out_summary(self._database, club, club.season)
            await self._worker.submit(("results", club.id), steps)

        if club.id not in self._refreshing:
            task = self._refreshing[club.id] = asyncio.create_task(_reporting(refresh()))
            task.add_done_callback(lambda _: self._refreshing.pop(club.id))

    async def _check(self) -> None:
        due = await asyncio.to_thread(recording.find_due, self._database, self._node.now())
        for room_id in due.abandoned:
            await _reporting(self._end(room_id))
        for club, game in due.games:
            await _reporting(self._worker.submit(("results", club), self._record(club, game)))

    async def _end(self, room_id: str) -> None:
        actor = await self._rooms.actor(room_id)
        if host := actor.room.members[actor.room.host].guest:
            await actor.submit(host, End(now=True))

    def _record(self, club: str, game: str) -> Steps[None]:
        with self._database.reading() as connection:
            its_rooms = rooms_of_game(connection, club, game)
        read = []
        for each in its_rooms:
            if stored := self._node.rooms.load(each.room):
                read.append((yield from recording.read_hands(self._database, stored)))
        if read:
            with transact(self._database, club, self._node.now()) as transaction:
                recording.record_rooms(transaction, game, read)
            changed = transaction.club
            yield from summaries.work_out_summary(self._database, changed, changed.season)


async def _reporting(work: Awaitable[None]) -> None:
    """What fails is still due at the next check, and holds up nothing else."""
    try:
        await work
    except GameError:
        pass  # An outage or a shutdown is reported elsewhere, and a full season waits to be closed.
    except Exception as error:
        server_error(error)
