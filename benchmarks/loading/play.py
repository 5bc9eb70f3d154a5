"""Many tables at once."""

import asyncio
import contextlib
import gc
import math
import random
import sys
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from typing import Any, TypeVar

import httpx

from .servers import Server
from .tables import MOSTLY_FOLDS, Stuck, Table

T = TypeVar("T")

_OPENED_AT_ONCE = 16
_LONG_HAND = 30


def run(main: Coroutine[Any, Any, T]) -> T:
    if sys.platform == "win32":
        return asyncio.run(main)
    import resource

    import uvloop

    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 2**16) if most > 0 else 2**16, most))
    return uvloop.run(main)


def http_client() -> httpx.AsyncClient:
    # Well under the server's 5 seconds, or it could close a connection as a request is sent on it.
    return httpx.AsyncClient(trust_env=False, timeout=60, limits=httpx.Limits(keepalive_expiry=1))


async def each(tables: Iterable[Table], work: Callable[[Table], Awaitable[object]]) -> None:
    """Do that at each table, a few at a time."""
    waiting = iter(tables)

    async def take_turns() -> None:
        for table in waiting:
            await work(table)

    await asyncio.gather(*(take_turns() for _ in range(_OPENED_AT_ONCE)))


async def open_tables(
    servers: Sequence[Server],
    numbers: range,
    seed: int = 0,
    tokens: Sequence[str] = (),
    by_room: bool = False,
) -> list[Table]:
    """Each is left at some point of its first hands, so that they do not all deal together."""
    ports = [server.port for server in servers]
    tables = [Table(n, [ports[n % len(ports)]] if by_room else ports, seed) for n in numbers]
    rng = random.Random(seed)
    head_starts = {table: rng.randrange(_LONG_HAND) for table in tables}

    async def begin(table: Table) -> None:
        await table.open(http, tokens)
        for _ in range(head_starts[table]):
            await table.act()

    async with http_client() as http:
        await each(tables, begin)
    return tables


async def play_steadily(tables: Sequence[Table], seconds: int) -> list[float]:
    """An action a second at each table, spread evenly. Returns each action's seconds."""
    latencies: list[float] = []

    async def keep_time(table: Table, first: float) -> None:
        for second in range(seconds):
            await asyncio.sleep(first + second - time.monotonic())
            try:
                latencies.append(await table.act())
            except Stuck:
                table.errors["action never sent"] += seconds - second - 1
                return

    gc.collect()
    gc.disable()  # The driver's own pauses would be charged to the server.
    try:
        start, gap = time.monotonic(), 1 / len(tables)
        await asyncio.gather(*(keep_time(t, start + n * gap) for n, t in enumerate(tables)))
    finally:
        gc.enable()
    return latencies


async def play_flat_out(tables: Iterable[Table], hands: int) -> None:
    """Short hands, with no waiting, until each table has been dealt that many."""

    async def hurry(table: Table) -> None:
        while table.hands < hands:
            await table.act(MOSTLY_FOLDS)

    await each(tables, hurry)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]
