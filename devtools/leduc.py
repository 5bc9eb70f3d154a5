"""Leduc hold'em on our solver's core: a small game whose answer OpenSpiel can check."""

from typing import Any

import numpy as np
import pyspiel

from holdem_blackjack.solver.cfr.regrets import RegretTable
from holdem_blackjack.solver.cfr.tree import FIRST_EDGE, DecisionNode, Leaf, build_tree

CARDS = 6
FOLD, CALL, RAISE = range(3)  # As OpenSpiel numbers them.

Moves = tuple[int, ...]


def betting(moves: Moves) -> DecisionNode[Moves] | Leaf:
    """One round. Its stake is the number of bets that have been matched."""
    player, bets = len(moves) % 2, moves.count(RAISE)
    if moves[-1:] == (FOLD,):
        return Leaf(True, bets - 1)
    if len(moves) > 1 and moves[-1] == CALL:
        return Leaf(False, bets)
    actions = [FOLD] * (bets > 0) + [CALL] + [RAISE] * (bets < 2)
    return DecisionNode(player, [(action, (*moves, action)) for action in actions])


class Leduc:
    """A lane is a private card. Round 2 has a tile for each way through round 1, and each board."""

    def __init__(self) -> None:
        start: Moves = ()
        self.tree = tree = build_tree(start, betting)
        self.first = [RegretTable(tree, player, 1) for player in (0, 1)]
        self.second = [RegretTable(tree, player, len(tree.exits), CARDS) for player in (0, 1)]
        self.iteration = 0
        # Who gains by a fold depends on who made it; a showdown's sign comes from the cards.
        signs = np.ones((2, len(tree)), np.float32)
        for node in tree.folds:
            signs[1 - len(tree.states[node]) % 2, node] = -1
        early = 1 + 2 * tree.stakes
        late = early[tree.exits, None] + 4 * tree.stakes
        self._early = (signs * early)[..., None]
        self._late = (signs[:, None] * late)[:, :, None, :, None]
        public, theirs, own = np.indices((CARDS,) * 3)
        deals = ((own != theirs) & (own != public) & (theirs != public)).astype(np.float32)
        self._deals = deals / deals.sum()
        self._holes = self._deals.sum(axis=0)
        strengths = [card // 2 + 10 * (card // 2 == public // 2) for card in (own, theirs)]
        self._showdowns = self._deals * np.sign(strengths[0] - strengths[1], dtype=np.float32)

    def iterate(self) -> None:
        self.iteration += 1
        for player in (0, 1):
            self.traverse(player, self.iteration)

    def exploitability(self) -> float:
        return (self.traverse(0, None) + self.traverse(1, None)) / 2

    def traverse(self, player: int, iteration: int | None) -> float:
        exits, first, second = self.tree.exits, self.first[player], self.second[player]
        early = self.first[1 - player].descend(1, iteration)[0]
        late = self.second[1 - player].descend(early[exits, None], iteration)[..., :CARDS]
        outcomes = late @ self._deals
        outcomes[:, :, exits] = late[:, :, exits] @ self._showdowns
        second.values[..., :CARDS] = outcomes * self._late[player]
        first.values[0, :, :CARDS] = early[:, :CARDS] @ self._holes * self._early[player]
        first.values[0, exits] = second.ascend(iteration).sum(axis=1)
        return float(first.ascend(iteration).sum())

    def policy(self, state: Any) -> list[tuple[int, float]]:
        """The average strategy at one of OpenSpiel's states."""
        player, history, tree = state.current_player(), state.history(), self.tree
        node, average = 0, self.first[player].average[0]
        for step in history[2:]:
            if tree.children(node):
                node = tree.states.index((*tree.states[node], step))
            else:
                node, average = 0, self.second[player].average[list(tree.exits).index(node), step]
        actions = [tree.actions[child] for child in tree.children(node)]
        weights = average[tree.nodes[node, FIRST_EDGE] :, history[player]][: len(actions)]
        chances = weights.astype(float) + 1e-300
        return list(zip(actions, chances / chances.sum(), strict=True))


def judged_by_openspiel(solver: Leduc) -> float:
    game, table = pyspiel.load_game("leduc_poker"), {}
    states = [game.new_initial_state()]
    for state in states:
        states += map(state.child, state.legal_actions())
        if state.current_player() >= 0:
            table[state.information_state_string()] = solver.policy(state)
    return float(pyspiel.exploitability(game, table))
