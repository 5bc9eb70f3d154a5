"""A baseline for load.py: the same sockets and pace, against a server that holds no game.

python -m benchmarks.bare --tables 500

Run the two one after the other, and compare them. Their ratio depends far less on the computer.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from pathlib import Path

from websockets.asyncio.client import ClientConnection, connect

from .loading.play import percentile, play_steadily, run
from .loading.servers import Server
from .loading.tables import PLAYERS, USUAL, Mix, Table


class BareServer(Server):
    def command(self) -> list[str]:
        return [sys.executable, str(Path(__file__).parent / "loading/bare_server.py"), self._db]


class BareTable(Table):
    sockets: list[ClientConnection]

    async def act(self, mix: Mix = USUAL) -> float:
        began = time.perf_counter()
        await self._rng.choice(self.sockets).send('{"type":"act","decision":"1.1","action":"cc"}')
        for socket in self.sockets:
            await socket.recv(decode=False)
        return time.perf_counter() - began


async def measure(server: Server, count: int, seconds: int) -> None:
    tables = [BareTable(number, [server.port]) for number in range(count)]
    for number, table in enumerate(tables):
        url = f"ws://127.0.0.1:{server.port}/{number}"
        table.sockets = [await connect(url, proxy=None, ping_interval=None) for _ in range(PLAYERS)]
    cpu = server.cpu_seconds()
    latencies = await play_steadily(tables, seconds)
    print(f"{'actions_per_cpu_second':<24}{len(latencies) / (server.cpu_seconds() - cpu):.0f}")
    print(f"{'median_ms':<24}{1000 * percentile(latencies, 0.5):.1f}")
    print(f"{'p99_ms':<24}{1000 * percentile(latencies, 0.99):.1f}")
    print(f"{'rss_mb':<24}{server.rss_mb():.0f}")
    await asyncio.gather(*(socket.close() for table in tables for socket in table.sockets))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=30)
    options = parser.parse_args()
    if min(options.tables, options.seconds) < 1:
        parser.error("--tables and --seconds must be at least 1")
    with tempfile.TemporaryDirectory() as folder:
        server = BareServer(f"{folder}/bare.db")
        server.start()
        try:
            run(measure(server, options.tables, options.seconds))
        finally:
            server.stop()


if __name__ == "__main__":
    main()
