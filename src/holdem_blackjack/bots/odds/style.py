"""Ways to lean away from the way that `odds` plays."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    """The defaults lean nowhere."""

    early_optimism: float = 1.0
    """Multiplies what a hand seems worth when it has to pay to reach the draw."""
    late_optimism: float = 1.0
    """The same in round 3."""
    early_restraint: float = 0.0
    """The further edge, in fair shares of the pot, that it wants for a raise before the draw."""
    wild_bets: float = 0.0
    """How often it opens the betting with a poor hand, however many rivals it has."""
    bluffs: float = 1.0
    """Multiplies how often it stands on a stiff hand, and how often it bets a lost one."""


EVEN = Style()
TIGHT = Style(early_optimism=0.6, late_optimism=0.85, early_restraint=0.1, bluffs=0.3)
LOOSE = Style(early_optimism=2.2, late_optimism=1.4, early_restraint=-0.1)
BLUFFER = Style(wild_bets=0.3, bluffs=4.0)
