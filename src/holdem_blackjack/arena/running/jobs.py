"""Some deals at one table: the unit of work, whose outcome is the same wherever it is done.

A deal is played once for each seat, and each of those is a turn. No process that has seen a deal
may play it again, so programs play one turn of all of a job's deals, and are then replaced.
"""

import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from ...bots.answers import Policy
from ...bots.catalog import STRONGEST
from ...bots.guarded import GuardedBot
from ...engine.dealer import make_rng
from ...engine.hand import Hand
from ...engine.view import View, anonymous_id, with_ids
from ...model.errors import SettingsError
from ..entrants import Entrant
from ..plan import MatchTable
from ..scoring import DuplicateDeal, scores
from ..secret import derived
from ..stats.totals import TableTotals

OnHand = Callable[[Hand, Sequence[int]], object]
"""It is given each finished hand, and the member who was each of its players."""


@dataclass(frozen=True)
class MatchJob:
    match: str
    """Tells one run from another, on a worker that serves many."""
    table: MatchTable
    entrants: dict[int, Entrant]
    start: Hand
    deals: range
    bot_time: float
    keeps_hands: bool
    turn: int | None = None
    """The only one to play, if other jobs have the rest."""

    @property
    def turns(self) -> range:
        return range(self.table.seats) if self.turn is None else range(self.turn, self.turn + 1)

    @cached_property
    def shipped(self) -> dict[int, str | None]:
        return {member: entrant.shipped for member, entrant in self.entrants.items()}

    @cached_property
    def has_programs(self) -> bool:
        return any(entrant.is_program for entrant in self.entrants.values())


@dataclass
class Outcome:
    table: MatchTable
    scores: defaultdict[int, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    """By deal, and then by member."""
    records: dict[tuple[int, int], str] = field(default_factory=dict)
    """By deal and turn."""
    forfeits: TableTotals = field(default_factory=TableTotals)

    def extend(self, other: "Outcome") -> None:
        for deal, won in other.scores.items():
            self.scores[deal].update(won)
        self.records |= other.records
        self.forfeits.extend(other.forfeits)

    @property
    def hands(self) -> list[str]:
        """As records."""
        return [record for _, record in sorted(self.records.items())]

    @property
    def totals(self) -> TableTotals:
        """For an outcome that has every turn of its deals."""
        totals, copies = TableTotals(deals=len(self.scores)), self.table.copies
        totals.extend(self.forfeits)
        for won in self.scores.values():
            for member, score in won.items():
                totals.samples[member,].add(score)
            for a, b in combinations(sorted(won), 2) if len(self.table.members) > 2 else ():
                totals.samples[a, b].add(won[a] * copies(b) - won[b] * copies(a))
        return totals


class CannotSeat(SettingsError):
    member: int


class _Player(NamedTuple):
    member: int
    seat: GuardedBot
    id: str


class SeatedBots(ExitStack):
    """Keeps a table's bots seated from job to job, unless there are programs among them."""

    def __init__(self) -> None:
        super().__init__()
        self._table: tuple[str, MatchTable] | None = None
        self._players: dict[tuple[int, int], _Player] = {}

    def play(self, job: MatchJob, on_hand: OnHand | None = None) -> Outcome:
        assert not job.table.repeats_cards or not any(e.is_object for e in job.entrants.values())
        if self._table != (job.match, job.table):
            self._unseat()
            self._table = job.match, job.table
        outcome = Outcome(job.table)
        for turns in [[turn] for turn in job.turns] if job.has_programs else [list(job.turns)]:
            try:
                for deal in job.deals:
                    _play_deal(job, deal, turns, self._lineup(job, deal), outcome, on_hand)
            finally:
                if job.has_programs:
                    self._unseat()
        return outcome

    def _lineup(self, job: MatchJob, deal: int) -> list[_Player]:
        lineup = job.table.lineup(deal)
        for member, copy in lineup:
            if (member, copy) not in self._players:
                # Before any slash comes the part of the seed that all of a match's tables share.
                known_as = anonymous_id(job.table.seed.partition("/")[0], member, copy)
                seat = self._seat(job, member, copy)
                self._players[member, copy] = _Player(member, seat, known_as)
        players = [self._players[who] for who in lineup]
        # A program plays one turn of each deal, and should still take every seat in order.
        return _rotated(players, deal) if job.has_programs else players

    def _seat(self, job: MatchJob, member: int, copy: int) -> GuardedBot:
        entrant = job.entrants[member]
        try:
            return (entrant.copied() if copy else entrant).seat(job.bot_time, self)
        except SettingsError as error:
            failure = CannotSeat(error.code, error.message)
            failure.member = member
            raise failure from None

    def _unseat(self) -> None:
        self._players = {}
        self.close()


_this_thread = threading.local()


def play_on_a_worker(job: MatchJob, on_hand: OnHand | None = None) -> Outcome:
    if not hasattr(_this_thread, "seated"):
        _this_thread.seated = SeatedBots()
    seated: SeatedBots = _this_thread.seated
    return seated.play(job, on_hand)


def _rotated(players: list[_Player], steps: int) -> list[_Player]:
    steps %= len(players)
    return players[steps:] + players[:steps]


def _play_deal(
    job: MatchJob,
    deal: int,
    turns: list[int],
    lineup: list[_Player],
    outcome: Outcome,
    on_hand: OnHand | None,
) -> None:
    table, seed = job.table, f"{job.table.seed}/{deal}"
    # These draw actions from mixes. No bot sees them, so turns can share them, and cancel luck.
    for index, player in enumerate(_rotated(lineup, turns[0])):
        player.seat.reseed(f"{seed}/{index}")
    cards = DuplicateDeal(table.seats, job.start.rules, seed)
    for turn in turns:
        if turn and not table.repeats_cards:
            cards = DuplicateDeal(table.seats, job.start.rules, f"{seed}/cards/{turn}")
        players = _rotated(lineup, turn)
        hand, points = _play_hand(job, cards, players, f"{deal}/{turn}", outcome.forfeits)
        for player, score in zip(players, points, strict=True):
            outcome.scores[deal][player.member] += score
        if job.keeps_hands:
            outcome.records[deal, turn] = _record(hand, players, deal)
        if on_hand:
            on_hand(hand, [player.member for player in players])


def _play_hand(
    job: MatchJob, cards: DuplicateDeal, players: list[_Player], which: str, forfeits: TableTotals
) -> tuple[Hand, list[int]]:
    hand, mixes = job.start, list[Policy | None]()
    shipped = [job.shipped[player.member] for player in players]
    experts = {index for index, name in enumerate(shipped) if name == STRONGEST}
    # What a bot is given for its own randomness has no bearing on the cards, and never recurs.
    seeds = {
        index: make_rng(derived(job.table.seed, f"{job.table.members}/{which}/{index}"))
        for index, name in enumerate(shipped)
        if not name
    }

    def view_for(index: int) -> View:
        view = hand.view(index)
        return view if shipped[index] else with_ids(view, [player.id for player in players])

    while not hand.is_over:
        if (actor := hand.actor) is None:
            hand, _ = hand.deal(cards.draw(hand))
            continue
        seed = seeds[actor].getrandbits(31) if actor in seeds else None
        decision = players[actor].seat.decide(view_for(actor), seed)
        if decision.forfeit:
            forfeits.note_forfeit(players[actor].member, decision.forfeit)
            experts.discard(actor)
        mixes.append(decision.policy)
        hand, _ = hand.apply(decision.action)
    for index in seeds:
        if forfeit := players[index].seat.hand_over(view_for(index)):
            forfeits.note_forfeit(players[index].member, forfeit)
    return hand, scores(hand, mixes, job.table.estimator, min(experts, default=None))


def _record(hand: Hand, players: list[_Player], deal: int) -> str:
    from ...records import HandRecord, dumps  # Late, because it is slow to load.

    names = [player.seat.name for player in players]
    return dumps(HandRecord.of(hand, players=names, extra={"_deal": deal + 1}))
