"""A deck as a count of each rank. Suits never matter, and tens and faces are one rank."""

from collections.abc import Iterable

from ..engine.view import View
from ..model.cards import DECK, Card
from ..model.scores import least_pips

RANKS = 10
"""Rank r is worth r + 1 points: 0 is the ace, and 9 the tens and faces."""
CARDS_OF_RANK = [[card for card in DECK if card.points == rank + 1] for rank in range(RANKS)]

Deck = tuple[int, ...]
"""How many cards there are of each rank."""
CardOdds = tuple[float, ...]
"""The chance that the next card is of each rank."""


def full_deck(decks: int) -> Deck:
    return tuple([decks * len(cards) for cards in CARDS_OF_RANK])


def without(deck: Deck, *ranks: int) -> Deck:
    left = list(deck)
    for rank in ranks:
        left[rank] -= 1
    return tuple(left)


def ranks_of(cards: Iterable[Card | None]) -> list[int]:
    """Unknown cards are left out."""
    return [card.points - 1 for card in cards if card]


def unseen_deck(view: View) -> Deck:
    """The cards that the viewer has not seen, which include the others' hidden ones."""
    seen = ranks_of(card for player in view.players for card in player.cards)
    return without(full_deck(view.rules.decks), *seen)


def card_odds(deck: Deck) -> CardOdds:
    cards = sum(deck)
    return tuple([copies / cards for copies in deck])


def bust_on_a_hit(view: View) -> float:
    safe_ranks = 21 - least_pips(view.cards)
    return sum(card_odds(unseen_deck(view))[safe_ranks:])


INFINITE_DECK = card_odds(full_deck(1))
