"""The 95% confidence interval of a mean."""

import math
from collections.abc import Sequence
from statistics import fmean

NORMAL_975 = 1.959964
_SMALL_SAMPLE_975 = (12.7062, 4.3027, 3.1824, 2.7764, 2.5706)


def student_975(freedom: int) -> float:
    """The 97.5th percentile of Student's t, to within 0.01 (Fisher's expansion past the table)."""
    if freedom <= len(_SMALL_SAMPLE_975):
        return _SMALL_SAMPLE_975[freedom - 1]
    z = NORMAL_975
    return (
        z
        + (z**3 + z) / (4 * freedom)
        + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
        + (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * freedom**3)
    )


def mean_ci95(count: int, squared_deviations: float) -> float:
    """Half the width of Student's interval. Needs two samples.

    `squared_deviations` is the sum of the samples' squared distances from their mean.
    """
    return student_975(count - 1) * math.sqrt(squared_deviations / (count - 1) / count)


def ci95_of(samples: Sequence[float]) -> float:
    mean = fmean(samples)
    return mean_ci95(len(samples), sum((sample - mean) ** 2 for sample in samples))
