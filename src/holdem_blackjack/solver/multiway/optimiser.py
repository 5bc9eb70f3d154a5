"""Adam in the eigenvectors of each layer's gradients (SOAP), which needs far fewer hands."""

import numpy as np

from .hands import Floats

_BETA_1, _BETA_2 = 0.9, 0.99
_STEPS_BETWEEN_UPDATES = 40


class Optimiser:
    """Changes one layer in place."""

    def __init__(self, layer: Floats) -> None:
        self._layer = layer
        self._steps = 0
        self._momentum, self._second_moment = np.zeros_like(layer), np.zeros_like(layer)
        self._covariances = [np.zeros((size, size), np.float32) for size in layer.shape]
        self._eigenvectors = [np.eye(size, dtype=np.float32) for size in layer.shape]

    def step(self, gradient: Floats, rate: float) -> None:
        if self._steps % 2 == 0:
            for covariance, side in zip(self._covariances, (gradient, gradient.T), strict=True):
                covariance += (1 - _BETA_2) * (side @ side.T - covariance)
        if self._steps % _STEPS_BETWEEN_UPDATES == 0:
            self._update_eigenvectors()
        self._steps += 1
        rows, columns = self._eigenvectors
        rotated = rows.T @ gradient @ columns
        self._momentum += (1 - _BETA_1) * (rotated - self._momentum)
        self._second_moment += (1 - _BETA_2) * (rotated * rotated - self._second_moment)
        rate *= (1 - _BETA_2**self._steps) ** 0.5 / (1 - _BETA_1**self._steps)
        self._layer -= (
            rows @ (rate * self._momentum / (np.sqrt(self._second_moment) + 1e-4)) @ columns.T
        )

    def _update_eigenvectors(self) -> None:
        """One step of the power method, so that the moments still match their eigenvectors."""
        momentum = self._eigenvectors[0] @ self._momentum @ self._eigenvectors[1].T
        for side, (covariance, eigenvectors) in enumerate(
            zip(self._covariances, self._eigenvectors, strict=True)
        ):
            stretched = (
                covariance @ eigenvectors
                + 1e-6 * (covariance.trace() + 1e-6) / len(eigenvectors) * eigenvectors
            )
            order = np.argsort(-(eigenvectors * stretched).sum(axis=0), kind="stable")
            self._second_moment = self._second_moment.take(order, axis=side)
            self._eigenvectors[side] = np.linalg.qr(stretched[:, order])[0].astype(np.float32)
        self._momentum = self._eigenvectors[0].T @ momentum @ self._eigenvectors[1]
