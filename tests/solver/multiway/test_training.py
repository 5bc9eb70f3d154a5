import subprocess
import sys
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from holdem_blackjack import GameError, Rules
from holdem_blackjack.solver.multiway.history import opening
from holdem_blackjack.solver.multiway.network import Networks, new_network
from holdem_blackjack.solver.multiway.spots import FOLD
from holdem_blackjack.solver.multiway.states import Game, Rival
from holdem_blackjack.solver.multiway.training.episodes import priority_sample
from holdem_blackjack.solver.multiway.training.games import SEATING, Games, games_at
from holdem_blackjack.solver.multiway.training.searches import solve_from
from holdem_blackjack.solver.multiway.training.selfplay import SelfPlay, self_play
from holdem_blackjack.solver.multiway.weights import read_weights, write_weights
from holdem_blackjack.solver.multiway.yardstick import Challenge, winnings
from tests.helpers import play
from tests.solver.multiway.positions import position_of


def test_self_play_learns_to_be_harder_to_exploit():
    rng, rules, stacks = np.random.default_rng(0), Rules(max_raises=0), (105, 105)
    start = Networks._make(new_network(24, 1, rng) for _ in Networks._fields)

    def games(count, rng):
        games = games_at(rules, stacks, 0, count, rng)
        games.seatings["learners"] = 0b11
        return games

    settings = SelfPlay(128, (5e-3, 3e-3, 5e-3), (0.02, 0.005))
    trained = self_play(start, settings, np.arange(700) / 700, rng, games=games)

    def exploitability(networks):
        game = Game(rules, stacks, (0.0, 0.0), (Rival(),) * 2, networks)
        play = partial(winnings, Challenge(game, trained.values, bot_searches=False))
        return np.mean([play(hand % 2, rng) for hand in range(120)])

    assert exploitability(trained) < 0.6 * exploitability(start)


def test_searched_values_are_counted_from_each_decision():
    """So a fold is worth 0 wherever it is in a tree, however much a loss hurts."""
    hand = play("cc, cc, cc, cc, cc, cc, stand, stand, stand", stacks=[900, 300, 2000])
    states, rng = position_of(hand).states[np.zeros(8, int)], np.random.default_rng(0)
    seatings = np.zeros(8, SEATING)
    seatings["risk_aversions"][4:, :3] = 1e-3
    solved = solve_from(states.game.networks, Games(states.tables, seatings), states.ranges, rng)
    allowed, held = solved.situation.allowed, solved.hand_weights > 0
    assert allowed[:, FOLD].any() and solved.values[:, FOLD] == pytest.approx(0, abs=1e-3)
    assert (solved.policy * allowed).sum(axis=1)[held] == pytest.approx(1, abs=1e-4)


def test_a_priority_sample_keeps_the_mean_of_the_weights():
    weights = np.arange(40.0) ** 2 * (np.arange(40) % 3 > 0)
    keys = jax.random.split(jax.random.key(0), 4000)
    rows, counted = jax.vmap(lambda key: priority_sample(key, jnp.array(weights), 0.25))(keys)
    assert rows.shape[1] == 10 and weights[rows].all()
    assert float(counted.mean()) == pytest.approx(weights.mean(), rel=0.02)


def test_weights_are_read_as_written_and_refused_when_damaged(tmp_path):
    network = new_network(4, 1, np.random.default_rng(0))
    write_weights(path := tmp_path / "weights", {"values": network}, {})
    for name, array in read_weights(path)["values"].items():
        assert array == pytest.approx(network[name], abs=2e-3)
    path.write_bytes(path.read_bytes()[:-40])
    with pytest.raises(GameError, match="damaged"):
        read_weights(path)


def test_the_command_runs_every_stage(tmp_path):
    command = [sys.executable, "-m", "holdem_blackjack.solver.selfplay", tmp_path / "weights"]
    subprocess.run([*command, "--steps", "3", "--hands", "8"], check=True, capture_output=True)
    weights = read_weights(tmp_path / "weights")
    networks = Networks._make(weights[name] for name in Networks._fields)
    policy = opening(Game(Rules(), (200,) * 3, (0.0,) * 3, (Rival(),) * 3, networks)).choices.policy
    assert "reply" in weights and policy.sum(axis=1) == pytest.approx(1)
