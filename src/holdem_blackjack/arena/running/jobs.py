"""A few deals at one table: the unit of work, whose outcome is the same wherever it is done."""

import threading
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import combinations

from ...bots.answers import Policy
from ...bots.catalog import STRONGEST
from ...bots.guarded import GuardedBot
from ...engine.hand import Hand
from ...model.errors import GameError
from ..entrants import Entrant
from ..plan import MatchTable
from ..scoring import DuplicateDeal, scores
from ..stats.totals import TableTotals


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


@dataclass
class Outcome:
    totals: TableTotals = field(default_factory=TableTotals)
    hands: list[str] = field(default_factory=list)
    """As records."""


class SeatedBots(ExitStack):
    """Keeps a table's bots seated from job to job, since a program is slow to start."""

    def __init__(self) -> None:
        super().__init__()
        self._table: tuple[str, MatchTable] | None = None
        self._seats: dict[tuple[int, int], GuardedBot] = {}

    def play(self, job: MatchJob) -> Outcome:
        if self._table != (job.match, job.table):
            self.close()
            self._table, self._seats = (job.match, job.table), {}
        for seat in self._seats.values():
            seat.reset()
        outcome = Outcome()
        for deal in job.deals:
            lineup = job.table.lineup(deal)
            for member, copy in lineup:
                if (member, copy) not in self._seats:
                    self._seats[member, copy] = job.entrants[member].seat(job.bot_time, self)
            _play_deal(job, deal, [(who[0], self._seats[who]) for who in lineup], outcome)
        return outcome


_this_thread = threading.local()


def play_on_a_worker(job: MatchJob, setup: str) -> Outcome:
    if not hasattr(_this_thread, "seated"):
        _this_thread.seated = SeatedBots()
    if (ours := setup_for(job)) != setup:
        raise GameError("worker_differs", f"a worker has {ours}, and this machine has {setup}")
    seated: SeatedBots = _this_thread.seated
    return seated.play(job)


def setup_for(job: MatchJob) -> str:
    """What a worker must have in common with us, and cannot be sent."""
    from importlib.metadata import version  # Late, because it is slow to load.

    own = {entrant.fingerprint() for entrant in job.entrants.values() if entrant.shipped}
    strategy = "".join(f" with the HBJ_STRATEGY {digest[:8]}" for digest in own if digest)
    return f"holdem-blackjack {version('holdem-blackjack')}{strategy}"


Lineup = Sequence[tuple[int, GuardedBot]]


def _play_deal(job: MatchJob, deal: int, lineup: Lineup, outcome: Outcome) -> None:
    """Once from every seat."""
    table, totals, seed = job.table, outcome.totals, f"{job.table.seed}/{deal}"
    for index, (_, seat) in enumerate(lineup):
        seat.reseed(f"{seed}/{index}")
    cards = DuplicateDeal(table.seats, job.start.rules, seed)
    won, played = {member: 0 for member, _ in lineup}, []
    for turn in range(table.seats):
        if turn and table.estimator == "plain":
            cards = DuplicateDeal(table.seats, job.start.rules, f"{seed}/cards/{turn}")
        players = [*lineup[turn:], *lineup[:turn]]
        hand, points = _play_hand(job, cards, players, totals)
        for (member, _), score in zip(players, points, strict=True):
            won[member] += score
        played.append((hand, players))
    # Told of an ending any sooner, a bot would know the cards of the hands to come.
    for hand, players in played:
        for player, (member, seat) in enumerate(players):
            if not job.entrants[member].shipped and (forfeit := seat.hand_over(hand.view(player))):
                totals.note_forfeit(member, forfeit)
        if job.keeps_hands:
            outcome.hands.append(_record(hand, players, deal))
    totals.deals += 1
    for member, score in won.items():
        totals.samples[member,].add(score)
    if len(table.members) > 2:
        for a, b in combinations(sorted(won), 2):
            totals.samples[a, b].add(won[a] * table.copies(b) - won[b] * table.copies(a))


def _play_hand(
    job: MatchJob, cards: DuplicateDeal, players: Lineup, totals: TableTotals
) -> tuple[Hand, list[int]]:
    hand, mixes = job.start, list[Policy | None]()
    experts = {p for p, (m, _) in enumerate(players) if job.entrants[m].shipped == STRONGEST}
    while not hand.is_over:
        if (actor := hand.actor) is None:
            hand, _ = hand.deal(cards.draw(hand))
            continue
        member, seat = players[actor]
        decision = seat.decide(hand.view(actor))
        if decision.forfeit:
            totals.note_forfeit(member, decision.forfeit)
            experts.discard(actor)
        mixes.append(decision.policy)
        hand, _ = hand.apply(decision.action)
    return hand, scores(hand, mixes, job.table.estimator, min(experts, default=None))


def _record(hand: Hand, players: Lineup, deal: int) -> str:
    from ...records import HandRecord, dumps  # Late, because it is slow to load.

    names = [seat.name for _, seat in players]
    return dumps(HandRecord.of(hand, players=names, extra={"_deal": deal + 1}))
