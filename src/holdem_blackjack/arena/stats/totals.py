"""The running totals of one table: scores and forfeits."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ...bots.forfeits import Forfeit
from .intervals import SampleSums

_KEPT_OF_EACH_CAUSE = 3


@dataclass
class TableTotals:
    deals: int = 0
    samples: defaultdict[tuple[int, ...], SampleSums] = field(
        default_factory=lambda: defaultdict(SampleSums)
    )
    """A sample for each deal: one bot's score, or one's lead over another."""
    forfeits: Counter[int] = field(default_factory=Counter)
    examples: list[tuple[int, Forfeit]] = field(default_factory=list)
    """Each bot's first few forfeits."""

    def note_forfeit(self, member: int, forfeit: Forfeit) -> None:
        self.forfeits[member] += 1
        self._keep(member, forfeit)

    def extend(self, later: "TableTotals") -> None:
        self.deals += later.deals
        for key, other in later.samples.items():
            self.samples[key].extend(other)
        self.forfeits.update(later.forfeits)
        for member, forfeit in later.examples:
            self._keep(member, forfeit)

    def _keep(self, member: int, forfeit: Forfeit) -> None:
        alike = sum((who, kept.cause) == (member, forfeit.cause) for who, kept in self.examples)
        if alike < _KEPT_OF_EACH_CAUSE:
            self.examples.append((member, forfeit))
