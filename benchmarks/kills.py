"""`kill -9` two nodes and their PostgreSQL at random, under cash games and tournaments.

python -m benchmarks.kills [--kills 100] [--seed N]

Afterwards every player compares all that they were told, and every move that they sent, with the
stored hands, and `hbj db check` audits the database. Some kills leave a node down for long enough
to time the other's taking over: the longest wait between two actions at any cash table.
"""

import argparse
import asyncio
import random
import subprocess
import sys
import time
from collections import Counter
from itertools import pairwise

from devtools.postgres import Postgres

from .loading.games import GameDriver
from .loading.servers import Server, serving

_CASH_GAMES = 3
_TAKEOVER_SECONDS = 6.0
_CLOSING_SECONDS = 120


class Killer:
    def __init__(
        self, postgres: Postgres, nodes: list[Server], driver: GameDriver, seed: int
    ) -> None:
        self.kills: Counter[str] = Counter()
        self.takeovers: list[float] = []
        self._victims: dict[str, Postgres | Server] = {"PostgreSQL": postgres}
        self._victims |= {f"node {number}": node for number, node in enumerate(nodes, 1)}
        self._driver, self._rng = driver, random.Random(seed)

    async def strike(self, most: int) -> None:
        """Kill one of them, or several in quick succession, and start them again."""
        rng, names = self._rng, list(self._victims)
        chosen = rng.sample(names, min(most, rng.choices([1, 2, 3], [8, 2, 1])[0]))
        is_timed = chosen in (["node 1"], ["node 2"]) and rng.random() < 0.4
        began = time.monotonic()
        for name in chosen:
            await asyncio.to_thread(self._victims[name].kill)
            self.kills[name] += 1
            await asyncio.sleep(rng.uniform(0, 0.5))
        # Now and then the database is away for longer than a turn's clock.
        is_long = "PostgreSQL" in chosen and rng.random() < 0.15
        await asyncio.sleep(_TAKEOVER_SECONDS if is_timed else 11 if is_long else 0)
        if is_timed:
            self.takeovers.append(self._longest_wait(since=began))
        for name in sorted(chosen):  # The database first, without which a node will not start.
            await asyncio.to_thread(self._victims[name].start)
        await self._driver.spread_out(rng)
        await asyncio.sleep(rng.uniform(1, 3))

    def _longest_wait(self, since: float) -> float:
        waits = []
        for people in (people for kind, people in self._driver.games if kind == "cash"):
            heard = sorted(at for person in people for at in person.heard_actions_at if at > since)
            waits += [later - at for at, later in pairwise([since, *heard, time.monotonic()])]
        return max(waits)


async def survive(postgres: Postgres, nodes: list[Server], kills: int, seed: int) -> list[str]:
    driver = GameDriver([node.port for node in nodes], seed)
    killer, playing = (
        Killer(postgres, nodes, driver, seed),
        asyncio.create_task(driver.play(_CASH_GAMES)),
    )
    while (
        not playing.done()
        and sum(bool(p[0].heard_actions_at) for _, p in driver.games) <= _CASH_GAMES
    ):
        await asyncio.sleep(0.1)
    while not playing.done() and (left := kills - killer.kills.total()):
        await killer.strike(left)
    driver.close()
    await asyncio.wait_for(playing, _CLOSING_SECONDS)
    print("Killed:", ", ".join(f"{name} {times}" for name, times in sorted(killer.kills.items())))
    print("Played:", ", ".join(f"{n} {k}" for k, n in Counter(k for k, _ in driver.games).items()))
    if waits := sorted(killer.takeovers):
        median, longest = waits[len(waits) // 2], waits[-1]
        print(
            f"Taken over {len(waits)} times: in {median:.1f} s at the median, {longest:.1f} at most"
        )
    return [fault for _, people in driver.games for person in people for fault in person.faults]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="for the kills and the players")
    options = parser.parse_args()
    with Postgres(durable=True) as postgres, serving(url := postgres.new_database(), 2) as nodes:
        faults = asyncio.run(survive(postgres, nodes, options.kills, options.seed))
        print("\n".join(faults) or "No player lost, repeated or missed a move.", flush=True)
        check = subprocess.run(
            [sys.executable, "-m", "holdem_blackjack", "db", "check", "--db", url]
        )
    sys.exit(1 if faults else check.returncode)


if __name__ == "__main__":
    main()
