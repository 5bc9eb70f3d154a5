"""Where the draw leads: the chance of each final strength, and the value of drawing best.

Every card comes with the same `odds`, as from an infinite deck. That ignores the few cards removed
within one draw, and is quick enough for every decision of a bot. `counting` removes them too.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from operator import itemgetter, mul
from typing import Any

from ..model.scores import CHARLIE_STRENGTH, Score, score_points
from .deck import INFINITE_DECK, RANKS, CardOdds

STRENGTHS = range(-10, CHARLIE_STRENGTH + 1)
"""Every `Score.strength`, from the worst bust, which is a ten drawn to 21."""
ByStrength = Sequence[float]
"""A number for each of `STRENGTHS`, in order."""

Total = int
"""A hand's pips and whether it is soft, numbered so that it can index a list."""
_TOTALS = [(pips, False) for pips in range(32)] + [(pips, True) for pips in range(1, 12)]


@cache
def total_with(pips: int, has_ace: bool) -> Total:
    return _TOTALS.index((pips, has_ace and pips <= 11))


def total_of(ranks: Sequence[int]) -> Total:
    return total_with(sum(ranks) + len(ranks), 0 in ranks)


AFTER_HIT = [
    [
        total_with(pips + rank + 1, is_soft or rank == 0)
        for rank in range(RANKS if pips <= 21 else 0)
    ]
    for pips, is_soft in _TOTALS
]
"""The next total, by total and the rank drawn. A bust's row is empty."""
_AFTER_STAND = [
    [STRENGTHS.index(score_points(*total, is_full).strength) for total in _TOTALS]
    for is_full in (False, True)
]


def by_total(figure: Callable[[Score], float]) -> list[float]:
    return [figure(score_points(*total, False)) for total in _TOTALS]


def strength_index(total: Total, cards: int, charlie: int) -> int:
    """Where in `STRENGTHS` the hand lies if it stands."""
    return _AFTER_STAND[cards >= charlie][total]


def normalised(weights: Iterable[float]) -> tuple[float, ...]:
    """Scaled to sum to 1. If all are 0, each is as likely as the next."""
    weights = tuple(weights)
    whole = sum(weights)
    return tuple([weight / whole if whole else 1 / len(weights) for weight in weights])


def final_strengths(
    totals: Mapping[Total, float],
    cards: int,
    charlie: int,
    odds: CardOdds,
    hit_chances: Sequence[float],
    sizes: range | None = None,
) -> tuple[float, ...]:
    """The chance of each strength, from a weight for each total that the `cards` so far may have.

    The player takes a second card, and then hits each total as often as `hit_chances` says.
    `sizes` is how many cards they ended with, if that is known.
    """
    sizes, ranks = sizes or range(2, charlie + 1), list(enumerate(odds))
    finals, drawing = [0.0] * len(STRENGTHS), list(totals.items())
    for held in range(cards, sizes.stop):
        standing, drawn = _AFTER_STAND[held >= charlie], [0.0] * len(_TOTALS)
        is_final, may_hit, is_followed = held in sizes, held < charlie, held + 1 < sizes.stop
        for total, weight in drawing:
            hitting, after = 0.0, AFTER_HIT[total]
            if may_hit and after:
                hitting = weight * hit_chances[total] if held >= 2 else weight
            if is_final:
                finals[standing[total]] += weight - hitting
            if hitting and is_followed:
                for rank, chance in ranks:
                    drawn[after[rank]] += hitting * chance
        drawing = [(total, weight) for total, weight in enumerate(drawn) if weight]
    return normalised(finals)


_HITS_TO_17 = by_total(lambda hand: hand.total - hand.soft < 17)


@cache
def default_final_strengths(total: Total, cards: int, charlie: int) -> tuple[float, ...]:
    """For a player of whom nothing is known: they hit to a hard 17 or a soft 18."""
    return final_strengths({total: 1.0}, cards, charlie, INFINITE_DECK, _HITS_TO_17)


def value_of_hitting(
    values: ByStrength, total: Total, cards: int, charlie: int, odds: CardOdds
) -> float:
    """Of one more card and then the best draw, given the value of ending with each strength."""
    # Backward induction: `best` is by total, first for a full hand and then for ever fewer cards.
    best, standing = ([values[index] for index in _AFTER_STAND[full]] for full in (True, False))
    for held in reversed(range(cards + 1, charlie)):
        later, best = best, standing.copy()
        for before, after_hit in _may_hit(_TOTALS[total][0] + held - cards):
            best[before] = max(standing[before], sum(map(mul, odds, after_hit(later))))
    return sum([chance * best[after] for after, chance in zip(AFTER_HIT[total], odds, strict=True)])


@cache
def _may_hit(least_pips: int) -> list[tuple[Total, Callable[[list[float]], Any]]]:
    """The totals with at least so many pips, each with a getter of the totals that follow it."""
    hands = enumerate(_TOTALS)
    return [(n, itemgetter(*AFTER_HIT[n])) for n, (pips, _) in hands if least_pips <= pips <= 21]
