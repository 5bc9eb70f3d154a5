"""A hand's expected share of a pot, against rivals whose hands are independent of one another."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, count
from operator import truediv
from typing import Any

from .drawing import STRENGTHS, ByStrength


def share_of_pot(rivals: Iterable[tuple[Any, Any]]) -> Any:
    """From each rival's chance of a weaker hand, and of an equal one. Equal hands split evenly.

    The chances may be floats, fractions or NumPy arrays, and the share is of the same type.
    """
    # The chance that no rival so far is stronger, by how many of them tie.
    by_ties = [1]
    for weaker, equal in rivals:
        so_far, by_ties, one_more = by_ties, [], 0
        for chance in so_far:
            by_ties.append(chance * weaker + one_more)
            one_more = chance * equal
        by_ties.append(one_more)
    return sum(map(truediv, by_ties, count(1)))


def weaker_and_equal(chances: Sequence[float]) -> list[tuple[float, float]]:
    """What `share_of_pot` needs of one rival, for each strength from the worst up."""
    return list(zip(accumulate(chances, initial=0.0), chances, strict=False))


def shares_by_strength(rivals: Iterable[ByStrength]) -> ByStrength:
    """From each rival's chance of each strength."""
    return _shares(*map(tuple, rivals))


@lru_cache(maxsize=256)
def _shares(*rivals: ByStrength) -> ByStrength:
    by_strength = zip(*map(weaker_and_equal, rivals), strict=True)
    return tuple(map(share_of_pot, by_strength)) or (1.0,) * len(STRENGTHS)
