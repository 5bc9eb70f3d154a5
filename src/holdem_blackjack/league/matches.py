"""A match as batches of deals: what each is kept under, its cards, and how many there are.

The cards depend on the league's secret and on the content of every entry at the table. So a bot
that was written after some of them were published is dealt others. Outside the sandbox an entry can
keep notes, so there no cards are dealt twice, even when a later run plays a batch again.

A pilot, whose hands count for nothing, decides how long the match is. So the length never depends
on the hands that are scored, and their ordinary interval is right.
"""

import hashlib
import json
import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from ..arena.entrants import Entrant
from ..arena.plan import RESTART_EVERY, MatchTable
from ..arena.results import mbb_in
from ..arena.running.jobs import MatchJob
from ..arena.scoring import estimator_for
from ..arena.secret import derived
from ..arena.stats.intervals import SampleSums
from ..engine.hand import Hand
from ..model.rules import rule_values
from .report import Rating
from .schedule import Settings, Table
from .store import Batch

_HANDS_IN_A_CHECK = 20
_PILOT_SHARE, _LEAST_SHARE = 1 / 10, 1 / 5
_FEWEST_DEALS = 2


@dataclass(frozen=True)
class Match:
    table: Table
    seats: int
    settings: Settings
    secret: str
    run: int = 0
    """The number of this run of the league."""

    @property
    def key(self) -> str:
        return self._hash_with([player.content for player in self.table])

    def _hash_with(self, contents: list[str]) -> str:
        settings = self.settings
        game = [self.seats, rule_values(settings.rules), settings.stack]
        terms = [contents, *game, float(settings.bot_time), settings.confined]
        return hashlib.sha256(json.dumps(terms).encode()).hexdigest()[:32]

    def check(self) -> list[MatchJob]:
        return self._jobs("check", _HANDS_IN_A_CHECK)

    def pilot(self) -> list[MatchJob]:
        """A gauntlet has none, since even a one-sided match bears on the order of the entries."""
        if self.settings.against:
            return []
        return self._jobs("pilot", self.settings.hands * _PILOT_SHARE)

    def scored(self, pilot: list[Batch]) -> list[MatchJob]:
        most = self.settings.hands
        needed = self._hands_to_settle(pilot) if pilot else most
        return self._jobs("scored", min(max(needed, most * _LEAST_SHARE), most))

    def rating(self, batches: Iterable[Batch], *members: int) -> tuple[Rating, int]:
        """What one member won, or how much more than a second; and over how many hands."""
        sums, key = SampleSums(), tuple(sorted(members))
        for batch in batches:
            sums.extend(SampleSums(*dict(batch.samples)[key]))
        if self.seats == 2 and self.table[0].content == self.table[1].content:
            return Rating(0, 0), sums.count * self.seats  # Luck must not part identical entries.
        mean, ci95 = (mbb_in(x, self.seats, self.settings.rules) for x in (sums.mean, sums.ci95))
        return Rating(mean if key == members else -mean, ci95), sums.count * self.seats

    def _hands_to_settle(self, pilot: list[Batch]) -> float:
        """Enough for an interval half as wide as the smallest lead that the pilot leaves likely."""
        members, needed = range(len(self.table)), 0.0
        for pair in combinations(members, 2) if len(members) > 2 else [(0,)]:
            lead, hands = self.rating(pilot, *pair)
            if not lead.sign:
                return math.inf
            needed = max(
                needed, hands * (2 * lead.ci95 / (abs(lead.mbb_per_hand) - lead.ci95)) ** 2
            )
        return needed

    def _jobs(self, part: Literal["check", "pilot", "scored"], hands: float) -> list[MatchJob]:
        """A job's `match` is the key that it is stored under, and its bots are named by content."""
        settings, name = self.settings, f"{self.key}/{part}"
        entrants = {
            member: Entrant(player.content, str(player.place or player.name))
            for member, player in enumerate(self.table)
        }
        start = Hand([settings.stack] * self.seats, settings.rules)
        shipped = [entrant.shipped for entrant in entrants.values()]
        is_fresh = not settings.confined and not all(shipped)
        # A mark counts by its name, so that an upgrade does not change the cards.
        bots = self._hash_with([shipped[member] or each.name for member, each in entrants.items()])
        seed = derived(self.secret, f"{bots}/{part}/{self.run if is_fresh else 0}")
        estimator = estimator_for("auto", shipped, start, is_fresh)
        table = MatchTable(tuple(entrants), self.seats, seed, estimator, is_fresh)
        deals = range(max(math.ceil(hands / self.seats), _FEWEST_DEALS))
        batches = [deals[first : first + RESTART_EVERY] for first in deals[::RESTART_EVERY]]
        return [
            MatchJob(
                f"{name}/{b.start}-{b.stop}", table, entrants, start, b, settings.bot_time, False
            )
            for b in batches
        ]
