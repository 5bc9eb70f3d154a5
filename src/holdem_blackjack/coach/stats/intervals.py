"""95% intervals, and when a figure starts to mean something."""

import math
from collections.abc import Sequence

from ...probability.intervals import NORMAL_975 as Z
from ...probability.intervals import ci95_of

WIDEST_RATE = 0.2
WIDEST_MEAN_BB = 1.0
FEWEST_HANDS = 30

RATE_RULE = f"its 95% interval is more than {100 * WIDEST_RATE:.0f} points wide"
MEAN_RULE = (
    f"it rests on under {FEWEST_HANDS} hands, or its 95% interval includes zero and is more than "
    f"{WIDEST_MEAN_BB:g} big blind wide"
)


def wilson(times: int, chances: int) -> tuple[float, float]:
    """The interval of a rate, which is all of 0 to 1 before the first chance."""
    if not chances:
        return 0.0, 1.0
    middle = (times + Z**2 / 2) / (chances + Z**2)
    half = Z * math.sqrt(times * (chances - times) / chances + Z**2 / 4) / (chances + Z**2)
    return max(middle - half, 0.0), min(middle + half, 1.0)


def ci95(samples: Sequence[float]) -> float | None:
    """Half the width of a mean's interval. A few hands can easily miss every large pot."""
    return None if len(samples) < FEWEST_HANDS else ci95_of(samples)


def is_meaningful_mean(mean: float, margin: float | None) -> bool:
    return margin is not None and (margin < abs(mean) or 2 * margin <= WIDEST_MEAN_BB)
