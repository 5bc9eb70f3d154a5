"""A room on a simulated clock, which jumps straight to whatever is due next."""

import heapq
from collections.abc import Callable, Iterable
from itertools import count
from typing import Generic, TypeVar

from ..model.actions import Action
from . import machine
from .commands import BotActs, Command, Tick
from .machine import BotTurn
from .state import Room
from .step import Chance, Step

R = TypeVar("R", bound=Room)


class SimulatedRoom(Generic[R]):
    def __init__(
        self,
        room: R,
        now: float,
        chance: Chance,
        think: Callable[[BotTurn], Action],
        seconds_for: Callable[[R, BotTurn], float] | None = None,
    ) -> None:
        """`seconds_for` says how long a bot's turn takes, in place of its usual pause."""
        self.room, self.now = room, now
        self._chance, self._think, self._seconds_for = chance, think, seconds_for
        self._queue: list[tuple[float, int, int | None, BotTurn | None]] = []
        self._latest: dict[int | None, tuple[int, object]] = {}
        """Each table's one valid item in the queue, and the decision or moment that it is for."""
        self._serial = count()
        self._reset([None, *room.tables])

    def do(self, guest: str | None, command: Command) -> Step[R]:
        step = machine.advance(self.room, guest, command, self.now, self._chance)
        self.room = step.room
        self._reset(machine.timers_to_reset(step))
        return step

    def run_next(self, until: float = float("inf")) -> Step[R] | None:
        """Do the next thing that is due, unless there is none by `until`."""
        while self._queue and self._queue[0][0] <= until:
            due, serial, table, turn = heapq.heappop(self._queue)
            if table in self._latest and self._latest[table][0] == serial:
                del self._latest[table]
                self.now = max(self.now, due)
                if turn is None:
                    return self._tick(table)
                return self.do(None, BotActs(turn.table, turn.decision, str(self._think(turn))))
        return None

    def _tick(self, table: int | None) -> Step[R]:
        step = self.do(None, Tick(table))
        self._reset([table])
        return step

    def _reset(self, tables: Iterable[int | None]) -> None:
        for table in tables:
            turn, latest = machine.bot_turn(self.room, table), self._latest.get(table)
            if turn is None:
                due = machine.deadline(self.room, table, self.now)
            elif self._seconds_for:
                due = self.now + self._seconds_for(self.room, turn)
            else:
                due = turn.due
            purpose = turn.decision if turn else due
            if due is None:
                self._latest.pop(table, None)
            elif latest is None or latest[1] != purpose:
                self._latest[table] = (serial := next(self._serial), purpose)
                heapq.heappush(self._queue, (due, serial, table, turn))
