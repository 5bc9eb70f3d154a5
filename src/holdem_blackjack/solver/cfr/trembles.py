"""CFR that also gives a real strategy to the lines which the solution avoids.

Plain CFR leaves such a line once it is safe, however badly it then plays there. Two changes keep it
learning:
- Trembles. Every action has a small chance, which fades, and is larger the less the action loses.
  So the hands that could nearly gain by a mistake are the ones that its answer guards against.
- Regrets are divided by a power of the opponent's recent reach. Otherwise those of the first
  iterations, when every line was common, would outweigh all that came later.
"""

from typing import Any

import numpy as np

from . import simd
from .regrets import RegretTable
from .simd import Floats
from .tree import Tree

# Tuned on reduced games. A higher power, or smaller trembles, lets rare lines become unsafe again.
_NEAR_TIE, _REGRET_OF_A_NEAR_TIE = 250, 0.14
_SCALING_POWER, _RECENT = 0.6, 4


def least_tremble(iteration: int) -> float:
    """The chance of the worst mistake. An action that loses nothing has `_NEAR_TIE` times that."""
    return 0.03 / (iteration + 5)


class RecentReach:
    """The opponent's, at each of some public states, averaged over the last iterations."""

    def __init__(self, *shape: int) -> None:
        self.average = np.ones(shape, np.float32)

    def scale(self, reach: Floats, iteration: int) -> Floats:
        self.average += min(1, _RECENT / iteration) * (reach - self.average)
        # It rises at once, or one iteration with a large reach would outweigh the rest.
        np.maximum(self.average, reach / 2, out=self.average)
        return np.asarray((self.average + np.float32(1e-25)) ** np.float32(_SCALING_POWER))


class TremblingTable(RegretTable):
    """Its average strategy includes the trembles, so that every line has a range."""

    def __init__(self, tree: Tree[Any], player: int, *tiles: int) -> None:
        super().__init__(tree, player, *tiles)
        self._weights = simd.zeros(*self.regrets.shape[:-1])

    def current_weights(self, iteration: int) -> Floats:
        weights = np.maximum(self.regrets, np.float32(1e-30), out=self._weights)
        for first, count in zip(*self.tree.choices[self.player], strict=True):
            actions = weights[..., first : first + count, :]
            actions /= actions.sum(axis=-2, keepdims=True)
        losses = np.minimum(self.regrets, 0) / np.float32(_REGRET_OF_A_NEAR_TIE)
        weights += np.float32(least_tremble(iteration)) * (1 + _NEAR_TIE / (1 + losses * losses))
        return weights

    def learn(self, iteration: int, scale: Floats) -> Floats:
        """`ascend`, with new regrets divided by `scale`, which is laid out as they are."""
        self.regrets *= scale
        values = self.ascend(iteration)
        self.regrets /= scale
        return values
