"""Self-play: every seat follows the same networks, which move toward a regularised equilibrium.

The policy climbs its own values, with a reward for mixing whose temperature falls over time.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np

from ....model.rules import MAX_PLAYERS
from ..features import Situation, situation_of
from ..hands import Array
from ..network import Network, Networks, logits_of, softmax, values_of, with_trembles
from . import episodes
from .episodes import Memory
from .games import Games, self_play_games
from .learner import Learner, learned, new_learner, play_and_learn, result_of
from .tables import turns_in

_EXTRA_PROBABILITY = 0.02
_LOWEST_LOGIT = -9.0

Learners = tuple[Learner, Learner]


@dataclass(frozen=True)
class SelfPlay:
    tables: int = 16_384
    value_rates: tuple[float, float] = (1e-3, 1e-5)
    policy_rates: tuple[float, float] = (5e-4, 5e-6)
    temperatures: tuple[float, float] = (0.02, 0.001)
    """In units of a situation's scale. Like the rates, it goes from the first to the second."""


def self_play(
    start: Networks,
    settings: SelfPlay,
    schedule: Iterable[float],
    rng: np.random.Generator,
    report: Callable[[Learners, Array], None] = lambda learners, figures: None,
    games: Callable[[int, np.random.Generator], Games] = self_play_games,
) -> Networks:
    """`report` gets the values' squared error and the policy's regret, at each step."""
    learners = (new_learner(start.values), new_learner(start.policy))
    memory = partial(episodes.new_memory, settings.tables, MAX_PLAYERS)
    step = partial(_step, settings)
    values, policy = play_and_learn(
        step, learners, memory, settings.tables, games, schedule, rng, report
    )
    return Networks(result_of(values), result_of(policy))


def _step(
    settings: SelfPlay,
    learners: Learners,
    memory: Memory,
    matrix: Array,
    progress: float,
    seed: int,
) -> tuple[Learners, Memory, Array, Array]:
    turns, rows, (critic, actor) = turns_in(matrix), np.arange(len(matrix)), learners
    spots, seats = turns.spots, turns.spots.seats.astype("i4")
    at_turn = (rows, seats[:, 0])
    ranges = episodes.after_the_deal(memory.ranges, turns, turns.up_cards)
    situation, own_range = situation_of(spots, ranges[rows[:, None], seats]), ranges[at_turn]
    values = values_of(critic.network, situation)

    first, last = settings.temperatures
    temperature = last * (first / last) ** (jnp.maximum(0, 1 - progress / 0.8) ** 2)
    gradients, policy = jax.grad(_policy_loss, has_aux=True)(
        actor.network, situation, values, own_range, temperature
    )
    actor = learned(actor, gradients, _falling(settings.policy_rates, progress))

    worth, weights = (policy * values).sum(axis=1), memory.weights * ~turns.is_new[:, None]
    decisions = episodes.take(memory.last, at_turn)
    error, gradients = jax.value_and_grad(episodes.value_loss)(
        critic.network,
        decisions._replace(styles=None),
        episodes.targets_for(decisions, spots, worth),
        weights[at_turn],
    )
    critic = learned(critic, gradients, _falling(settings.value_rates, progress))

    believed = with_trembles(situation, values, policy)
    key = jax.random.key(seed)
    move, weight = episodes.sample_move(key, spots, own_range, believed, turns.exploration)
    memory = Memory(
        ranges.at[at_turn].set(episodes.range_after(spots, move, own_range, believed)),
        episodes.put(
            memory.last, at_turn, episodes.decisions_of(turns, situation, own_range, move)
        ),
        (weights * weight[:, None]).at[at_turn].set(1),
    )
    best = jnp.where(situation.allowed, values, -1e9).max(axis=1)
    regret = (own_range * (best - worth)).sum(axis=1) / situation.scale
    return (critic, actor), memory, move, jnp.stack([error, regret.mean()])


def _falling(ends: tuple[float, float], progress: float) -> Array:
    first, last = ends
    return last + (first - last) * (1 - progress) ** 2


def _policy_loss(
    network: Network, situation: Situation, values: Array, own_range: Array, temperature: Array
) -> tuple[Array, Array]:
    """Its gradient is the policy gradient, with the reward for mixing. Also returns the policy."""
    logits = logits_of(network, situation, values)
    logs = jax.nn.log_softmax(jnp.where(situation.allowed, logits, -1e9), axis=1)
    policy = softmax(logits, situation.allowed)
    rewards = values / situation.scale[:, None, None]
    rewards -= temperature * jnp.maximum(logs, _LOWEST_LOGIT)
    advantages = rewards - (policy * rewards).sum(axis=1, keepdims=True)
    # A softmax's gradient vanishes for rare moves, so good ones get a larger step.
    steps = (policy + _EXTRA_PROBABILITY * (advantages > 0)) * advantages * situation.allowed
    gains = jax.lax.stop_gradient(steps * episodes.hand_weights(own_range)[:, None]) * logs
    return -gains.sum(axis=(1, 2)).mean(), policy
