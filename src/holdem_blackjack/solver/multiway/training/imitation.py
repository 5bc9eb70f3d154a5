"""A network that plays as some bots do, far faster than they can be asked."""

from collections.abc import Iterable

import jax
import jax.numpy as jnp
import numpy as np

from ....kernels.table import DRAW, OVER
from ....model.rules import MAX_PLAYERS
from ..features import Situation, situation_of
from ..hands import Array
from ..network import Network, logits_of, softmax
from ..spots import FOLD, MOVES, Spots, unpack
from .episodes import hand_weights, take
from .examples import Examples
from .learner import Learner, learned, new_learner, result_of

_RATE = 1e-3


def imitated_policy(network: Network, spots: Spots, situation: Situation, styles: Array) -> Array:
    """Unlike the expert, a bot may fold when a check is free."""
    styles = styles[:, None] * (np.arange(MAX_PLAYERS) == 0)
    may_fold = (spots.phase != DRAW) & (spots.phase != OVER)
    allowed = situation.allowed | (may_fold[:, None] & (np.arange(MOVES) == FOLD))[..., None]
    return softmax(logits_of(network, situation, jnp.zeros(()), styles), allowed)


def imitate(
    start: Network,
    examples: Examples,
    batch: int,
    schedule: Iterable[float],
    rng: np.random.Generator,
) -> Network:
    learner, examples = new_learner(start), jax.tree.map(jnp.asarray, examples)
    step = jax.jit(_step)
    for progress in schedule:
        rows = rng.integers(len(examples.styles), size=batch)
        learner = step(learner, examples, rows, progress)
    return result_of(learner)


def _step(learner: Learner, examples: Examples, rows: Array, progress: float) -> Learner:
    gradients = jax.grad(imitation_loss)(learner.network, take(examples, rows))
    return learned(learner, gradients, _RATE * (1 - progress))


def imitation_loss(network: Network, examples: Examples) -> Array:
    """The mean Kullback-Leibler divergence of the network's policy from the bots'."""
    spots, wanted = unpack(examples.spots), examples.policies
    policy = imitated_policy(network, spots, situation_of(spots, examples.ranges), examples.styles)
    divergence = wanted * (jnp.log(wanted + 1e-20) - jnp.log(policy + 1e-20))
    return (divergence.sum(axis=1) * hand_weights(examples.ranges[:, 0])).sum(axis=1).mean()
