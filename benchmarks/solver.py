"""CPU seconds to bring Leduc hold'em to an exploitability of 0.001: our core, and OpenSpiel's CFR+.

Exploitability is OpenSpiel's on both sides: the chips that a best response wins, averaged over the
seats. Only iterations are timed. Both sides solve the game card by card, without merging suits.
"""

import argparse
import json
import time
from collections.abc import Callable
from typing import NamedTuple

import pyspiel

from devtools.leduc import Leduc, judged_by_openspiel

CHECK_EVERY = 5


class Race(NamedTuple):
    cpu_seconds: float
    iterations: int
    exploitability: float


def race(iterate: Callable[[], None], judge: Callable[[], float], target: float) -> Race:
    seconds, iterations = 0.0, 0
    while (exploitability := judge()) > target:
        start = time.process_time()
        for _ in range(CHECK_EVERY):
            iterate()
        seconds += time.process_time() - start
        iterations += CHECK_EVERY
    return Race(seconds, iterations, exploitability)


def race_ours(target: float) -> Race:
    Leduc().iterate()  # To compile.
    solver = Leduc()
    result = race(solver.iterate, solver.exploitability, target)
    return result._replace(exploitability=judged_by_openspiel(solver))


def race_openspiel(target: float) -> Race:
    game = pyspiel.load_game("leduc_poker")
    solver = pyspiel.CFRPlusSolver(game)
    return race(
        solver.evaluate_and_update_policy,
        lambda: pyspiel.exploitability(game, solver.average_policy()),
        target,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", type=float, default=0.001, help="the exploitability to reach")
    parser.add_argument("--json", action="store_true", help="print JSON")
    args = parser.parse_args()
    if not 0.0001 <= args.target <= 1:
        parser.error("--target must be from 0.0001 to 1")
    races = {"ours": race_ours(args.target), "openspiel": race_openspiel(args.target)}
    times_sooner = races["openspiel"].cpu_seconds / races["ours"].cpu_seconds
    if args.json:
        figures = {name: result._asdict() for name, result in races.items()}
        print(json.dumps({**figures, "times_sooner": times_sooner}))
        return
    for name, (seconds, iterations, exploitability) in races.items():
        print(f"{name}: {exploitability:.6f} in {iterations} iterations, {seconds:.3f} CPU seconds")
    print(f"{times_sooner:.0f} times sooner")


if __name__ == "__main__":
    main()
