"""What each person earns from one game."""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ...protocol.clubs.seasons import Formula
from .games import HUNDREDTHS, Game, Result, one_for_each, ranks

MIN_PEOPLE = 2
"""With fewer, a game earns nothing, since it was played against bots alone."""

_TOP_TEN = (25, 18, 15, 12, 10, 8, 6, 4, 2, 1)
FORMULAS: dict[Formula, Callable[[int, int], float]] = {
    "linear": lambda place, field: field - place + 1,
    "square_root": lambda place, field: 10 * math.sqrt(field / place),
    "logarithmic": lambda place, field: 10 * math.log((field + 1) / place),
    "top_ten": lambda place, field: _TOP_TEN[place - 1] if place <= len(_TOP_TEN) else 0,
}

Merges = Mapping[str, str]
"""For each member who was merged into another, the member that they now are."""


@dataclass(frozen=True, slots=True)
class Score:
    member: str | None
    result: Result
    place: int
    """Among the people. In a cash game, by net big blinds."""
    is_tied: bool
    earned: int
    """Hundredths of a point, or in a cash game of a big blind."""

    @property
    def is_win(self) -> bool:
        """Nobody wins a cash game by losing least."""
        return self.place == 1 and self.earned > 0


def points_for(formula: Formula, place: int, tied: int, field: int) -> int:
    """Those who tie share the points of the places that they cover."""
    covered = (FORMULAS[formula](each, field) for each in range(place, place + tied))
    return round(HUNDREDTHS * sum(covered) / tied)


def scores(game: Game, formula: Formula, merges: Merges) -> list[Score]:
    """One for each person, the best first. Bots take no place, and are not in the field."""
    people = one_for_each(
        (merges.get(result.member, result.member) if result.member else line, result)
        for line, result in enumerate(game.results)
        if not result.is_bot
    )
    if len(people) < MIN_PEOPLE:
        return []
    is_cash = game.kind == "cash"
    places = ranks([-r.net_bb if is_cash else r.place or 0 for r in people.values()])
    tied, found = Counter(places), []
    points = {} if is_cash else {p: points_for(formula, p, n, len(people)) for p, n in tied.items()}
    for (key, result), place in zip(people.items(), places, strict=True):
        member = key if isinstance(key, str) else None
        earned = result.net_bb if is_cash else points[place]
        found.append(Score(member, result, place, tied[place] > 1, earned))
    return sorted(found, key=lambda score: score.place)
