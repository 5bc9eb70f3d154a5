"""A room's timers and thinking bots: at most one for each table, and one for the room itself."""

import asyncio
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...rooms import machine
from ...rooms.commands import Command, Tick
from ...rooms.state import Room
from .node import Node


class _Timer(NamedTuple):
    waits_for: str | float
    """The id of a bot's decision, or a deadline."""
    grace: float
    handle: asyncio.Task[None] | asyncio.TimerHandle


class Timers:
    def __init__(self, room_id: str, node: Node, submit: Callable[[Command], None]) -> None:
        self._room_id, self._node, self._submit = room_id, node, submit
        self._timers: dict[int | None, _Timer] = {}

    def reset(self, room: Room, tables: Iterable[int | None]) -> None:
        """Set those tables' timers to what the room wants now. None stands for the room itself."""
        if self._node.id not in room.nodes:
            self.cancel_all()
            return
        now = self._node.now()
        for table in tables:
            turn = machine.bot_turn(room, table)
            due = None if turn else machine.deadline(room, table, now)
            grace = self._node.timer_grace(self._room_id, room, table)
            if old := self._timers.get(table):
                # Starting again would waste a bot's thinking, and chat could prolong a grace.
                is_same = (old.waits_for, old.grace) == (turn.decision if turn else due, grace)
                if is_same and (turn or grace):
                    continue
                self._timers.pop(table).handle.cancel()
            if turn:
                task = asyncio.create_task(self._play_bot(turn, grace))
                self._timers[table] = _Timer(turn.decision, grace, task)
            elif due is not None:
                delay = max(0.0, due - now) + grace
                handle = asyncio.get_running_loop().call_later(delay, self._fire, table)
                self._timers[table] = _Timer(due, grace, handle)

    def cancel_all(self) -> None:
        for timer in self._timers.values():
            timer.handle.cancel()
        self._timers.clear()

    def _fire(self, table: int | None) -> None:
        del self._timers[table]
        self._submit(Tick(table))

    async def _play_bot(self, turn: machine.BotTurn, grace: float) -> None:
        deps, now = self._node.deps, self._node.now
        if grace:
            await asyncio.sleep(max(0.0, turn.due - now()) + grace)
        answer = await deps.bots.answer(turn, deps.think, self._room_id)
        await asyncio.sleep(
            turn.due - now()
        )  # So that its thinking time says nothing of its cards.
        self._submit(answer)
