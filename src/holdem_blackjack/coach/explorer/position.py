"""What the explorer shows. Actions are in record notation; values are big blinds from here on."""

from dataclasses import dataclass

from ...model.events import Phase


@dataclass(frozen=True)
class Choice:
    action: str
    kind: str
    """As it would be announced: "check" and "bet" are told from "call" and "raise"."""
    label: str
    chance: float
    """Over all that the player may hold."""


@dataclass(frozen=True)
class LineStep:
    phase: Phase
    player: int
    choice: Choice


@dataclass(frozen=True)
class Holding:
    label: str
    chance: float
    """That the player holds this here."""
    policy: dict[str, float]
    values: dict[str, float]
    value: float
    """Of following the policy."""


@dataclass(frozen=True)
class Cell(Holding):
    """A hole card, or from the draw on a total, whose figures are the average of its hands'."""

    group: str
    hands: tuple[Holding, ...]
    """The likeliest ways to hold a total, by their hidden cards."""


@dataclass(frozen=True)
class Position:
    steps: tuple[LineStep, ...]
    """The whole line."""
    at: int
    """How many of the steps lead here."""
    up: tuple[str, str]
    phase: Phase
    player: int | None
    """Who is to act: 0 is the small blind. None once the hand is over."""
    pot: int
    hits: tuple[int, int]
    raise_to: tuple[int, int] | None
    choices: tuple[Choice, ...]
    cells: tuple[Cell, ...]
    unusual: int | None
    """The first step so far that the solution hardly ever takes. Values after it are rough."""
    exact: bool
    """False where the solution has no values, so that they are estimated by self-play."""
    shortcuts: dict[str, tuple[str, ...]]
    """The likeliest actions from here to the start of each later phase."""
    draws: tuple[tuple[str, ...], ...]
    """In the draw: the actions that end it after each number of further hits."""
