"""Means with their 95% intervals."""

import math
from dataclasses import dataclass

_NORMAL_975 = 1.959964
_SMALL_SAMPLE_975 = (12.7062, 4.3027, 3.1824, 2.7764, 2.5706)


def student_975(freedom: int) -> float:
    """The 97.5th percentile of Student's t, to within 0.01 (Fisher's expansion past the table)."""
    if freedom <= len(_SMALL_SAMPLE_975):
        return _SMALL_SAMPLE_975[freedom - 1]
    z = _NORMAL_975
    return (
        z
        + (z**3 + z) / (4 * freedom)
        + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
        + (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * freedom**3)
    )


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
        n = self.count
        return student_975(n - 1) * math.sqrt(self.squared_deviations / (n - 1) / n)
