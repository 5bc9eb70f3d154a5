"""Matches between bots, with as little luck in them as can be."""

from .match import run_match
from .plotting import plot
from .results import Match, Pair, Result

__all__ = ["Match", "Pair", "Result", "plot", "run_match"]
