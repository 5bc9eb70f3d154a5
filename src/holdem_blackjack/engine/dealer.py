"""Where cards come from. The deck lives outside the hand, so no future card is ever stored."""

import random

from ..model.cards import DECK, Card
from .hand import Hand


class Dealer:
    """Draws each card uniformly from those not yet dealt, which is the same as shuffling.

    Without a seed it uses the operating system's secure generator.
    """

    def __init__(self, seed: int | str | None = None) -> None:
        # As text, because Random(-7) and Random(7) are the same generator.
        rng = random.SystemRandom() if seed is None else random.Random(str(seed))
        self._random_bits = rng.getrandbits

    def draw(self, hand: Hand) -> Card:
        """The next card for this hand."""
        dealt, decks = hand.dealt, hand.rules.decks
        size = len(DECK) * decks
        bits = size.bit_length()
        while True:
            # Pick any place in the shoe, and pick again if that copy of the card has gone.
            place = self._random_bits(bits)
            if place < size:
                card = DECK[place // decks]
                if card not in dealt or place % decks >= dealt.count(card):
                    return card
