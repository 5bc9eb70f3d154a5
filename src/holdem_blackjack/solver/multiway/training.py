"""The training loop: play a batch, learn from it once, and slowly cool."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from .episodes import Batch
from .hands import WIDTH
from .network import Network, backward, new_networks
from .optimiser import Optimiser
from .targets import LESSON_ROWS, OUTCOME, learn_phase, settle


@dataclass(frozen=True, slots=True)
class Plan:
    steps: int = 10_000
    hands: int = 768
    """In each step."""
    hidden: tuple[int, ...] = (128, 128, 128)
    seed: int = 0
    rates: tuple[float, float] = (8e-4, 2e-5)
    temperatures: tuple[float, float] = (0.03, 0.003)


@dataclass(frozen=True, slots=True)
class Progress:
    step: int
    networks: list[Network]
    """An average over the latest steps."""
    errors: list[float]
    """By phase, the mean squared error of the values, in units of each spot's scale."""
    regrets: list[float]
    """By phase, what the policy loses to its own best move, in the same units."""


_WARM_UP_STEPS = 50
_SHARE_AVERAGED = 0.02


def train(plan: Plan) -> Iterator[Progress]:
    rng = np.random.default_rng(plan.seed)
    networks = new_networks(plan.hidden, rng)
    averages = [[layer.copy() for layer in network] for network in networks]
    optimisers = [[Optimiser(layer) for layer in network] for network in networks]
    batch, outcomes = Batch(networks, plan.hands, rng), np.zeros(plan.hands, OUTCOME)
    state = batch.tables, batch.beliefs, outcomes
    scratch = np.zeros((LESSON_ROWS, WIDTH), np.float32)
    for step in range(1, plan.steps + 1):
        rate, temperature = _schedule(plan, step)
        phases = batch.play()
        settle(*state, scratch)
        errors, regrets = [], []
        for phase, decisions in reversed(list(enumerate(phases))):
            slopes = decisions.signals[-1]
            error, regret = learn_phase(
                *state, phase, decisions.spots, temperature, slopes, scratch
            )
            errors.append(error / max(1, len(slopes)))
            regrets.append(regret / max(1, len(slopes)))
            gradients = backward(networks[phase], decisions.signals, slopes)
            for optimiser, gradient in zip(optimisers[phase], gradients, strict=True):
                optimiser.step(gradient, rate)
            for average, layer in zip(averages[phase], networks[phase], strict=True):
                average += (layer - average) / (1 + _SHARE_AVERAGED * step)
        yield Progress(step, averages, errors[::-1], regrets[::-1])


def _schedule(plan: Plan, step: int) -> tuple[float, float]:
    done = step / plan.steps
    (first_rate, last_rate), (hot, cold) = plan.rates, plan.temperatures
    rate = (last_rate + (first_rate - last_rate) * (1 - done) ** 2) * min(1, step / _WARM_UP_STEPS)
    return rate, cold * (hot / cold) ** max(0.0, 1 - done / 0.7) ** 2
