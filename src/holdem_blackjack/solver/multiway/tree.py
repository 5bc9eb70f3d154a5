"""The part of round 3 that is worth searching, with the real stacks and the bets really made.

It grows a level at a time, along the lines that the players are likeliest to take. Unlikely raises
are left out. Where an unlikely line is cut short, those still in show down for what they have paid,
so every leaf is a real payoff.
"""

from collections.abc import Sequence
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
    nodes = np.zeros(ROOT + 1, NODE)
    nodes["last_moves"], nodes["live"] = np.arange(ROOT), states.tables["live"]
    nodes["paid"] = states.tables["paid"]
    levels, count, path = [nodes], len(nodes), [ROOT]
    priors, slips = ([np.zeros((count, len(STRENGTHS)), np.float32)] for _ in range(2))
    # The decisions to expand, as indexes into the last level. The first is the one on the path.
    frontier, reach = np.array([ROOT]), np.ones(1)
    while len(frontier):
        depth, middles = len(levels) - 1, np.zeros(len(frontier), np.int64)
        if depth < len(played):
            middles[0] = played[depth].amount
        choices = states.choices(middles)
        reaches = _reaches(states, choices, reach)
        if depth < len(played):
            reaches[0, move_of(played[depth], choices.amounts[0])] = np.inf
        elif depth == len(played):
            reaches[0] = np.maximum(reaches[0], _PRESENT_REACH * choices.spots.offered[0])
        rows, moves = np.nonzero(_worth_keeping(reaches, effort))
        later, reach = states.after(choices, rows, moves), reaches[rows, moves]

        parents, children = levels[-1], np.zeros(len(rows), NODE)
        parents["actor"][frontier] = states.tables["turn"]
        parents["scale"][frontier] = choices.situation.scale
        parents["children"][frontier] = np.bincount(rows)
        parents["first_child"][frontier] = count + np.searchsorted(rows, np.arange(len(frontier)))
        each = np.arange(len(rows))
        children["last_moves"] = parents["last_moves"][frontier[rows]]
        children["last_moves"][each, states.tables["turn"][rows]] = count + each
        children["live"], children["paid"] = later.tables["live"], later.tables["paid"]
        children["move"], children["amount"] = moves, choices.amounts[rows, moves]
        priors.append(choices.believed[rows, moves, : len(STRENGTHS)])
        slips.append(priors[-1] - (1 - TREMBLE) * choices.policy[rows, moves, : len(STRENGTHS)])

        is_open = (later.tables["phase"] != OVER) & (reach >= effort.least_reach)
        frontier = np.argsort(-np.where(is_open, reach, 0), kind="stable")
        frontier = frontier[: min(effort.widest, is_open.sum())]
        path += [count + int(frontier[0])] if depth < len(played) else []
        levels.append(children)
        states, reach, count = later[frontier], np.minimum(reach[frontier], 1), count + len(rows)
    return Tree(
        np.concatenate(levels), in_lanes(np.vstack(priors)), in_lanes(np.vstack(slips)), path
    )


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


def _worth_keeping(reaches: Array, effort: Effort) -> Array:
    """Folds and calls always are. A raise is only if there is room to follow it."""
    raises = reaches[:, LEAST_RAISE:]
    ranked = np.sort(raises, axis=None)[::-1]
    cut = ranked[effort.widest // 2] if len(ranked) > effort.widest // 2 else 0
    cut, is_kept = min(cut, 0.99 * _PRESENT_REACH), reaches > 0
    is_kept[:, LEAST_RAISE:] = raises > max(cut, _RAISE_MARGIN * effort.least_reach)
    return is_kept
