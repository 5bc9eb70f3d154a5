"""Whole solves of a small game: stopping, resuming, and the files."""

from dataclasses import replace

import numpy as np
import pytest

from holdem_blackjack import STAND, GameError, Rules
from holdem_blackjack.solver.headsup.blueprint import PublicState, load_blueprint
from holdem_blackjack.solver.headsup.game import HeadsUpGame
from holdem_blackjack.solver.headsup.resolving import node
from holdem_blackjack.solver.headsup.strategy import read_strategy
from holdem_blackjack.solver.headsup.training import checkpoints
from holdem_blackjack.solver.headsup.training import solve as solving
from holdem_blackjack.solver.headsup.training.solve import Goal, Solve
from holdem_blackjack.solver.headsup.training.trainer import Trainer
from holdem_blackjack.solver.multiway.weights import SHIPPED
from holdem_blackjack.solver.response.exploitability import exploit
from holdem_blackjack.solver.response.round_3 import MORE_SIZES
from holdem_blackjack.solver.shipped import STANDARD
from tests.helpers import DATA

SMALL = HeadsUpGame(Rules(max_raises=1), small_deck=(0, 0, 0, 0, 8, 0, 0, 8, 0, 16))
SAMPLE = HeadsUpGame(Rules(max_raises=0), sizes=1, small_deck=(0, 0, 0, 0, 0, 0, 4, 0, 0, 6))


def solved(game, path, goal, threads=1, **options):
    return Solve(game, path, threads).run(goal, lambda *_: None, 1000, **options)


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    path = tmp_path_factory.mktemp("solved") / "small.strategy"
    solved(SMALL, path, Goal(0.002, 5000))
    return path


def test_a_solve_stops_at_its_target_and_keeps_its_rules(small):
    strategy = read_strategy(small)
    assert strategy.game == SMALL
    assert 0 < strategy.info.exploitability <= 0.002 and strategy.info.iterations < 5000
    assert [path.name for path in small.parent.iterdir()] == [small.name]


def test_the_stored_values_give_back_the_models_exploitability(small):
    stored = exploit(small, (), in_full=0, samples=0).mean
    assert stored == pytest.approx(read_strategy(small).info.exploitability, abs=0.001)


def test_re_solving_is_safe_against_sizes_that_were_never_trained(small):
    assert -0.002 < exploit(small, MORE_SIZES, in_full=100, samples=60).mean < 0.008


def test_the_yardstick_notices_re_solving_that_is_not_safe(small, tmp_path, monkeypatch):
    monkeypatch.setattr(node, "_OPENING", node._OPENING._replace(step=0.0, push=0.0))
    (copy := tmp_path / "unsafe.strategy").write_bytes(small.read_bytes())
    assert exploit(copy, MORE_SIZES, in_full=100, samples=60).mean > 0.008


def test_a_resumed_solve_on_any_threads_writes_the_same_file(tmp_path):
    whole, resumed = tmp_path / "whole", tmp_path / "resumed"
    solved(SMALL, whole, Goal(0, 12))
    for _ in range(3):
        assert solved(SMALL, resumed, Goal(0, 12), should_stop=lambda: True) is None
    assert Solve(SMALL, resumed).trainer.iteration == 3
    solved(SMALL, resumed, Goal(0, 12), threads=3)
    assert resumed.read_bytes() == whole.read_bytes()


@pytest.mark.parametrize("stack", [3, 25, 45, 130])
def test_short_stacks_can_be_solved(tmp_path, stack):
    info = solved(replace(SMALL, stack=stack), tmp_path / "short", Goal(0.01, 1000))
    assert info.exploitability <= 0.01


def test_a_checkpoint_that_is_damaged_or_of_another_game_is_refused_and_kept(tmp_path):
    out, checkpoint = tmp_path / "out", tmp_path / "out.checkpoint"
    solved(SMALL, out, Goal(0, 5), should_stop=lambda: True)
    with pytest.raises(GameError, match="of another game"):
        Solve(replace(SMALL, stack=500), out)
    checkpoint.write_bytes(checkpoint.read_bytes()[:-100])
    with pytest.raises(GameError, match="damaged"):
        Solve(SMALL, out)
    assert checkpoint.exists()


def test_a_game_too_large_for_the_memory_is_refused_before_any_work(tmp_path, monkeypatch):
    monkeypatch.setattr(solving, "available_memory", lambda: 2 * 10**9)
    with pytest.raises(GameError, match=r"needs 6\.\d GB of memory, and 2\.0 GB is free"):
        Solve(HeadsUpGame(), tmp_path / "out")
    with pytest.raises(GameError, match="too many ways to bet"):
        Solve(HeadsUpGame(Rules(max_raises=30), 10**6), tmp_path / "out")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[:-1], "damaged"),
        (lambda data: data[:2000] + bytes([data[2000] ^ 1]) + data[2001:], "damaged"),
        (lambda data: data.replace(b'"stack": 2000', b'"stack": 1000'), "damaged"),
        (lambda data: data.replace(b'"format": 2', b'"format": 3'), "newer version"),
        (lambda data: b"", "not a strategy file"),
        (lambda data: b"[" * 100_000, "not a strategy file"),
        (lambda data: b"\x80\x04cos\nsystem\n.", "not a strategy file"),
    ],
)
def test_a_spoilt_strategy_file_is_refused(small, tmp_path, spoil, message):
    (path := tmp_path / "spoilt").write_bytes(spoil(small.read_bytes()))
    with pytest.raises(GameError, match=message):
        read_strategy(path)


def test_a_strategy_and_a_checkpoint_of_version_1_still_open():
    path = DATA / "formats" / "strategy-1.strategy"
    info = read_strategy(path).info
    assert exploit(path, MORE_SIZES, 0, 0).mean == pytest.approx(info.exploitability, abs=0.002)
    checkpoints.resume(trainer := Trainer(SAMPLE), DATA / "formats" / "checkpoint-1.checkpoint")
    assert trainer.iteration == info.iterations
    assert trainer.evaluate().value == pytest.approx(info.value, abs=1e-5)


def test_a_strategy_and_a_checkpoint_of_version_2_still_open():
    strategy = read_strategy(DATA / "formats" / "strategy-2.strategy")
    checkpoints.resume(trainer := Trainer(SAMPLE), DATA / "formats" / "checkpoint-2.checkpoint")
    assert trainer.evaluate().value == pytest.approx(strategy.info.value, abs=1e-5)
    assert strategy.forecasts[:, 9, 9].sum(axis=1) == pytest.approx(1, abs=0.01)


def test_with_trembles_every_line_has_values_and_a_certain_winner_stands(tmp_path):
    solved(replace(SMALL, is_fine=True), tmp_path / "fine", Goal(0, 200))
    blueprint = load_blueprint(tmp_path / "fine")
    for line, stake in enumerate(blueprint.game.stakes):
        # The first player stands pat behind a 5, so the second player's 18 and 20 cannot lose.
        public = PublicState(blueprint.game.up_cards.index((4, 9)), line)
        policy, values, _ = blueprint.drawing(public, 1, (0, 0))
        assert (policy[STAND][[7, 9]] == 1).all() and (values[STAND][[7, 9]] >= stake - 1e-4).all()


def test_the_shipped_strategy_is_of_the_standard_game_and_small():
    strategy = read_strategy(STANDARD)
    assert strategy.game == HeadsUpGame(sizes=3, is_fine=True) and strategy.info.tremble
    assert STANDARD.stat().st_size + SHIPPED.stat().st_size < 15_000_000
    assert strategy.info.exploitability < 0.005
    opening = strategy.rounds[0].policy[0, list(strategy.game.round_1.children(0))]
    assert np.allclose(opening.sum(axis=0), 1)
