"""What `expert` thinks of a spot."""

from dataclasses import dataclass

from ...model.actions import Action


@dataclass(frozen=True, slots=True)
class Advice:
    policy: dict[Action, float]
    """The actions that it takes, with probabilities that sum to 1."""
    ev: dict[Action, float]
    """Chips won from here on, so that a fold is 0: for every legal kind of action, and for each
    size that it weighed."""
    exact: bool
    """Whether this rests on the solved two-player game."""
