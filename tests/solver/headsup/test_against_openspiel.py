"""The solver against OpenSpiel's algorithms, which know the game only through the engine."""

from functools import partial

import pyspiel
import pytest
from open_spiel.python.algorithms.best_response import BestResponsePolicy
from open_spiel.python.policy import Policy

from devtools.leduc import Leduc, judged_by_openspiel
from holdem_blackjack import Rules
from holdem_blackjack.solver.headsup.game import HeadsUpGame
from holdem_blackjack.solver.headsup.training.trainer import Trainer
from holdem_blackjack.solver.response.trunk import TrunkResponse
from tests.solver.headsup.openspiel_game import in_cpp, wrapped
from tests.solver.headsup.trained import Trained

# An ace, three sevens and four tens: soft hands, up to two hits, busts, and heavy card removal.
TINY = HeadsUpGame(Rules(max_raises=0, spread=(2, 2)), 2000, 1, (1, 0, 0, 0, 0, 0, 3, 0, 0, 4))


class OurPolicy(Policy):
    def __init__(self, game, strategy):
        super().__init__(game, [0, 1])
        self._strategy = strategy

    def action_probabilities(self, state, player_id=None):
        chances = self._strategy.policy(state.hand)
        view = state.hand.view(state.hand.actor)
        menu = {index: self.game.encoding.action(view, index) for index in state.legal_actions()}
        # The solver leaves out folding when a check is free.
        return {index: chances.get(action, 0) for index, action in menu.items()}


def trained(game, iterations):
    trainer = Trainer(game, threads=1)
    for _ in range(iterations):
        trainer.iterate()
    return trainer


def openspiels_best_responses(strategy):
    game = wrapped(strategy.game)
    policy, start = OurPolicy(game, strategy), game.new_initial_state()
    return [BestResponsePolicy(game, player, policy).value(start) for player in (0, 1)]


def our_best_responses(strategy):
    return [
        TrunkResponse(strategy.game, strategy, player, partial(strategy.best_round_3, player)).value
        for player in (0, 1)
    ]


def test_the_tiny_game_has_the_value_that_openspiel_finds():
    game = in_cpp(wrapped(TINY))
    solver = pyspiel.CFRPlusSolver(game)
    for _ in range(400):
        solver.evaluate_and_update_policy()
    solution, convergence = solver.average_policy(), trained(TINY, 400).evaluate()
    value, _ = pyspiel.expected_returns(game.new_initial_state(), solution, -1, True)
    assert max(convergence.exploitability, pyspiel.exploitability(game, solution)) < 1e-3
    assert convergence.value == pytest.approx(value, abs=3e-4)


def test_both_of_our_best_responses_win_what_openspiels_does():
    trainer = trained(TINY, 8)
    strategy, convergence = Trained(trainer), trainer.evaluate()
    first, second = openspiels_best_responses(strategy)
    assert convergence.exploitability > 0.1
    assert convergence == pytest.approx(((first + second) / 2, (first - second) / 2), abs=1e-5)
    assert our_best_responses(strategy) == pytest.approx([first, second], abs=1e-5)


def test_leduc_is_solved_by_openspiels_measure():
    solver = Leduc()
    for _ in range(1000):
        solver.iterate()
    assert judged_by_openspiel(solver) == pytest.approx(solver.exploitability(), abs=1e-5)
    assert solver.exploitability() < 0.001
