"""Card arithmetic: what can still come, and what each final hand would win.

Each card to come is drawn afresh from the unseen ones, which ignores a little card removal and
keeps the work to a few hundred steps.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from ...engine.view import View
from ...model.scores import CHARLIE_STRENGTH, score_points

_WORST_STRENGTH = -10  # Hitting 21 and getting a ten.
PLACES = CHARLIE_STRENGTH - _WORST_STRENGTH + 1

ByPlace = Sequence[float]
"""A number for each final hand, from the worst bust up to a Charlie."""
CardOdds = tuple[tuple[int, float], ...]
"""Each card value, an ace as 1, with its chance."""


@cache
def place_of(pips: int, has_ace: bool, is_full: bool) -> int:
    return score_points(pips, has_ace, is_full).strength - _WORST_STRENGTH


def unseen_odds(view: View) -> CardOdds:
    """The chance of each value among the cards that this player has not seen."""
    counts = {points: view.rules.decks * (16 if points == 10 else 4) for points in range(1, 11)}
    for player in view.players:
        for card in player.cards:
            if card:
                counts[card.points] -= 1
    unseen = sum(counts.values())
    return tuple((points, count / unseen) for points, count in counts.items() if count)


def normalised(weights: Iterable[float]) -> tuple[float, ...]:
    weights = tuple(weights)
    total = sum(weights)
    return tuple(weight / total for weight in weights) if total else (1 / PLACES,) * PLACES


def shares_against(rivals: Iterable[ByPlace]) -> list[float]:
    """The share of a pot that each final hand can expect against all these ranges at once."""
    shares = [1.0] * PLACES
    for rival in rivals:
        worse = 0.0
        for place, chance in enumerate(rival):
            shares[place] *= worse + chance / 2
            worse += chance
    return shares


class DrawPlan:
    """The best that a hand can do in the draw, given what each final hand is worth."""

    def __init__(self, worth: ByPlace, odds: CardOdds, charlie: int) -> None:
        self._worth, self._odds, self._charlie = worth, odds, charlie
        self._known: dict[tuple[int, bool, int], float] = {}

    def standing(self, pips: int, has_ace: bool, cards: int) -> float:
        return self._worth[place_of(pips, has_ace, cards >= self._charlie)]

    def hitting(self, pips: int, has_ace: bool, cards: int) -> float:
        return sum(
            [
                chance * self.best(pips + points, has_ace or points == 1, cards + 1)
                for points, chance in self._odds
            ]
        )

    def best(self, pips: int, has_ace: bool, cards: int) -> float:
        if pips > 21:
            return self._worth[place_of(pips, False, False)]
        key = (pips, has_ace and pips <= 11, cards)
        if (value := self._known.get(key)) is None:
            if cards < 2:
                value = self.hitting(*key)
            elif cards >= self._charlie:
                value = self.standing(*key)
            else:
                value = max(self.standing(*key), self.hitting(*key))
            self._known[key] = value
        return value


def ramp(value: float, low: float, high: float) -> float:
    """0 up to `low`, 1 from `high`, and a straight line between."""
    return 0.0 if value <= low else 1.0 if value >= high else (value - low) / (high - low)
