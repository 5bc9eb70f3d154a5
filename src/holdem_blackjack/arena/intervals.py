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
class Tally:
    """Whole-number samples, summed exactly so that their order cannot matter."""

    count: int = 0
    total: int = 0
    squares: int = 0

    def add(self, sample: int) -> None:
        self.count += 1
        self.total += sample
        self.squares += sample * sample

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def ci95(self) -> float:
        """Half the width of the interval. Needs two samples."""
        n = self.count
        variance = (n * self.squares - self.total**2) / (n * (n - 1))
        return student_975(n - 1) * math.sqrt(variance / n)
