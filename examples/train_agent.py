"""Train an agent against `beginner` with MaskablePPO, and turn it into a bot.

pip install ".[rl]" sb3-contrib
python examples/train_agent.py
hbj arena examples/train_agent.py:Agent beginner
"""

import argparse

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import holdem_blackjack.envs.gymnasium  # noqa: F401 (registers the environment)
from holdem_blackjack.bots import MixedBot
from holdem_blackjack.envs import Encoding

WEIGHTS = "agent.zip"
torch.set_num_threads(1)  # The network is too small to gain from more.


def make_env():
    """Chips come in big blinds, up to 200 of them, and a network wants numbers near 1."""
    env = gymnasium.make("HoldemBlackjack-v0", opponents="beginner")
    env = gymnasium.wrappers.TransformObservation(env, np.log1p, env.observation_space)
    return gymnasium.wrappers.TransformReward(env, lambda big_blinds: big_blinds / 10)


def train(steps):
    model = MaskablePPO(
        "MlpPolicy",
        make_vec_env(make_env, n_envs=32),
        n_steps=128,
        batch_size=512,
        n_epochs=4,
        learning_rate=lambda left: 2e-3 * max(left, 0),
        gamma=1,
        gae_lambda=0.8,
        ent_coef=0.03,
        seed=0,
        device="cpu",
        verbose=1,
    )
    model.learn(steps, log_interval=10).save(WEIGHTS)


class Agent(MixedBot):
    def __init__(self, seed=None):
        super().__init__(seed)
        self.network = MaskablePPO.load(WEIGHTS, device="cpu").policy
        self.encoding = Encoding(players=2)

    @torch.no_grad()
    def policy(self, view):
        seen, _ = self.network.obs_to_tensor(np.log1p(self.encoding.observe(view)))
        mask = self.encoding.mask(view)
        chances = self.network.get_distribution(seen, mask).distribution.probs[0].double()
        chances /= chances.sum()
        return {self.encoding.action(view, i): float(chances[i]) for i in mask.nonzero()[0]}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=f"Train an agent, and save it as {WEIGHTS}.")
    parser.add_argument("--steps", type=int, default=300_000, help="0 saves it untrained")
    train(parser.parse_args().steps)
