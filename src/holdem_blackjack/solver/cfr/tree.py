"""A two-player tree of public actions, laid out flat for compiled code."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from ...model.errors import SettingsError
from .simd import Floats, Ints

S = TypeVar("S")

# The columns of `Tree.nodes`. A node's children are consecutive, and come after it.
PLAYER, FIRST_CHILD, CHILDREN, FIRST_EDGE = range(4)
LEAF = -1
MAX_NODES = 20_000


class DecisionNode(NamedTuple, Generic[S]):
    player: int
    moves: Sequence[tuple[Any, S]]
    """Each action, with the state to which it leads."""


class Leaf(NamedTuple):
    is_fold: bool
    stake: float
    """After a fold, what player 0 wins. Otherwise, what each has at stake as the game goes on."""


@dataclass(frozen=True, eq=False)
class Tree(Generic[S]):
    nodes: Ints
    stakes: Floats
    folds: Ints
    exits: Ints
    """The leaves that are not folds."""
    edges: tuple[int, int]
    """How many actions each player has in all."""
    states: list[S]
    actions: list[Any]
    """The action that leads to each node."""

    def __len__(self) -> int:
        return len(self.nodes)

    def children(self, node: int) -> range:
        _, first, count, _ = self.nodes[node].tolist()
        return range(first, first + count)

    def player(self, node: int) -> int:
        return int(self.nodes[node, PLAYER])

    def child(self, node: int, action: Any) -> int | None:
        return next((c for c in self.children(node) if self.actions[c] == action), None)

    @cached_property
    def turns(self) -> tuple[list[int], list[int]]:
        """Each player's nodes."""
        players = self.nodes[:, PLAYER]
        return np.flatnonzero(players == 0).tolist(), np.flatnonzero(players == 1).tolist()

    @cached_property
    def moves(self) -> tuple[list[int], list[int]]:
        """The nodes to which each player's edges lead, in the order of those edges."""
        first, second = ([c for node in own for c in self.children(node)] for own in self.turns)
        return first, second

    @cached_property
    def choices(self) -> list[tuple[Ints, Ints]]:
        """For each player: the first edge of each of their nodes, and how many it has."""
        return [(self.nodes[own, FIRST_EDGE], self.nodes[own, CHILDREN]) for own in self.turns]

    def payoffs(self, player: int) -> Floats:
        payoffs = self.stakes.copy()
        payoffs[self.folds] *= -1 if player else 1
        return payoffs


def build_tree(root: S, expand: Callable[[S], DecisionNode[S] | Leaf]) -> Tree[S]:
    states, actions, edges = [root], [None], [0, 0]
    rows, stakes, leaves = [], [], {True: list[int](), False: list[int]()}
    for node, state in enumerate(states):
        if isinstance(what := expand(state), Leaf):
            leaves[what.is_fold].append(node)
            rows.append((LEAF, 0, 0, 0))
            stakes.append(what.stake)
            continue
        rows.append((what.player, len(states), len(what.moves), edges[what.player]))
        stakes.append(0.0)
        edges[what.player] += len(what.moves)
        actions += [action for action, _ in what.moves]
        states += [after for _, after in what.moves]
        if len(states) > MAX_NODES:
            raise SettingsError("too_large", "that game has too many ways to bet to be solved")
    folds, exits = (np.array(leaves[is_fold], np.int32) for is_fold in (True, False))
    nodes, amounts = np.array(rows, np.int32), np.array(stakes, np.float32)
    return Tree(nodes, amounts, folds, exits, (edges[0], edges[1]), states, actions)
