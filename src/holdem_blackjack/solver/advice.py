"""What `expert` thinks of a spot."""

from dataclasses import dataclass, field

from ..model.actions import Action


@dataclass(frozen=True, slots=True)
class Advice:
    policy: dict[Action, float]
    """The actions that it takes, with probabilities that sum to 1."""
    ev: dict[Action, float]
    """Chips won from here on, so that a fold is 0: for every legal kind of action, and for each
    size that it evaluated."""
    exact: bool
    """Whether this rests on the solved two-player game."""
    error: dict[Action, float] = field(default_factory=dict)
    """How far each `ev` is likely to be from the truth, in chips: one standard error."""


Totals = dict[int, float]
"""The chance of each `Score.strength`."""


@dataclass(frozen=True, slots=True)
class Analysis:
    """Advice, with the beliefs behind it."""

    advice: Advice
    rivals: dict[int, Totals]
    """How each rival who is still in will finish: a forecast, until they have drawn."""
    callers: dict[Action, Totals]
    """Against one rival in round 3: for each bet, the part of their totals that does not fold."""
