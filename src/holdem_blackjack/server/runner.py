"""One room's loop: apply a command, commit it, and only then tell anyone."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from ..engine.dealer import Dealer, make_rng
from ..model.errors import GameError
from ..rooms import machine
from ..rooms.commands import Arrive, Command, Depart, Tick
from ..rooms.events import RoomEvent
from ..rooms.presence import without_connections
from ..rooms.step import Chance
from ..store.errors import StoreError
from ..store.rooms import Change, RoomStore, StoredRoom
from . import bot_turns, limits
from .committer import Committer
from .errors import where_it_failed
from .outbox import REMOVED, REPLACED, Outbox
from .views import Broadcast

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1.0

Job = Callable[[], Awaitable[object]]


@dataclass(frozen=True)
class World:
    """Everything unpredictable that rooms draw on."""

    now: Callable[[], float] = time.time
    chance: Chance = field(default_factory=lambda: Chance(Dealer().draw, make_rng(None).random))
    think: bot_turns.Think = bot_turns.think


class RoomRunner:
    def __init__(
        self, stored: StoredRoom, store: RoomStore, committer: Committer, world: World
    ) -> None:
        self.id, self.seq, self.room = stored.id, stored.seq, without_connections(stored.room)
        self._store, self._committer, self._world = store, committer, world
        self._outboxes: list[Outbox] = []
        self._jobs: deque[tuple[Job, asyncio.Future[None] | None]] = deque()
        self._worker: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._bot: tuple[str, asyncio.Task[None]] | None = None
        self._is_in_doubt = False
        self._is_closed = False

    @property
    def is_idle(self) -> bool:
        return not self._outboxes and (self._worker is None or self._worker.done())

    async def submit(self, guest: str, command: Command) -> None:
        """Returns once the command is committed. Raises `GameError` if it is refused."""
        await self._wait_for(lambda: self._advance(guest, command))

    async def attach(self, outbox: Outbox) -> None:
        async def job() -> None:
            own = [other for other in self._outboxes if other.guest.id == outbox.guest.id]
            if len(own) >= limits.SOCKETS_PER_PERSON:
                own[0].close(REPLACED)
                self._outboxes.remove(own[0])
            self._outboxes.append(outbox)
            if not await self._advance(outbox.guest.id, Arrive(outbox.guest.name)):
                self._send([outbox])

        await self._wait_for(job)

    def detach(self, outbox: Outbox) -> None:
        async def job() -> None:
            self._outboxes = [other for other in self._outboxes if other is not outbox]

        outbox.close(1000)
        self._enqueue(job)

    async def close(self) -> None:
        """Stop, leaving those who were here marked as here, as a crash would."""
        self._is_closed = True
        self._schedule()
        if self._worker:
            await self._worker

    async def _wait_for(self, job: Job) -> None:
        outcome: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._enqueue(job, outcome)
        await outcome

    def _enqueue(self, job: Job, outcome: asyncio.Future[None] | None = None) -> None:
        self._jobs.append((job, outcome))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())

    async def _work(self) -> None:
        while self._jobs:
            job, outcome = self._jobs.popleft()
            error = await self._attempt(job)
            if outcome and not outcome.done():
                outcome.set_exception(error) if error else outcome.set_result(None)
            if not self._is_in_doubt:
                await self._attempt(self._match_presence)
            self._schedule()

    async def _attempt(self, job: Job) -> GameError | None:
        try:
            if self._is_in_doubt:
                await self._reload()
            await job()
        except StoreError as error:
            if not self._is_in_doubt:
                log.error("%s", error)
            self._is_in_doubt = True
            return error
        except GameError as refusal:
            return refusal
        except Exception as error:
            log.error("a room's step failed with %s", where_it_failed(error))
            self._is_in_doubt = True
            return GameError("server_error", "the server made a mistake, and nothing has changed")
        return None

    async def _advance(self, guest: str | None, command: Command) -> bool:
        """Whether it was committed. A client's own message always is, so that it is answered."""
        now = self._world.now()
        room, events = machine.advance(self.room, guest, command, now, self._world.chance)
        if isinstance(command, Arrive | Depart | Tick) and not events and room == self.room:
            return False
        if not await self._committer.commit(Change.of(self.id, self.seq + 1, now, room, events)):
            raise StoreError("unavailable", "another server has written to this room")
        self.room, self.seq = room, self.seq + 1
        self._send(self._outboxes, events)
        return True

    async def _reload(self) -> None:
        """A commit that failed may yet have been written, so only the database knows."""
        stored = await asyncio.to_thread(self._store.load, self.id)
        assert stored is not None
        self.seq, self.room = stored.seq, without_connections(stored.room)
        self._is_in_doubt = False
        await self._match_presence()

    async def _match_presence(self) -> None:
        """Someone is here while any one of their connections is open."""
        here = {}
        for outbox in self._outboxes:
            member = self.room.member_of(outbox.guest.id)
            if member is None or member.removed:
                outbox.close(REMOVED)
            elif outbox.close_code is None:
                here[outbox.guest.id] = outbox.guest.name
        for member in list(self.room.members.values()):
            if member.guest and member.connected != (member.guest in here) and not self._is_closed:
                command = Depart() if member.connected else Arrive(here[member.guest])
                await self._advance(member.guest, command)

    def _send(self, outboxes: Sequence[Outbox], events: Sequence[RoomEvent] = ()) -> None:
        broadcast = Broadcast(self.room, self.seq, events, self._world.now())
        for outbox in outboxes:
            if member := self.room.member_of(outbox.guest.id):
                outbox.put(broadcast.message_for(member, outbox.wants_record))

    def _schedule(self) -> None:
        """Set the alarm and the bot to what the room wants now."""
        is_running = not (self._is_closed or self._is_in_doubt)
        turn = machine.bot_turn(self.room) if is_running else None
        if self._bot and (turn is None or turn.decision != self._bot[0]):
            self._bot[1].cancel()
            self._bot = None
        if turn and self._bot is None:
            self._bot = (turn.decision, asyncio.create_task(self._play_bot(turn)))
        if self._timer:
            self._timer.cancel()
        now = self._world.now()
        due = machine.deadline(self.room, now) if is_running else None
        if self._is_in_doubt and self._outboxes and not self._is_closed:
            due = now + _RETRY_SECONDS
        if due is not None:
            self._timer = asyncio.get_running_loop().call_later(
                due - now, self._from_server, Tick()
            )

    async def _play_bot(self, turn: machine.BotTurn) -> None:
        self._from_server(await bot_turns.take_turn(turn, self._world.think, self._world.now))

    def _from_server(self, command: Command) -> None:
        self._enqueue(lambda: self._advance(None, command))
