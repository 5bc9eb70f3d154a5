"""How often `expert` shows each tendency against itself, from scripts/expert_rates.py."""

import json
import math
from collections import Counter
from functools import cache
from pathlib import Path

from .intervals import wilson

SHIPPED = Path(__file__).with_name("expert_rates.json")


@cache
def _counts() -> dict[str, dict[str, list[int]]]:
    """By the number of players, and then by tendency: the times and the chances."""
    counts: dict[str, dict[str, list[int]]] = json.loads(SHIPPED.read_text())
    return counts


def expert_rate(tendency: str, sizes: Counter[int]) -> tuple[float, float]:
    """The rate over this mix of table sizes, and half the width of its interval."""
    rate, margins = 0.0, []
    for players, count in sizes.items():
        times, chances = _counts()[str(players)][tendency]
        weight, (low, high) = count / sizes.total(), wilson(times, chances)
        rate += weight * times / chances
        margins.append(weight * (high - low) / 2)
    return rate, math.hypot(*margins)
