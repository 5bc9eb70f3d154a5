"""A match's results: each bot's rating, and a verdict on each pair."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean
from typing import Literal, NamedTuple

from ..bots.forfeits import Forfeit
from ..engine.betting import most_at_stake
from ..model.rules import Rules
from .plan import MatchPlan, MatchTable
from .scoring import UNITS_IN_A_CHIP, Estimator
from .stats.intervals import SampleSums, confidence_sequence
from .stats.totals import OverallTotals, TableTotals

Comparison = Literal["better", "worse", "level", "open"]

_ALPHA = 0.05


@dataclass(frozen=True, slots=True)
class Result:
    bot: str
    seats: int
    mbb_per_hand: float
    """Its rating: thousandths of a big blind won per hand, by each of this bot's seats."""
    ci95: float
    """Half the width of the 95% interval."""
    rank: int
    hands: int
    forfeits: int
    repeatable: bool = True
    """False if a trial found that it plays the same hands in different ways."""


@dataclass(frozen=True, slots=True)
class Pair:
    bot: str
    against: str
    mbb_per_hand: float
    """What `bot` won where these two were alone, and otherwise how much more it won."""
    low: float
    high: float
    verdict: Comparison
    hands: int
    estimator: Estimator


@dataclass(frozen=True, slots=True)
class Match:
    hands: int
    results: tuple[Result, ...]
    """In the order the bots were given."""
    pairs: tuple[Pair, ...]
    """In the order of `itertools.combinations(results, 2)`."""
    forfeits: tuple[Forfeit, ...]
    """The first few of each bot and cause."""


class _Interval(NamedTuple):
    """In mBB a hand."""

    mean: float
    below: float
    above: float
    hands: int


def summarise(
    plan: MatchPlan, table_totals: Sequence[TableTotals], overall: OverallTotals | None
) -> Match:
    played, whole = list(zip(plan.tables, table_totals, strict=True)), TableTotals()
    for totals in table_totals:
        whole.extend(totals)
    ratings = [_rating(plan, played, overall, member) for member in range(len(plan.entrants))]
    results = tuple(
        Result(
            bot=entrant.name,
            seats=plan.tables[0].copies(member),
            mbb_per_hand=mean,
            ci95=ci95,
            rank=1 + sum(other > mean for other, _, _ in ratings),
            hands=hands,
            forfeits=whole.forfeits[member],
            repeatable=member not in plan.trial.unrepeatable,
        )
        for member, (entrant, (mean, ci95, hands)) in enumerate(
            zip(plan.entrants, ratings, strict=True)
        )
    )
    pairs = tuple(
        _pair(plan, table, totals, a, b)
        for table, totals in played
        for a, b in combinations(table.members, 2)
    )
    return Match(whole.deals * plan.seats, results, pairs, tuple(f for _, f in whole.examples))


def is_finished(plan: MatchPlan, table: MatchTable, totals: TableTotals) -> bool:
    if totals.deals >= plan.deals:
        return True
    return plan.margin is not None and all(
        _lead(table, totals, a, b).count > 1 and _pair(plan, table, totals, a, b).verdict != "open"
        for a, b in combinations(table.members, 2)
    )


def _rating(
    plan: MatchPlan,
    played: Sequence[tuple[MatchTable, TableTotals]],
    overall: OverallTotals | None,
    member: int,
) -> tuple[float, float, int]:
    """Every table counts alike, however long it ran."""
    parts = [
        _estimate(plan, totals.samples[member,], table.copies(member), (1, plan.seats - 1), _ALPHA)
        for table, totals in played
        if member in table.members
    ]
    widths = [max(part.below, part.above) for part in parts]
    if overall:
        width = mbb_in(overall.samples[member].ci95, plan.seats, plan.rules)
    else:
        # Stopping may tilt every table's result the same way, and then their errors do not cancel.
        width = math.hypot(*widths) if plan.margin is None else sum(widths)
    return fmean(part.mean for part in parts), width / len(parts), sum(p.hands for p in parts)


def _lead(table: MatchTable, totals: TableTotals, a: int, b: int) -> SampleSums:
    return totals.samples.get((a,) if len(table.members) == 2 else (a, b), SampleSums())


def _pair(plan: MatchPlan, table: MatchTable, totals: TableTotals, a: int, b: int) -> Pair:
    sums, bots = _lead(table, totals, a, b), len(table.members)
    if bots == 2:
        lead = _estimate(plan, sums, 1, (1, plan.seats - 1), _ALPHA)
    else:
        copies, alpha = table.copies(a) * table.copies(b), _ALPHA / math.comb(bots, 2)
        lead = _estimate(plan, sums, copies, (plan.seats, plan.seats), alpha)
    low, high = lead.mean - lead.below, lead.mean + lead.above
    names, verdict = (plan.entrants[a].name, plan.entrants[b].name), _verdict(low, high, plan)
    return Pair(*names, lead.mean, low, high, verdict, lead.hands, table.estimator)


def _verdict(low: float, high: float, plan: MatchPlan) -> Comparison:
    if low > 0:
        return "better"
    if high < 0:
        return "worse"
    return "level" if plan.margin and max(-low, high) <= plan.margin else "open"


def _estimate(
    plan: MatchPlan, sums: SampleSums, copies: int, stakes: tuple[int, int], alpha: float
) -> _Interval:
    """A hand can cost, and bring in, so many players' `stakes`."""
    one_chip = UNITS_IN_A_CHIP * plan.seats * copies
    if plan.margin is None:
        below = above = sums.ci95
    else:
        most = min(plan.stack, most_at_stake(plan.rules))
        loss, gain = (players * most * one_chip for players in stakes)
        low, high = confidence_sequence(sums, -loss, gain, alpha)
        below, above = sums.mean - low, high - sums.mean
    mean, below, above = (
        mbb_in(units, plan.seats * copies, plan.rules) for units in (sums.mean, below, above)
    )
    return _Interval(mean, below, above, sums.count * plan.seats)


def mbb_in(units: float, hands: int, rules: Rules) -> float:
    """A score over that many hands, in thousandths of a big blind a hand."""
    return 1000 * units / (UNITS_IN_A_CHIP * hands * rules.big_blind)
