"""This server as its rooms see it: its id, its clock, and whether its database is answering.

`Node` is a server that has its database to itself. `cluster.node.ClusterNode` is one of several.
"""

import asyncio
import logging
import math
from collections.abc import Callable, Mapping, Sequence, Set
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from ...rooms.state import Room
from ...rooms.step import AnyStep
from ...store.db.errors import StoreError
from ...store.db.faults import Fault
from ...store.db.nodes import DEAD_SECONDS, NodeStore
from ...store.rooms.changes import Change
from ...store.rooms.store import RoomStore, StoredRoom
from ..dependencies import Dependencies
from .delays import Delays

if TYPE_CHECKING:
    from .actor import RoomActor

log = logging.getLogger(__name__)

T = TypeVar("T")

_SECONDS_WITHOUT_FAILURE = 2.0
"""A full disk may still take heartbeats, so one that succeeds is not proof enough."""


@dataclass
class Counters:
    """What the node has done since it started, for the metrics."""

    steps: int = 0
    actions: int = 0
    """Answers to decisions, by people and bots."""
    hands: int = 0
    lost_races: int = 0
    reloads: int = 0
    outages: int = 0
    on_commit: Callable[[float, int], object] = lambda seconds, rooms: None


class Node:
    is_shared = False
    """Whether other servers may write to the same rooms."""

    def __init__(self, nodes: NodeStore, rooms: RoomStore, deps: Dependencies) -> None:
        self.nodes, self.rooms, self.deps = nodes, rooms, deps
        self.id = deps.new_node_id()
        self.alive = frozenset([self.id])
        self.counters, self.delays = Counters(), Delays(self.now, deps.monotonic)
        self.is_draining = False
        self.game_ended = asyncio.Event()
        """Set once the end of any game has been committed here."""
        self.outage: StoreError | None = None
        """Why the last heartbeat failed, if it did."""
        self.outage_ended_at = -math.inf
        self.fault: Fault | None = None
        """What is known to be wrong with the database."""
        self._failed_at: float | None = None
        self._thread = ThreadPoolExecutor(1, "heartbeat")

    @property
    def is_up(self) -> bool:
        """Whether the database is answering, and taking writes."""
        return self.outage is None and self._failed_at is None

    def note_failure(self, error: StoreError) -> None:
        if self.is_up:
            self.counters.outages += 1
        if self.is_up or error.fault not in (None, self.fault):
            self.fault = error.fault
            advice = {"advice": error.fault.advice} if error.fault else {}
            log.error("%s", error, extra={"event": "database_away", **advice})
        self._failed_at = self.deps.monotonic()

    async def heartbeat(self, on_outage: Callable[[], object]) -> bool:
        """Returns True if the node is back from an outage or absence, so its rooms must recover."""
        if self.is_up and not self.is_shared:
            return False  # Alone, it writes only to find out whether it can again.
        writing = asyncio.create_task(self.write_heartbeat())
        try:
            if not (await asyncio.wait([writing], timeout=DEAD_SECONDS))[0]:
                silence = StoreError("unavailable", "the database is not answering")
                self._begin_outage(silence, on_outage)
            is_back = await writing or bool(self.outage)
        except StoreError as error:
            self._begin_outage(error, on_outage)
            return False
        finally:
            writing.cancel()
        self.outage, failed_at = None, self._failed_at
        if failed_at is not None and self.deps.monotonic() - failed_at >= _SECONDS_WITHOUT_FAILURE:
            self._failed_at = None
            log.warning("the database is back", extra={"event": "database_back"})
        if is_back:
            self.outage_ended_at = self.now()
        return is_back

    def _begin_outage(self, error: StoreError, on_outage: Callable[[], object]) -> None:
        is_news = self.outage is None or self.outage.fault != error.fault
        self.note_failure(error)
        self.outage = error.again()
        if is_news:
            on_outage()

    async def on_heartbeat_thread(self, call: Callable[[str], T]) -> T:
        """Call that with this node's id, on a thread that no other work can hold up."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, call, self.id)

    # `ClusterNode` overrides the rest.

    def now(self) -> float:
        return self.deps.now()

    def seconds_stopped(self) -> float:
        """The time, in all, for which nobody could play because this process was not running."""
        return self.delays.seconds_stopped()

    @property
    def may_seem_dead(self) -> bool:
        """Whether its heartbeat is so late that other nodes may have cut its people off."""
        return False

    async def join(self, actors: Mapping[str, "RoomActor"]) -> None:
        """Start to hear from other nodes about the rooms that are open here."""

    async def leave(self) -> None:
        """Let other nodes take over at once."""

    async def write_heartbeat(self) -> bool:
        """Returns True if other nodes may have taken this one for dead."""
        if not await self.on_heartbeat_thread(self.nodes.heartbeat):
            await self.on_heartbeat_thread(self.nodes.join)
        return False

    async def dead_among(self, nodes: Set[str]) -> frozenset[str]:
        """Alone, any other node that a room lists is an earlier run of this server."""
        return frozenset(nodes) - self.alive

    def publish(self, change: Change, steps: Sequence[AnyStep], needs_full_write: bool) -> None:
        """Add to a change whatever other nodes need in order to follow it."""

    def report_failed_write(self, stored: StoredRoom) -> None:
        """Tell the other nodes that have people in that room."""

    async def steps_since(self, stored: StoredRoom) -> list[AnyStep] | None:
        """What others have committed since. None if the room must be loaded again instead."""
        seqs = await asyncio.to_thread(self.rooms.seqs, [stored.id])
        return [] if seqs.get(stored.id) == stored.seq else None

    def runs_bots_of(self, room_id: str, room: Room) -> bool:
        return True

    def timer_grace(self, room_id: str, room: Room, table: int | None) -> float:
        """How long after it is due a timer fires here, so that another node can fire it first."""
        return 0.0

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
