"""Where cards come from. The deck lives outside the hand, so no future card is ever stored."""

import random

from ..model.cards import DECK, Card
from .hand import Hand


def make_rng(seed: int | str | None) -> random.Random:
    # As text, because Random(-7) and Random(7) are the same generator.
    return random.SystemRandom() if seed is None else random.Random(str(seed))


def subseed(seed: int | str | None, purpose: str) -> str | None:
    """The seed of a separate stream, so that one use of chance does not disturb another."""
    return None if seed is None else f"{seed}/{purpose}"


class Dealer:
    """Draws each card uniformly from those not yet dealt, which is the same as shuffling.

    Without a seed it uses the operating system's secure generator.
    """

    def __init__(self, seed: int | str | None = None) -> None:
        self._rng = make_rng(seed)

    def draw(self, hand: Hand) -> Card:
        """The next card for this hand."""
        state = hand._state
        decks = state.rules.decks
        size = len(DECK) * decks
        bits = size.bit_length()
        while True:
            # Pick any place in the shoe, and pick again if that copy of the card has gone.
            place = self._rng.getrandbits(bits)
            if place < size:
                card = DECK[place // decks]
                gone = state.copies_dealt(card) if state.dealt_bits & card._bit else 0
                if place % decks >= gone:
                    return card
