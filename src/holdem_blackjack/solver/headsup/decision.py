"""What is played at one turn, and what each action is worth, for every hand at once."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...engine.hand import Hand
from ...model.actions import Action
from ..cfr.simd import Floats
from ..mixing import follow_values, tolerance

_RAREST = 0.001
"""An action less likely than this is noise from early iterations, and is dropped."""
_IN_THE_MIX, _WITHIN = 0.03, 0.7


class Decision(NamedTuple):
    """Arrays are by exact hand, which before the draw is the hole card."""

    policy: dict[Action, Floats]
    values: dict[Action, Floats] | None
    """In big blinds for the whole hand. None where the strategy has none."""
    cuts: dict[Action, Floats] | None = None
    """What `agreeing` took off each value, which adds to its error."""


def played(chances: Floats, values: Floats, pot: Any) -> Floats:
    """A solution's mix as it is played. The first axis is the action; `pot` is in big blinds."""
    return follow_values(chances, values, tolerance(pot, 1), _RAREST).astype(np.float32)


def agreeing(chances: Floats, values: Floats, least: Any, pot: Any) -> Floats:
    """Values, cut to what an equilibrium allows, but never to less than `least`.

    At an equilibrium no action is better than one in the mix. A value is a best response's,
    so on rare lines it also counts the opponent's unconverged play. Following that would give up
    the mix that keeps the line safe, and an opponent could then win big blinds there.
    """
    worst_played = np.where(chances >= _IN_THE_MIX, values, np.inf).min(axis=0)
    most = np.maximum(worst_played + _WITHIN * tolerance(pot, 1), least)
    return np.asarray(np.minimum(values, most), np.float32)


def pot_of(hand: Hand) -> float:
    return hand.pot / hand.rules.big_blind


def folding(hand: Hand) -> float:
    """What a fold is worth to the player to act."""
    assert hand.actor is not None
    return (hand.stacks[hand.actor] - hand.starting_stacks[hand.actor]) / hand.rules.big_blind


def per_unit(amounts: NDArray[Any], mass: NDArray[Any]) -> Floats:
    """Zero where there is no mass."""
    return np.asarray(amounts / np.where(mass > 1e-35, mass, np.inf), np.float32)
