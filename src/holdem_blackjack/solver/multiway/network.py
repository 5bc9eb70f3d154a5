"""Plain multilayer perceptrons, one for each phase of the hand."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from .features import FEATURES_IN_PHASE
from .hands import Floats
from .heads import OUTPUTS_IN_PHASE

Network = list[Floats]
"""A matrix for each layer, whose last row is the bias."""


def layer_shapes(hidden: Sequence[int]) -> list[list[tuple[int, int]]]:
    return [
        [(inputs + 1, outputs) for inputs, outputs in pairwise([first, *hidden, last])]
        for first, last in zip(FEATURES_IN_PHASE, OUTPUTS_IN_PHASE, strict=True)
    ]


def new_networks(hidden: Sequence[int], rng: np.random.Generator) -> list[Network]:
    """Untrained, they value every hand as if nobody would bet again."""
    networks = [
        [rng.normal(0, (2 / shape[0]) ** 0.5, shape).astype(np.float32) for shape in shapes]
        for shapes in layer_shapes(hidden)
    ]
    for network in networks:
        network[-1][:] = 0
    return networks


def new_activations(network: Network, rows: int) -> list[Floats]:
    """Buffers for the features, and for each layer's output."""
    widths = [len(network[0]) - 1, *(layer.shape[1] for layer in network)]
    return [np.zeros((rows, width), np.float32) for width in widths]


def forward(network: Network, activations: Sequence[Floats]) -> None:
    """Fill in the later activations from the first."""
    for layer, (inputs, outputs) in zip(network, pairwise(activations), strict=True):
        np.dot(inputs, layer[:-1], out=outputs)
        outputs += layer[-1]
        if layer is not network[-1]:
            np.maximum(outputs, 0, out=outputs)


def backward(network: Network, activations: Sequence[Floats], gradients: Floats) -> Network:
    """The gradient of each layer, given that of the outputs."""
    by_layer = []
    for layer, inputs in zip(network[::-1], activations[-2::-1], strict=True):
        by_layer.append(
            np.vstack([inputs.T @ gradients, np.ones(len(gradients), np.float32) @ gradients])
        )
        if layer is not network[0]:
            gradients = gradients @ layer[:-1].T
            gradients *= inputs > 0
    return by_layer[::-1]
