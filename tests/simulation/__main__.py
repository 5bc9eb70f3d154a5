"""Simulate whole rooms under faults, on a fake clock. A seed always gives the same run."""

import argparse
import sys
import time
import traceback
from collections import Counter

from tests.simulation.harness.loop import Violation
from tests.simulation.harness.run import Run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100, help="how many")
    parser.add_argument("--first", type=int, default=0, metavar="SEED")
    args = parser.parse_args()
    totals, failures = Counter[str](), 0
    for seed in range(args.first, args.first + args.seeds):
        run = Run(seed)
        try:
            run.play()
        except Violation as violation:
            failures += 1
            print(f"seed {seed}, after {run.clock.now:.3f} s: {violation}", flush=True)
            if violation.__cause__:
                traceback.print_exception(violation.__cause__)
        totals += run.totals()
    for name, count in sorted(totals.items()):
        print(f"{name:<20}{count:>12,}")
    print(f"{failures:,} of {args.seeds:,} seeds failed, in {time.process_time():.0f} CPU seconds")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
