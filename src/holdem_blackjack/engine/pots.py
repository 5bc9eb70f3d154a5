"""The main pot, the side pots, and how each is shared."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Pot:
    chips: int
    eligible: tuple[int, ...]


def form_pots(contributions: Sequence[int], live: tuple[int, ...]) -> list[Pot]:
    """Divide matched chips into pots, the main pot first.

    Live players' totals differ only where one is all-in, so each distinct total closes a pot.
    """
    levels = sorted({contributions[player] for player in live})
    pots = []
    taken = 0
    for level in levels:
        if level == levels[-1]:
            up_to_level = sum(contributions)
        else:
            up_to_level = sum(min(chips, level) for chips in contributions)
        if up_to_level > taken:
            eligible = tuple([player for player in live if contributions[player] >= level])
            pots.append(Pot(up_to_level - taken, eligible))
        taken = up_to_level
    return pots


def split(chips: int, winners: int) -> tuple[int, ...]:
    """Equal shares, with the odd chips going one each to the first winners."""
    share, odd = divmod(chips, winners)
    return (share + 1,) * odd + (share,) * (winners - odd)
