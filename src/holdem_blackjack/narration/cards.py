"""Cards and totals as people read them."""

from functools import cache

from ..model.cards import SUIT_SIGNS, UNSEEN, Card
from ..model.scores import Score


@cache
def card_face(card: Card | None, signs: bool = True) -> str:
    """A card as it is printed on the card: 10♥, or 10h where signs cannot be shown."""
    if card is None:
        return UNSEEN
    return card.rank.replace("T", "10") + (SUIT_SIGNS[card.suit] if signs else card.suit)


def final_total(result: Score) -> str:
    """A finished hand, for which soft and hard no longer matter."""
    return str(result) if result.bust or result.charlie else str(result.total)
