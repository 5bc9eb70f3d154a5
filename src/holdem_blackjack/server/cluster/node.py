"""This server as one of a database's nodes: its name, its clock, and who else is alive."""

import asyncio
import logging
import math
import secrets
from collections.abc import Callable, Set
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from ...store.db.errors import StoreError
from ...store.db.faults import Fault
from ...store.db.nodes import DEAD_SECONDS, Heartbeat, NodeStore
from ..dependencies import Dependencies
from ..ops.counters import Counters
from ..room.stoppages import Stoppages

log = logging.getLogger(__name__)

BEAT_SECONDS = 0.5

_FAILURE_SECONDS = 2.0
_HOLD_UP_SECONDS = 2.0
_LEAVING_SECONDS = 1.0


class Node:
    def __init__(
        self, store: NodeStore, deps: Dependencies, new_id: Callable[[], str] | None = None
    ):
        self.store, self.deps, self.is_shared = store, deps, store.is_shared
        self._new_id = new_id or (lambda: secrets.token_hex(4))
        self.id = self._new_id()
        self.alive = frozenset([self.id])
        self.counters = Counters()
        self.outage: StoreError | None = None
        """Why the last heartbeat failed, if it did."""
        self.fault: Fault | None = None
        """What is known to be wrong with the database."""
        self.back_at = -math.inf
        """When it last came back from an outage."""
        self._held_up_at = -math.inf
        self._stoppages = Stoppages(deps.monotonic, BEAT_SECONDS)
        self._dead: Set[str] = frozenset()
        self._offset = 0.0
        self._beat_at = deps.monotonic()
        self._failed_at: float | None = None
        self._thread = ThreadPoolExecutor(1, "heartbeat")

    def now(self) -> float:
        return self.deps.monotonic() + self._offset if self.is_shared else self.deps.now()

    @property
    def is_up(self) -> bool:
        """Whether the database is answering, and taking writes."""
        return self.outage is None and self._failed_at is None

    @property
    def is_late(self) -> bool:
        """It has been stalled for so long that the others may take it for dead."""
        return self.is_shared and self.deps.monotonic() - self._beat_at > DEAD_SECONDS

    @property
    def held_up_at(self) -> float:
        """When it last kept its players waiting for long. No earlier turn is to run out."""
        self.seconds_stopped()  # After a freeze, a room's timer may wake before the heartbeat.
        return self._held_up_at

    @property
    def was_just_held_up(self) -> bool:
        return self.now() - self.held_up_at < _HOLD_UP_SECONDS

    def seconds_stopped(self) -> float:
        """How far `now` has moved, in all, while the process was not running."""
        if self._stoppages.look(now := self.now()):
            self._held_up_at = now
        return self._stoppages.seconds

    async def keep_time(self) -> None:
        """Apart from the heartbeat, which may wait long for the database."""
        while True:
            self.seconds_stopped()
            await asyncio.sleep(BEAT_SECONDS)

    async def join(self) -> None:
        if self.is_shared:
            await self._answer(self.store.join)

    async def beat(self, on_outage: Callable[[], object]) -> bool:
        """Say that it is alive. Returns True if it has come back from some kind of absence."""
        if not self.is_shared and self._failed_at is None:
            return False  # Alone, it writes only to find out whether it can again.
        beat = asyncio.create_task(self._beat())
        try:
            if not (await asyncio.wait([beat], timeout=DEAD_SECONDS))[0]:
                self._lose(StoreError("unavailable", "the database is not answering"), on_outage)
            was_absent = await beat
        except StoreError as error:
            self._lose(error, on_outage)
            return False
        finally:
            beat.cancel()
        was_absent, was_up, self.outage = was_absent or bool(self.outage), self.is_up, None
        if not self._has_lately_failed():
            self._failed_at = None
        if self.is_up and not was_up:
            log.warning("the database is back", extra={"event": "database_back"})
        if was_absent:
            self.back_at = self.now()
        return was_absent

    def note_failure(self, error: StoreError) -> None:
        if self.is_up:
            self.counters.outages += 1
        if self.is_up or error.fault not in (None, self.fault):
            self.fault = error.fault
            advice = {"advice": error.fault.advice} if error.fault else {}
            log.error("%s", error, extra={"event": "database_away", **advice})
        self._failed_at = self.deps.monotonic()

    def note_delay(self, seconds: float) -> None:
        if seconds > _HOLD_UP_SECONDS:
            self._held_up_at = self.now()

    async def lost_among(self, nodes: Set[str]) -> frozenset[str]:
        """One that started a moment ago is not yet in `alive`, so a stranger is looked up."""
        unknown = frozenset(nodes) - self.alive
        if self.is_shared and not unknown <= self._dead:
            self._note_alive((await asyncio.to_thread(self.store.live_nodes)).alive)
            unknown -= self.alive
            self._dead |= unknown
            for node in unknown:
                log.info("a node is gone", extra={"event": "node_lost", "other": node})
        return unknown

    async def leave(self) -> None:
        """So that the others take over at once."""
        if self.is_shared and self.outage is None:
            loop = asyncio.get_running_loop()
            with suppress(StoreError, TimeoutError):
                leaving = loop.run_in_executor(self._thread, self.store.leave, self.id)
                await asyncio.wait_for(leaving, _LEAVING_SECONDS)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _has_lately_failed(self) -> bool:
        failed_at = self._failed_at
        return failed_at is not None and self.deps.monotonic() - failed_at < _FAILURE_SECONDS

    def _lose(self, error: StoreError, on_outage: Callable[[], object]) -> None:
        is_news = self.outage is None or self.outage.fault != error.fault
        self.note_failure(error)
        self.outage = error.again()
        if is_news:
            on_outage()

    async def _beat(self) -> bool:
        """Whether it had been late or forgotten, or the time has jumped."""
        was_late, offset = self.is_late, self._offset
        if is_forgotten := not await self._answer(self.store.heartbeat):
            if self.is_shared:
                self.id = self._new_id()  # Rooms may list the old one for people it no longer has.
                self._note_alive(self.alive)
            await self._answer(self.store.join)
        has_jumped = abs(self._offset - offset) > DEAD_SECONDS
        return self.is_shared and (was_late or is_forgotten or has_jumped)

    async def _answer(self, call: Callable[[str], Heartbeat | None]) -> bool:
        began = self.deps.monotonic()
        roll = await asyncio.get_running_loop().run_in_executor(self._thread, call, self.id)
        if roll and self.is_shared:
            # The database read its clock at some moment of the call, so a slow one does no harm.
            ended = self.deps.monotonic()
            self._offset = min(max(self._offset, roll.now - ended), roll.now - began)
            self._beat_at = began
            self._note_alive(roll.alive)
        return roll is not None

    def _note_alive(self, alive: frozenset[str]) -> None:
        self.alive = alive | {self.id}
        self._dead -= self.alive
