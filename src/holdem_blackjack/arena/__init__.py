"""Matches between bots, on duplicate deals."""

from .match import Match, Result, run_match

__all__ = ["Match", "Result", "run_match"]
