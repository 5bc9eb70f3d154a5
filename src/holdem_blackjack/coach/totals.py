"""A rival's likely totals, as the bars of a picture."""

from typing import Literal

from ..model.scores import CHARLIE_STRENGTH
from ..solver.advice import Totals

_GROUPS = {
    "Bust": range(-10, 0),
    "≤14": range(4, 15),
    **{str(total): range(total, total + 1) for total in range(15, 22)},
    "Charlie": range(CHARLIE_STRENGTH, CHARLIE_STRENGTH + 1),
}

Fate = Literal["loses", "ties", "wins", "mixed"]


def grouped(totals: Totals) -> dict[str, float]:
    return {name: sum(totals.get(s, 0.0) for s in group) for name, group in _GROUPS.items()}


def fate_of(name: str, totals: Totals, own_strength: int) -> Fate:
    """Of that group of totals, against this player's hand."""
    group = [strength for strength in _GROUPS[name] if totals.get(strength)] or _GROUPS[name]
    if group[0] <= own_strength <= group[-1]:
        return "ties" if len(group) == 1 else "mixed"
    return "wins" if group[0] > own_strength else "loses"
