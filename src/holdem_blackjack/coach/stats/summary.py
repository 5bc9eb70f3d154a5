"""A player's statistics over many hands."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

from ...records import HandRecord
from ..heroes import played_out
from .expert_rates import expert_rate
from .facts import POSITIONS, TENDENCIES, HandFacts
from .intervals import WIDEST_RATE, ci95, is_meaningful_mean, wilson
from .samples import sample_of

_MOST_POINTS = 500


@dataclass(frozen=True, slots=True)
class Winnings:
    total_bb: float
    bb_per_hand: float
    ci95: float | None
    """Half the width of the interval for `bb_per_hand`; None while there are few hands."""
    meaningful: bool


@dataclass(frozen=True, slots=True)
class PositionStats:
    name: str
    hands: int
    net: Winnings
    adjusted: Winnings


@dataclass(frozen=True, slots=True)
class Rate:
    name: str
    label: str
    definition: str
    times: int
    chances: int
    rate: float | None
    low: float
    high: float
    meaningful: bool
    expert: float | None
    """At the table sizes where the player had those chances."""
    versus_expert: Literal["more", "less", "similar"] | None
    """None while the rate means little; "similar" while the two intervals overlap."""


@dataclass(frozen=True, slots=True)
class CurvePoint:
    hand: int
    net_bb: float
    adjusted_bb: float


@dataclass(frozen=True, slots=True)
class Stats:
    hands: int
    copies: int
    """Further records of those hands, which were left out."""
    net: Winnings
    adjusted: Winnings
    """With the luck of the cards taken out."""
    luck_bb: float
    positions: tuple[PositionStats, ...]
    rates: tuple[Rate, ...]
    curve: tuple[CurvePoint, ...]
    """The running totals, after evenly spaced hands that include the last."""


def player_stats(records: Iterable[HandRecord], player: str | None = None) -> Stats:
    """For a name or pN, or else whoever's cards are given. Raises `RecordError` at a bad hand."""
    records = list(records)
    for record in records:
        played_out(record)
    sample = sample_of(records, player)
    return summarise(sample.facts, sample.copies)


def summarise(hands: Sequence[HandFacts], copies: int = 0) -> Stats:
    by_position = {name: [hand for hand in hands if hand.position == name] for name in POSITIONS}
    return Stats(
        hands=len(hands),
        copies=copies,
        net=_winnings(_net(hands)),
        adjusted=_winnings(_adjusted(hands)),
        luck_bb=_rounded(math.fsum(hand.luck_bb for hand in hands)),
        positions=tuple(
            PositionStats(name, len(some), _winnings(_net(some)), _winnings(_adjusted(some)))
            for name, some in by_position.items()
            if some
        ),
        rates=tuple(_rate(name, hands) for name in TENDENCIES),
        curve=_curve(hands),
    )


def _net(hands: Sequence[HandFacts]) -> list[float]:
    return [hand.net_bb for hand in hands]


def _adjusted(hands: Sequence[HandFacts]) -> list[float]:
    return [hand.net_bb - hand.luck_bb for hand in hands]


def _rounded(number: float) -> float:
    return round(number, 4) + 0.0  # Never -0.0.


def _winnings(results: Sequence[float]) -> Winnings:
    total, margin = math.fsum(results), ci95(results)
    mean = total / (len(results) or 1)
    is_meaningful = is_meaningful_mean(mean, margin)
    return Winnings(_rounded(total), _rounded(mean), margin and _rounded(margin), is_meaningful)


def _rate(name: str, hands: Sequence[HandFacts]) -> Rate:
    sample = [hand for hand in hands if name in hand.tendencies]
    times, chances = sum(hand.tendencies[name] for hand in sample), len(sample)
    low, high = wilson(times, chances)
    expert, margin = expert_rate(name, Counter(hand.players for hand in sample or hands))
    is_meaningful = high - low <= WIDEST_RATE
    versus: Literal["more", "less", "similar"] = (
        "more" if low > expert + margin else "less" if high < expert - margin else "similar"
    )
    return Rate(
        name=name,
        label=TENDENCIES[name].label,
        definition=TENDENCIES[name].definition,
        times=times,
        chances=chances,
        rate=_rounded(times / chances) if chances else None,
        low=_rounded(low),
        high=_rounded(high),
        meaningful=is_meaningful,
        expert=_rounded(expert) if hands else None,
        versus_expert=versus if is_meaningful else None,
    )


def _curve(hands: Sequence[HandFacts]) -> tuple[CurvePoint, ...]:
    net, adjusted = list(accumulate(_net(hands))), list(accumulate(_adjusted(hands)))
    step = len(hands) // _MOST_POINTS + 1
    picked = reversed(range(len(hands) - 1, -1, -step))
    return tuple(CurvePoint(at + 1, _rounded(net[at]), _rounded(adjusted[at])) for at in picked)
