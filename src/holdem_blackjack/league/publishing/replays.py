"""A hand as steps for the page: what is said at each, and what is then on the table."""

from dataclasses import dataclass

from ...model.cards import Card
from ...model.events import Acted, Dealt
from ...narration.story import Narrator, StoryLine
from ...records import loads, replay_steps


@dataclass(frozen=True)
class Seat:
    name: str
    cards: list[tuple[int, Card]]
    """Each with the step at which it is dealt."""
    folds_at: int | None


@dataclass(frozen=True)
class Step:
    lines: list[StoryLine]
    pot: int


@dataclass(frozen=True)
class Replay:
    seats: list[Seat]
    steps: list[Step]


def replay_of(text: str) -> Replay:
    [record] = loads(text)
    names = record.players or ()
    narrator, steps, told = Narrator(names, record.rules), list[Step](), 0
    cards: list[list[tuple[int, Card]]] = [[] for _ in names]
    folds = {}
    for hand in replay_steps(record):
        if hand.dealing_to is not None or len(hand.history) == told:
            continue  # A round of dealing is one step, and so is a hit with its card.
        for event in hand.history[told:]:
            if isinstance(event, Dealt) and (card := hand.cards[event.player][event.index]):
                cards[event.player].append((len(steps), card))
            elif isinstance(event, Acted) and event.verb == "fold":
                folds[event.player] = len(steps)
        steps.append(Step(list(narrator.tell(hand.history, hand.cards, told)), hand.pot))
        told = len(hand.history)
    return Replay([Seat(name, cards[p], folds.get(p)) for p, name in enumerate(names)], steps)
