"""Following a fixed strategy to round 3, and finding the best draw on the way back.

Arrays here have a hand as their last axis, and whatever the caller likes before it.
"""

from collections.abc import Sequence

import numpy as np

from ...engine.hand import Hand
from ...probability.deck import RANKS
from ..cfr.simd import Floats
from ..cfr.tree import Tree
from .game import HeadsUpGame
from .hands import Hands


def reach_through(tree: Tree[Hand], policy: Floats, player: int, entering: Floats) -> Floats:
    """[tile, node, hole card], from the chance of the action that leads to each node."""
    reach = np.empty_like(policy)
    reach[:, 0] = entering
    for node in range(len(tree)):
        for child in tree.children(node):
            reach[:, child] = reach[:, node] * (
                policy[:, child] if tree.player(node) == player else 1
            )
    return reach


def early_reaches(game: HeadsUpGame, policies: Sequence[Floats], player: int) -> list[Floats]:
    """In round 1, and in each round 2."""
    first = reach_through(game.round_1, policies[0], player, np.ones(RANKS, np.float32))
    seconds = zip(game.round_2, policies[1:], game.round_1.exits, strict=True)
    return [first, *(reach_through(t, policy, player, first[:, n]) for t, policy, n in seconds)]


def at_the_draw(game: HeadsUpGame, reaches: Sequence[Floats]) -> Floats:
    """[pair of up cards, line, hole card]."""
    seconds = zip(game.round_2, reaches[1:], strict=True)
    return np.concatenate([reach[:, tree.exits] for tree, reach in seconds], axis=1)


def standing_hands(hands: Hands, holes: Floats, hit_chances: Sequence[Floats]) -> list[Floats]:
    """The reach of each hand that stands, its cards' chance included, by its number of hits."""
    reach, stood = holes * hands.hole_chances, []
    for hits, chances in enumerate(hit_chances):
        stood.append(reach * (1 - chances))
        if hits < len(hands.after_hit):
            reach = _times(reach * chances, hands.after_hit[hits].T)
    return stood


def hitting_values(hands: Hands, standing: Sequence[Floats]) -> list[Floats]:
    """What hitting is worth, with the best draw after it; minus infinity where it is illegal."""
    hitting = [np.full_like(standing[-1], -np.inf)]
    for hits in reversed(range(len(hands.after_hit))):
        later = _times(np.maximum(standing[hits + 1], hitting[0]), hands.after_hit[hits])
        hitting.insert(0, np.where(hands.can_hit[hits], later, np.float32(-np.inf)))
    return hitting


def _times(rows: Floats, matrix: Floats) -> Floats:
    """As one product, which is several times quicker than NumPy's stack of small ones."""
    return np.asarray(rows.reshape(-1, len(matrix)) @ matrix).reshape(*rows.shape[:-1], -1)
