"""A shoe as counts by points, for games in which chance is a player with ten actions."""

from ..engine.hand import Hand
from ..model.cards import Card
from ..model.errors import bad_setting
from ..model.text import quoted
from ..probability.deck import CARDS_OF_RANK, Deck, card_odds, full_deck, ranks_of, without

FACES = "A23456789T"
"""A letter for each number of points. T stands for every card that counts ten."""


class Shoe:
    def __init__(self, faces: str, decks: int, players: int) -> None:
        """`faces` lists the cards of a reduced shoe, such as "777TTTT"; "full" has them all."""
        full = full_deck(decks)
        self.copies = full if faces == "full" else _reduced(full, faces, players)

    def chances(self, hand: Hand) -> list[tuple[int, float]]:
        """For each face that is left, its index and the chance that it comes next."""
        return [(face, chance) for face, chance in enumerate(card_odds(self._left(hand))) if chance]

    def card(self, hand: Hand, face: int) -> Card | None:
        """Some card of that face which has yet to be dealt, if there is one."""
        if not 0 <= face < len(FACES) or not (left := self._left(hand)[face]):
            return None
        return CARDS_OF_RANK[face][left % len(CARDS_OF_RANK[face])]

    def _left(self, hand: Hand) -> Deck:
        return without(self.copies, *ranks_of(card for cards in hand.cards for card in cards))


def _reduced(full: Deck, faces: str, players: int) -> Deck:
    deck = f"deck {quoted(faces)}"
    if not faces or set(faces) - set(FACES):
        raise bad_setting(f'{deck} must be "full", or cards written with {FACES}')
    copies = tuple(map(faces.count, FACES))
    for face, wanted, there in zip(FACES, copies, full, strict=True):
        if wanted > there:
            raise bad_setting(f"{deck} has {wanted} of {face}, but the shoe has {there}")
    pips = [FACES.index(face) + 1 for face in faces]
    # Whoever wants a card holds at most 21 pips, and each of the others one card more.
    if sum(pips) <= (most_held := 21 + (players - 1) * (21 + max(pips))):
        raise bad_setting(f"{deck} could run out: its points must sum to more than {most_held}")
    return copies
