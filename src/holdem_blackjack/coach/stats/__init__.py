"""A player's winnings, luck and tendencies, from hands as they saw them."""

from .summary import Stats, player_stats

__all__ = ["Stats", "player_stats"]
