"""Which faults are active, on which machines, and how often each has been triggered."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from .loop import Clock


@dataclass(frozen=True)
class FaultPeriod:
    fault: str
    machine: int | None
    """None for all of them."""
    start: float
    end: float
    rate: float = 1.0


class Faults:
    def __init__(self, clock: Clock, rng: Random) -> None:
        self.periods: list[FaultPeriod] = []
        """Every fault of a node or of the database so far."""
        self.rates: dict[str, float] = {}
        """Of the faults of the network, which last until the injection of faults ends."""
        self.counts: Counter[str] = Counter()
        self._clock, self._rng = clock, rng
        self._clear_at = 0.0

    def begin(self, fault: str, machine: int | None, seconds: float, rate: float = 1.0) -> None:
        now = self._clock.now
        self.periods.append(FaultPeriod(fault, machine, now, now + seconds, rate))
        self._clear_at = max(self._clear_at, now + seconds)

    @property
    def is_clear(self) -> bool:
        return self._clock.now >= self._clear_at

    def active(self, fault: str, machine: int) -> FaultPeriod | None:
        now = self._clock.now
        for period in () if self.is_clear else self.periods:
            if period.fault == fault and period.machine in (None, machine) and now < period.end:
                return period
        return None

    def triggers(self, fault: str, machine: int) -> FaultPeriod | None:
        period = self.active(fault, machine)
        return period if period and self._rolls(fault, period.rate, self._rng) else None

    def triggers_on_network(self, fault: str, rng: Random) -> bool:
        return fault in self.rates and self._rolls(fault, self.rates[fault], rng)

    def _rolls(self, fault: str, rate: float, rng: Random) -> bool:
        if is_triggered := rng.random() < rate:
            self.counts[fault] += 1
        return is_triggered
