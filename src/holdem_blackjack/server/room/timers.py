"""A room's timers and thinking bots: at most one for each table, and one for the room itself."""

import asyncio
from collections.abc import Callable, Iterable
from hashlib import blake2s

from ...rooms import clock, machine
from ...rooms.commands import Command, Tick
from ...rooms.state import Room
from ..cluster.node import Node
from . import bot_turns

GRACE_SECONDS = 3.5
"""How long the other nodes wait for the one in charge. They know it is dead before then."""


class Timers:
    def __init__(self, room_id: str, node: Node, ring: Callable[[Command], None]) -> None:
        self._room_id, self._node, self._ring = room_id, node, ring
        self._timers: dict[int | None, tuple[tuple[float, float], asyncio.TimerHandle]] = {}
        self._bots: dict[int | None, tuple[tuple[str, float], asyncio.Task[None]]] = {}

    def reset(self, room: Room, tables: Iterable[int | None]) -> None:
        """Set those tables' alarms to what the room wants now."""
        if self._node.id not in room.nodes:
            self.cancel_all()
            return
        now = self._node.now()
        for table in tables:
            turn, grace = machine.bot_turn(room, table), self._grace(room, table)
            if turn and table in self._bots and self._bots[table][0] == (turn.decision, grace):
                continue
            due = None if turn else machine.deadline(room, table, now)
            if grace and table in self._timers and self._timers[table][0] == (due, grace):
                continue  # Or chatter would put it off for ever.
            self._cancel(table)
            if turn:
                task = asyncio.create_task(self._play_bot(turn, grace))
                self._bots[table] = ((turn.decision, grace), task)
            elif due is not None:
                delay = max(0.0, due - now) + grace
                timer = asyncio.get_running_loop().call_later(delay, self._tick, table)
                self._timers[table] = ((due, grace), timer)

    def is_in_charge(self, room: Room) -> bool:
        """Every node works out the same answer."""
        if len(room.nodes) < 2:
            return not room.nodes or self._node.id in room.nodes
        return self._node.id == max(room.nodes, key=self._rank)

    def _grace(self, room: Room, table: int | None) -> float:
        """A person is timed out by their own node, which alone knows if it kept them waiting."""
        if len(room.nodes) < 2:
            return 0.0
        actor = room.actor_at(room.tables[table]) if table in room.tables else None
        if actor is None or not actor.nodes:
            return 0.0 if self.is_in_charge(room) else GRACE_SECONDS
        if self._node.id not in actor.nodes:
            return clock.RETURN_SECONDS
        # With two, they may have just fled from one that has died.
        return GRACE_SECONDS if len(actor.nodes) > 1 else 0.0

    def _rank(self, node: str) -> bytes:
        """Differs from room to room, which spreads the work."""
        return blake2s(f"{node} {self._room_id}".encode()).digest()

    def cancel_all(self) -> None:
        for table in [*self._timers, *self._bots]:
            self._cancel(table)

    def _cancel(self, table: int | None) -> None:
        if timer := self._timers.pop(table, None):
            timer[1].cancel()
        if bot := self._bots.pop(table, None):
            bot[1].cancel()

    def _tick(self, table: int | None) -> None:
        del self._timers[table]
        self._ring(Tick(table))

    async def _play_bot(self, turn: machine.BotTurn, grace: float) -> None:
        deps, now = self._node.deps, self._node.now
        if grace:
            await asyncio.sleep(max(0.0, turn.due - now()) + grace)
        self._ring(await bot_turns.take_turn(turn, deps.think, deps.bots, now))
