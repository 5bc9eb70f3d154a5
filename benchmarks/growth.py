"""Whether a server slows or swells as it grows.

python benchmarks/growth.py tables      50 tables against 500
python benchmarks/growth.py history     1,000 stored hands in 10 rooms, against 10,000 in 100
python benchmarks/growth.py memory      the server's memory over 100,000 short hands

Each time is a median. An action is timed to its arrival at the table's last player, a restart
from the launch to a returning player's first state, and the home page over its three requests
that are not for static files.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Sequence
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))  # So that it also runs as a module.

from loading.play import each, http_client, open_tables, play_flat_out, play_steadily, run
from loading.servers import Server, serving
from loading.tables import Table

Figures = dict[str, float]

_HOME_PAGE = ("", "api/v1/me", "api/v1/defaults")
_ACTIONS, _VISITS, _RESTARTS, _STEADY_SECONDS = 400, 50, 3, 10
_MEMORY_TABLES, _MEMORY_READINGS = 16, 10


async def _action(server: Server, table: Table) -> Figures:
    await table.act()
    cpu = server.cpu_seconds()
    seconds = [await table.act() for _ in range(_ACTIONS)]
    return {
        "one action, the other tables waiting": statistics.median(seconds),
        "  its CPU": (server.cpu_seconds() - cpu) / _ACTIONS,
    }


async def _action_among_others(server: Server, tables: Sequence[Table]) -> Figures:
    cpu = server.cpu_seconds()
    seconds = await play_steadily(tables, _STEADY_SECONDS)
    return {
        "one action, every table playing": statistics.median(seconds),
        "  its share of the CPU": (server.cpu_seconds() - cpu) / len(seconds),
    }


async def _home_page(server: Server, table: Table) -> Figures:
    seconds = []
    async with http_client() as http:
        for _ in range(_VISITS):
            began = time.perf_counter()
            for path in _HOME_PAGE:
                url = f"http://127.0.0.1:{server.port}/{path}"
                (await http.get(url, headers=table.headers(0))).raise_for_status()
            seconds.append(time.perf_counter() - began)
    return {"the home page": statistics.median(seconds)}


async def _restart(server: Server, tables: Sequence[Table]) -> Figures:
    """It stops with everyone connected, and the first table's host comes back."""
    _require_no_errors(tables)
    seconds = []
    for _ in range(_RESTARTS):
        server.stop()
        await each(tables, Table.disconnect)
        began = time.perf_counter()
        server.start()
        await tables[0].connect(players=1)
        seconds.append(time.perf_counter() - began)
    for table in tables:
        table.errors.clear()  # Their sockets were dropped on purpose.
    return {"a restart": statistics.median(seconds)}


def _require_no_errors(tables: Sequence[Table]) -> None:
    if failed := next((table for table in tables if table.errors), None):
        raise SystemExit(f"a table had errors: {dict(failed.errors)}")


async def more_tables(server: Server, most: int) -> None:
    tables: list[Table] = []
    results = []
    for count in (most // 10, most):
        await each(tables, Table.connect)
        tables += await open_tables([server], range(len(tables), count))
        figures = await _action(server, tables[0]) | await _home_page(server, tables[0])
        figures |= await _action_among_others(server, tables)
        results.append(figures | await _restart(server, tables))
    _compare(f"{most // 10} tables", f"{most} tables", *results)


async def more_history(server: Server, most: int) -> None:
    """A fifth of the hands are in the room that is timed. Half the rooms are the same guests'."""
    [table] = await open_tables([server], range(1))
    results, made = [], 1
    for hands, rooms in ((most // 10, 10), (most, 100)):
        half = (made + rooms) // 2
        others = await open_tables([server], range(made, half), tokens=table.tokens)
        others += await open_tables([server], range(half, rooms))
        await play_flat_out(others, 4 * hands // 5 // (rooms - 1))
        _require_no_errors(others)
        await each(others, Table.disconnect)
        await table.connect()
        await play_flat_out([table], hands // 5)
        figures = await _action(server, table) | await _home_page(server, table)
        results.append(figures | await _restart(server, [table]))
        made = rooms
    _compare(f"{most // 10} hands", f"{most} hands", *results)


async def memory(server: Server, hands: int) -> None:
    tables = await open_tables([server], range(_MEMORY_TABLES))
    for reading in range(_MEMORY_READINGS + 1):
        await play_flat_out(tables, hands * reading // _MEMORY_READINGS // len(tables))
        _require_no_errors(tables)
        print(f"{sum(t.hands for t in tables):>8} hands {server.rss_mb():8.1f} MB", flush=True)
    await each(tables, Table.disconnect)


def _compare(small: str, large: str, before: Figures, after: Figures) -> None:
    print(f"{'milliseconds':<38}{small:>12}{large:>13}{'ratio':>7}")
    for name, first in before.items():
        print(f"{name:<38}{1000 * first:12.2f}{1000 * after[name]:13.2f}{after[name] / first:7.2f}")


_TRIALS = {
    "tables": (more_tables, 500),
    "history": (more_history, 10_000),
    "memory": (memory, 100_000),
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=_TRIALS)
    parser.add_argument("--up-to", type=int, metavar="N", help="another number of tables or hands")
    parser.add_argument("--db", help="a database to fill; by default, a temporary SQLite file")
    options = parser.parse_args()
    trial, usual = _TRIALS[options.what]
    if options.up_to is not None and options.up_to < 10:
        parser.error("--up-to must be at least 10")
    with serving(options.db) as [server]:
        run(trial(server, options.up_to or usual))


if __name__ == "__main__":
    main()
