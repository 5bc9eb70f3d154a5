"""One of several servers on a PostgreSQL database: its clock, its heartbeat, and its timers."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Set
from contextlib import suppress
from hashlib import blake2s

from ...rooms import clock
from ...rooms.state import Room
from ...store.db.errors import StoreError
from ...store.db.nodes import DEAD_SECONDS, Heartbeat, NodeStore
from ...store.rooms.store import RoomStore
from ..dependencies import Dependencies
from ..room.actor import RoomActor
from .following import FollowingNode

log = logging.getLogger(__name__)

GRACE_SECONDS = 3.5
"""How long other nodes wait for the one that should fire a timer. A death shows before then."""
_LEAVING_SECONDS = 1.0


class ClusterNode(FollowingNode):
    is_shared = True

    def __init__(self, nodes: NodeStore, rooms: RoomStore, deps: Dependencies) -> None:
        super().__init__(nodes, rooms, deps)
        self._known_dead: Set[str] = frozenset()
        self._clock_offset = 0.0
        self._heartbeat_at = deps.monotonic()

    def now(self) -> float:
        """The database's time, taken at each heartbeat, so that all nodes agree on it."""
        return self.deps.monotonic() + self._clock_offset

    def seconds_stopped(self) -> float:
        """Other nodes may have played on while this one was stopped, so that time counts."""
        return 0.0

    @property
    def may_seem_dead(self) -> bool:
        return self.deps.monotonic() - self._heartbeat_at > DEAD_SECONDS

    async def join(self, actors: Mapping[str, RoomActor]) -> None:
        await self._check_in(self.nodes.join)
        await super().join(actors)

    async def leave(self) -> None:
        if self.outage is None:
            with suppress(StoreError, TimeoutError):
                await asyncio.wait_for(self.on_heartbeat_thread(self.nodes.leave), _LEAVING_SECONDS)

    async def write_heartbeat(self) -> bool:
        was_late, offset = self.may_seem_dead, self._clock_offset
        if was_forgotten := not await self._check_in(self.nodes.heartbeat):
            self.id = self.deps.new_node_id()  # Rooms may list the old one for people who left.
            self._note_alive(self.alive)
            await self._check_in(self.nodes.join)
        has_time_jumped = abs(self._clock_offset - offset) > DEAD_SECONDS
        return was_late or was_forgotten or has_time_jumped

    async def dead_among(self, nodes: Set[str]) -> frozenset[str]:
        """A node that started a moment ago is not yet in `alive`, so a new name is looked up."""
        missing = frozenset(nodes) - self.alive
        if not missing <= self._known_dead:
            self._note_alive((await asyncio.to_thread(self.nodes.live_nodes)).alive)
            missing -= self.alive
            self._known_dead |= missing
            for node in missing:
                log.info("a node is gone", extra={"event": "node_lost", "other": node})
        return missing

    def runs_bots_of(self, room_id: str, room: Room) -> bool:
        """Each node works out the same answer. The hash spreads rooms over the nodes."""
        ranks = {blake2s(f"{node} {room_id}".encode()).digest(): node for node in room.nodes}
        return not ranks or ranks[max(ranks)] == self.id

    def timer_grace(self, room_id: str, room: Room, table: int | None) -> float:
        """A person is timed out by their own node, which alone knows if it kept them waiting."""
        if len(room.nodes) < 2:
            return 0.0
        player = room.actor_at(room.tables[table]) if table in room.tables else None
        if player is None or not player.nodes:
            return 0.0 if self.runs_bots_of(room_id, room) else GRACE_SECONDS
        if self.id not in player.nodes:
            return clock.RETURN_SECONDS
        # Someone who is listed on two nodes may have just reconnected from one that has died.
        return GRACE_SECONDS if len(player.nodes) > 1 else 0.0

    async def _check_in(self, write: Callable[[str], Heartbeat | None]) -> bool:
        """False if the database has no row for this node, as after a restore."""
        began = self.deps.monotonic()
        if (reply := await self.on_heartbeat_thread(write)) is None:
            return False
        # The database read its clock at some moment of the call. The offset moves only as far as
        # that requires, so a slow call does not shift the time.
        least, most = reply.now - self.deps.monotonic(), reply.now - began
        self._clock_offset = min(max(self._clock_offset, least), most)
        self._heartbeat_at = began
        self._note_alive(reply.alive)
        return True

    def _note_alive(self, alive: frozenset[str]) -> None:
        self.alive = alive | {self.id}
        self._known_dead -= self.alive
