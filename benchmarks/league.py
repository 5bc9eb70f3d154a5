"""How long a class's league takes, and whether it ranks the built-in bots in their known order."""

import argparse
import json
import subprocess
import sys
import time
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

MARKS = ["expert", "odds", "beginner", "random"]
"""From the strongest down."""
CALLS_WITH = range(16, 21)


def enter(folder: Path, calls_with: int) -> None:
    starter = (files("holdem_blackjack.cli.bot") / "starters" / "my_bot.py").read_text()
    folder.mkdir(exist_ok=True)
    (folder / "bot.py").write_text(starter.replace("strength >= 19", f"strength >= {calls_with}"))


def play(what: str, folder: Path, options: list[str]) -> None:
    command = [sys.executable, "-m", "holdem_blackjack", "league", str(folder), "--json", *options]
    began = time.perf_counter()
    league = json.loads(subprocess.check_output([*command, *(f"--mark={m}" for m in MARKS)]))
    order = [row["bot"] for row in league["standings"] if row["built_in"]]
    print(f"{what}: {time.perf_counter() - began:.0f} s, for a league of {league['hands']:,} hands")
    print(f"  The marks are {'in' if order == MARKS else 'OUT OF'} order: {', '.join(order)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="It takes hbj league's options.")
    _, options = parser.parse_known_args()
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for strength in CALLS_WITH:
            enter(folder / str(strength), strength)
        play("The first round", folder, options)
        play("With nothing changed", folder, options)
        enter(folder / str(CALLS_WITH[0]), 21)
        play("With one entry changed", folder, options)


if __name__ == "__main__":
    main()
