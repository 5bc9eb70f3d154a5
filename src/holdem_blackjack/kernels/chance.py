"""Each table's own random number generator, so that results do not depend on threads."""

import numpy as np

from .compiling import inlined
from .table import TEN, Table

# The constants of SplitMix64.
_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)

# For each place in the largest shoe: its card's points, and how many earlier places share them.
_POINTS = np.minimum(np.arange(8 * 52) % 13 + 1, TEN)
_COPIES = np.array([np.sum(_POINTS[:place] == points) for place, points in enumerate(_POINTS)])


@inlined
def uniform(table: Table) -> float:
    """At least 0, and less than 1."""
    table.rng_state += _STEP
    bits = table.rng_state
    bits = (bits ^ bits >> np.uint64(30)) * _FIRST_MIX
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND_MIX
    return float(np.int64((bits ^ bits >> np.uint64(31)) >> np.uint64(11))) * 2.0**-53


@inlined
def below(table: Table, limit: int) -> int:
    # Drawn one ahead, so that the branch which follows need not wait for the mixing.
    uniform_draw = table.next_random
    table.next_random = uniform(table)
    return int(uniform_draw * limit)


@inlined
def draw_card(table: Table) -> int:
    """The points of a card from those not yet dealt: pick any place, and again if it is empty."""
    while True:
        place = below(table, 52 * table.decks)
        points: int = _POINTS[np.uint64(place)]
        if _COPIES[np.uint64(place)] >= table.gone[np.uint64(points)]:
            return points
