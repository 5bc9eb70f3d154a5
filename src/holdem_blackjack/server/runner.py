"""One room's loop: apply the waiting commands, commit them, and only then tell anyone."""

import asyncio
import logging
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from ..model.errors import GameError
from ..rooms import machine
from ..rooms.commands import Arrive, Command, Depart, Tick
from ..rooms.state import Room
from ..rooms.step import AnyStep
from ..store.changes import change_of
from ..store.errors import StoreError
from ..store.rooms import RoomStore, StoredRoom
from ..store.snapshots import have_same_head
from .alarms import Alarms
from .audience import Audience
from .committer import Committer
from .errors import where_it_failed
from .outbox import REMOVED, Outbox
from .views.lobby import LobbyCache
from .world import World

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1.0
# A tournament's tables share commits, or the disk would limit how many it could have.
_JOBS_PER_COMMIT = 64


@dataclass
class _Job:
    guest: str | None
    command: Command | None
    """None asks for the guest's presence to be matched to their connections."""
    outcome: asyncio.Future[None] | None = None
    arriving: Outbox | None = None
    step: AnyStep | None = None
    error: GameError | None = None


class RoomRunner:
    def __init__(
        self, stored: StoredRoom, store: RoomStore, committer: Committer, world: World
    ) -> None:
        self.id, self._store, self._committer, self._world = stored.id, store, committer, world
        self.audience = Audience(_at_rest(stored), stored.seq, world.now)
        self.lobby = LobbyCache()
        self.rematch_lock = asyncio.Lock()
        self._alarms = Alarms(world, lambda command: self._enqueue(_Job(None, command)))
        self._jobs: deque[_Job] = deque()
        self._worker: asyncio.Task[None] | None = None
        self._is_fresh = True
        self._is_in_doubt = False
        self._is_closed = False

    @property
    def room(self) -> Room:
        """As last committed."""
        return self.audience.room

    @property
    def is_idle(self) -> bool:
        return not self.audience and (self._worker is None or self._worker.done())

    async def submit(self, guest: str, command: Command, arriving: Outbox | None = None) -> None:
        """Returns once the command is committed. Raises `GameError` if it is refused."""
        outcome: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._enqueue(_Job(guest, command, outcome, arriving))
        await outcome

    async def attach(self, outbox: Outbox) -> None:
        await self.submit(outbox.guest.id, Arrive(outbox.guest.name, outbox.is_program), outbox)

    def detach(self, outbox: Outbox) -> None:
        outbox.close(1000)
        self.audience.remove(outbox)
        self._enqueue(_Job(outbox.guest.id, None))

    async def close(self) -> None:
        """Stop, leaving those who were here marked as here, as a crash would."""
        self._is_closed = True
        self._alarms.cancel_all()
        if self._worker:
            await self._worker

    def _enqueue(self, job: _Job) -> None:
        self._jobs.append(job)
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())

    async def _work(self) -> None:
        while self._jobs:
            jobs = [self._jobs.popleft() for _ in range(min(len(self._jobs), _JOBS_PER_COMMIT))]
            failure = await self._attempt(jobs)
            for job in jobs:
                if job.outcome and not job.outcome.done():
                    error = failure or job.error
                    job.outcome.set_exception(error) if error else job.outcome.set_result(None)
            if self._is_in_doubt or self._is_closed:
                self._alarms.cancel_all()
            if self._is_in_doubt and self.audience and not self._is_closed:
                self._alarms.tick_in(_RETRY_SECONDS)

    async def _attempt(self, jobs: list[_Job]) -> GameError | None:
        try:
            if self._is_in_doubt:
                await self._reload(jobs)
            await self._run(jobs)
        except StoreError as error:
            if not self._is_in_doubt:
                log.error("%s", error)
            self._is_in_doubt = True
            return error
        except Exception as error:
            self._is_in_doubt = True
            return _mistake(error)
        return None

    async def _reload(self, jobs: list[_Job]) -> None:
        """A commit that failed may yet have been written, so only the database knows."""
        stored = await asyncio.to_thread(self._store.load, self.id)
        assert stored is not None
        self.audience.reset(_at_rest(stored), stored.seq)
        self._is_in_doubt, self._is_fresh = False, True
        jobs[:0] = [_Job(guest, None) for guest in self.audience.guests]

    async def _run(self, jobs: list[_Job]) -> None:
        room, steps = self.room, []
        for job in jobs:
            if step := self._apply(room, job):
                room, job.step = step.room, step
                steps.append(step)
        if steps:
            change = change_of(self.id, self.audience.seq, steps, self._is_fresh)
            if not await self._committer.commit(change):
                raise StoreError("unavailable", "another server has written to this room")
            self._is_fresh = False
        for job in jobs:
            self._announce(job)
        self._alarms.reset(room, {table for job in jobs for table in _alarms_of(room, job)})
        self._check_presence(guest for job in jobs for guest in _guests_of(job))

    def _apply(self, room: Room, job: _Job) -> AnyStep | None:
        """The step to commit. A client's own message always has one, so that it is answered."""
        if (command := job.command or self._presence_command(room, job.guest or "")) is None:
            return None
        try:
            step = machine.advance(room, job.guest, command, self._world.now(), self._world.chance)
        except GameError as refusal:
            job.error = refusal
            return None
        except Exception as error:
            if job.outcome is None:
                raise
            job.error = _mistake(error)
            return None
        is_changed = step.tables or step.members or not have_same_head(room, step.room)
        return step if is_changed or not isinstance(command, Arrive | Depart | Tick) else None

    def _announce(self, job: _Job) -> None:
        if job.arriving and not job.error and job.arriving.close_code is None:
            self.audience.add(job.arriving)
        if job.step:
            self.audience.tell(job.step, job.guest)
            for ending in machine.bots_endings(job.step, self._world.bots.listed):
                self._world.bots.tell_the_ending(*ending)
        elif job.arriving:
            self.audience.greet(job.arriving)

    def _check_presence(self, guests: Iterable[str]) -> None:
        for guest in set(guests):
            if (member := self.room.member_of(guest)) is None or member.removed:
                for outbox in self.audience.outboxes_of(guest):
                    outbox.close(REMOVED)
            elif self._presence_command(self.room, guest):
                self._jobs.append(_Job(guest, None))

    def _presence_command(self, room: Room, guest: str) -> Command | None:
        """Someone is here while any one of their connections is open."""
        if (member := room.member_of(guest)) is None or member.removed or self._is_closed:
            return None
        is_here = any(outbox.close_code is None for outbox in self.audience.outboxes_of(guest))
        if is_here == member.connected:
            return None
        return Arrive(member.name) if is_here else Depart()


def _at_rest(stored: StoredRoom) -> Room:
    return machine.at_rest(stored.room, since=stored.updated_at)


def _alarms_of(room: Room, job: _Job) -> list[int | None]:
    alarms = list(machine.alarms_to_reset(job.step)) if job.step else []
    if isinstance(job.command, Tick):
        alarms.append(job.command.table)
    elif (member := room.member_of(job.guest)) and (table := room.table_of(member)):
        alarms.append(table.number)  # Timers miss a jump of the wall clock, as after a sleep.
    return alarms


def _guests_of(job: _Job) -> list[str]:
    """Those whose presence or right to be here the job may have changed."""
    guests = [job.guest]
    if step := job.step:
        for members in (step.before.members, step.room.members):
            guests += [members[key].guest for key in step.members if key in members]
    return [guest for guest in guests if guest]


def _mistake(error: Exception) -> GameError:
    log.error("a room's step failed with %s", where_it_failed(error))
    return GameError("server_error", "the server made a mistake, and nothing has changed")
