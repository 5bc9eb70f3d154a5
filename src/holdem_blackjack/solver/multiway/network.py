"""The networks: one for values and two for the policy, all of one design."""

from typing import NamedTuple

import numpy as np

from ...model.rules import MAX_PLAYERS
from .features import ACTOR_FEATURES, HAND_FEATURES, RIVAL_FEATURES, Features, Situation
from .hands import HANDS, Array
from .spots import MOVES
from .styles import STYLES

Network = dict[str, Array]

TREMBLE = 0.01
"""How often a player is believed to slip. It gives every line a range, and so a real reply."""
_SLIP_TEMPERATURE = 0.08
"""Cheap mistakes are likelier than dear ones. This is in units of the situation's scale."""
_ANY_SLIP = 0.005

# A logit is a multiple of the move's value plus a learned term. This damps self-play's cycles.
LOGITS_PER_VALUE = 15.0
_LOGIT_UNIT = 4.0
_CURVES, _RIVAL_WIDTH = 8, 32


class Networks(NamedTuple):
    values: Network
    policy: Network
    """Before round 3, where it is learned from the values."""
    round_3_policy: Network
    """In round 3, where it is learned from search."""


class Answer(NamedTuple):
    """By move and hand."""

    values: Array
    """Won from here on, so that a fold is 0."""
    policy: Array
    believed: Array
    """The policy with trembles, from which ranges are worked out."""


def new_network(width: int, blocks: int, rng: np.random.Generator) -> Network:
    """Untrained, it answers 0."""
    inputs = ACTOR_FEATURES + HAND_FEATURES * HANDS + MAX_PLAYERS * _RIVAL_WIDTH
    shapes = {"rival": (RIVAL_FEATURES, _RIVAL_WIDTH), "input": (inputs, width)}
    for block in range(blocks):
        shapes |= {f"{layer} {block}": (width, width) for layer in ("gate", "up", "down")}
    network = {name: rng.normal(0, shape[0] ** -0.5, shape) for name, shape in shapes.items()}
    network |= {f"bias {block}": np.zeros((2, width)) for block in range(blocks)}
    network["rival style"] = np.zeros((len(STYLES), _RIVAL_WIDTH))
    network["actor style"] = np.zeros((len(STYLES), width))
    network["output"] = np.zeros((width, MOVES * (_CURVES + HANDS)))
    return {name: array.astype(np.float32) for name, array in network.items()}


def forward(network: Network, features: Features, styles: Array = None) -> Array:
    """A number for each move and hand. `styles` are by player, and default to the expert's."""
    xp, rows = features.actor.__array_namespace__(), len(features.actor)
    rivals = features.rivals.reshape(-1, RIVAL_FEATURES) @ network["rival"]
    rivals = rivals.reshape(rows, -1, _RIVAL_WIDTH)
    if styles is not None:
        styles = (styles[..., None] == np.arange(len(STYLES))).astype("f4")
        rivals = rivals + styles[:, 1:] @ network["rival style"] * features.rivals[..., :1]
    rivals = xp.maximum(rivals, 0.1 * rivals)
    parts = [features.actor, 2 * features.by_hand - 0.5, rivals, rivals.sum(axis=1) / 2]
    hidden = xp.concatenate([part.reshape(rows, -1) for part in parts], axis=1) @ network["input"]
    if styles is not None:
        hidden = hidden + styles[:, 0] @ network["actor style"]
    for block in range(sum(name.startswith("gate") for name in network)):
        normal, bias = _normalised(hidden), network[f"bias {block}"]
        gate = xp.maximum(normal @ network[f"gate {block}"] + bias[0], 0)
        up = normal @ network[f"up {block}"] + bias[1]
        hidden = hidden + (gate * up) @ network[f"down {block}"]
    outputs = (_normalised(hidden) @ network["output"]).reshape(rows, MOVES, -1) / 8
    # Curves in each hand's share of the pot let what is learned of one hand carry to its like.
    now, drawn, place = (features.by_hand[:, index] for index in range(HAND_FEATURES))
    curves = [1 + 0 * now, now, now**2, (now**2) ** 2, drawn, drawn**2, place, 2 * place**2]
    return outputs[..., _CURVES:] + outputs[..., :_CURVES] @ xp.stack(curves, axis=1)


def _normalised(hidden: Array) -> Array:
    xp = hidden.__array_namespace__()
    return hidden / xp.sqrt((hidden * hidden).mean(axis=1, keepdims=True) + 1e-6)


def residuals(network: Network, features: Features, styles: Array = None) -> Array:
    """Values less the baseline, in units of the scale. A fold's outputs serve every other move."""
    outputs = forward(network, features, styles)
    return outputs + outputs[:, :1]


def values_of(network: Network, situation: Situation, styles: Array = None) -> Array:
    xp, scale = situation.scale.__array_namespace__(), situation.scale[:, None, None]
    values = situation.baseline + scale * residuals(network, situation.features, styles)
    return xp.minimum(xp.maximum(values, situation.lowest), situation.highest)


def logits_of(network: Network, situation: Situation, values: Array, styles: Array = None) -> Array:
    learned = _LOGIT_UNIT * forward(network, situation.features, styles)
    return learned + LOGITS_PER_VALUE * values / situation.scale[:, None, None]


def softmax(logits: Array, allowed: Array) -> Array:
    xp = logits.__array_namespace__()
    logits = xp.where(allowed, logits, -1e9)
    weights = xp.exp(xp.maximum(logits - logits.max(axis=1, keepdims=True), -40)) * allowed
    return weights / weights.sum(axis=1, keepdims=True)


def with_trembles(situation: Situation, values: Array, policy: Array) -> Array:
    allowed, scale = situation.allowed, situation.scale[:, None, None]
    slips = (1 - _ANY_SLIP) * softmax(values / (_SLIP_TEMPERATURE * scale), allowed)
    slips = slips + _ANY_SLIP * softmax(0 * values, allowed)
    return (1 - TREMBLE) * policy + TREMBLE * slips


def answer(networks: Networks, situation: Situation) -> Answer:
    values = values_of(networks.values, situation)
    is_round_3 = situation.is_round_3[:, None, None]
    logits = sum(
        rows * logits_of(network, situation, values)
        for network, rows in ((networks.policy, ~is_round_3), (networks.round_3_policy, is_round_3))
        if not isinstance(rows, np.ndarray) or rows.any()  # JAX cannot skip work by value.
    )
    policy = softmax(logits, situation.allowed)
    return Answer(values, policy, with_trembles(situation, values, policy))
