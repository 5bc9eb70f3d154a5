"""The coach: reviews, odds and statistics."""

from .reviewing import review
from .stats import Stats, player_stats
from .verdicts import Verdict

__all__ = ["Stats", "Verdict", "player_stats", "review"]
