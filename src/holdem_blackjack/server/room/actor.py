"""One room's loop: apply the waiting commands, commit them, and only then tell anyone."""

import asyncio
import math
from collections import deque
from collections.abc import Iterable

from ...model.errors import GameError, Refused
from ...rooms import machine
from ...rooms.commands import Arrive, Command, Depart, Recover
from ...rooms.state import Room
from ...rooms.step import AnyStep
from ...store.db.errors import StoreError
from ...store.rooms.journal import read_step
from ...store.rooms.store import StoredRoom
from ..cluster.node import Node
from ..views.lobby import LobbyCache
from ..ws.outbox import REMOVED, TRY_AGAIN, Outbox
from .jobs import Job, mistake
from .storage import Storage
from .timers import Timers
from .viewers import Audience

# A tournament's tables share commits, or the disk would limit how many it could have.
_JOBS_PER_COMMIT = 64
_TURN_SECONDS = 0.005


def no_such_room() -> Refused:
    return Refused("no_such_room", "there is no such game here; check the link")


class RoomActor:
    def __init__(self, stored: StoredRoom, storage: Storage, node: Node) -> None:
        self.id, self._storage, self._node = stored.id, storage, node
        self.audience = Audience(stored.room, stored.seq, node.now)
        self.lobby = LobbyCache()
        self.rematch_lock = asyncio.Lock()
        self.is_gone = False
        self._alarms = Timers(stored.id, node, lambda command: self._enqueue(Job(None, command)))
        self._jobs: deque[Job] = deque()
        self._worker: asyncio.Task[None] | None = None
        self._saved_at, self._is_altered = stored.updated_at, stored.is_altered
        self._heard_seq = stored.seq
        self._seconds_stopped = node.seconds_stopped()
        """So much of the node's count is already left out of the room's clocks."""
        self._must_check = self._is_closed = False
        self._is_unsure = False
        """A commit has not been answered, so the stored room may differ from this one."""
        # It lists this node already only if it has come from a backup.
        self._is_stalled = stored.updated_at < node.back_at or node.id in stored.room.nodes

    @property
    def room(self) -> Room:
        """As last committed."""
        return self.audience.room

    @property
    def version(self) -> int:
        return self.audience.version

    @property
    def is_attended(self) -> bool:
        """People are connected here, or the stored room may think so."""
        is_listed = self._node.id in self.room.nodes or self._is_unsure
        return not self.is_gone and (bool(self.audience) or is_listed)

    @property
    def is_busy(self) -> bool:
        return self._worker is not None and not self._worker.done()

    @property
    def needs_recovery(self) -> bool:
        is_held_up = self._is_stalled or bool(self._stoppage)
        return is_held_up or not self.room.nodes.keys() <= self._node.alive

    @property
    def _stoppage(self) -> float:
        """Time that must not count. With a shared database, other nodes may have played on."""
        if self._node.is_shared or self.room.is_resting:
            return 0.0
        return self._node.seconds_stopped() - self._seconds_stopped

    async def submit(
        self, guest: str | None, command: Command | None, arriving: Outbox | None = None
    ) -> None:
        """Returns once the command is committed. Raises `GameError` if it is refused."""
        if self._node.outage:
            self.stall()
            raise self._node.outage.again()
        outcome: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._enqueue(Job(guest, command, outcome, arriving))
        await outcome

    async def refresh(self) -> None:
        """Take in what other nodes have done so far."""
        self._must_check |= self._node.is_shared
        if self._must_check or self.needs_recovery:
            await self.submit(None, None)

    async def attach(self, outbox: Outbox) -> None:
        await self.submit(outbox.guest.id, Arrive(outbox.guest.name, outbox.is_program), outbox)

    def detach(self, outbox: Outbox) -> None:
        outbox.close(1000)
        self.audience.remove(outbox)
        self._enqueue(Job(outbox.guest.id))

    def hear(self, seq: int) -> None:
        """A hint that the room has reached that `seq`."""
        if seq > max(self._heard_seq, self.audience.seq):
            self._heard_seq = seq
            self._enqueue(Job())

    def look_again(self) -> None:
        self._must_check = True
        self._enqueue(Job())

    def heed_warning(self) -> None:
        """Another node could not save the room. Recovering it shows whether this one can."""
        if not self._is_stalled:
            self.stall(is_told=False)
            self._enqueue(Job())

    def stall(self, is_told: bool = True) -> None:
        """Stop the clocks, until a commit can start them afresh."""
        self._is_stalled = self._must_check = True
        self._alarms.cancel_all()
        if is_told:
            self.audience.tell_outage(self._node.fault)

    async def close(self) -> None:
        """Stop, leaving those who were here marked as here, as a crash would."""
        self._is_closed = True
        self._alarms.cancel_all()
        if self._worker:
            await asyncio.shield(self._worker)

    def _enqueue(self, job: Job) -> None:
        self._jobs.append(job)
        if not self.is_busy:
            self._worker = asyncio.create_task(self._work())

    async def _work(self) -> None:
        while self._jobs:
            await self._storage.gathering.join(self.id)
            jobs = [self._jobs.popleft() for _ in range(min(len(self._jobs), _JOBS_PER_COMMIT))]
            failure: GameError | None = None
            began = self._node.deps.monotonic()
            try:
                await self._run(jobs)
            except StoreError as error:
                self._node.note_failure(failure := error)
                if not self._is_stalled and self.room.nodes.keys() - {self._node.id}:
                    self._storage.warn_the_others(self.id)
            except GameError as error:
                failure = error
            except Exception as error:
                failure = mistake(error)
            self._node.note_delay(self._node.deps.monotonic() - began)
            if failure or self._node.outage:
                self.stall()
            for job in jobs:
                job.finish(failure)

    async def _run(self, asked: list[Job]) -> None:
        """A command that loses a race is applied again, to the room as the winner left it."""
        has_lost = False
        while True:
            is_checked = await self._catch_up_if_behind(has_lost)
            lost = await self._node.lost_among(self.room.nodes.keys())
            # In this order, so that a stoppage before `now` cannot go uncounted.
            now, seconds_stopped = self._node.now(), self._node.seconds_stopped()
            jobs = [*self._recovery(asked, lost, now), *asked]
            steps = self._apply(jobs, now)
            # A refusal stands only if the room had not moved on. A loser must give up its hold.
            is_doubtful = self._node.is_shared and not is_checked and any(j.outcome for j in jobs)
            if not (steps or is_doubtful or has_lost or self._is_unsure):
                break
            self._is_unsure = True
            if await self._storage.commit(self.id, self.audience.seq, steps, self._is_altered):
                self._is_unsure = False
                self._is_altered &= not steps
                break
            if has_lost:  # Another node has the room's next commit.
                await asyncio.sleep(_TURN_SECONDS)
            has_lost = True
        self._seconds_stopped = seconds_stopped
        self._announce(jobs)

    async def _catch_up_if_behind(self, has_lost: bool) -> bool:
        if self.is_gone:
            raise no_such_room()
        if self._node.outage:
            raise self._node.outage.again()
        if is_behind := has_lost or self._must_check or self._heard_seq > self.audience.seq:
            self._must_check, self._heard_seq = False, 0
            await self._catch_up()
        return is_behind

    async def _catch_up(self) -> None:
        news = await self._storage.news(self.id, self.audience.seq)
        if news and news.seq == self.audience.seq + len(news.steps):
            for text in news.steps:
                if (step := read_step(text, self.room, self._node.deps.chance)) is None:
                    break
                if self.audience:
                    self._node.note_delay(self._node.now() - step.now)
                self._tell(step, None)
                self._set_alarms(machine.alarms_to_reset(step))
        if news is None or news.seq != self.audience.seq:
            await self._reload()

    async def _reload(self) -> None:
        self._node.counters.reloads += 1
        self._alarms.cancel_all()
        if (stored := await self._storage.load(self.id)) is None:
            self.is_gone = True
            self.audience.close(TRY_AGAIN)
            raise no_such_room()
        self._is_stalled |= stored.updated_at < self._saved_at - 1  # It has come from a backup.
        self._saved_at, self._is_altered = stored.updated_at, stored.is_altered
        if self.audience:
            self._node.note_delay(math.inf)  # Nothing says how old the missed steps are.
        self.audience.reset(stored.room, stored.seq)
        self._check_presence(self._guests_here())
        self._set_alarms([None, *stored.room.tables])

    def _recovery(self, asked: list[Job], lost: frozenset[str], now: float) -> list[Job]:
        """What must come first if a node has died, or play has been held up."""
        stoppage = self._stoppage
        since = now - stoppage if stoppage and not self._is_stalled else self._saved_at
        is_unfair = any(j.ends_a_turn_from_before(self._node.held_up_at, self.room) for j in asked)
        self._is_stalled |= self._node.is_late or is_unfair or bool(stoppage)
        if not (self._is_stalled or lost):
            return []
        recover = Job(None, Recover(lost, since, self._is_stalled))
        return [recover, *map(Job, self._guests_here())]

    def _apply(self, jobs: list[Job], now: float) -> list[AnyStep]:
        room, steps = self.room, []
        for job in jobs:
            command = job.command or self._presence_command(room, job.guest)
            job.apply(command, room, self._node, now)
            if job.step:
                room = job.step.room
                steps.append(job.step)
        return steps

    def _announce(self, jobs: list[Job]) -> None:
        first = jobs[0].command
        is_resuming = isinstance(first, Recover) and first.was_stalled
        for job in jobs:
            if job.arriving and not job.error and job.arriving.close_code is None:
                self.audience.add(job.arriving)
            if job.step:
                self._tell(job.step, job.guest)
                self._node.counters.actions += job.is_an_action
            elif job.arriving:
                self.audience.greet(job.arriving)
        self._check_presence(job.guest for job in jobs if job.guest)
        if is_resuming:
            self._is_stalled = False
            self.audience.end_outage()
            self._set_alarms([None, *self.room.tables])
        else:
            self._set_alarms({table: None for job in jobs for table in job.alarms()})

    def _tell(self, step: AnyStep, sender: str | None) -> None:
        self._saved_at = step.now
        self.audience.tell(step, sender)
        if (bots := self._node.deps.bots).listed and self._alarms.is_in_charge(step.room):
            for ending in machine.bots_endings(step, bots.listed):
                bots.notify_hand_over(*ending)
        for members in (step.before.members, step.room.members) if step.members else ():
            changed = (members[key].guest for key in sorted(step.members) if key in members)
            self._check_presence(filter(None, changed))

    def _set_alarms(self, tables: Iterable[int | None]) -> None:
        if not (self._is_closed or self._is_stalled):
            self._alarms.reset(self.room, tables)

    def _guests_here(self) -> list[str]:
        listed = (m.guest for m in self.room.members.values() if self._node.id in m.nodes)
        return list(dict.fromkeys([*self.audience.guests, *filter(None, listed)]))

    def _check_presence(self, guests: Iterable[str]) -> None:
        for guest in guests:
            if (member := self.room.member_of(guest)) is None or member.removed:
                for outbox in self.audience.outboxes_of(guest):
                    outbox.close(REMOVED if member else TRY_AGAIN)  # Their seat has moved.
            elif self._presence_command(self.room, guest):
                self._jobs.append(Job(guest))

    def _presence_command(self, room: Room, guest: str | None) -> Command | None:
        """Someone is on this node while any one of their connections to it is open."""
        if (member := room.member_of(guest)) is None or member.removed or self._is_closed:
            return None
        outboxes = self.audience.outboxes_of(member.guest or "")
        is_here = any(outbox.close_code is None for outbox in outboxes)
        if is_here == (self._node.id in member.nodes):
            return None
        if is_here:
            return Arrive(member.name)
        return Depart(is_cut_off=self._is_stalled or self._node.was_just_held_up)
