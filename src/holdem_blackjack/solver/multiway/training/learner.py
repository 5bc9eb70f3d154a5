"""A network with its optimiser, and the loop that plays batches of hands for it."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

import jax
import jax.numpy as jnp
import numpy as np
import optax

from ..hands import Array
from ..network import Network
from .games import Games
from .tables import TableBatch

L = TypeVar("L")
M = TypeVar("M")

_HIDDEN_LAYERS = ("input", "gate", "up", "down")


def _muon_layers(network: Network) -> dict[str, Any]:
    matrix = optax.contrib.MuonDimensionNumbers()
    return {name: matrix if name.startswith(_HIDDEN_LAYERS) else None for name in network}


# Muon, which orthogonalises each step, moves the hidden layers. Adam moves the rest.
OPTIMISER = optax.chain(
    optax.clip_by_global_norm(1.0),
    optax.zero_nans(),
    optax.contrib.muon(
        1.0,
        weight_decay=0.01,
        adam_b2=0.99,
        muon_weight_dimension_numbers=_muon_layers,
        consistent_rms=0.2,
    ),
)
_WARM_UP_STEPS = 100
_SHARE_AVERAGED = 0.02
_GAMES, _STEPS_BETWEEN_GAMES = 2**16, 2000


class Learner(NamedTuple):
    network: Network
    average: Network
    """Over the latest steps. It is the result, as it has less noise."""
    moments: Any
    steps: Array


def new_learner(network: Network) -> Learner:
    latest, average = (jax.tree.map(jnp.array, network) for _ in range(2))
    return Learner(latest, average, OPTIMISER.init(latest), jnp.zeros(()))


def learned(learner: Learner, gradients: Network, rate: Array) -> Learner:
    updates, moments = OPTIMISER.update(gradients, learner.moments, learner.network)
    steps = learner.steps + 1
    rate = rate * jnp.minimum(1, steps / _WARM_UP_STEPS)
    network = optax.apply_updates(learner.network, jax.tree.map(lambda u: rate * u, updates))
    average = optax.incremental_update(network, learner.average, 1 / (1 + _SHARE_AVERAGED * steps))
    return Learner(network, average, moments, steps)


def result_of(learner: Learner) -> Network:
    return {name: np.asarray(array) for name, array in learner.average.items()}


def play_and_learn(
    step: Callable[[L, M, Array, float, int, Any], tuple[L, M, Array, Array]],
    learners: L,
    new_memory: Callable[[], M],
    tables: int,
    games: Callable[[int, np.random.Generator], Games],
    schedule: Iterable[float],
    rng: np.random.Generator,
    report: Callable[[L, Array], None] = lambda learners, figures: None,
    extra_input: Callable[[L, M, Games], Any] = lambda learners, memory, games: None,
) -> L:
    """Take one step for each item of `schedule`, which says how far training has come, up to 1.

    `extra_input` gives the step's last argument, from the tables as they stand.

    Two batches take turns, so that one's tables move on while an accelerator works on the other.
    """
    compiled = jax.jit(step, donate_argnums=(0, 1))
    with ThreadPoolExecutor() as threads:
        batches = [TableBatch(tables, rng, threads) for _ in range(2)]
        memories, moves = [new_memory(), new_memory()], [np.zeros(tables, np.int32)] * 2
        for count, progress in enumerate(schedule):
            if count % _STEPS_BETWEEN_GAMES == 0:
                pool = games(_GAMES, rng)
            side, seed = count % 2, int(rng.integers(2**31))
            turns = batches[side].advance(np.array(moves[side]), pool)
            extra = extra_input(learners, memories[side], batches[side].games)
            learners, memories[side], moves[side], figures = compiled(
                learners, memories[side], turns, progress, seed, extra
            )
            report(learners, figures)
    return learners
