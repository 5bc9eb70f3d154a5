"""CPU seconds until `expert` can play, from an empty cache and a full one, beside a first hand.

python -m benchmarks.first_launch [--runs N]
"""

import argparse
import os
import resource
import statistics
import subprocess
import sys
import tempfile

from holdem_blackjack import CALL, STAND, Dealer
from holdem_blackjack.bots import make_bot
from holdem_blackjack.engine.dealer import make_rng
from holdem_blackjack.protocol.messages import Act, AddBot, Sit, Start
from holdem_blackjack.rooms import machine
from holdem_blackjack.rooms.cash.settings import CashSettings
from holdem_blackjack.rooms.commands import Arrive, Command
from holdem_blackjack.rooms.simulated import SimulatedRoom
from holdem_blackjack.rooms.step import Chance

_LOAD = "from holdem_blackjack.bots.expert.warmup import load; load()"
_PERSONS_SECONDS = 2.0


def cpu_seconds_to_load(cache: str) -> float:
    """In a new process, together with the one that it starts to compile."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(
        [sys.executable, "-c", _LOAD], env=os.environ | {"NUMBA_CACHE_DIR": cache}, check=True
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def first_hand_seconds(seed: int) -> float:
    """At the table of **Play now**, on a simulated clock, for a person who calls and stands."""
    chance, bot = Chance(Dealer(seed).draw, make_rng(seed).random), make_bot("odds", seed)
    room = machine.open_room(CashSettings(name="Practice"), "Ann", "Ann", 0.0, chance).room
    game = SimulatedRoom(room, 0.0, chance, lambda turn: bot.act(turn.view))
    opening: list[Command] = [Arrive("Ann"), Sit(), *[AddBot("odds")] * 5, Start()]
    for command in opening:
        game.do("Ann", command)
    while not ((table := game.room.tables[1]).hand and table.hand.is_over):
        actor, legal = game.room.actor_at(table), table.hand.legal if table.hand else None
        if actor and legal and table.decision_id and not actor.bot:
            game.now += _PERSONS_SECONDS
            game.do("Ann", Act(table.decision_id, str(STAND if legal.drawing else CALL)))
        else:
            game.run_next()
    return game.now


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    cold, warm = [], []
    for _ in range(parser.parse_args().runs):
        with tempfile.TemporaryDirectory() as cache:
            cold.append(cpu_seconds_to_load(cache))
            warm.append(cpu_seconds_to_load(cache))
    for name, times in (("An empty", cold), ("A full", warm)):
        runs = ", ".join(f"{seconds:.1f}" for seconds in times)
        print(f"{name} cache: median {statistics.median(times):.1f} CPU s, of {runs}")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000:.0f} MB")
    tenths = statistics.quantiles(map(first_hand_seconds, range(100)), n=10)
    print(f"A first hand: median {tenths[4]:.0f} s, and one in ten is under {tenths[0]:.0f}")


if __name__ == "__main__":
    main()
