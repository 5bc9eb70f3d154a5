"""How long `expert` takes over a decision, in CPU time, and how much memory it needs.

python -m benchmarks.expert [--hands N]
"""

import argparse
import random
import resource
import statistics
import time

from holdem_blackjack import Action, Dealer, Hand, View
from holdem_blackjack.bots import make_bot, play_hand
from holdem_blackjack.bots.expert.warmup import warm_up


class Timed:
    def __init__(self) -> None:
        self._bot = make_bot("expert", 0)
        self.milliseconds: list[float] = []

    def act(self, view: View) -> Action:
        started = time.process_time()
        action = self._bot.act(view)
        self.milliseconds.append(1000 * (time.process_time() - started))
        return action


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=600, help="at each size of table")
    hands, rng, dealer = parser.parse_args().hands, random.Random(0), Dealer(0)
    warm_up()
    rivals = [make_bot(name, 0) for name in ("odds", "caller", "random")]
    for seats in (2, 6, 9):
        expert = Timed()
        for _ in range(hands):
            others, seat = rng.choices(rivals, k=seats - 1), rng.randrange(seats)
            play_hand(Hand([2000] * seats), [*others[:seat], expert, *others[seat:]], dealer.draw)
        times = expert.milliseconds
        print(
            f"{seats} seats, {len(times)} decisions: median {statistics.median(times):.1f} ms, "
            f"99% within {statistics.quantiles(times, n=100)[-1]:.0f}, worst {max(times):.0f}"
        )
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")


if __name__ == "__main__":
    main()
