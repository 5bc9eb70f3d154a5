"""Decisions per CPU second in uniformly random six-player play.

"engine" goes through the public API, and "kernel" through the compiled rules, once compiled.
"pettingzoo" and "batched" go through those environments, with an observation and a mask for every
decision; their players pick among the unmasked actions.
Starting hands, dealing and settling are timed too, but only players' decisions are counted.
"""

import argparse
import json
import random
import time
from collections.abc import Callable

from devtools.random_play import play_randomly
from holdem_blackjack import Dealer, Hand, Rules, raise_to
from holdem_blackjack.envs.batched import BatchedEnv
from holdem_blackjack.envs.pettingzoo import env
from holdem_blackjack.kernels.table import new_tables

STACKS = [2000] * 6
HANDS_PER_BATCH = 100
TABLES = 2048

Work = Callable[[], int]
"""Plays for a moment, and counts the decisions."""


def play_hand(dealer: Dealer, rng: random.Random) -> int:
    """Pick among the legal kinds of action, then among the legal sizes. Count the decisions."""
    hand = Hand(STACKS)
    decisions = 0
    while not hand.is_over:
        legal = hand.legal
        if legal is None:
            hand, _ = hand.deal(dealer.draw(hand))
            continue
        action = rng.choice(legal.choices)
        if action.kind == "raise" and legal.raise_to and action.amount < legal.raise_to[1]:
            action = raise_to(rng.randint(*legal.raise_to))
        hand, _ = hand.apply(action)
        decisions += 1
    return decisions


def engine() -> Work:
    dealer, rng = Dealer(seed=0), random.Random(0)
    return lambda: sum(play_hand(dealer, rng) for _ in range(HANDS_PER_BATCH))


def kernel() -> Work:
    tables = new_tables(TABLES, Rules(), tuple(STACKS))
    return lambda: play_randomly(tables, HANDS_PER_BATCH)[0]


def pettingzoo() -> Work:
    table, rng = env(players=len(STACKS)), random.Random(0)
    table.reset(seed=0)

    def play_episode() -> int:
        table.reset()
        decisions = 0
        for _ in table.agent_iter():
            observation, _, terminated, truncated, _ = table.last()
            if terminated or truncated:
                table.step(None)
            else:
                table.step(rng.choice(observation["action_mask"].nonzero()[0].tolist()))
                decisions += 1
        return decisions

    return lambda: sum(play_episode() for _ in range(HANDS_PER_BATCH))


def batched() -> Work:
    tables = BatchedEnv(TABLES, players=len(STACKS))
    tables.reset(seed=0)
    return lambda: len(tables.step(tables.random_actions()).observations)


def rate(work: Work, seconds: float) -> int:
    work()  # Compiles.
    decisions = 0
    start = time.process_time()
    while (spent := time.process_time() - start) < seconds:
        decisions += work()
    return round(decisions / spent)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3.0, help="CPU seconds to measure for")
    parser.add_argument("--json", action="store_true", help="print JSON")
    args = parser.parse_args()
    if not args.seconds > 0:
        parser.error("--seconds must be more than 0")
    ways = engine, kernel, pettingzoo, batched
    rates = {way.__name__: rate(way(), args.seconds) for way in ways}
    lines = (f"{name}: {figure:,} decisions/CPU second" for name, figure in rates.items())
    print(json.dumps(rates) if args.json else "\n".join(lines))


if __name__ == "__main__":
    main()
