"""A room's timers and thinking bots: at most one for each table, and one for the room itself."""

import asyncio
from collections.abc import Callable, Iterable

from ..rooms import machine
from ..rooms.commands import Command, Tick
from ..rooms.state import Room
from . import bot_turns
from .world import World


class Alarms:
    def __init__(self, world: World, ring: Callable[[Command], None]) -> None:
        self._world, self._ring = world, ring
        self._timers: dict[int | None, asyncio.TimerHandle] = {}
        self._bots: dict[int | None, tuple[str, asyncio.Task[None]]] = {}

    def reset(self, room: Room, tables: Iterable[int | None]) -> None:
        """Set those tables' alarms to what the room wants now."""
        now = self._world.now()
        for table in tables:
            turn = machine.bot_turn(room, table)
            if turn and table in self._bots and self._bots[table][0] == turn.decision:
                continue
            self._cancel(table)
            if turn:
                self._bots[table] = (turn.decision, asyncio.create_task(self._play_bot(turn)))
            elif (due := machine.deadline(room, table, now)) is not None:
                self.tick_in(due - now, table)

    def tick_in(self, seconds: float, table: int | None = None) -> None:
        self._timers[table] = asyncio.get_running_loop().call_later(
            seconds, self._ring, Tick(table)
        )

    def cancel_all(self) -> None:
        for table in [*self._timers, *self._bots]:
            self._cancel(table)

    def _cancel(self, table: int | None) -> None:
        if timer := self._timers.pop(table, None):
            timer.cancel()
        if bot := self._bots.pop(table, None):
            bot[1].cancel()

    async def _play_bot(self, turn: machine.BotTurn) -> None:
        world = self._world
        self._ring(await bot_turns.take_turn(turn, world.think, world.bots, world.now))
