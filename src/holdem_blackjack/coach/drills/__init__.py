"""Spots to practise: a player's own mistakes, and fresh ones from `expert`'s play."""

from .kinds import THEMES, DrillKind, Theme, mistake_as_drill, theme_of
from .search import new_drill

__all__ = ["THEMES", "DrillKind", "Theme", "mistake_as_drill", "new_drill", "theme_of"]
