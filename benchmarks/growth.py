"""Whether a server gets slower or uses more memory as it grows.

python -m benchmarks.growth tables      50 tables against 500
python -m benchmarks.growth history     1,000 stored hands in 10 rooms, against 10,000 in 100
python -m benchmarks.growth memory      the server's memory over 100,000 short hands

A small server and a large one take turns, since a shared computer's speed drifts, and each time
is a median. An action is timed to its arrival at the table's last player, a restart from the
launch to a returning player's first state, and the home page over its three requests that are
not for static files.
"""

import argparse
import statistics
import time
from collections.abc import Awaitable, Callable, Sequence

from .loading.play import each, http_client, open_tables, play_flat_out, play_steadily, run
from .loading.servers import Server, serving
from .loading.tables import Table

Figures = dict[str, float]
Timing = Callable[[Server, Sequence[Table]], Awaitable[Figures]]

_HOME_PAGE = ("", "api/v1/me", "api/v1/defaults")
_ROUNDS, _ACTIONS, _VISITS, _STEADY_SECONDS = 5, 200, 20, 3
_MEMORY_TABLES, _MEMORY_READINGS = 16, 10


async def _action(server: Server, tables: Sequence[Table]) -> Figures:
    await tables[0].act()
    cpu = server.cpu_seconds()
    seconds = [await tables[0].act() for _ in range(_ACTIONS)]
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


async def _home_page(server: Server, tables: Sequence[Table]) -> Figures:
    seconds = []
    async with http_client() as http:
        for _ in range(_VISITS):
            began = time.perf_counter()
            for path in _HOME_PAGE:
                url = f"http://127.0.0.1:{server.port}/{path}"
                (await http.get(url, headers=tables[0].headers(0))).raise_for_status()
            seconds.append(time.perf_counter() - began)
    return {"the home page": statistics.median(seconds)}


async def _restart(server: Server, tables: Sequence[Table]) -> Figures:
    """It stops with players connected, and the first table's host comes back."""
    _require_no_errors(tables)
    server.stop()
    await each(tables, Table.disconnect)
    for table in tables:
        table.errors.clear()  # Their sockets were dropped on purpose.
    began = time.perf_counter()
    server.start()
    await tables[0].connect(players=1)
    return {"a restart": time.perf_counter() - began}


def _require_no_errors(tables: Sequence[Table]) -> None:
    if failed := next((table for table in tables if table.errors), None):
        raise SystemExit(f"a table had errors: {dict(failed.errors)}")


async def more_tables(large: Server, most: int) -> None:
    with serving(None) as [small]:
        many = await open_tables([large], range(most))
        few = await open_tables([small], range(most // 10))
        _heading(f"{len(few)} tables", f"{len(many)} tables")
        await _compare({small: few, large: many}, _action_among_others, _action, _home_page)
        await _compare({small: few, large: many}, _restart)


async def more_history(large: Server, most: int) -> None:
    with serving(None) as [small]:
        sides = {
            small: [await _with_history(small, most // 10, rooms=10)],
            large: [await _with_history(large, most, rooms=100)],
        }
        await each((table for [table] in sides.values()), Table.connect)
        _heading(f"{most // 10} hands", f"{most} hands")
        await _compare(sides, _action, _home_page)
        await _compare(sides, _restart)


async def _with_history(server: Server, hands: int, rooms: int) -> Table:
    """A fifth of the hands are in the room that is timed. Half the rooms are the same guests'."""
    [table] = await open_tables([server], range(1))
    await play_flat_out([table], hands // 5)
    await table.disconnect()
    others = await open_tables([server], range(1, rooms // 2), tokens=table.tokens)
    others += await open_tables([server], range(rooms // 2, rooms))
    await play_flat_out(others, 4 * hands // 5 // len(others))
    _require_no_errors(others)
    await each(others, Table.disconnect)
    return table


async def memory(server: Server, hands: int) -> None:
    tables = await open_tables([server], range(_MEMORY_TABLES))
    for reading in range(_MEMORY_READINGS + 1):
        await play_flat_out(tables, hands * reading // _MEMORY_READINGS // len(tables))
        _require_no_errors(tables)
        print(f"{sum(t.hands for t in tables):>8} hands {server.rss_mb():8.1f} MB", flush=True)
    await each(tables, Table.disconnect)


def _heading(small: str, large: str) -> None:
    print(f"{'milliseconds':<38}{small:>12}{large:>13}{'ratio':>7}")


async def _compare(sides: dict[Server, list[Table]], *timings: Timing) -> None:
    found: dict[str, dict[Server, list[float]]] = {}
    for timing in timings * _ROUNDS:
        for server, tables in sides.items():
            for name, seconds in (await timing(server, tables)).items():
                found.setdefault(name, {}).setdefault(server, []).append(seconds)
    for name, rounds in found.items():
        small, large = map(statistics.median, rounds.values())
        print(f"{name:<38}{1000 * small:12.2f}{1000 * large:13.2f}{large / small:7.2f}")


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
    options = parser.parse_args()
    trial, usual = _TRIALS[options.what]
    if options.up_to is not None and options.up_to < 10:
        parser.error("--up-to must be at least 10")
    with serving(None) as [server]:
        run(trial(server, options.up_to or usual))


if __name__ == "__main__":
    main()
