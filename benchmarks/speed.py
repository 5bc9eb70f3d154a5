"""Decisions per CPU second in uniformly random six-player play.

"engine" goes through the public API, and "kernel" through the compiled rules, once compiled.
Starting hands, dealing and settling are timed too, but only players' decisions are counted.
"""

import argparse
import json
import random
import time

from holdem_blackjack import Dealer, Hand, Rules, raise_to
from holdem_blackjack.kernels.bulk import play_randomly
from holdem_blackjack.kernels.table import new_tables

STACKS = [2000] * 6
HANDS_PER_BATCH = 100
TABLES = 2048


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


def engine_rate(seconds: float) -> int:
    dealer, rng = Dealer(seed=0), random.Random(0)
    decisions = 0
    start = time.process_time()
    while (spent := time.process_time() - start) < seconds:
        decisions += sum(play_hand(dealer, rng) for _ in range(HANDS_PER_BATCH))
    return round(decisions / spent)


def kernel_rate(seconds: float) -> int:
    tables = new_tables(TABLES, Rules(), tuple(STACKS))
    play_randomly(tables, hands=1)
    decisions = 0
    start = time.process_time()
    while (spent := time.process_time() - start) < seconds:
        decisions += play_randomly(tables, HANDS_PER_BATCH)[0]
    return round(decisions / spent)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3.0, help="CPU seconds to measure for")
    parser.add_argument("--json", action="store_true", help="print JSON")
    args = parser.parse_args()
    if not args.seconds > 0:
        parser.error("--seconds must be more than 0")
    rates = {"engine": engine_rate(args.seconds), "kernel": kernel_rate(args.seconds)}
    lines = (f"{name}: {rate:,} decisions/CPU second" for name, rate in rates.items())
    print(json.dumps(rates) if args.json else "\n".join(lines))


if __name__ == "__main__":
    main()
