"""What a batch of hands remembers between moves, and the targets that values learn from.

A move's value is learned when its player next has a turn: it is what that turn is worth, less the
chips paid in between. Every hand in the range learns at once.
"""

from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from ....kernels.table import DRAW, OVER, ROUND_1
from ....model.rules import MAX_PLAYERS
from ..features import FEATURE_SHAPES, Features, Situation
from ..hands import AFTER_FULL_STAND, AFTER_STAND, HANDS, Array
from ..network import Network, residuals
from ..ranges import AS_DEALT, after_move, after_up_cards, before_card, normalised
from ..showdown import utility
from ..spots import CALL, FOLD, HIT, Spots
from .tables import Turns


class Decisions(NamedTuple):
    """Moves that wait for their targets."""

    features: Features
    styles: Array
    baseline: Array
    hand_weights: Array
    move: Array
    phase: Array
    paid: Array
    scale: Array


class Memory(NamedTuple):
    """By table and seat."""

    ranges: Array
    last: Decisions
    weights: Array
    """Of `last`: 0 for none, and otherwise a correction for the rivals' exploration since."""


def new_memory(tables: int, learners: int) -> Memory:
    """`learners` is how many seats at a table may learn."""

    def zeros(*shape: int) -> Array:
        return jnp.zeros((tables, learners, *shape))

    features = Features._make(zeros(*shape) for shape in FEATURE_SHAPES)
    by_hand, numbers = (zeros(HANDS) for _ in range(2)), (zeros() for _ in range(4))
    last = Decisions(features, zeros(MAX_PLAYERS), *by_hand, *numbers)
    return Memory(jnp.zeros((tables, MAX_PLAYERS, HANDS)), last, zeros())


def take(arrays: Any, index: Any) -> Any:
    return jax.tree.map(lambda array: array[index], arrays)


def put(arrays: Any, index: Any, values: Any) -> Any:
    return jax.tree.map(lambda array, new: array.at[index].set(new), arrays, values)


def after_the_deal(ranges: Array, turns: Turns, up_cards: Array) -> Array:
    ranges = jnp.where(turns.is_new[:, None, None], AS_DEALT, ranges)
    turned_up = after_up_cards(ranges, up_cards, turns.spots.odds)
    return jnp.where(turns.are_cards_up[:, None, None], turned_up, ranges)


def hand_weights(own_range: Array) -> Array:
    """Half goes to every possible hand alike: those that a range lacks gain most by joining it."""
    is_possible = own_range > 0
    return (own_range + is_possible / is_possible.sum(axis=-1, keepdims=True).clip(1)) / 2


def size_of_pot(spots: Spots, situation: Situation) -> Array:
    """As a multiple of the usual pot at such a table."""
    usual = (spots.held > 0).sum(axis=1) * (spots.stacks[:, 0] + spots.paid[:, 0]).clip(1, 4)
    return (situation.scale / usual).clip(max=5)


def priority_sample(key: Array, weights: Array, share: float) -> tuple[Array, Array]:
    """That share of the rows, mostly heavy ones, with weights that keep a sum unbiased.

    This is Duffield, Lund and Thorup's method. A gradient costs most of a step, and light rows add
    little to it.
    """
    priorities = weights / jax.random.uniform(key, weights.shape, minval=1e-6)
    highest, rows = jax.lax.top_k(priorities, int(share * len(weights)) + 1)
    chosen = weights[rows[:-1]]
    return rows[:-1], share * jnp.where(chosen > 0, jnp.maximum(chosen, highest[-1]), 0)


def sample_move(
    key: Array, spots: Spots, own_range: Array, policy: Array, exploration: Array
) -> tuple[Array, Array]:
    """As often as the whole range makes it, but for exploration. Also its importance weight."""
    played = (policy * own_range[:, None]).sum(axis=2)
    any_move = (played > 0) / (played > 0).sum(axis=1, keepdims=True)
    sampled = played + exploration[:, None] * (any_move - played)
    move = jax.random.categorical(key, jnp.log(sampled))
    return move, (played / sampled)[np.arange(len(move)), move]


def range_after(spots: Spots, move: Array, own_range: Array, policy: Array) -> Array:
    return normalised(after_move(spots, move, own_range * policy[np.arange(len(move)), move]))


def decisions_of(turns: Turns, situation: Situation, own_range: Array, move: Array) -> Decisions:
    spots, rows = turns.spots, np.arange(len(move))
    is_known = (move == FOLD) | ((move == CALL) & (spots.is_last > 0)) | (spots.phase == OVER)
    weights = hand_weights(own_range) * situation.allowed[rows, move] * ~is_known[:, None]
    # Pots grow, so if small ones counted as much as large ones, errors would grow on the way back.
    weights *= size_of_pot(spots, situation)[:, None] ** 1.5
    return Decisions(
        situation.features,
        turns.styles,
        situation.baseline[rows, move],
        weights,
        move.astype("f4"),
        spots.phase,
        spots.paid[:, 0],
        situation.scale,
    )


def targets_for(last: Decisions, spots: Spots, values: Array) -> Array:
    """From each hand's value at the same player's next turn."""
    was_drawing, up_card = last.phase == DRAW, spots.up_cards[:, :1] == np.arange(1, 11)
    has_hit = was_drawing & (last.move == HIT)
    has_card = has_hit | ((last.phase == ROUND_1) & up_card.any(axis=1))
    drawn = before_card(values, jnp.where(has_hit[:, None], spots.odds, up_card))
    is_full = (spots.held[:, 0] == spots.charlie)[:, None]
    stood = jnp.where(is_full, values[:, AFTER_FULL_STAND], values[:, AFTER_STAND])
    values = jnp.where(has_card[:, None], drawn, jnp.where(was_drawing[:, None], stood, values))
    cost, risk_aversion = (spots.paid[:, 0] - last.paid)[:, None], spots.risk_aversions[:, :1]
    worth = utility(-cost, risk_aversion) + jnp.exp(jnp.minimum(risk_aversion * cost, 5)) * values
    return (worth - last.baseline) / jnp.maximum(last.scale, 1e-6)[:, None]


def value_loss(network: Network, last: Decisions, targets: Array, weights: Array) -> Array:
    guesses = residuals(network, last.features, last.styles)
    guesses = (guesses * (last.move[:, None] == np.arange(guesses.shape[1]))[..., None]).sum(axis=1)
    counted = weights[:, None] * last.hand_weights
    return jnp.where(counted > 0, counted * (guesses - targets) ** 2, 0).sum(axis=1).mean()
