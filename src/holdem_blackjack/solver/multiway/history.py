"""Following a hand from its start, with every player's range narrowed by Bayes' rule."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from ...model.actions import Action
from ...model.cards import DECK, Card
from ...model.events import UP_CARD, Acted, Dealt, Event
from .hands import Array
from .spots import MIDDLE_RAISE
from .states import Choices, Game, States, move_of

_ONLY_ROW = np.zeros(1, np.int64)


@dataclass(frozen=True)
class Step:
    """An action, and how likely each of the actor's hands was to take it."""

    before: "Position"
    action: Action
    likelihood: Array


@dataclass(frozen=True, eq=False)
class Position:
    """One public state, and the actions that led to it."""

    states: States
    steps: tuple[Step, ...] = ()

    @property
    def table(self) -> Array:
        return self.states.tables[0]

    @cached_property
    def phase(self) -> int:
        return int(self.table["phase"])

    @cached_property
    def actor(self) -> int:
        return int(self.table["turn"])

    @cached_property
    def choices(self) -> Choices:
        return self.states.choices()

    def after(self, action: Action) -> "Position":
        return _after(self, action)

    def with_up_cards(self, cards: tuple[Card, ...]) -> "Position":
        return _with_up_cards(self, cards)

    def with_random_up_cards(self, rng: np.random.Generator) -> "Position":
        cards, count = len(DECK) * self.states.game.rules.decks, int(self.table["live"]).bit_count()
        dealt = rng.choice(cards, count, replace=False) % len(DECK)
        return self.with_up_cards(tuple(DECK[index] for index in dealt))


def opening(game: Game) -> Position:
    return _opening(game, id(game.networks.values))


# These caches let each turn, and each bot at a table, start from the work of the last.
@lru_cache(maxsize=32)
def _opening(game: Game, networks_id: int) -> Position:
    return Position(States.opening(game))


@lru_cache(maxsize=512)
def _after(position: Position, action: Action) -> Position:
    choices = position.choices
    move = move_of(action, choices.amounts[0])
    is_asked = position.states.game.rivals[position.actor].ask
    if move == MIDDLE_RAISE and (is_asked or action.amount != choices.amounts[0, move]):
        choices = position.states.choices(np.array([action.amount]))
    step = Step(position, action, choices.believed[0, move])
    states = position.states.after(choices, _ONLY_ROW, np.array([move]))
    return Position(states, (*position.steps, step))


@lru_cache(maxsize=64)
def _with_up_cards(position: Position, cards: tuple[Card, ...]) -> Position:
    return Position(position.states.with_up_cards(cards), position.steps)


def follow(game: Game, history: Iterable[Event]) -> Position:
    position, up_cards = opening(game), list[Card]()
    for event in history:
        if isinstance(event, Acted):
            position = position.after(event.action)
        elif isinstance(event, Dealt) and event.index == UP_CARD and event.card:
            up_cards.append(event.card)
            if len(up_cards) == int(position.table["live"]).bit_count():
                position = position.with_up_cards(tuple(up_cards))
    return position
