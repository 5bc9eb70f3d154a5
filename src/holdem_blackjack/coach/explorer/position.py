"""What the explorer shows. Actions are in record notation; values are big blinds from here on."""

import csv
import io
from dataclasses import dataclass

from ...model.events import Phase
from ...model.rules import Rules

_COLUMNS = ("group", "label", "cards", "chance", "action", "frequency", "value_bb", "error_bb")


@dataclass(frozen=True)
class Move:
    action: str
    kind: str
    """As it would be announced: "check" and "bet" are told from "call" and "raise"."""
    label: str


@dataclass(frozen=True)
class Choice(Move):
    chance: float
    """Over all that the player may hold."""


@dataclass(frozen=True)
class LineStep(Move):
    phase: Phase
    player: int


@dataclass(frozen=True)
class Cell:
    """A hole card, or from the draw on a total, with `expert`'s advice for one way to hold it."""

    group: str
    label: str
    chance: float
    """That the player holds this here, in any way."""
    cards: str
    """The face-down cards that the advice is for."""
    total: str
    """Of those and the up card, such as "soft 17"."""
    ways: tuple[tuple[str, float], ...]
    """The likeliest face-down cards, each with its share of the cell."""
    policy: dict[str, float]
    values: dict[str, float]
    errors: dict[str, float]
    """One standard error of each value."""
    value: float
    """Of following the policy."""


@dataclass(frozen=True)
class SeatRange:
    name: str
    short_name: str
    up: str
    """The up card that they have, or will get if they are still in."""
    starting_stack: int
    stack: int
    folded: bool
    drew: int | None
    style: str
    """How they are taken to play, as a rival."""
    range_of: str
    """"hole card" until they draw, and then "total"."""
    range: tuple[tuple[str, float], ...]
    """Empty once they have folded, or the hand is over."""


@dataclass(frozen=True)
class Position:
    steps: tuple[LineStep, ...]
    """The whole line."""
    at: int
    """How many of the steps lead here."""
    rules: Rules
    seats: tuple[SeatRange, ...]
    phase: Phase
    player: int | None
    """Who is to act, counted from the button's left. None once the hand is over."""
    pot: int
    raise_to: tuple[int, int] | None
    choices: tuple[Choice, ...]
    cells: tuple[Cell, ...]
    held: str | None
    """The face-down cards that were asked about, as their cell gives them."""
    unusual: int | None
    """The first of this player's own steps that `expert` hardly ever takes."""
    exact: bool
    """Whether the figures come from a solved game, and are not estimates."""
    strategy: str | None
    """The name of the user's own strategy file, if it is the one that applies."""
    folds_to: tuple[tuple[int, tuple[str, ...]], ...]
    """In round 1: each seat that is yet to act, and the folds that bring its turn."""
    draws: tuple[tuple[str, ...], ...]
    """In the draw: the actions that end it after each number of further hits."""

    def to_csv(self) -> str:
        """The grid, with a row for each cell and action."""
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(_COLUMNS)
        for cell in self.cells:
            hand = (cell.group, cell.label, cell.cards, f"{cell.chance:.6f}")
            for action, value in cell.values.items():
                figures = (cell.policy[action], value, cell.errors[action])
                writer.writerow([*hand, action, *(f"{figure:z.4f}" for figure in figures)])
        return text.getvalue()
