"""The exact chances of a hand, as `hbj odds` reads and reports them."""

from .report import exact_odds

__all__ = ["exact_odds"]
