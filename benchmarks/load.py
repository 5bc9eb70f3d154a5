"""What one server holds: tables of six on real sockets, with an action a second at each.

python -m benchmarks.load --tables 500 [--db URL | --postgres] [--nodes 2] [--json]

An action is timed from its sending to its arrival at the table's last player. The CPU is all that
the servers used meanwhile, for dealing and rebuys too, but not PostgreSQL's own. The memory is the
largest server's peak. Errors are refusals, outages, dropped sockets, and actions lost or not sent.
The quiet median is taken afterwards, on the same servers, while only 20 tables play.
"""

import argparse
import asyncio
import json
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

from .loading.meter import DatabaseMeter, metered_postgres
from .loading.play import each, open_tables, percentile, play_steadily, run
from .loading.servers import Server, serving
from .loading.tables import Table

_FIGURES = ("tables", "actions_per_cpu_second", "p99_ms", "errors", "rss_mb")
_QUIET_TABLES, _QUIET_SECONDS = 20, 10


async def measure(
    servers: Sequence[Server], options: argparse.Namespace, meter: DatabaseMeter | None
) -> dict[str, Any]:
    count, seconds = options.tables, options.seconds
    tables = await open_tables(servers, range(count), options.seed, by_room=options.by_room)
    before = meter.read() if meter else {}
    cpu, began = sum(server.cpu_seconds() for server in servers), time.monotonic()
    playing, memory = asyncio.create_task(play_steadily(tables, seconds)), 0.0
    while not playing.done():
        await asyncio.wait([playing], timeout=1)
        memory = max(memory, *(server.rss_mb() for server in servers))
    cpu = sum(server.cpu_seconds() for server in servers) - cpu
    elapsed, latencies = max(seconds, time.monotonic() - began), playing.result()
    after = meter.read() if meter else {}
    quiet = await play_steadily(tables[:_QUIET_TABLES], min(seconds, _QUIET_SECONDS))
    errors = sum((table.errors for table in tables), Counter[str]())
    await each(tables, Table.disconnect)
    if not (latencies and quiet):
        raise SystemExit(f"no action was answered: {dict(errors)}")
    return {
        "tables": count,
        "actions_per_second": round(len(latencies) / elapsed),
        "actions_per_cpu_second": round(len(latencies) / cpu) if cpu else None,
        "median_ms": round(1000 * percentile(latencies, 0.5), 1),
        "quiet_median_ms": round(1000 * percentile(quiet, 0.5), 1),
        "p99_ms": round(1000 * percentile(latencies, 0.99), 1),
        "worst_ms": round(1000 * max(latencies), 1),
        "errors": errors.total(),
        **{f"errors: {kind}": times for kind, times in errors.items()},
        "rss_mb": round(memory),
        **{f"{k}_per_action": round((after[k] - before[k]) / len(latencies)) for k in after},
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--tables", type=int, default=500)
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--db", help="a database to fill; by default, a temporary SQLite file")
    where.add_argument("--postgres", action="store_true", help="start one, and measure it too")
    parser.add_argument("--nodes", type=int, default=1, help="each table is spread over them all")
    parser.add_argument("--by-room", action="store_true", help="keep each table on one node")
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0, help="for the players' choices")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if min(options.tables, options.nodes, options.seconds) < 1:
        parser.error("--tables, --nodes and --seconds must be at least 1")
    if options.nodes > 1 and not (options.postgres or (options.db or "").startswith("postgres")):
        parser.error("several nodes need --postgres, or --db postgresql://…")
    with (
        metered_postgres() if options.postgres else nullcontext() as meter,
        serving(meter.url if meter else options.db, options.nodes) as servers,
    ):
        figures = run(measure(servers, options, meter))
    if options.json:
        print(json.dumps({name: figures[name] for name in _FIGURES}))
    else:
        print("\n".join(f"{name:<32}{value}" for name, value in figures.items()))


if __name__ == "__main__":
    main()
