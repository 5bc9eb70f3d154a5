"""A confidence sequence: an interval that holds at every look at once.

Against each candidate mean, imagine a gambler who stakes a fixed share of their wealth on every
sample's being higher. If the candidate is true the game is fair, so by Ville's inequality their
wealth is unlikely ever to grow large (Waudby-Smith and Ramdas's betting method). That needs only
the samples' range, and nothing of their shape.
"""

import math

from .intervals import SampleSums

_GAMBLERS = [(0.9 / 2**k, 1 / ((k + 1) * (k + 2))) for k in range(16)]
"""The share that each risks, and their part of a starting wealth of at most 1."""
_BISECTIONS = 48


def confidence_sequence(
    sums: SampleSums, least: int, most: int, alpha: float
) -> tuple[float, float]:
    """For samples from `least` to `most`. `alpha` is the chance that it ever misses their mean."""
    mean, least, most = sums.mean, min(least, sums.least), max(most, sums.most)
    return mean - _half_width(sums, mean - least, alpha / 2), mean + _half_width(
        sums, most - mean, alpha / 2
    )


def _half_width(sums: SampleSums, room: float, alpha: float) -> float:
    """How far from the mean a candidate is ruled out, with `room` to the range's end."""
    near, far, squared_deviations = 0.0, room, sums.squared_deviations
    for _ in range(_BISECTIONS if room else 0):
        gap = (near + far) / 2
        # In units of the most that the candidate's gambler can lose on one sample.
        unit = room - gap
        gains, squares = (
            sums.count * gap / unit,
            (squared_deviations + sums.count * gap**2) / unit**2,
        )
        near, far = (near, gap) if alpha * _wealth(gains, squares) >= 1 else (gap, far)
    return far


def _wealth(gains: float, squares: float) -> float:
    """At least this, by Fan's inequality, which needs only the samples' two sums."""
    return sum(
        part * math.exp(min(share * gains + (share + math.log1p(-share)) * squares, 100))
        for share, part in _GAMBLERS
    )
