"""Wall-clock seconds for the real command: `hbj --help`, and `hbj replay` as files grow."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from holdem_blackjack import Dealer, Hand
from holdem_blackjack.bots import make_bot, play_hand
from holdem_blackjack.records import HandRecord, dumps

HBJ = Path(sys.executable).with_name("hbj")


def seconds_for(*args: str) -> float:
    start = time.perf_counter()
    subprocess.run([HBJ, *args], check=True, stdout=subprocess.DEVNULL)
    return round(time.perf_counter() - start, 3)


def replay_seconds(sizes: list[int]) -> dict[str, float]:
    bots, dealer = [make_bot("odds", seed) for seed in range(6)], Dealer(0)
    records = [HandRecord.of(play_hand(Hand([2000] * 6), bots, dealer.draw)) for _ in range(200)]
    figures = {}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands.hbj")
        for hands in sizes:
            path.write_text(dumps(islice(cycle(records), hands)), encoding="utf-8")
            figures[f"replay_{hands}"] = seconds_for("replay", str(path), "--json")
            figures[f"replay_{hands}_megabytes"] = round(path.stat().st_size / 1e6, 1)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, nargs="*", default=[10_000, 100_000])
    args = parser.parse_args()
    figures = {"help": statistics.median(seconds_for("--help") for _ in range(21))}
    print(json.dumps(figures | replay_seconds(args.hands)))


if __name__ == "__main__":
    main()
