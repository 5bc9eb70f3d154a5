"""A club's seasons. Their games are rows of their own."""

from dataclasses import dataclass

from ...protocol.clubs.seasons import Formula
from ...protocol.views import RoomKind

MAX_SEASONS = 200
MAX_GAMES = 2000
"""In one season."""
MAX_AMENDMENTS = 100
"""Of one game."""


@dataclass(frozen=True)
class Scoring:
    formula: Formula = "linear"
    best: int | None = None
    """How many of each member's tournaments count. None for all."""


@dataclass(frozen=True)
class Title:
    member: str
    kind: RoomKind
    total: int
    """Hundredths of a point, or of a big blind."""


@dataclass(frozen=True)
class Season:
    number: int = 1
    name: str = "Season 1"
    scoring: Scoring = Scoring()
    closed_at: float | None = None
    """Only the last season is open."""
    titles: tuple[Title, ...] = ()
    """Given when it was closed."""
