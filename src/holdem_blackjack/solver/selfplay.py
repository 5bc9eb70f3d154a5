"""Train the networks of `expert`'s general player."""

import argparse
import math
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from ..bots.rivals import rival_named
from ..model.errors import GameError
from .multiway.network import Network, Networks, new_network
from .multiway.styles import STYLES
from .multiway.training import require_jax
from .multiway.training.examples import Examples, collect, joined
from .multiway.training.games import games_against_styles
from .multiway.weights import write_weights
from .processes import on_every_core

_STEPS, _TABLES = 28_000, 2048
_WIDTH, _BLOCKS = 128, {"values": 2, "policy": 2, "round_3_policy": 3}
# The later stages, for each step of self-play.
_HANDS_ASKED, _IMITATION_STEPS, _REPLY_STEPS = 0.1, 0.05, 0.15
_HANDS_A_JOB = 20


def main() -> None:
    parser = argparse.ArgumentParser(f"python -m {__package__}.selfplay", description=__doc__)
    parser.add_argument("output", type=Path, help="the weights file to write")
    parser.add_argument("--steps", type=int, default=_STEPS, help="steps of self-play")
    parser.add_argument("--hands", type=int, default=_TABLES, help="hands in each step")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.steps < 1 or args.hands < 1 or args.seed < 0:
        parser.error("--steps and --hands must be at least 1, and --seed at least 0")
    if not args.output.parent.is_dir() or args.output.is_dir():
        parser.error(f"cannot write a file at {args.output}")
    try:
        require_jax()
        train(args.output, args.steps, args.hands, args.seed)
    except GameError as error:
        parser.error(error.message)


def train(path: Path, steps: int, tables: int, seed: int) -> None:
    trained_by = {"steps": steps, "hands": tables, "seed": seed}
    expert = train_expert(steps, tables, seed)
    write_weights(path, expert._asdict(), trained_by)
    reply = train_reply(expert, steps, tables, seed)
    write_weights(path, expert._asdict() | {"reply": reply}, trained_by)


def train_expert(steps: int, tables: int, seed: int) -> Networks:
    from .multiway.training.selfplay import SelfPlay, self_play

    rng = np.random.default_rng(seed)
    start = Networks(**{name: new_network(_WIDTH, size, rng) for name, size in _BLOCKS.items()})
    return self_play(start, SelfPlay(tables), _schedule("self-play", steps), rng)


def train_reply(expert: Networks, steps: int, tables: int, seed: int) -> Network:
    """Imitate the shipped bots, and then learn the values of a best reply to each style."""
    from .multiway.training.imitation import imitate
    from .multiway.training.response import Response, learn_response

    jobs = [(seed, job) for job in range(math.ceil(steps * _HANDS_ASKED / _HANDS_A_JOB))]
    with on_every_core() as run:
        examples = joined(run(partial(examples_of_bots, expert), jobs))
    rng, schedule = np.random.default_rng(seed), _schedule("imitation", steps * _IMITATION_STEPS)
    imitation = imitate(expert.policy, examples, tables // 4 + 1, schedule, rng)
    settings, schedule = Response(tables, 7e-4, 0.4), _schedule("reply", steps * _REPLY_STEPS)
    return learn_response(
        expert.values, expert, imitation, settings, games_against_styles, schedule, rng
    )


def examples_of_bots(expert: Networks, seed: tuple[int, int]) -> Examples:
    rng, rivals = np.random.default_rng(seed), dict(enumerate(map(rival_named, STYLES)))
    return collect(games_against_styles(_HANDS_A_JOB, rng), rivals, expert, rng)


def _schedule(stage: str, length: float) -> Iterator[float]:
    steps = math.ceil(length)
    for step in range(steps):
        if step % max(1, steps // 20) == 0:
            print(f"{stage}: step {step:,} of {steps:,}", file=sys.stderr)
        yield step / steps


if __name__ == "__main__":
    main()
