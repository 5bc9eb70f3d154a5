"""Players drawing by fixed rules: every deal counted, with cards removed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import accumulate, groupby
from math import perm, prod
from operator import mul

from ..model.scores import Score, score_points
from .deck import Deck

Drawn = tuple[int, ...]
"""The points of the cards that a player has yet to show or be dealt, sorted."""

_MOST_DEALT = 6
"""A rival's hole card and hits."""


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


def deals_against(
    mine: Sequence[Ending], theirs: Sequence[Ending], deck: Deck
) -> Iterator[Counter[int]]:
    """For each of my endings: by a rival's strength, the ways to deal them the cards after mine.

    Every deal is continued to `_MOST_DEALT` cards, so that all are equally likely.
    """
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

    # Who draws first changes no count, so theirs come first and mine are divided out.
    for ending in mine:
        counts, own, deals = ways(ending.drawn), _ways_to_deal(ending.drawn, deck), Counter[int]()
        for strength, cards, which in kinds:
            if count := sum(counts[which]):
                deals[strength] += count // own * _orders(sum(deck) - len(ending.drawn), cards)
        yield deals


def joint_chances(
    mine: Sequence[Ending], rivals: Sequence[Sequence[Counter[int]]], deck: Deck
) -> dict[tuple[int, int], Fraction]:
    """Of my strength and the best of theirs, from `deals_against` each rival.

    Each rival draws from all that my cards leave, so with several, none removes another's cards.
    """
    strengths = sorted({strength for rival in rivals for deals in rival for strength in deals})
    counted = Counter[tuple[int, int, int]]()
    for ending, *each in zip(mine, *rivals, strict=True):
        own, weaker = ending.orders * _ways_to_deal(ending.drawn, deck), 0
        at_most = [accumulate([deals[strength] for strength in strengths]) for deals in each]
        for best, ways in zip(strengths, map(prod, zip(*at_most, strict=True)), strict=True):
            counted[ending.strength, best, len(ending.drawn)] += own * (ways - weaker)
            weaker = ways
    chances = defaultdict[tuple[int, int], Fraction](Fraction)
    for (strength, best, cards), count in counted.items():
        if count:
            every = perm(sum(deck), cards) * _orders(sum(deck) - cards, 0) ** len(rivals)
            chances[strength, best] += Fraction(count, every)
    return chances


def _orders(left: int, dealt: int) -> int:
    """The ways to continue a deal from `left` cards, once `dealt` of them have come."""
    return perm(left - dealt, min(left, _MOST_DEALT) - dealt)


def _kind(ending: Ending) -> tuple[int, int]:
    return ending.strength, len(ending.drawn)


def _ways_to_deal(drawn: Drawn, deck: Deck) -> int:
    return prod(perm(deck[points - 1], drawn.count(points)) for points in set(drawn))
