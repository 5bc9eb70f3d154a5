"""Events as sentences."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..model.cards import SUIT_SIGNS, Card
from ..model.events import UP_CARD, Acted, Awarded, Dealt, Event, Posted, Returned, Showed
from ..model.rules import Rules
from ..model.scores import Score, score
from ..model.text import listed

Cards = Sequence[Sequence[Card | None]]
"""Each player's cards as the listener knows them."""

_COUNT_WORDS = {5: "five", 6: "six", 7: "seven"}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def card_face(card: Card | None) -> str:
    """A card as it is printed on the card: 10♥."""
    return card.rank.replace("T", "10") + SUIT_SIGNS[card.suit] if card else "??"


@dataclass(frozen=True)
class Narrator:
    names: Sequence[str]
    rules: Rules
    listener: int | None = None
    """The player to address as "you"."""
    face: Callable[[Card | None], str] = card_face

    def tell(self, event: Event, cards: Cards) -> str | None:
        """One sentence, or None for an event that needs none. Awards are told by `verdicts`."""
        match event:
            case Posted(player, stake, chips, all_in) if stake != "ante" or all_in:
                return self._did(player, "post", f"the {stake}, {chips}", all_in)
            case Dealt(player, index):
                return self._dealt(player, index, cards[player])
            case Acted(player, verb, chips, to, all_in):
                amount = {"call": f"{chips}", "bet": f"{to}", "raise": f"to {to}"}.get(verb, "")
                return self._did(player, verb, amount, all_in)
            case Returned(player, chips):
                return self._did(player, "take", f"back {chips} that nobody matched")
            case Showed(player, shown):
                faces = " ".join(map(self.face, shown))
                return self._did(player, "show", f"{faces}: {final(self._score(shown))}")
        return None

    def verdicts(self, history: Sequence[Event]) -> list[str]:
        """For each pot awarded, who won it and why."""
        awards = [event for event in history if isinstance(event, Awarded)]
        shown = {e.player: self._score(e.cards) for e in history if isinstance(e, Showed)}
        sentences = []
        for award in awards:
            pot = str(sum(award.shares))
            if len(awards) > 1:
                pot = f"the {pot_name(award.pot, len(awards))} of {pot}"
            if len(award.winners) == 1:
                won = f"{self._subject(award.winners[0], 'win')} {pot}"
            else:
                names = [self.names[p] for p in award.winners if p != self.listener]
                you = ["You"] if self.listener in award.winners else []
                won = f"{listed(you + names)} split {pot}"
            sentences.append(f"{won} ({self._why(award, shown)}).")
        return sentences

    def _why(self, award: Awarded, shown: dict[int, Score]) -> str:
        if len(award.eligible) == 1:
            return "everyone else folded" if award.pot == 0 else "nobody else is left in it"
        best = shown[award.winners[0]]
        if len(award.winners) > 1:
            if best.charlie:
                return "all Charlies tie"
            everyone = "both" if len(award.winners) == 2 else "all"
            return f"{everyone} {'bust with' if best.bust else 'have'} {best.total}"
        rivals = [shown[player] for player in award.eligible if player not in award.winners]
        rival = max(rivals, key=lambda rival: rival.strength)
        if best.charlie:
            return f"a {_COUNT_WORDS[self.rules.charlie]}-card Charlie beats {rival.total}"
        beats = f"{best.total} beats {rival.total}"
        if best.bust:
            return f"{beats}: {'both' if len(rivals) == 1 else 'all'} bust"
        return f"{beats}: a bust loses to any other hand" if rival.bust else beats

    def _dealt(self, player: int, index: int, cards: Sequence[Card | None]) -> str | None:
        card = cards[index]
        if card is None:
            return None
        how = {0: " face down", UP_CARD: " face up"}.get(index, "")
        known = [held for held in cards[: index + 1] if held]
        total = f": {self._score(known)}" if index and len(known) > index else ""
        return self._did(player, "get", f"{self.face(card)}{how}{total}")

    def _score(self, cards: Sequence[Card]) -> Score:
        return score(cards, self.rules.charlie)

    def _subject(self, player: int, verb: str) -> str:
        return f"You {verb}" if player == self.listener else f"{self.names[player]} {verb}s"

    def _did(self, player: int, verb: str, what: str, all_in: bool = False) -> str:
        sentence = f"{self._subject(player, verb)} {what}".rstrip()
        return f"{sentence}, all-in." if all_in else f"{sentence}."


def final(result: Score) -> str:
    """A finished hand, for which soft and hard no longer matter."""
    return str(result) if result.bust or result.charlie else str(result.total)


def pot_name(index: int, pots: int) -> str:
    if index == 0:
        return "main pot"
    return "side pot" if pots == 2 else f"{_ORDINALS[index - 1]} side pot"
