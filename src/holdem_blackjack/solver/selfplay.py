"""Train the networks of `expert`'s multiway player. The defaults made the shipped weights."""

import argparse
import sys
from dataclasses import asdict
from pathlib import Path

from .multiway.training import TrainingConfig, train
from .multiway.weights import write_weights

_STEPS_BETWEEN_SAVES = 500


def main() -> None:
    usual = TrainingConfig()
    parser = argparse.ArgumentParser(f"python -m {__package__}.selfplay", description=__doc__)
    parser.add_argument("output", type=Path, help="the weights file to write")
    parser.add_argument("--steps", type=int, default=usual.steps)
    parser.add_argument("--hands", type=int, default=usual.hands, help="hands in each step")
    parser.add_argument("--seed", type=int, default=usual.seed)
    args = parser.parse_args()
    if args.steps < 1 or args.hands < 1 or args.seed < 0:
        parser.error("--steps and --hands must be at least 1, and --seed at least 0")
    if not args.output.parent.is_dir() or args.output.is_dir():
        parser.error(f"cannot write a file at {args.output}")
    config = TrainingConfig(steps=args.steps, hands=args.hands, seed=args.seed)
    for progress in train(config):
        if progress.step % _STEPS_BETWEEN_SAVES == 0 or progress.step == config.steps:
            write_weights(args.output, progress.networks, asdict(config) | {"done": progress.step})
            regrets = " ".join(f"{regret:.4f}" for regret in progress.regrets)
            print(f"step {progress.step} of {config.steps}, regrets {regrets}", file=sys.stderr)


if __name__ == "__main__":
    main()
