"""Cards as people type them when suits do not matter: "A 6", "a6", "10,6", "As 6h"."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ...model.amounts import read_amount
from ...model.cards import Card
from ...model.errors import NotationError
from ...model.text import counted, quoted
from ...probability.deck import Deck, full_deck, without

_WORD = re.compile(r"[^\s,;+/-]+")
_CARD = re.compile(r"(10|[2-9ATJQK])([cdhs♣♦♥♠♧♢♡♤][\ufe0e\ufe0f]?)?", re.IGNORECASE | re.ASCII)


class TypedCard(NamedTuple):
    name: str
    """Its rank, with a ten as "10"."""
    points: int
    suited: Card | None


def read_cards(text: str) -> list[TypedCard]:
    cards = []
    for word in _WORD.findall(text):
        if _CARD.sub("", word):
            raise NotationError(
                "bad_card",
                f"{quoted(word)} is not a card: write each one as A, 2 to 10, J, Q or K, "
                'such as "A 6"',
            )
        for rank, suit in _CARD.findall(word):
            card = Card(rank + (suit or "s"))
            cards.append(
                TypedCard(card.rank.replace("T", "10"), card.points, card if suit else None)
            )
    return cards


def read_hits(name: str, texts: Iterable[str]) -> list[int | None]:
    """How many cards each opponent drew, as in "1,0,?". The last is not known."""
    parts = (part.strip() for text in texts for part in text.split(","))
    return [None if part == "?" else read_amount(name, part) for part in parts]


def rank_names(ranks: Iterable[int]) -> str:
    """Such as "A 6 10"."""
    return " ".join(str(rank + 1) if rank else "A" for rank in ranks)


def shoe_without(cards: Iterable[TypedCard], decks: int) -> Deck:
    """What is left. It refuses cards that the shoe does not hold."""
    left = full_deck(decks)
    copies, shoe = Counter[Card | None](), f"with {counted(decks, 'deck')}"
    for card in cards:
        left = without(left, card.points - 1)
        copies[card.suited] += 1
        if card.suited and copies[card.suited] > decks:
            raise NotationError("bad_card", f"{card.suited} cannot come up that often {shoe}")
        if min(left) < 0:
            name = "aces" if card.points == 1 else f"{card.name}s"
            raise NotationError("bad_card", f"there are only {4 * decks} {name} {shoe}")
    return left
