"""The one owner of a room: it applies commands, commits them, and only then tells anyone."""

import asyncio
import math
from collections import deque
from collections.abc import Iterable
from enum import Enum, auto

from ...model.errors import GameError, Refused
from ...protocol.http import Lobby
from ...rooms import machine
from ...rooms.commands import Arrive, Command
from ...rooms.state import Room
from ...rooms.step import AnyStep
from ...store.db.errors import StoreError
from ...store.rooms.store import StoredRoom
from ..ws.outbox import TRY_AGAIN, Outbox
from .jobs import Job, server_error
from .node import Node
from .presence import Presence
from .recovery import Recovery, has_gone_back, needs_recovery_when_loaded
from .storage import Storage
from .timers import Timers
from .viewers import Viewers

# A tournament's tables share commits, or the disk would limit how many it could have.
_JOBS_PER_COMMIT = 64
_RETRY_SECONDS = 0.005


class ActorStatus(Enum):
    RUNNING = auto()
    STALLED = auto()
    """Play was held up. No timer runs until a commit of `Recover` gives the lost time back."""
    IN_DOUBT = auto()
    """Stalled by a commit that raised an error, and so may or may not have been stored."""
    DELETED = auto()


def no_such_room() -> Refused:
    return Refused("no_such_room", "there is no such game here; check the link")


class RoomActor:
    def __init__(self, stored: StoredRoom, storage: Storage, node: Node) -> None:
        self.id, self.committed = stored.id, stored
        is_stalled = needs_recovery_when_loaded(stored, node)
        self.status = ActorStatus.STALLED if is_stalled else ActorStatus.RUNNING
        self.viewers = Viewers(lambda: self.committed, node.now, node.deps.bots)
        self.lobby: Lobby | None = None
        """A tournament's last lobby, whose long lists are reused until the version changes."""
        self.rematch_lock = asyncio.Lock()
        self._storage, self._node = storage, node
        self._presence, self._recovery = Presence(self.viewers, node), Recovery(node)
        self._timers = Timers(self.id, node, lambda command: self._enqueue(Job(None, command)))
        self._mailbox: deque[Job] = deque()
        self._worker: asyncio.Task[None] | None = None

    @property
    def room(self) -> Room:
        return self.committed.room

    @property
    def is_running(self) -> bool:
        return self.status is ActorStatus.RUNNING

    @property
    def is_busy(self) -> bool:
        return self._worker is not None and not self._worker.done()

    @property
    def is_in_use(self) -> bool:
        """It has work, or people are connected here, or the stored room may say that they are."""
        may_list_people = self._node.id in self.room.nodes or self.status is ActorStatus.IN_DOUBT
        has_people = bool(self.viewers) or may_list_people
        return self.is_busy or (has_people and self.status is not ActorStatus.DELETED)

    @property
    def needs_recovery(self) -> bool:
        return not self.is_running or self._recovery.is_due(self.room)

    async def submit(self, guest: str | None, command: Command) -> None:
        """Returns once the command is committed. Raises `GameError` if it is refused."""
        await self._ask(Job(guest, command))

    async def attach(self, outbox: Outbox) -> None:
        arrival = Arrive(outbox.guest.name, outbox.is_program)
        await self._ask(Job(outbox.guest.id, arrival, arriving=outbox))

    def detach(self, outbox: Outbox) -> None:
        self.viewers.remove(outbox)
        self._enqueue(Job(outbox.guest.id))

    async def refresh(self) -> None:
        """Wait until it has caught up with the database, and recovered if it must."""
        await self._ask(Job(stored_seq=math.inf))

    def catch_up_soon(self, stored_seq: float = math.inf) -> None:
        """Without `stored_seq`, the database is read in any case."""
        if stored_seq > self.committed.seq:
            self._enqueue(Job(stored_seq=stored_seq))

    def stall(self, is_announced: bool = True) -> None:
        if self.is_running:
            self.status = ActorStatus.STALLED
        self._timers.cancel_all()
        if is_announced:
            self.viewers.announce_outage(self._node.fault)

    async def drain(self) -> None:
        self._timers.cancel_all()
        if self._worker:
            await asyncio.shield(self._worker)

    async def _ask(self, job: Job) -> None:
        if self._node.outage:
            self.stall()
            raise self._node.outage.again()
        job.reply = asyncio.get_running_loop().create_future()
        self._enqueue(job)
        await job.reply

    def _enqueue(self, job: Job) -> None:
        self._mailbox.append(job)
        if not self.is_busy:
            self._worker = asyncio.create_task(self._work())

    async def _work(self) -> None:
        node, mailbox = self._node, self._mailbox
        while mailbox:
            jobs = [mailbox.popleft() for _ in range(min(len(mailbox), _JOBS_PER_COMMIT))]
            failure: GameError | None = None
            began, was_running = node.deps.monotonic(), self.is_running
            try:
                await self._run(jobs)
            except StoreError as error:
                node.note_failure(failure := error)
                if was_running:
                    node.report_failed_write(self.committed)
            except GameError as error:
                failure = error
            except Exception as error:
                failure = server_error(error)
            node.delays.note(node.deps.monotonic() - began)
            if failure or node.outage:
                self.stall()
            for job in jobs:
                job.finish(failure)

    async def _run(self, asked: list[Job]) -> None:
        """Apply, commit, announce. If another writer committed first, catch up and start again."""
        node, has_lost_race = self._node, False
        while True:
            if self.status is ActorStatus.DELETED:
                raise no_such_room()
            if node.outage:
                raise node.outage.again()
            is_behind = any(job.stored_seq > self.committed.seq for job in asked)
            if has_caught_up := is_behind or has_lost_race or not self.is_running:
                await self._catch_up()

            dead, now = await node.dead_among(self.room.nodes.keys()), node.now()
            recovery = self._recovery_jobs(asked, dead, now)
            is_resuming = not self.is_running
            steps = self._apply(jobs := recovery + asked, now)

            # A commit with no steps still locks the room and checks its `seq`. That shows that a
            # refusal did not rest on an old state, and waits out a commit that is in doubt. It also
            # releases the next commit, which is reserved for a node that has lost a race.
            may_be_stale = node.is_shared and not has_caught_up and any(j.reply for j in jobs)
            must_check = may_be_stale or has_lost_race or self.status is ActorStatus.IN_DOUBT
            if not (steps or must_check) or await self._commit(steps):
                break
            if has_lost_race:  # A second loss means that another node has the reservation.
                await asyncio.sleep(_RETRY_SECONDS)
            has_lost_race = True
        self._recovery.note_committed()
        self._announce(jobs, is_resuming)

    def _recovery_jobs(self, asked: list[Job], dead: frozenset[str], now: float) -> list[Job]:
        commands = [job.command for job in asked]
        recover = self._recovery.command(self.committed, commands, dead, not self.is_running, now)
        if recover is None:
            return []
        if recover.was_stalled:
            self.stall(is_announced=False)
        return [Job(None, recover), *map(Job, self._presence.guests_here(self.room))]

    def _apply(self, jobs: list[Job], now: float) -> list[AnyStep]:
        room, steps = self.room, []
        for job in jobs:
            command = job.command or self._presence.command(room, job.guest, not self.is_running)
            job.apply(command, room, self._node, now)
            if job.step:
                room = job.step.room
                steps.append(job.step)
        return steps

    async def _commit(self, steps: list[AnyStep]) -> bool:
        stored = self.committed
        try:
            return await self._storage.commit(self.id, stored.seq, steps, stored.needs_full_write)
        except Exception:
            self.status = ActorStatus.IN_DOUBT
            raise

    def _announce(self, jobs: list[Job], is_resuming: bool) -> None:
        for job in jobs:
            if job.arriving and not job.error and job.arriving.close_code is None:
                self.viewers.add(job.arriving)
            if job.step:
                self._advance(job.step, job.guest)
                self._node.counters.actions += job.is_an_action
            elif job.arriving:
                self.viewers.greet(job.arriving)
        self._check_presence(job.guest for job in jobs)
        if is_resuming:
            self.status = ActorStatus.RUNNING
            self.viewers.end_outage()
            self._reset_timers([None, *self.room.tables])
        else:
            self._reset_timers({table: None for job in jobs for table in job.timers_to_reset()})

    def _advance(self, step: AnyStep, sender: str | None, needs_full_write: bool = False) -> None:
        """Take a step that has been committed, here or by another node."""
        self.committed = StoredRoom(
            self.id, self.committed.seq + 1, step.now, step.room, needs_full_write
        )
        self.viewers.broadcast(step, sender)
        if (bots := self._node.deps.bots).listed and self._node.runs_bots_of(self.id, step.room):
            bots.notify_hands_over(step, self.id)
        for members in (step.before.members, step.room.members) if step.members else ():
            self._check_presence(members[m].guest for m in sorted(step.members) if m in members)

    async def _catch_up(self) -> None:
        if (steps := await self._node.steps_since(self.committed)) is None:
            await self._reload()
            return
        for step in steps:
            if self.viewers:
                self._node.delays.note(self._node.now() - step.now)
            self._advance(step, None, self.committed.needs_full_write)
            self._reset_timers(machine.timers_to_reset(step))

    async def _reload(self) -> None:
        self._node.counters.reloads += 1
        self._timers.cancel_all()
        if (stored := await self._storage.load(self.id)) is None:
            self.status = ActorStatus.DELETED
            self.viewers.close(TRY_AGAIN)
            raise no_such_room()
        if has_gone_back(self.committed, stored):
            self.stall(is_announced=False)
        if self.viewers:
            self._node.delays.note(math.inf)  # Nothing says how old the missed steps are.
        self.committed = stored
        self.viewers.resend_to_all()
        self._check_presence(self._presence.guests_here(self.room))
        self._reset_timers([None, *self.room.tables])

    def _check_presence(self, guests: Iterable[str | None]) -> None:
        self._mailbox.extend(map(Job, self._presence.reconcile(self.room, filter(None, guests))))

    def _reset_timers(self, tables: Iterable[int | None]) -> None:
        if self.is_running and not self._node.is_draining:
            self._timers.reset(self.room, tables)
