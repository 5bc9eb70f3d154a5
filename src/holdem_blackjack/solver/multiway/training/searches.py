"""Round 3's training targets, from the same search that the expert plays it by.

Self-play alone learns that round badly. A caller sees the bettor's exact range, and so learns to
answer each small error in it, which makes the caller exploitable. A solved tree is balanced, and
its values are sums where self-play has only samples.
"""

from concurrent.futures import Executor, Future
from typing import NamedTuple

import jax
import numpy as np

from ....kernels.table import OVER, ROUND_3
from ....model.actions import Action
from ...blas import on_one_thread
from ..features import FEATURE_SHAPES, Features, Situation
from ..hands import HANDS, STRENGTHS, Array
from ..lookahead import USUAL_EFFORT
from ..network import Networks
from ..search import Search
from ..showdown import utility
from ..spots import MOVES
from ..states import Choices, Rival, States
from ..tree import ROOT, grow_trees
from .episodes import hand_weights, size_of_pot, take
from .games import Games, game_from_table

_ITERATIONS = 150
_KEPT_A_TREE, _BATCHES_KEPT, _STEPS_A_JOB = 20, 64, 3
_CONTINUES, _EXPLORATION, _ODD_SIZES = 0.6, 0.3, 0.25
"""The chances, at each turn of a random line, that it goes on, takes any move, or has any size."""
_REACH_POWER = 0.75
"""Rare decisions count for more than their share, since a person may steer toward them."""


class Solved(NamedTuple):
    """Decisions, and what search made of them."""

    situation: Situation
    """Moves that the tree left out are not allowed."""
    hand_weights: Array
    values: Array
    policy: Array


class Searches:
    """Solves some of training's hands in the background, and draws batches from the latest."""

    def __init__(self, batch: int, trees: int, rng: np.random.Generator, thread: Executor) -> None:
        """`batch` decisions are drawn, and up to `trees` are solved, for each step."""
        self._batch, self._trees, self._rng, self._thread = batch, trees, rng, thread
        self._kept, self._count, self._steps = _empty_buffer(batch * _BATCHES_KEPT), 0, 0
        self._job: Future[Solved] | None = None

    def next_batch(self, networks: Networks, games: Games, ranges: Array) -> Solved:
        # A job is always collected at the same step, so that a seed gives one result.
        if self._steps % _STEPS_A_JOB == 0:
            if self._job:
                self._keep(self._job.result())
            self._job = self._start(networks, games, ranges)
        self._steps += 1
        known = np.clip(self._count, 1, len(self._kept.values))
        return Solved._make(take(self._kept, self._rng.integers(known, size=self._batch)))

    def _start(self, networks: Networks, games: Games, ranges: Array) -> Future[Solved] | None:
        is_root = (games.tables["phase"] == ROUND_3) & (games.tables["acted"] == 0)
        rows = self._rng.permutation(np.flatnonzero(is_root))[: self._trees * _STEPS_A_JOB]
        if not len(rows):
            return None
        copies = jax.tree.map(np.array, networks), take(games, rows), np.array(ranges)[rows]
        return self._thread.submit(solve_from, *copies, self._rng.spawn(1)[0])

    def _keep(self, solved: Solved) -> None:
        rows = (self._count + np.arange(len(solved.values))) % len(self._kept.values)
        for kept, new in zip(jax.tree.leaves(self._kept), jax.tree.leaves(solved), strict=True):
            kept[rows] = new
        self._count += len(rows)


def _empty_buffer(rows: int) -> Solved:
    def zeros(*shape: int) -> Array:
        return np.zeros((rows, *shape), np.float32)

    features = Features._make(zeros(*shape) for shape in FEATURE_SHAPES)
    baseline, lowest, highest, values, policy = (zeros(MOVES, HANDS) for _ in range(5))
    allowed, scale, is_round_3 = values == 0, zeros() + 1, zeros() == 0
    situation = Situation(features, allowed, baseline, lowest, highest, scale, is_round_3)
    return Solved(situation, zeros(HANDS), values, policy)


@on_one_thread()
def solve_from(networks: Networks, roots: Games, ranges: Array, rng: np.random.Generator) -> Solved:
    """Some decisions from a search of each hand, in which a few random actions have been taken."""
    games = [game_from_table(*root, {0: Rival()}, networks) for root in zip(*roots, strict=True)]
    # All seats are experts, so the batch needs only a game with enough of them.
    largest = max(games, key=lambda game: len(game.stacks))
    states = States(largest, roots.tables, ranges, roots.seatings["risk_aversions"].copy(), [])
    levels: list[tuple[Array, Situation, Array, Array]] = []

    def note(trees: Array, states: States, choices: Choices) -> None:
        own_range = states.ranges[np.arange(len(trees)), states.tables["turn"]]
        sizes = size_of_pot(choices.spots, choices.situation)
        levels.append((trees, choices.situation, hand_weights(own_range), sizes))

    trees = grow_trees(states, _random_lines(states, rng), USUAL_EFFORT, note)
    owners, situation, weights, sizes = jax.tree.map(lambda *parts: np.concatenate(parts), *levels)
    values, policy = np.zeros((2, *situation.baseline.shape), np.float32)
    for index, (tree, game) in enumerate(zip(trees, games, strict=True)):
        search, rows = Search(tree, game), owners == index
        search.solve(ranges[index], _ITERATIONS)
        values[rows], policy[rows] = _by_decision(
            search, ranges[index], np.array(game.risk_aversions), game.rules.big_blind
        )
        sizes[rows] *= (
            np.minimum(tree.nodes["reach"][tree.nodes["children"] > 0], 1) ** _REACH_POWER
        )
    situation = situation._replace(allowed=situation.allowed & policy.any(axis=2, keepdims=True))
    some = rng.choice(len(sizes), _KEPT_A_TREE * len(trees), p=sizes / sizes.sum())
    return Solved._make(take((situation, weights, values, policy), some))


def _random_lines(states: States, rng: np.random.Generator) -> list[list[Action]]:
    """A tree leaves unlikely raises out, so without these they would never be tried again."""
    lines: list[list[Action]] = [[] for _ in states.tables]
    trees = np.arange(len(lines))
    while len(rows := np.flatnonzero(rng.random(len(trees)) < _CONTINUES)):
        states, trees, each = states[rows], trees[rows], np.arange(len(rows))
        odd = rng.integers(states.tables["least_to"], states.tables["most_to"], endpoint=True)
        choices = states.choices(odd * (rng.random(len(rows)) < _ODD_SIZES))
        chances = (choices.policy @ states.ranges[each, states.tables["turn"], :, None])[..., 0]
        chances[rng.random(len(rows)) < _EXPLORATION] = 1
        moves = (
            choices.spots.offered * (chances + 1e-9) / rng.exponential(size=chances.shape)
        ).argmax(1)
        states = states.after(choices, each, moves)
        rows = np.flatnonzero(states.tables["phase"] != OVER)
        for row in rows:
            lines[trees[row]].append(choices.action(int(row), moves[row]))
        states, trees = states[rows], trees[rows]
    return lines


def _by_decision(
    search: Search, ranges: Array, risk_aversions: Array, big_blind: int
) -> tuple[Array, Array]:
    """The values and the policy, by move and hand."""
    nodes = search.tree.nodes
    decisions, below = nodes[nodes["children"] > 0], slice(ROOT + 1, None)
    rows = np.arange(len(decisions)).repeat(decisions["children"])
    actors, found = decisions["actor"][rows], np.zeros((len(rows), len(STRENGTHS)))
    for actor in np.unique(actors).tolist():
        found[actors == actor] = search.values_below(actor, ROOT, ranges, False)[below][
            actors == actor
        ]
    # Search counts from the present, and the networks from each decision.
    spent = (decisions["paid"][rows, actors] - nodes["paid"][search.tree.path[-1], actors])[:, None]
    rate = risk_aversions[actors, None]
    found = (found - utility(-1.0 * spent, rate) / big_blind) * np.exp(-rate * spent)

    values, policy = np.zeros((2, len(decisions), MOVES, HANDS))
    at = (rows, nodes["move"][below], slice(len(STRENGTHS)))
    values[at], policy[at] = found, search.policy[below, : len(STRENGTHS)]
    return values, policy
