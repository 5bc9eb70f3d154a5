"""The running totals of one table, and of all the tables that share their deals."""

from collections import Counter, defaultdict
from collections.abc import Mapping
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


@dataclass
class OverallTotals:
    """Tables that play the same deals share their luck, so a sample is one deal at all of them."""

    samples: defaultdict[int, SampleSums] = field(default_factory=lambda: defaultdict(SampleSums))
    """By member."""
    waiting: defaultdict[int, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    """By deal and member, the scores of deals that some table has yet to play."""

    def add(self, scores: Mapping[int, Counter[int]], done_everywhere: int) -> None:
        for deal, won in scores.items():
            self.waiting[deal].update(won)
        for deal in [deal for deal in self.waiting if deal < done_everywhere]:
            for member, score in self.waiting.pop(deal).items():
                self.samples[member].add(score)
