"""The coach: reviews, odds and statistics."""

from .reviewing import review
from .verdicts import Verdict

__all__ = ["Verdict", "review"]
