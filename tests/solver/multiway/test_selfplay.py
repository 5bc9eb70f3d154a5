import itertools

import numpy as np
import pytest

from holdem_blackjack import Rules
from holdem_blackjack.kernels.table import new_tables
from holdem_blackjack.solver.multiway.beliefs import BELIEF
from holdem_blackjack.solver.multiway.equity import SCRATCH_ROWS, showdown_values
from holdem_blackjack.solver.multiway.hands import WIDTH, strength_index
from holdem_blackjack.solver.multiway.network import (
    backward,
    forward,
    new_activations,
    new_networks,
)
from holdem_blackjack.solver.multiway.training import TrainingConfig, train
from holdem_blackjack.solver.multiway.weights import read_weights, write_weights
from tests.helpers import showdown

HANDS = {19: "K{0} 9{0}", 20: "K{0} Q{0}", -1: "K{0} 2{0} Q{0}"}


def test_showdown_worth_is_what_the_engine_pays_on_average():
    stacks, chances = (25, 13, 25, 7), {19: 0.5, 20: 0.3, -1: 0.2}
    table, belief = new_tables(1, Rules(), stacks)[0], np.zeros(1, BELIEF)[0]
    table["paid"][:4], table["live"] = stacks, 0b1111
    belief["final_strengths"][:, list(map(strength_index, chances))] = list(chances.values())
    worth, scratch = np.zeros(WIDTH, np.float32), np.zeros((SCRATCH_ROWS, WIDTH), np.float32)
    assert showdown_values(table, belief, 0, 0, worth, scratch) == sum(stacks)
    for mine in chances:
        paid = 0
        for theirs in itertools.product(chances, repeat=3):
            cards = [HANDS[h].format(suit) for h, suit in zip((mine, *theirs), "cdhs", strict=True)]
            end = showdown(*cards, stacks=[12 * stack for stack in stacks], big_blind=1200, ante=0)
            paid += np.prod([chances[hand] for hand in theirs]) * end.stacks[0] / 12
        assert worth[strength_index(mine)] == pytest.approx(paid, rel=1e-4)


def test_gradients_predict_a_small_change():
    rng = np.random.default_rng(0)
    network = new_networks((8, 8), rng)[0]
    network[-1] += rng.normal(size=network[-1].shape)
    activations = new_activations(network, 5)
    activations[0] += rng.normal(size=activations[0].shape)
    forward(network, activations)
    before, gradients = (
        activations[-1].sum(),
        backward(network, activations, np.ones_like(activations[-1])),
    )
    steepness = sum((gradient**2).sum() for gradient in gradients)
    for layer, gradient in zip(network, gradients, strict=True):
        layer += 0.1 * gradient / steepness
    forward(network, activations)
    assert activations[-1].sum() - before == pytest.approx(0.1, rel=0.02)


def test_training_learns_and_repeats_from_its_seed():
    config = TrainingConfig(
        steps=150, hands=64, hidden=(24,), rates=(5e-3, 1e-4), temperatures=(0.003, 0.003)
    )
    one, other = list(train(config)), list(itertools.islice(train(config), 5))
    assert [step.errors for step in one[:5]] == [step.errors for step in other]
    early, late = (np.mean([step.errors for step in part]) for part in (one[:10], one[-30:]))
    assert late < 0.9 * early


def test_weights_survive_a_file_and_damage_is_noticed(tmp_path):
    networks, path = new_networks((4,), np.random.default_rng(0)), tmp_path / "weights.bin"
    write_weights(path, networks, {"seed": 0})
    for written, read in zip(networks, read_weights(path), strict=True):
        assert all(np.allclose(a, b, atol=1e-3) for a, b in zip(written, read, strict=True))
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(ValueError, match="damaged"):
        read_weights(path)
