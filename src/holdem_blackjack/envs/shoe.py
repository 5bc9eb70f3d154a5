"""A shoe as counts by points, for games in which chance is a player with ten actions."""

from ..engine.hand import Hand
from ..model.cards import Card
from ..model.errors import SettingsError
from ..model.text import quoted
from ..probability.deck import CARDS_OF_RANK, Deck, card_odds, full_deck, ranks_of, without

FACES = "A23456789T"
"""A letter for each number of points. T stands for every card that counts ten."""


class Shoe:
    def __init__(self, faces: str, decks: int, players: int) -> None:
        """`faces` lists the cards of a reduced shoe, such as "777TTTT"; "full" has them all."""
        self._copies = full_deck(decks)
        if faces != "full":
            self._reduce_to(faces, players)

    def chances(self, hand: Hand) -> list[tuple[int, float]]:
        """For each face that is left, its index and the chance that it comes next."""
        return [(face, chance) for face, chance in enumerate(card_odds(self._left(hand))) if chance]

    def card(self, hand: Hand, face: int) -> Card | None:
        """Some card of that face which has yet to be dealt, if there is one."""
        if not 0 <= face < len(FACES) or not (left := self._left(hand)[face]):
            return None
        return CARDS_OF_RANK[face][left % len(CARDS_OF_RANK[face])]

    def _left(self, hand: Hand) -> Deck:
        return without(self._copies, *ranks_of(card for cards in hand.cards for card in cards))

    def _reduce_to(self, faces: str, players: int) -> None:
        if not faces or set(faces) - set(FACES):
            raise _bad_deck(faces, f'must be "full", or cards written with {FACES}')
        copies = tuple(map(faces.count, FACES))
        for face, wanted, there in zip(FACES, copies, self._copies, strict=True):
            if wanted > there:
                raise _bad_deck(faces, f"has {wanted} of {face}, but the shoe has {there}")
        pips = [FACES.index(face) + 1 for face in faces]
        # Whoever wants a card holds at most 21 pips, and each of the others one card more.
        if sum(pips) <= (most_held := 21 + (players - 1) * (21 + max(pips))):
            raise _bad_deck(faces, f"could run out: its points must sum to more than {most_held}")
        self._copies = copies


def _bad_deck(faces: str, fault: str) -> SettingsError:
    return SettingsError("bad_setting", f"deck {quoted(faces)} {fault}")
