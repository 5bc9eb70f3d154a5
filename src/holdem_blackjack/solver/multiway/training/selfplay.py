"""Self-play: every seat follows the same networks, which move toward a regularised equilibrium.

Before round 3 the policy climbs its own values, with a reward for mixing whose temperature falls
over time. In round 3 both copy search, so the earlier values describe the play that is deployed.
"""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np

from ....model.rules import MAX_PLAYERS
from ..features import Situation, situation_of
from ..hands import Array
from ..network import Network, Networks, answer, logits_of, residuals
from . import episodes
from .episodes import Decisions, Memory
from .games import Games, self_play_games
from .learner import Learner, learned, new_learner, play_and_learn, result_of
from .searches import Searches, Solved
from .tables import turns_in

_EXTRA_PROBABILITY = 0.02
_LOWEST_LOGIT = -9.0
# For each table in a step.
_VALUES_LEARNED, _POLICIES_LEARNED, _SOLVED_LEARNED, _TREES_SOLVED = 0.35, 0.2, 0.25, 1 / 140
_SOLVED_WEIGHT = 0.5
_REGRET_WEIGHT = 10.0
"""Where search cannot be copied exactly, the errors should be cheap ones."""

Learners = tuple[Learner, ...]
"""One for each of the `Networks`."""


@dataclass(frozen=True)
class SelfPlay:
    tables: int = 2048
    rates: tuple[float, float, float] = (1e-3, 3e-4, 2e-3)
    """At the start, for each of the `Networks`. The policy must not outrun the values."""
    temperatures: tuple[float, float] = (0.02, 0.006)
    """In units of a situation's scale, at the start and at the end.

    Mixing costs a little. Without it, small errors in the values make ranges that are easy to read.
    """


def self_play(
    start: Networks,
    settings: SelfPlay,
    schedule: Iterable[float],
    rng: np.random.Generator,
    report: Callable[[Learners, Array], None] = lambda learners, figures: None,
    games: Callable[[int, np.random.Generator], Games] = self_play_games,
) -> Networks:
    """`report` gets the losses of the values, early and late, and then of the two policies."""
    tables = settings.tables
    memory = partial(episodes.new_memory, tables, MAX_PLAYERS)
    with ThreadPoolExecutor(1) as thread:
        searches = Searches(
            int(tables * _SOLVED_LEARNED) + 1, int(tables * _TREES_SOLVED) + 1, rng, thread
        )

        def solved(learners: Learners, memory: Memory, games: Games) -> Solved:
            networks = Networks._make(learner.average for learner in learners)
            return searches.next_batch(networks, games, memory.ranges)

        step, learners = partial(_step, settings), tuple(map(new_learner, start))
        learners = play_and_learn(
            step, learners, memory, tables, games, schedule, rng, report, solved
        )
    return Networks._make(map(result_of, learners))


def _step(
    settings: SelfPlay,
    learners: Learners,
    memory: Memory,
    matrix: Array,
    progress: float,
    seed: int,
    solved: Solved,
) -> tuple[Learners, Memory, Array, Array]:
    turns, rows = turns_in(matrix), np.arange(len(matrix))
    spots, seats = turns.spots, turns.spots.seats.astype("i4")
    at_turn, networks = (rows, seats[:, 0]), Networks._make(each.network for each in learners)
    ranges = episodes.after_the_deal(memory.ranges, turns, turns.up_cards)
    situation, own_range = situation_of(spots, ranges[rows[:, None], seats]), ranges[at_turn]
    values, policy, believed = answer(networks, situation)
    worth, weights = (policy * values).sum(axis=1), memory.weights * ~turns.is_new[:, None]
    for_moves, for_policy, for_values = jax.random.split(jax.random.key(seed), 3)

    sizes = memory.last.hand_weights[at_turn].sum(axis=1)
    some, counted = episodes.priority_sample(for_values, sizes * weights[at_turn], _VALUES_LEARNED)
    decisions = episodes.take(memory.last, (some, seats[some, 0]))._replace(styles=None)
    targets = episodes.targets_for(decisions, *episodes.take((spots, worth), some))
    of_values, (errors, guesses) = jax.grad(_value_loss, has_aux=True)(
        networks.values, decisions, targets, counted / (sizes[some] + 1e-20), solved
    )

    first, last = settings.temperatures
    temperature = last * (first / last) ** (jnp.maximum(0, 1 - progress / 0.8) ** 2)
    is_learned = (spots.offered.sum(axis=1) > 1) & ~situation.is_round_3
    sizes = episodes.size_of_pot(spots, situation) * is_learned
    some, counted = episodes.priority_sample(for_policy, sizes, _POLICIES_LEARNED)
    counted = counted[:, None] * episodes.hand_weights(own_range[some])
    of_policy = jax.grad(_policy_loss)(
        networks.policy, *episodes.take((situation, values), some), counted, temperature
    )
    gap, of_round_3_policy = jax.value_and_grad(_round_3_policy_loss)(
        networks.round_3_policy, solved, guesses
    )

    gradients = (of_values, of_policy, of_round_3_policy)
    falling = 0.01 + 0.99 * (1 - progress) ** 2
    learners = tuple(map(learned, learners, gradients, (falling * rate for rate in settings.rates)))

    move, weight = episodes.sample_move(for_moves, spots, own_range, believed, turns.exploration)
    made = episodes.decisions_of(turns, situation, own_range, move)
    memory = Memory(
        ranges.at[at_turn].set(episodes.range_after(spots, move, own_range, believed)),
        episodes.put(memory.last, at_turn, made),
        (weights * weight[:, None]).at[at_turn].set(1.0 * ~situation.is_round_3),
    )
    best = jnp.where(situation.allowed, values, -1e9).max(axis=1)
    regrets = (own_range * (best - worth)).sum(axis=1) / situation.scale
    return learners, memory, move, jnp.stack([*errors, (regrets * is_learned).mean(), gap])


def _value_loss(
    network: Network, decisions: Decisions, targets: Array, weights: Array, solved: Solved
) -> tuple[Array, tuple[tuple[Array, Array], Array]]:
    """Also its parts before round 3 and in it, and the network's values for what was solved."""
    situation, scale = solved.situation, solved.situation.scale[:, None, None]
    guesses = situation.baseline + scale * residuals(network, situation.features)
    is_open = situation.allowed & (situation.lowest < situation.highest)
    squares = is_open * solved.hand_weights[:, None] * ((guesses - solved.values) / scale) ** 2
    early, late = (
        episodes.value_loss(network, decisions, targets, weights),
        squares.sum() / len(scale),
    )
    guesses = jnp.minimum(jnp.maximum(guesses, situation.lowest), situation.highest)
    return early + _SOLVED_WEIGHT * late, ((early, late), guesses)


def _logs(network: Network, situation: Situation, values: Array) -> Array:
    logits = logits_of(network, situation, values)
    return jax.nn.log_softmax(jnp.where(situation.allowed, logits, -1e9), axis=1)


def _policy_loss(
    network: Network, situation: Situation, values: Array, weights: Array, temperature: Array
) -> Array:
    """Its gradient is the policy gradient, with the reward for mixing. `weights` are by hand."""
    logs = _logs(network, situation, values)
    policy, rewards = jnp.exp(logs), values / situation.scale[:, None, None]
    rewards -= temperature * jnp.maximum(logs, _LOWEST_LOGIT)
    advantages = rewards - (policy * rewards).sum(axis=1, keepdims=True)
    # A softmax's gradient vanishes for rare moves, so good ones get a larger step.
    steps = (policy + _EXTRA_PROBABILITY * (advantages > 0)) * advantages * situation.allowed
    return -(jax.lax.stop_gradient(steps * weights[:, None]) * logs).sum(axis=(1, 2)).mean()


def _round_3_policy_loss(network: Network, solved: Solved, values: Array) -> Array:
    """Its divergence from search, and what it loses by search's values."""
    situation, wanted = solved.situation, solved.policy
    logs = _logs(network, situation, values)
    divergence = wanted * (jnp.log(wanted + 1e-20) - logs)
    regret = (wanted - jnp.exp(logs)) * solved.values / situation.scale[:, None, None]
    losses = (divergence + _REGRET_WEIGHT * regret).sum(axis=1)
    return (losses * solved.hand_weights).sum(axis=1).mean()
