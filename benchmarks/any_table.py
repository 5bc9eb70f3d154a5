"""What a learned response wins from `expert` at 3, 6 and 9 seats, with 10 and 100 big blinds.

python -m benchmarks.any_table learn FILE [--early] [--steps N]
python -m benchmarks.any_table measure FILE [--early] [--no-search] [--seats N] [--depths BB]

This is `hbj exploit --seats`, but one response is learned for all the tables, and is kept.
"""

import argparse
import time
from itertools import product
from pathlib import Path

import numpy as np

from holdem_blackjack.bots.exploitability.any_table import HANDS_MEASURED, Seating, measure
from holdem_blackjack.model.rules import STANDARD_RULES
from holdem_blackjack.solver.multiway.states import Rival
from holdem_blackjack.solver.multiway.training.games import Games, games_at
from holdem_blackjack.solver.multiway.training.response import Response, learn_response
from holdem_blackjack.solver.multiway.weights import read_weights, shipped_networks, write_weights
from holdem_blackjack.solver.multiway.yardstick import Challenge, Way
from holdem_blackjack.solver.processes import on_every_core

_SEATS, _DEPTHS, _BLIND = (3, 6, 9), (10, 100), STANDARD_RULES.big_blind
_TRAINED_AT = [*product(_SEATS, _DEPTHS), *[(6, 100)] * 4]
"""Half of the hands are at the usual table."""


def games(count: int, rng: np.random.Generator) -> Games:
    parts = [
        games_at(STANDARD_RULES, (depth * _BLIND,) * seats, 0, count // len(_TRAINED_AT), rng)
        for seats, depth in _TRAINED_AT
    ]
    return Games._make(map(np.concatenate, zip(*parts, strict=True)))


def learn(options: argparse.Namespace) -> None:
    expert, settings = shipped_networks(), Response(2048, 1.5e-4, 0.3, options.early)
    schedule, rng = np.arange(options.steps) / options.steps, np.random.default_rng(options.seed)
    response = learn_response(expert.values, expert, None, settings, games, schedule.tolist(), rng)
    write_weights(options.file, {"response": response}, {"steps": options.steps})


def report(options: argparse.Namespace) -> None:
    [response] = read_weights(options.file).values()
    late: Way = "bot" if options.early else "searched"
    with on_every_core() as run:
        for seats, depth in product(options.seats, options.depths):
            game, started = Seating(seats, depth * _BLIND).game(Rival()), time.monotonic()
            challenge = Challenge(game, response, not options.no_search, late=late)
            mean, ci95, hands = measure(
                challenge, options.hands / HANDS_MEASURED, options.seed, run
            )
            print(
                f"{seats} seats, {depth} BB: {1000 * mean:.0f} ± {1000 * ci95:.0f} mBB, "
                f"from {hands:,} hands in {time.monotonic() - started:.0f} s",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("work", choices=["learn", "measure"])
    parser.add_argument("file", type=Path, help="the response's weights")
    parser.add_argument("--early", action="store_true", help="deviate only before round 3")
    parser.add_argument("--no-search", action="store_true", help="judge the networks alone")
    parser.add_argument("--steps", type=int, default=14_000)
    parser.add_argument("--hands", type=int, default=HANDS_MEASURED)
    parser.add_argument("--seats", nargs="+", type=int, default=_SEATS)
    parser.add_argument("--depths", nargs="+", type=int, default=_DEPTHS)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    (learn if options.work == "learn" else report)(options)


if __name__ == "__main__":
    main()
