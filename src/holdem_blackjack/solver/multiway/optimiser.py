"""Adam in the eigenvectors of each layer's gradients (SOAP), which needs far fewer hands."""

import numpy as np

from .hands import Floats

_MOMENTUM, _MEMORY = 0.9, 0.99
_STEPS_BETWEEN_TURNS = 40


class Optimiser:
    """Changes one layer in place."""

    def __init__(self, layer: Floats) -> None:
        self._layer = layer
        self._steps = 0
        self._momentum, self._power = np.zeros_like(layer), np.zeros_like(layer)
        self._spreads = [np.zeros((size, size), np.float32) for size in layer.shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in layer.shape]

    def step(self, gradient: Floats, rate: float) -> None:
        if self._steps % 2 == 0:
            for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
                spread += (1 - _MEMORY) * (side @ side.T - spread)
        if self._steps % _STEPS_BETWEEN_TURNS == 0:
            self._turn_axes()
        self._steps += 1
        rows, columns = self._axes
        turned = rows.T @ gradient @ columns
        self._momentum += (1 - _MOMENTUM) * (turned - self._momentum)
        self._power += (1 - _MEMORY) * (turned * turned - self._power)
        rate *= (1 - _MEMORY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        self._layer -= rows @ (rate * self._momentum / (np.sqrt(self._power) + 1e-4)) @ columns.T

    def _turn_axes(self) -> None:
        """One step of the power method, so that each axis keeps its place."""
        momentum = self._axes[0] @ self._momentum @ self._axes[1].T
        for side, (spread, axes) in enumerate(zip(self._spreads, self._axes, strict=True)):
            stretched = spread @ axes + 1e-6 * (spread.trace() + 1e-6) / len(axes) * axes
            order = np.argsort(-(axes * stretched).sum(axis=0), kind="stable")
            self._power = self._power.take(order, axis=side)
            self._axes[side] = np.linalg.qr(stretched[:, order])[0].astype(np.float32)
        self._momentum = self._axes[0].T @ momentum @ self._axes[1]
