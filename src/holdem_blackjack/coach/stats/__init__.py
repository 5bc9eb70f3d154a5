"""A player's winnings, luck and habits, from hands as they saw them."""

from .summary import Stats, player_stats

__all__ = ["Stats", "player_stats"]
