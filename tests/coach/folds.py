"""Short hands whose grades do not hang on a close choice."""

from holdem_blackjack.records import HandRecord
from tests.helpers import play


def folds(cards, seats=3, first=1, **extra):
    """A numbered hand for each card. With an ace, the button folds it, which is a mistake.

    With any other card, everyone folds to the big blind, who has no decision.
    """
    records = []
    for number, card in enumerate(cards.split(), first):
        player = seats - 1 if card.startswith("A") else 1
        piles = [card if seat == player else "??" for seat in range(seats)]
        view = play(", ".join(["f"] * (seats - 1)), piles).view(player)
        records.append(HandRecord.of(view, extra={"hand": number, **extra}))
    return records
