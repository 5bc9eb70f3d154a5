"""The bots that one command has seated, and the report of their forfeits."""

from collections.abc import Iterable
from typing import Self

from ...bots import Bot
from ...bots.catalog import Seed, shipped_bot
from ...bots.forfeit_log import ForfeitLog, explained
from ...bots.forfeits import Forfeit
from ...bots.guarded import GuardedBot
from ...bots.names import is_shipped
from ...bots.outside.limits import checked_seconds
from ...bots.outside.output import to_standard_error
from ...bots.seating import seat_bot
from ..expert import is_expert, load_expert
from ..output import print_to_stderr


class BotPool:
    """Leaving its `with` stops them all, and reports their forfeits."""

    def __init__(self, seconds: float, *, holds_output: bool = False) -> None:
        """`holds_output` keeps what they print until the end, since it may name their cards."""
        self._seconds = checked_seconds(seconds)
        self._held: list[str] = []
        self._output = self._held.append if holds_output else to_standard_error
        self._seats: list[GuardedBot] = []
        self._log = ForfeitLog()

    def add(self, name: str, seed: Seed) -> Bot:
        if not is_shipped(name):
            return self.seat(name, seed)
        if is_expert(name):
            load_expert()
        return shipped_bot(name, seed)

    def seat(self, name: str, seed: Seed) -> GuardedBot:
        if is_expert(name):
            load_expert()
        seat = seat_bot(name, seed, seconds=self._seconds, output=self._output)
        seat.on_forfeit = self._log.add
        self._seats.append(seat)
        return seat

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for seat in self._seats:
            seat.close()
        for line in self._held:
            print_to_stderr(line)
        report_forfeits(self._log.examples)
        for line in self._log.totals():
            print_to_stderr(line)


def report_forfeits(forfeits: Iterable[Forfeit]) -> None:
    """Explain the first few of each kind."""
    log = ForfeitLog()
    for forfeit in filter(log.add, forfeits):
        print_to_stderr(explained(forfeit))
