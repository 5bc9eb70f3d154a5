"""What hands are worth, and who takes each pot."""

from ..model.scores import CHARLIE_STRENGTH
from .betting import first_from
from .compiling import merged
from .table import Table

_NOBODY = -100


@merged
def strength(table: Table, player: int) -> int:
    """As `Score.strength`: 22 for a Charlie, the total, or below 0 for a bust."""
    pips: int = table.pips[player]
    if pips > 21:
        return 21 - pips
    if table.held[player] >= table.charlie:
        return CHARLIE_STRENGTH
    return pips + 10 if table.aces >> player & 1 and pips <= 11 else pips


@merged
def award_pots(table: Table) -> None:
    """Live players' totals differ only where one is all-in, so each distinct total closes a pot."""
    eligible, taken = table.live, 0
    if not eligible & eligible - 1:
        for player in range(table.players):
            taken += table.paid[player]
        table.stacks[first_from(eligible, 0)] += taken
        return
    while eligible:
        level = table.paid[first_from(eligible, 0)]
        best, winners, ties = _NOBODY, 0, 0
        waiting = eligible
        while waiting:
            player = first_from(waiting, 0)
            waiting &= waiting - 1
            level = min(level, table.paid[player])
            hand = strength(table, player)
            if hand > best:
                best, winners, ties = hand, 0, 0
            if hand == best:
                winners |= 1 << player
                ties += 1
        up_to_level = everything = 0
        for player in range(table.players):
            up_to_level += min(table.paid[player], level)
            everything += table.paid[player]
            eligible &= ~((table.paid[player] <= level) << player)
        chips = (up_to_level if eligible else everything) - taken
        taken = up_to_level
        for place in range(ties):
            table.stacks[first_from(winners, 0)] += chips // ties + (place < chips % ties)
            winners &= winners - 1
