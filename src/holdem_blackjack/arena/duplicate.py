"""One deal, played once from every seat."""

from ..engine.dealer import make_rng
from ..engine.hand import Hand
from ..model.cards import DECK, Card
from ..model.rules import Rules
from ..model.scores import least_pips


class DuplicateDeal:
    """Sets aside for each player every card they could take, so hits never shift other hands.

    A pile ends where its hand would be bust or full. The cards a player leaves are simply never
    seen, so those in play fall exactly as they would from one shuffled deck.
    """

    def __init__(self, players: int, rules: Rules, seed: str) -> None:
        deck = list(DECK * rules.decks)
        make_rng(seed).shuffle(deck)
        self._piles: list[list[Card]] = [[] for _ in range(players)]
        for pile in self._piles:
            while len(pile) < rules.charlie and least_pips(pile) <= 21:
                pile.append(deck.pop())

    def draw(self, hand: Hand) -> Card:
        player = hand.dealing_to
        assert player is not None
        return self._piles[player][len(hand.cards[player])]
