"""What the coach may say of a spot. Every figure in a sentence is a field of one of these."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...model.actions import Action
from ..assessing import MISTAKE_BB, Assessment, Comparison
from ..chances import chance_above
from .causes import Cause, is_present

_LEAST_THREAT = 0.3


@dataclass(frozen=True, slots=True)
class OnlyStand:
    pass


@dataclass(frozen=True, slots=True)
class FreeCheck:
    pass


@dataclass(frozen=True, slots=True)
class Bettor:
    """What the last bet of round 3 says."""

    player: int
    bust: float
    usually: int | None
    """A strength that they mostly have or beat, if it is a good one."""


@dataclass(frozen=True, slots=True)
class Price:
    """The share of the pot that a call needs, and the share that this hand has."""

    needed: float
    wins: float


@dataclass(frozen=True, slots=True)
class Strength:
    """This hand's share of the pot, beside an even share where that is the test."""

    wins: float
    even: float | None


@dataclass(frozen=True, slots=True)
class Answer:
    """How a lone rival answers a bet, and this hand's share when they stay."""

    bet: Action
    folds: float
    wins: float


@dataclass(frozen=True, slots=True)
class Bluff:
    """How often everyone must fold for a hopeless hand's bet to pay, and how often they do."""

    bet: Action
    needed: float
    folds: float


@dataclass(frozen=True, slots=True)
class Risk:
    """The chance that a hit busts, where the showdown chances cannot be trusted."""

    busts: float


@dataclass(frozen=True, slots=True)
class Draw:
    busts: float
    standing: float
    hitting: float


@dataclass(frozen=True, slots=True)
class Threat:
    """The rival who is likeliest to beat the hand as it stands."""

    player: int
    beats: float


@dataclass(frozen=True, slots=True)
class OthersBust:
    """The chance that every rival does."""

    chance: float


@dataclass(frozen=True, slots=True)
class Because:
    causes: tuple[Cause, ...]
    outweighs: bool
    """Whether they pull against the figures just given."""


Fact = (
    OnlyStand
    | FreeCheck
    | Bettor
    | Price
    | Strength
    | Answer
    | Bluff
    | Risk
    | Draw
    | Threat
    | OthersBust
    | Because
)


@dataclass(frozen=True, slots=True)
class Argument:
    facts: tuple[Fact, ...]
    conclusion: Comparison


def likeliest_threat(spot: Assessment, seats: Iterable[int]) -> list[Threat]:
    """Of those rivals; or nothing, if none is much of one."""
    own, ranges = spot.view.score.strength, spot.analysis.rivals
    threats = [Threat(seat, chance_above(own, ranges[seat])) for seat in seats]
    threats = [threat for threat in threats if threat.beats >= _LEAST_THREAT]
    return [max(threats, key=lambda threat: threat.beats)] if threats else []


def because(spot: Assessment, *causes: Cause, outweighs: bool = False) -> list[Fact]:
    """The first two of those that are present, or nothing."""
    present = tuple(cause for cause in causes if is_present(cause, spot))[:2]
    return [Because(present, outweighs)] if present else []


def outweighed(spot: Assessment, figures: list[Fact], *causes: Cause) -> list[Fact]:
    """Figures that point away from the values are given with what outweighs them, or not at all."""
    cause = because(spot, *causes, outweighs=True)
    return figures + cause if cause else []


def would_mislead(by_figures_bb: float, by_values_bb: float, versus: Comparison) -> bool:
    """Each is one action's lead over the other."""
    if versus.leader:
        return by_figures_bb * by_values_bb <= 0
    return abs(by_figures_bb - by_values_bb) > MISTAKE_BB and (
        by_figures_bb * by_values_bb < 0 or abs(by_figures_bb) > MISTAKE_BB
    )
