"""What a hand of cards is worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from .cards import UNSEEN, Card, parse_cards

CHARLIE_STRENGTH = 22


@dataclass(frozen=True, slots=True)
class Score:
    total: int
    """With an ace counted as 11 where that does not bust."""
    soft: bool
    """Whether an ace is counted as 11."""
    charlie: bool
    strength: int
    """The higher wins and equals tie: 22 for a Charlie, the total, or below 0 for a bust."""

    @property
    def bust(self) -> bool:
        return self.total > 21

    def __str__(self) -> str:
        if self.charlie:
            return "Charlie"
        if self.bust:
            return f"bust {self.total}"
        return f"{'soft' if self.soft else 'hard'} {self.total}"


def score(cards: Sequence[Card | str] | str, charlie: int = 7) -> Score:
    """Score a hand, where `charlie` is the number of cards in a Charlie."""
    if isinstance(cards, str):
        cards = [card or UNSEEN for card in parse_cards(cards)]
    points = [(card if isinstance(card, Card) else Card(card)).points for card in cards]
    return score_points(sum(points), 1 in points, len(points) >= charlie)


@cache
def score_points(pips: int, has_ace: bool, is_full: bool) -> Score:
    """Score a hand from its pips (aces as 1), and whether it has as many cards as a Charlie."""
    if pips > 21:
        return Score(pips, soft=False, charlie=False, strength=21 - pips)
    soft = has_ace and pips <= 11
    total = pips + 10 if soft else pips
    return Score(total, soft, is_full, strength=CHARLIE_STRENGTH if is_full else total)


def least_pips(cards: Sequence[Card | None]) -> int:
    """The lowest total these cards can have: every ace, and every unknown card, counts 1."""
    pips = 0
    for card in cards:
        pips += card.points if card else 1
    return pips
