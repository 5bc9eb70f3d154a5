"""Whether the arena's estimators and its stop can be trusted, and what each costs."""

import argparse
import random
import time
from collections.abc import Callable
from itertools import accumulate

from holdem_blackjack.arena import Result, run_match
from holdem_blackjack.arena.scoring import Scoring
from holdem_blackjack.arena.stats.intervals import SampleSums, confidence_sequence

Table = tuple[str, int, int]
"""The bots, the seats and the stack."""

WAYS: tuple[Scoring, ...] = ("plain", "duplicate", "aivat")
EFFICIENCY: dict[Table, int] = {
    ("expert odds", 2, 2000): 600,
    ("expert odds", 2, 200): 1000,
    ("expert odds", 6, 2000): 900,
    ("odds tight", 2, 2000): 1500,
    ("odds caller", 2, 2000): 2000,
    ("odds beginner", 6, 2000): 1200,
    ("beginner caller", 2, 2000): 4000,
    ("random caller", 2, 2000): 4000,
}
COVERAGE: dict[Table, tuple[int, int]] = {
    ("beginner beginner", 2, 2000): (100, 400),
    ("random random", 4, 200): (100, 200),
    ("expert expert", 2, 2000): (20, 30),
}
AGREEMENT: dict[Table, int] = {
    ("beginner random", 2, 2000): 80_000,
    ("beginner random caller", 4, 300): 40_000,
}
# Samples from -5,000 to 5,000, with their weights. Each has a mean of zero.
SHAPES: dict[str, dict[int, float]] = {
    "one ruinous loss in 500": {10: 499, -4990: 1},
    "one large loss in 20": {100: 19, -1900: 1},
    "heavy tails": {side * size: size**-2.0 for size in range(10, 5001, 10) for side in (1, -1)},
    "an even bet": {500: 1, -500: 1},
}


def play(table: Table, hands: int, scoring: Scoring, seed: int = 1) -> Result:
    bots, seats, stack = table
    match = run_match(
        bots.split(), hands=hands, seed=seed, seats=seats, stack=stack, scoring=scoring
    )
    return match.results[0]


def label(table: Table) -> str:
    return f"{table[0]}, {table[1]} seats, {table[2] // 20} BB"


def efficiency() -> None:
    """How many times fewer hands, and CPU seconds, than plain scoring for the same interval."""
    for table, hands in EFFICIENCY.items():
        play(table, 10, "aivat", seed=0)  # Loads the code.
        costs = {}
        for way in WAYS:
            began = time.process_time()
            variance = play(table, hands, way).ci95 ** 2
            costs[way] = (variance, variance * (time.process_time() - began))
        savings = [
            f"{way} {costs['plain'][0] / variance:.1f} hands, {costs['plain'][1] / cost:.1f} time"
            for way, (variance, cost) in list(costs.items())[1:]
        ]
        print(f"{label(table)}, {hands} hands: {'; '.join(savings)}", flush=True)


def coverage() -> None:
    """How often AIVAT's interval for a bot against itself includes zero."""
    for table, (runs, hands) in COVERAGE.items():
        results = [play(table, hands, "aivat", seed) for seed in range(runs)]
        covered = sum(abs(result.mbb_per_hand) <= result.ci95 for result in results)
        print(f"{label(table)}: {covered} of {runs} runs of {hands} hands", flush=True)


def agreement() -> None:
    """A long plain match, and AIVAT on a third as many other deals."""
    for table, hands in AGREEMENT.items():
        both = play(table, hands, "plain"), play(table, hands // 3, "aivat", seed=2)
        plain, aivat = (f"{r.mbb_per_hand:+.0f} ± {r.ci95:.0f} in {r.hands} hands" for r in both)
        print(f"{label(table)}: plain {plain}; aivat {aivat}", flush=True)


def stopping(runs: int = 200, looks: int = 60, samples: int = 50) -> None:
    """How often an interval ever misses the true mean, when it is looked at again and again."""
    for name, shape in SHAPES.items():
        values, weights, ours, students = list(shape), list(accumulate(shape.values())), 0, 0
        for seed in range(runs):
            rng, sums, missed, student_missed = random.Random(seed), SampleSums(), False, False
            for _ in range(looks):
                for sample in rng.choices(values, cum_weights=weights, k=samples):
                    sums.add(sample)
                low, high = confidence_sequence(sums, -5000, 5000, 0.05)
                missed |= not low <= 0 <= high
                student_missed |= abs(sums.mean) > sums.ci95
            ours, students = ours + missed, students + student_missed
        print(f"{name}: the sequence {ours}, and Student's {students}, of {runs}", flush=True)


def main() -> None:
    parts: list[Callable[[], None]] = [efficiency, coverage, agreement, stopping]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=[part.__name__ for part in parts])
    only = parser.parse_args().only
    for part in parts:
        if only in (None, part.__name__):
            print(part.__doc__)
            part()


if __name__ == "__main__":
    main()
