"""Learning the values of a best response, for one seat against rivals who do not change.

The rivals still take the learner for an expert, so its public range follows the expert's policy.
Its true range is kept beside that one, to sample its moves.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np

from ....kernels.table import ROUND_3
from ..features import situation_of
from ..hands import HANDS, Array
from ..network import Network, Networks, answer, softmax, values_of
from ..styles import BOTS, STYLES, with_profiles
from . import episodes
from .episodes import Memory
from .games import Games
from .imitation import imitated_policy
from .learner import Learner, learned, new_learner, play_and_learn, result_of
from .tables import turns_in

_TEMPERATURE = 0.005


@dataclass(frozen=True)
class Response:
    tables: int = 2048
    rate: float = 2e-4
    learners_share: float = 1 / 3
    """At most this share of a step's turns are the learner's. The rest are cheaper."""
    is_early_only: bool = False
    """Whether it plays round 3 as the expert's networks do."""


def learn_response(
    start: Network,
    expert: Networks,
    imitation: Network | None,
    settings: Response,
    games: Callable[[int, np.random.Generator], Games],
    schedule: Iterable[float],
    rng: np.random.Generator,
) -> Network:
    """Bots among the rivals are played by `imitation`. Without it they must all be experts."""

    def new_memory() -> tuple[Memory, Array]:
        return episodes.new_memory(settings.tables, 1), jnp.zeros((settings.tables, 1, HANDS))

    players = (new_learner(start), jax.tree.map(jnp.array, (expert, imitation)))
    step = partial(_step, settings)
    learner, _ = play_and_learn(step, players, new_memory, settings.tables, games, schedule, rng)
    return result_of(learner)


Players = tuple[Learner, tuple[Networks, Network | None]]


def _step(
    settings: Response,
    players: Players,
    remembered: tuple[Memory, Array],
    matrix: Array,
    progress: float,
    seed: int,
    _: None,
) -> tuple[Players, tuple[Memory, Array], Array, Array]:
    (learner, (expert, imitation)), (memory, true_range) = players, remembered
    turns, rows = turns_in(matrix), np.arange(len(matrix))
    spots, seats = turns.spots, turns.spots.seats.astype("i4")
    at_turn = (rows, seats[:, 0])
    ranges = episodes.after_the_deal(memory.ranges, turns, turns.up_cards)
    situation, public_range = situation_of(spots, ranges[rows[:, None], seats]), ranges[at_turn]
    _, policy, believed = answer(expert, situation)
    if imitation is not None:
        style = turns.styles[:, 0]
        policy = believed = jnp.where(
            (style >= len(STYLES) - len(BOTS))[:, None, None],
            imitated_policy(imitation, spots, situation, style),
            with_profiles(spots, situation, believed, style),
        )

    up_card = (turns.up_cards * turns.learners).sum(axis=1, keepdims=True)
    true_range = episodes.after_the_deal(true_range, turns, up_card)[:, 0]
    weights = memory.weights[:, 0] * ~turns.is_new

    # The learner's turns come first, and others fill the batch up with no weight.
    own = jnp.argsort(~turns.is_learner)[: round(settings.learners_share * len(rows))]
    own_turns, own_situation = episodes.take((turns, situation), own)
    values = values_of(learner.network, own_situation, own_turns.styles)
    logits = values / (_TEMPERATURE * own_situation.scale[:, None, None])
    reply = softmax(logits, own_situation.allowed)
    is_free = own_turns.is_learner & ~(settings.is_early_only & (own_turns.spots.phase == ROUND_3))
    reply = jnp.where(is_free[:, None, None], reply, policy[own])
    decisions = episodes.take(memory.last, (own, 0))
    targets = episodes.targets_for(decisions, own_turns.spots, (reply * values).sum(axis=1))
    error, gradients = jax.value_and_grad(episodes.value_loss)(
        learner.network, decisions, targets, weights[own] * own_turns.is_learner
    )
    learner = learned(learner, gradients, settings.rate * (1 - progress))

    # Where the learner explores, every hand may have made the move.
    is_learner, exploration = turns.is_learner, turns.exploration * turns.is_learner
    policy = policy.at[own].set(reply)
    any_move = softmax(0 * policy, situation.allowed)
    policy += exploration[:, None, None] * (any_move - policy) * 0.2
    own_range = jnp.where(is_learner[:, None], true_range, public_range)
    move, _ = episodes.sample_move(jax.random.key(seed), spots, own_range, policy, exploration)
    made = episodes.decisions_of(own_turns, own_situation, true_range[own], move[own])
    own = jnp.where(own_turns.is_learner, own, len(rows))  # JAX drops writes past the end.
    memory = Memory(
        ranges.at[at_turn].set(episodes.range_after(spots, move, public_range, believed)),
        episodes.put(memory.last, (own, 0), made),
        (weights * ~is_learner).at[own].set(1)[:, None],
    )
    moved = episodes.range_after(spots, move, true_range, policy)
    true_range = jnp.where(is_learner[:, None], moved, true_range)[:, None]
    return (learner, (expert, imitation)), (memory, true_range), move, error
