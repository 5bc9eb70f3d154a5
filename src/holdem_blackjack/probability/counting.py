"""Two players drawing from one deck by fixed rules: every deal counted, with cards removed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import groupby
from math import perm, prod
from operator import mul

from ..model.scores import Score, score_points
from .deck import Deck

Drawn = tuple[int, ...]
"""The points of the cards that a player has yet to show or be dealt, sorted."""


@dataclass(frozen=True)
class Ending:
    drawn: Drawn
    orders: int
    """In how many orders those values can come without the player stopping sooner."""
    strength: int


def score_of(points: Sequence[int], charlie: int) -> Score:
    return score_points(sum(points), 1 in points, len(points) >= charlie)


def endings(
    held: Sequence[int], least: int, stand_on: int, deck: Deck, charlie: int
) -> list[Ending]:
    """For a player who draws to `least` cards, and then while their total is under `stand_on`."""
    found, drawing = [], Counter[Drawn]({(): 1})
    while drawing:
        onward = Counter[Drawn]()
        for drawn, orders in drawing.items():
            cards = (*held, *drawn)
            score = score_of(cards, charlie)
            if score.bust or score.charlie or (len(cards) >= least and score.total >= stand_on):
                found.append(Ending(drawn, orders, score.strength))
                continue
            for points, copies in enumerate(deck, 1):
                if drawn.count(points) < copies:
                    onward[tuple(sorted((*drawn, points)))] += orders
        drawing = onward
    return found


def joint_chances(
    mine: Sequence[Ending], theirs: Sequence[Ending], deck: Deck
) -> dict[tuple[int, int], Fraction]:
    """Of each pair of strengths. The order of drawing does not matter, so theirs come first."""
    theirs = sorted(theirs, key=_kind)
    kinds, start = [], 0
    for kind, members in groupby(theirs, _kind):
        kinds.append((*kind, slice(start, start := start + len(list(members)))))

    @cache
    def left(points: int, taken: int) -> list[int]:
        return [deck[points - 1] - taken - ending.drawn.count(points) for ending in theirs]

    @cache
    def ways(drawn: Drawn) -> list[int]:
        """To deal each of their endings, and then these cards in one order."""
        if not drawn:
            return [ending.orders * _ways_to_deal(ending.drawn, deck) for ending in theirs]
        before, last = drawn[:-1], drawn[-1]
        return list(map(mul, ways(before), left(last, before.count(last))))

    deals = Counter[tuple[int, int, int]]()
    for ending in mine:
        counts = ways(ending.drawn)
        for strength, cards, which in kinds:
            dealt = cards + len(ending.drawn)
            deals[ending.strength, strength, dealt] += ending.orders * sum(counts[which])
    chances = defaultdict[tuple[int, int], Fraction](Fraction)
    for (own, other, dealt), count in deals.items():
        if count:
            chances[own, other] += Fraction(count, perm(sum(deck), dealt))
    return chances


def _kind(ending: Ending) -> tuple[int, int]:
    return ending.strength, len(ending.drawn)


def _ways_to_deal(drawn: Drawn, deck: Deck) -> int:
    return prod(perm(deck[points - 1], drawn.count(points)) for points in set(drawn))
