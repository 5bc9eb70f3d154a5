"""The one rule that holds a mixed strategy to its own values."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

_FULL_WEIGHT = 0.7
"""An action keeps its whole chance until it loses this share of the tolerance."""


def tolerance(pot: float, big_blind: float) -> float:
    """The most by which an action that is played may fall short of the best."""
    return 0.19 * big_blind + 0.029 * pot


def follow_values(
    chances: NDArray[Any], values: NDArray[Any], most_loss: float, rarest: float
) -> NDArray[np.float64]:
    """Fade out actions that lose too much, and drop rare ones. The first axis is the action.

    Always taking the highest value would be easy to exploit, so near ties keep their mix.
    """
    loss = values.max(axis=0) - values
    weights = np.clip((1 - loss / most_loss) / (1 - _FULL_WEIGHT), 0, 1)
    kept = chances * weights + 1e-9 * (loss == 0)
    kept *= kept >= rarest * kept.sum(axis=0)
    return np.asarray(kept / kept.sum(axis=0), np.float64)
