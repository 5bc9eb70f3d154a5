"""A hand's events as lines of text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from ..model.cards import Card
from ..model.events import (
    UP_CARD,
    Acted,
    Awarded,
    Dealt,
    Event,
    Phase,
    PhaseBegan,
    Posted,
    Returned,
    Showed,
    Verb,
)
from ..model.rules import Rules
from ..model.scores import score
from ..model.text import amount
from .cards import card_face, final_total
from .pot_results import verdicts

Cards = Sequence[Sequence[Card | None]]
"""Each player's cards, as far as the listener knows them."""


class StoryLine(NamedTuple):
    kind: Literal["heading", "event", "verdict"]
    text: str


@dataclass(slots=True)
class Narrator:
    names: Sequence[str]
    rules: Rules
    listener: int | None = None
    """The player to address as "you"."""
    signs: bool = True
    """Whether suits can be shown as signs."""

    def tell(self, history: Sequence[Event], cards: Cards, start: int = 0) -> Iterator[StoryLine]:
        """Tell the events from `start` on."""
        told = start
        for kind, run in groupby(history[start:], key=type):
            events = list(run)
            told += len(events)
            if kind is Awarded:
                for verdict in verdicts(history, self.rules, self.names, self.listener):
                    yield StoryLine("verdict", verdict)
                continue
            if kind is Dealt:
                yield from self._opening_cards(events, cards)
                events = [e for e in events if isinstance(e, Dealt) and e.index > UP_CARD]
            for event in events:
                if isinstance(event, PhaseBegan):
                    pot = amount(_pot_after(history[:told]))
                    yield StoryLine("heading", f"{phase_title(event.phase)}, pot {pot}")
                elif sentence := self._sentence(event, cards):
                    yield StoryLine("event", sentence)

    def _opening_cards(self, events: list[Event], cards: Cards) -> Iterator[StoryLine]:
        """A whole round of dealing takes one line."""
        for index, how in enumerate(("Face down", "Face up")):
            dealt = [e.player for e in events if isinstance(e, Dealt) and e.index == index]
            if seen := [
                f"{self._name(player)} {card_face(cards[player][index], self.signs)}"
                for player in dealt
                if cards[player][index]
            ]:
                yield StoryLine("event", f"{how}: {', '.join(seen)}.")

    def _sentence(self, event: Event, cards: Cards) -> str | None:
        match event:
            case Acted():
                return self._did(event.player, event.verb, _size(event), event.all_in)
            case Posted() if event.stake != "ante" or event.all_in:
                stake = f"the {event.stake} of {amount(event.chips)}"
                return self._did(event.player, "post", stake, event.all_in)
            case Dealt(player, index) if cards[player][index]:
                known = [card for card in cards[player][: index + 1] if card]
                total = f": {score(known, self.rules.charlie)}" if len(known) > index else ""
                return self._did(player, "draw", card_face(known[-1], self.signs) + total)
            case Returned(player, chips):
                return self._did(player, "take", f"back {amount(chips)} that nobody matched")
            case Showed(player, shown):
                faces = " ".join(card_face(card, self.signs) for card in shown)
                total = final_total(score(shown, self.rules.charlie))
                return self._did(player, "show", f"{faces}: {total}")
        return None

    def _name(self, player: int) -> str:
        return "you" if player == self.listener else self.names[player]

    def _did(self, player: int, verb: str, what: str, all_in: bool = False) -> str:
        subject = f"You {verb}" if player == self.listener else f"{self.names[player]} {verb}s"
        return f"{subject} {what}".rstrip() + (", all-in." if all_in else ".")


def players_named(events: Sequence[Event]) -> set[int]:
    """Those to whom these events are not told just as they are to a spectator."""
    named: set[int] = set()
    for event in events:
        if isinstance(event, Awarded):
            named.update(event.winners)
        elif not isinstance(event, PhaseBegan):
            named.add(event.player)
    return named


def last_actions(history: Sequence[Event]) -> dict[int, Verb]:
    """Each player's latest verb in the present round."""
    verbs: dict[int, Verb] = {}
    for event in reversed(history):
        if isinstance(event, PhaseBegan):
            break
        if isinstance(event, Acted):
            verbs.setdefault(event.player, event.verb)
    return verbs


def phase_title(phase: Phase) -> str:
    return phase.capitalize()


def _size(event: Acted) -> str:
    if event.verb == "call":
        return amount(event.chips)
    if event.verb == "raise":
        return f"to {amount(event.to)}"
    return amount(event.to) if event.verb == "bet" else ""


def _pot_after(events: Sequence[Event]) -> int:
    pot = 0
    for event in events:
        if type(event) is Acted or type(event) is Posted:
            pot += event.chips
        elif type(event) is Returned:
            pot -= event.chips
    return pot
