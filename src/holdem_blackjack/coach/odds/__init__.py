"""The exact chances of a hand, by counting every way that the cards can fall."""

from .report import exact_odds

__all__ = ["exact_odds"]
