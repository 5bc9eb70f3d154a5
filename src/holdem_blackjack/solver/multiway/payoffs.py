"""What each leaf of a round 3 tree pays each player."""

import math
from typing import Any

import numpy as np

from ...kernels.compiling import compiled, inlined, merged
from ...model.rules import MAX_PLAYERS
from .hands import Array
from .states import Game
from .tree import Tree

PAYOFF = np.dtype([("rivals", "i8"), ("whole", "f4"), ("in_halves", "f4")])
"""What beating a set of rivals adds to a player's utility, and twice what tying with one does."""


def payoffs_of(tree: Tree, game: Game) -> tuple[Array, Array]:
    """By player and node, where its payoffs begin; and the payoffs, counted from the present."""
    nodes, players = tree.nodes, len(game.stacks)
    firsts = np.zeros((MAX_PLAYERS, len(nodes) + 1), np.int64)
    payoffs = np.empty(len(nodes) * players * (players + 1), PAYOFF)
    present, unit = nodes["paid"][tree.path[-1]].copy(), 1 / game.rules.big_blind
    _fill(nodes, present, np.array(game.risk_aversions, float), unit, firsts, payoffs)
    return firsts, payoffs


@inlined
def _utility(chips: float, risk_aversion: float) -> float:
    rate = risk_aversion
    return -math.expm1(min(-rate * chips, 30.0)) / rate if rate else chips


@compiled
def _fill(
    nodes: Array, present: Array, risk_aversions: Array, unit: float, firsts: Array, payoffs: Array
) -> None:
    """From the last side pot to the main one, as whoever wins a pot wins the later ones too."""
    count, players = 0, len(risk_aversions)
    for player in range(players):
        rate = risk_aversions[player]
        for index in range(len(nodes)):
            node: Any = nodes[index]
            paid, is_live = node.paid, node.live >> player & 1
            if not (node.children and is_live):
                won = float(present[player] - paid[player])
                payoff: Any = payoffs[count]
                payoff.rivals, payoff.whole = 0, _utility(won, rate) * unit
                count, level = count + 1, paid[player] * is_live
                while level:
                    rivals, below, chips = _pot_up_to(level, player, node, players)
                    payoff, so_far = payoffs[count], _utility(won, rate)
                    payoff.rivals, payoff.whole = (
                        rivals,
                        (_utility(won + chips, rate) - so_far) * unit,
                    )
                    payoff.in_halves = 2 * (_utility(won + chips / 2, rate) - so_far) * unit
                    count, level, won = count + 1, below, won + chips
            firsts[player, index + 1] = count
        if player + 1 < MAX_PLAYERS:
            firsts[player + 1, 0] = count


@merged
def _pot_up_to(level: int, player: int, node: Any, players: int) -> tuple[int, int, int]:
    """The rivals in the pot that ends at that level, the level where it begins, and its chips."""
    rivals = below = chips = 0
    is_last = True
    for seat in range(players):
        if node.live >> seat & 1:
            is_last &= node.paid[seat] <= level
            if node.paid[seat] < level:
                below = max(below, node.paid[seat])
            elif seat != player:
                rivals |= 1 << seat
    for seat in range(players):
        paid = node.paid[seat]
        chips += (paid if is_last else min(paid, level)) - min(paid, below)
    return rivals, below, chips
