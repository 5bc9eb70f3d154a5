"""What a match is to play: its bots, its tables, and how each is scored."""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations

from ..engine.dealer import make_rng
from ..engine.hand import Hand
from ..model.checks import whole_number
from ..model.errors import SettingsError
from ..model.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from ..model.text import quoted
from .entrants import Entrant
from .scoring import Estimator, Scoring, estimator_for

HANDS_IN_A_JOB = 100
RESTART_EVERY = 500
"""Long enough to learn a rival's habits, and for starting a process to cost little."""


@dataclass(frozen=True)
class MatchTable:
    members: tuple[int, ...]
    """Indexes into the match's list of bots."""
    seats: int
    seed: str
    """Unless only built-in bots play, it must be a secret that is too long to guess."""
    estimator: Estimator
    fresh_deals: bool = False
    """Whether a bot here might remember cards, whatever becomes of its process."""

    @property
    def repeats_cards(self) -> bool:
        return self.estimator != "plain" and not self.fresh_deals

    def copies(self, member: int) -> int:
        return 1 + (max(0, self.seats - len(self.members)) if member == self.members[-1] else 0)

    def lineup(self, deal: int) -> list[tuple[int, int]]:
        """Who plays a deal, as member and copy. Seats are random, since neighbours matter."""
        everyone = [(m, copy) for m in self.members for copy in range(self.copies(m))]
        if len(self.members) == 2:
            return everyone
        return make_rng(f"{self.seed}/{deal}/seats").sample(everyone, self.seats)

    def fewest_deals(self) -> int:
        """Enough for every two bots to meet twice, which an interval needs."""
        met, deals = Counter(dict.fromkeys(combinations(self.members, 2), 0)), 0
        while min(met.values()) < 2:
            met.update(combinations(sorted({member for member, _ in self.lineup(deals)}), 2))
            deals += 1
        return deals


@dataclass(frozen=True)
class Trial:
    """What was learnt of the bots before the match."""

    unrepeatable: frozenset[int] = frozenset()
    """The members who may keep notes outside their processes."""
    outputs: frozenset[str] = frozenset()
    """The names of the files that the bots wrote."""


@dataclass(frozen=True)
class MatchPlan:
    entrants: Sequence[Entrant]
    hands: int
    seed: int
    seats: int
    rules: Rules
    stack: int
    scoring: Scoring
    round_robin: bool
    margin: float | None
    secret: str
    """What the cards are shuffled from."""
    restart_every: int = RESTART_EVERY
    fresh_deals: bool = False
    pairs_share_deals: bool = True
    """They did not in the first format of checkpoint."""
    trial: Trial = field(default_factory=Trial)

    def __post_init__(self) -> None:
        whole_number("hands", self.hands, 1)
        whole_number("restart_every", self.restart_every, 1)
        whole_number("seats", self.seats, MIN_PLAYERS, MAX_PLAYERS)
        if self.round_robin and self.seats != 2:
            raise SettingsError("bad_setting", f"a round robin has 2 seats, not {self.seats}")
        margin = self.margin
        if margin is not None and not (isinstance(margin, int | float) and 0 < margin <= 1e9):
            raise SettingsError(
                "bad_setting", f"margin must be a number of mBB over 0, not {quoted(margin)}"
            )

    @cached_property
    def start(self) -> Hand:
        return Hand([self.stack] * self.seats, self.rules)

    @cached_property
    def tables(self) -> list[MatchTable]:
        everyone = tuple(range(len(self.entrants)))
        return [*map(self._table, combinations(everyone, 2) if self.round_robin else [everyone])]

    def _table(self, members: tuple[int, ...]) -> MatchTable:
        entrants, seed = [self.entrants[member] for member in members], self.secret
        # An object's process is ours, and cannot be replaced. So it never sees a deal twice.
        is_fresh = self.fresh_deals or any(entrant.is_object for entrant in entrants)
        if self.trial.unrepeatable.intersection(members):
            # Its notes would outlast a match that is run again, or a job that is resumed.
            is_fresh, seed = True, f"{seed}/{secrets.token_hex()}"
        if self.round_robin and (is_fresh or not self.pairs_share_deals):
            seed = "{}/{}v{}".format(seed, *members)
        shipped = [entrant.shipped for entrant in entrants]
        estimator = estimator_for(self.scoring, shipped, self.start, is_fresh)
        return MatchTable(members, self.seats, seed, estimator, is_fresh)

    @property
    def is_rated_overall(self) -> bool:
        """Whether a rating's interval is from each deal's scores at all of a bot's tables."""
        return len(self.tables) > 1 and self.pairs_share_deals and self.margin is None

    def has_programs(self, table: MatchTable) -> bool:
        return any(self.entrants[member].is_program for member in table.members)

    @cached_property
    def deals(self) -> int:
        """At each table, unless it is settled sooner."""
        return max(-(-self.hands // self.seats), self.tables[0].fewest_deals())

    def job_from(self, table: MatchTable, deal: int) -> range:
        """Jobs are cut without regard to the workers, since a match stops only between them."""
        deals = self.restart_every if self.has_programs(table) else HANDS_IN_A_JOB // self.seats
        return range(deal, min(deal + deals, self.deals))
