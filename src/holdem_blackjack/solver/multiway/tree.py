"""The part of round 3 that is worth searching, with the real stacks and the bets really made.

It grows a level at a time, along the lines that the players are likeliest to take. Unlikely raises
are left out. Where an unlikely line is cut short, those still in show down for what they have paid,
so every leaf is a real payoff.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ...kernels.table import OVER
from ...model.actions import Action
from ...model.rules import MAX_PLAYERS
from .hands import STRENGTHS, Array
from .network import TREMBLE
from .spots import LEAST_RAISE
from .states import Choices, States, move_of

LANES = 32
"""The strengths, padded to whole SIMD vectors."""

NODE = np.dtype(
    [
        ("actor", "i8"),
        ("first_child", "i8"),
        ("children", "i8"),
        ("scale", "f8"),
        ("live", "i8"),
        ("paid", "i8", MAX_PLAYERS),
        # For each player, the node after their last move, which is where their range is kept.
        ("last_moves", "i8", MAX_PLAYERS),
        # The move that leads here.
        ("move", "i8"),
        ("amount", "i8"),
        # Roughly how likely the node is. It is infinite on the way to the present.
        ("reach", "f8"),
        # Which tree it is in, while several grow together.
        ("tree", "i8"),
    ]
)
ROOT = MAX_PLAYERS
"""The nodes before it stand for the ranges with which the players begin."""


class Effort(NamedTuple):
    least_reach: float
    """Less likely lines are cut short."""
    widest: int
    """The most decisions on one level."""


_RAISE_MARGIN = 4
"""A raise must be this much likelier than the least reach, to leave room for the replies."""
_BEST_HAND_WEIGHT = 0.1
_PRESENT_REACH = 0.4


class Tree(NamedTuple):
    nodes: Array
    prior: Array
    """By node and strength, the believed chance of the move that leads there."""
    slips: Array
    """The part of that chance which comes from trembles."""
    path: list[int]
    """The nodes from the root to the present."""

    def children(self, node: int) -> range:
        first = int(self.nodes["first_child"][node])
        return range(first, first + int(self.nodes["children"][node]))


def grow_tree(states: States, played: Sequence[Action], effort: Effort) -> Tree:
    """From a single state. `played` leads from there to the present."""
    return grow_trees(states, [played], effort)[0]


def grow_trees(
    states: States,
    played: Sequence[Sequence[Action]],
    effort: Effort,
    on_level: Callable[[Array, States, Choices], None] = lambda trees, states, choices: None,
) -> list[Tree]:
    """One from each state. `on_level` is shown every decision in order, with its tree's index."""
    levels = [_first_nodes(states)]
    count = len(levels[0])
    priors, slips = ([np.zeros((count, len(STRENGTHS)), np.float32)] for _ in range(2))
    # The decisions to expand, as indexes into the last level.
    frontier = np.arange(ROOT, count, ROOT + 1)
    while len(frontier):
        parents = levels[-1]
        decisions = parents[frontier]
        choices, reaches = _look_ahead(states, decisions, played, len(levels) - 1)
        on_level(decisions["tree"], states, choices)
        rows, moves = np.nonzero(_worth_keeping(reaches, decisions["tree"], effort))
        later, each = states.after(choices, rows, moves), np.arange(len(rows))

        parents["actor"][frontier] = states.tables["turn"]
        parents["scale"][frontier] = choices.situation.scale
        parents["children"][frontier] = np.bincount(rows)
        parents["first_child"][frontier] = count + np.searchsorted(rows, np.arange(len(frontier)))
        children = decisions[rows]
        children["last_moves"][each, states.tables["turn"][rows]] = count + each
        children["live"], children["paid"] = later.tables["live"], later.tables["paid"]
        children["move"], children["amount"] = moves, choices.amounts[rows, moves]
        children["reach"] = reaches[rows, moves]
        priors.append(choices.believed[rows, moves, : len(STRENGTHS)])
        slips.append(priors[-1] - (1 - TREMBLE) * choices.policy[rows, moves, : len(STRENGTHS)])

        reach = np.where(later.tables["phase"] == OVER, 0, children["reach"])
        is_likely = _ranks(children["tree"], reach) < effort.widest
        frontier = np.flatnonzero(is_likely & (reach >= effort.least_reach))
        levels.append(children)
        states, count = later[frontier], count + len(rows)
    return _split(np.concatenate(levels), in_lanes(np.vstack(priors)), in_lanes(np.vstack(slips)))


def _first_nodes(states: States) -> Array:
    trees = np.arange(len(states.tables))[:, None]
    nodes = np.zeros((len(trees), ROOT + 1), NODE)
    nodes["tree"], nodes["reach"][:, ROOT] = trees, np.inf
    nodes["last_moves"] = (trees * (ROOT + 1) + np.arange(ROOT))[:, None]
    nodes["live"], nodes["paid"] = states.tables["live"][:, None], states.tables["paid"][:, None]
    return nodes.ravel()


def _look_ahead(
    states: States, decisions: Array, played: Sequence[Sequence[Action]], depth: int
) -> tuple[Choices, Array]:
    """The choices on one level, and the reach of each move."""
    on_paths = np.flatnonzero(np.isinf(decisions["reach"]))
    to_come = {row: played[decisions["tree"][row]][depth:] for row in on_paths}
    middles = np.zeros(len(decisions), np.int64)
    for row, actions in to_come.items():
        middles[row] = actions[0].amount if actions else 0
    choices = states.choices(middles)
    reaches = _reaches(states, choices, np.minimum(decisions["reach"], 1))
    for row, actions in to_come.items():
        if actions:
            reaches[row, move_of(actions[0], choices.amounts[row])] = np.inf
        else:
            reaches[row] = np.maximum(reaches[row], _PRESENT_REACH * choices.spots.offered[row])
    return choices, reaches


def _split(nodes: Array, prior: Array, slips: Array) -> list[Tree]:
    """Each tree's nodes keep their order, and are numbered from 0."""
    numbers = _ranks(nodes["tree"], np.zeros(len(nodes)))
    for link in ("first_child", "last_moves"):
        nodes[link] = numbers[nodes[link]]
    parts = np.split(np.argsort(nodes["tree"], kind="stable"), np.bincount(nodes["tree"]).cumsum())
    return [
        Tree(nodes[at], prior[at], slips[at], np.flatnonzero(np.isinf(nodes["reach"][at])).tolist())
        for at in parts[:-1]
    ]


def _ranks(trees: Array, amounts: Array) -> Array:
    """Each amount's place among those of its tree, from 0 for the largest."""
    order, ranks = np.lexsort((-amounts, trees)), np.empty(len(trees), np.int64)
    ranks[order] = np.arange(len(trees)) - np.searchsorted(trees[order], trees[order])
    return ranks


def in_lanes(by_hand: Array) -> Array:
    lanes = np.zeros((len(by_hand), LANES), np.float32)
    lanes[:, : len(STRENGTHS)] = np.maximum(by_hand[:, : len(STRENGTHS)], 0)
    return lanes


def _reaches(states: States, choices: Choices, reach: Array) -> Array:
    """By move. A move that one hand likes counts for more than its share: the hero may hold it."""
    own = states.ranges[np.arange(len(reach)), states.tables["turn"]][:, None]
    likeliest = (choices.believed * (own > 1e-3)).max(axis=2)
    chances = (choices.believed * own).sum(axis=2) + _BEST_HAND_WEIGHT * likeliest
    return reach[:, None] * np.minimum(chances, 1)


def _worth_keeping(reaches: Array, trees: Array, effort: Effort) -> Array:
    """Folds and calls always are. A raise is only if there is room to follow it."""
    raises, is_kept = reaches[:, LEAST_RAISE:], reaches > 0
    ranks = _ranks(trees.repeat(raises.shape[1]), raises.ravel()).reshape(raises.shape)
    has_room = (ranks < effort.widest // 2) | (raises > 0.99 * _PRESENT_REACH)
    is_kept[:, LEAST_RAISE:] = has_room & (raises > _RAISE_MARGIN * effort.least_reach)
    return is_kept
