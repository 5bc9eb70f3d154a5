"""A rough and quick forecast of how a hand will end.

It assumes an endless deck and one way of drawing for everybody. A better forecast would remove
more of the luck, but no forecast can tilt the average.
"""

from collections.abc import Sequence
from functools import cache

from ...bots.odds.chances import ramp
from ...model.scores import score_points

Outlook = tuple[float, ...]
"""The chance of a bust, of 15 or less, of 16 to 21 in turn, and of a Charlie."""

ENDINGS = 9
_CARDS = [(points, (4 if points == 10 else 1) / 13) for points in range(1, 11)]


def outlook(seen: Sequence[int], hidden: int, stood: bool, charlie: int) -> Outlook:
    """For a hand of these points, an ace as 1, and so many cards face down."""
    return _outlook(sum(seen), 1 in seen, len(seen), hidden, stood, charlie)


@cache
def chances_of_beating(rival: Outlook) -> Outlook:
    """For each ending, with a tie as half."""
    return tuple(sum(rival[:ending]) + rival[ending] / 2 for ending in range(ENDINGS))


@cache
def _outlook(pips: int, ace: bool, cards: int, hidden: int, stood: bool, charlie: int) -> Outlook:
    weights = _weights(pips, ace, cards, hidden, stood, charlie)
    return tuple(weight / sum(weights) for weight in weights)


@cache
def _weights(pips: int, ace: bool, cards: int, hidden: int, stood: bool, charlie: int) -> Outlook:
    hand = score_points(pips, ace, cards >= charlie)
    if cards < 2:
        hits = 1.0
    elif hand.bust or hand.charlie:
        hits = 0.0
    else:
        hits = 0.99 - 0.98 * ramp(hand.total - hand.soft, 14, 19)
    weights = [0.0] * ENDINGS
    if not hidden:
        weights[0 if hand.bust else max(hand.strength - 14, 1)] = 1 - hits
    if hits and (hidden or not stood):
        for points, chance in _CARDS:
            after = (pips + points, ace or points == 1, cards + 1, max(hidden - 1, 0))
            for ending, weight in enumerate(_weights(*after, stood, charlie)):
                weights[ending] += hits * chance * weight
    return tuple(weights)
