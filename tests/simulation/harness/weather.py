"""Which faults are about, and where, and a count of those that have struck."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from .loop import Clock


@dataclass(frozen=True)
class Spell:
    fault: str
    machine: int | None
    """None for all of them."""
    start: float
    end: float
    rate: float = 1.0


class Weather:
    def __init__(self, clock: Clock, rng: Random) -> None:
        self.spells: list[Spell] = []
        """Every fault of a node or of the database so far."""
        self.rates: dict[str, float] = {}
        """Of the faults of the network, which last as long as the storm."""
        self.struck: Counter[str] = Counter()
        self._clock, self._rng = clock, rng
        self._clear_at = 0.0

    def begin(self, fault: str, machine: int | None, seconds: float, rate: float = 1.0) -> None:
        now = self._clock.now
        self.spells.append(Spell(fault, machine, now, now + seconds, rate))
        self._clear_at = max(self._clear_at, now + seconds)

    @property
    def is_clear(self) -> bool:
        return self._clock.now >= self._clear_at

    def spell_of(self, fault: str, machine: int) -> Spell | None:
        now = self._clock.now
        for spell in () if self.is_clear else self.spells:
            if spell.fault == fault and spell.machine in (None, machine) and now < spell.end:
                return spell
        return None

    def strikes(self, fault: str, machine: int) -> Spell | None:
        spell = self.spell_of(fault, machine)
        return spell if spell and self._rolls(fault, spell.rate, self._rng) else None

    def befalls(self, fault: str, rng: Random) -> bool:
        return fault in self.rates and self._rolls(fault, self.rates[fault], rng)

    def _rolls(self, fault: str, rate: float, rng: Random) -> bool:
        if has_struck := rng.random() < rate:
            self.struck[fault] += 1
        return has_struck
