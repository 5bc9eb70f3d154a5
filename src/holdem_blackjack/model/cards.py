"""The 52 cards and the ways people write them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NoReturn

from .errors import NotationError
from .text import quoted

RANKS = "A23456789TJQK"
SUIT_SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
UNSEEN = "??"

# Phones put a variation selector after a suit sign.
_TYPED_SUITS = str.maketrans("♣♦♥♠♧♢♡♤", "cdhscdhs", "\ufe0e\ufe0f")
_ONE_CARD = re.compile(r"10[^\s,]?|[^\s,]{1,2}")


class Card(str):
    """A card, which is also its own canonical text: `Card("10♥") == "Th"`."""

    rank: str
    suit: str
    points: int
    """2 to 10, and 1 for an ace."""
    _bit: int
    """This card's own bit, for sets of cards kept as integers."""

    def __new__(cls, text: str) -> Card:
        if isinstance(text, str):
            typed = text.strip().translate(_TYPED_SUITS).replace("10", "T")
            if card := _BY_TEXT.get(typed.capitalize()):
                return card
        raise NotationError(
            "bad_card",
            f"{quoted(text)} is not a card: write a rank (A, 2 to 10, J, Q, K) "
            'and a suit (c, d, h, s), such as "As" or "10h"',
        )

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (str(self),)


def _make(rank: str, suit: str) -> Card:
    card = str.__new__(Card, rank + suit)
    order = RANKS.index(rank)
    bit = 1 << order + len(RANKS) * list(SUIT_SIGNS).index(suit)
    vars(card).update(rank=rank, suit=suit, points=min(order + 1, 10), _bit=bit)
    return card


DECK = tuple(_make(rank, suit) for suit in SUIT_SIGNS for rank in RANKS)
_BY_TEXT = {str(card): card for card in DECK}


def parse_cards(text: str) -> tuple[Card | None, ...]:
    """Read cards written together or apart. `??`, a card not seen, becomes None."""
    words = _ONE_CARD.findall(text.translate(_TYPED_SUITS))
    return tuple(None if word == UNSEEN else Card(word) for word in words)


def write_cards(cards: Iterable[Card | None]) -> str:
    return "".join(card or UNSEEN for card in cards)
