"""The coach: reviews, odds and statistics."""

from .explorer import explore
from .odds import exact_odds
from .reviewing import review
from .stats import Stats, player_stats
from .verdicts import Verdict

__all__ = ["Stats", "Verdict", "exact_odds", "explore", "player_stats", "review"]
