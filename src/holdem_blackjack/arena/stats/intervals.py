"""Confidence intervals for a mean: Student's, and a sequence that holds at every look at once.

The sequence is Waudby-Smith and Ramdas's betting method. Against each candidate mean, a gambler
stakes a fixed share of their wealth on every sample's being higher. If the candidate is true the
game is fair, so by Ville's inequality their wealth is unlikely ever to grow large. That needs only
the samples' range, and nothing of their shape.
"""

import math
from dataclasses import dataclass

from ...probability.intervals import mean_ci95


@dataclass
class SampleSums:
    """Whole-number samples, summed exactly so that their order cannot matter."""

    count: int = 0
    total: int = 0
    squares: int = 0
    least: int = 0
    most: int = 0
    """No sample lies outside these two."""

    def add(self, sample: int) -> None:
        self.extend(SampleSums(1, sample, sample * sample, sample, sample))

    def extend(self, other: "SampleSums") -> None:
        self.count += other.count
        self.total += other.total
        self.squares += other.squares
        self.least, self.most = min(self.least, other.least), max(self.most, other.most)

    @property
    def squared_deviations(self) -> float:
        """The sum of the squared distances from the mean."""
        return (self.count * self.squares - self.total**2) / self.count

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def ci95(self) -> float:
        """Half the width of the interval. Needs two samples."""
        return mean_ci95(self.count, self.squared_deviations)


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
