"""A room's timers and thinking bots: at most one for each table, and one for the room itself."""

import asyncio
from collections.abc import Callable, Iterable
from hashlib import blake2s

from ..rooms import machine
from ..rooms.commands import Command, Tick
from ..rooms.state import Room
from . import bot_turns
from .node import Node

GRACE_SECONDS = 3.5
"""How long the other nodes wait for the one in charge. They know it is dead before then."""


class Alarms:
    def __init__(self, room_id: str, node: Node, ring: Callable[[Command], None]) -> None:
        self._room_id, self._node, self._ring = room_id, node, ring
        self._timers: dict[int | None, asyncio.TimerHandle] = {}
        self._bots: dict[int | None, tuple[tuple[str, float], asyncio.Task[None]]] = {}

    def reset(self, room: Room, tables: Iterable[int | None]) -> None:
        """Set those tables' alarms to what the room wants now."""
        if self._node.id not in room.nodes:
            self.cancel_all()
            return
        now = self._node.now()
        for table in tables:
            turn = machine.bot_turn(room, table)
            grace = 0.0 if self.is_in_charge(room, table) else GRACE_SECONDS
            if turn and table in self._bots and self._bots[table][0] == (turn.decision, grace):
                continue
            self._cancel(table)
            if turn:
                task = asyncio.create_task(self._play_bot(turn, grace))
                self._bots[table] = ((turn.decision, grace), task)
            elif (due := machine.deadline(room, table, now)) is not None:
                self._timers[table] = asyncio.get_running_loop().call_later(
                    max(0.0, due - now) + grace, self._ring, Tick(table)
                )

    def is_in_charge(self, room: Room, table: int | None = None) -> bool:
        """Every node works out the same answer. A person is timed out by their own node."""
        if len(room.nodes) < 2:
            return not room.nodes or self._node.id in room.nodes
        actor = room.actor_at(room.tables[table]) if table in room.tables else None
        nodes = actor.nodes if actor and actor.nodes else room.nodes
        return self._node.id == max(nodes, key=self._rank)

    def _rank(self, node: str) -> bytes:
        """Differs from room to room, which spreads the work."""
        return blake2s(f"{node} {self._room_id}".encode()).digest()

    def cancel_all(self) -> None:
        for table in [*self._timers, *self._bots]:
            self._cancel(table)

    def _cancel(self, table: int | None) -> None:
        if timer := self._timers.pop(table, None):
            timer.cancel()
        if bot := self._bots.pop(table, None):
            bot[1].cancel()

    async def _play_bot(self, turn: machine.BotTurn, grace: float) -> None:
        world, now = self._node.world, self._node.now
        if grace:
            await asyncio.sleep(max(0.0, turn.due - now()) + grace)
        self._ring(await bot_turns.take_turn(turn, world.think, world.bots, now))
