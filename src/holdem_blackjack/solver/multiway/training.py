"""The training loop: play a batch and take one step, as rate and temperature are annealed."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from .episodes import EpisodeBatch
from .hands import WIDTH
from .network import Network, backward, new_networks
from .optimiser import Optimiser
from .targets import OUTCOME, TARGET_SCRATCH_ROWS, phase_gradients, settle


@dataclass(frozen=True, slots=True)
class TrainingConfig:
    steps: int = 10_000
    hands: int = 768
    """In each step."""
    hidden: tuple[int, ...] = (128, 128, 128)
    seed: int = 0
    rates: tuple[float, float] = (8e-4, 2e-5)
    temperatures: tuple[float, float] = (0.03, 0.003)


@dataclass(frozen=True, slots=True)
class TrainingStep:
    step: int
    networks: list[Network]
    """An average over the latest steps."""
    errors: list[float]
    """By phase, the mean squared error of the values, in units of each spot's scale."""
    regrets: list[float]
    """By phase, what the policy loses to its own best move, in the same units."""


_WARM_UP_STEPS = 50
_SHARE_AVERAGED = 0.02


def train(config: TrainingConfig) -> Iterator[TrainingStep]:
    rng = np.random.default_rng(config.seed)
    networks = new_networks(config.hidden, rng)
    averages = [[layer.copy() for layer in network] for network in networks]
    optimisers = [[Optimiser(layer) for layer in network] for network in networks]
    batch, outcomes = EpisodeBatch(networks, config.hands, rng), np.zeros(config.hands, OUTCOME)
    state = batch.tables, batch.beliefs, outcomes
    scratch = np.zeros((TARGET_SCRATCH_ROWS, WIDTH), np.float32)
    for step in range(1, config.steps + 1):
        rate, temperature = _schedule(config, step)
        phases = batch.play()
        settle(*state, scratch)
        errors, regrets = [], []
        for phase, decisions in reversed(list(enumerate(phases))):
            gradients = decisions.activations[-1]
            error, regret = phase_gradients(
                *state, phase, decisions.spots, temperature, gradients, scratch
            )
            errors.append(error / max(1, len(gradients)))
            regrets.append(regret / max(1, len(gradients)))
            by_layer = backward(networks[phase], decisions.activations, gradients)
            for optimiser, gradient in zip(optimisers[phase], by_layer, strict=True):
                optimiser.step(gradient, rate)
            for average, layer in zip(averages[phase], networks[phase], strict=True):
                average += (layer - average) / (1 + _SHARE_AVERAGED * step)
        yield TrainingStep(step, averages, errors[::-1], regrets[::-1])


def _schedule(config: TrainingConfig, step: int) -> tuple[float, float]:
    done = step / config.steps
    (first_rate, last_rate), (first_temperature, last_temperature) = (
        config.rates,
        config.temperatures,
    )
    rate = (last_rate + (first_rate - last_rate) * (1 - done) ** 2) * min(1, step / _WARM_UP_STEPS)
    return rate, last_temperature * (first_temperature / last_temperature) ** max(
        0.0, 1 - done / 0.7
    ) ** 2
