"""The room's stack with no game: FastAPI, uvicorn, and SQLite.

A message is stored, in a transaction that is shared just as the room's are, and then each of the
table's sockets is sent the same ready-made state. As in the room, SQLAlchemy holds the transaction
and the statements go straight to the driver.
"""

import asyncio
import contextlib
import json
import sys
from collections import Counter, defaultdict
from collections.abc import AsyncIterator

import uvicorn
from fastapi import FastAPI, WebSocket
from sqlalchemy import create_engine

from holdem_blackjack.server.ops.serving import listen, tune_gc
from holdem_blackjack.store.db.engines import sqlite_driver

_VIEW = "x" * 3800  # As long as a real one.

engine = create_engine(f"sqlite:///{sys.argv[1]}")
sockets: defaultdict[int, list[WebSocket]] = defaultdict(list)
waiting: asyncio.Queue[tuple[int, int, str]] = asyncio.Queue()
seqs = Counter[int]()


def store(actions: list[tuple[int, int, str]]) -> None:
    with engine.begin() as connection, sqlite_driver(connection) as driver:
        driver.executemany("INSERT INTO events VALUES (?, ?, ?)", actions)
        driver.executemany("REPLACE INTO rooms VALUES (?, ?, ?)", actions)


async def commit_and_tell() -> None:
    while True:
        actions = [await waiting.get(), *(waiting.get_nowait() for _ in range(waiting.qsize()))]
        await asyncio.to_thread(store, actions)
        for table, seq, _ in actions:
            for socket in sockets[table]:
                await socket.send_text(f'{{"type":"state","seq":{seq},"view":"{_VIEW}"}}')


@contextlib.asynccontextmanager
async def lifespan(_: FastAPI) -> AsyncIterator[None]:
    with engine.begin() as connection:
        for statement in (
            "PRAGMA journal_mode = WAL",
            "PRAGMA synchronous = FULL",
            "CREATE TABLE rooms (room INTEGER PRIMARY KEY, seq, text)",
            "CREATE TABLE events (room, seq, text, PRIMARY KEY (room, seq))",
        ):
            connection.exec_driver_sql(statement)
    tune_gc()
    committing = asyncio.create_task(commit_and_tell())
    yield
    committing.cancel()


app = FastAPI(lifespan=lifespan)


@app.websocket("/{table}")
async def play(socket: WebSocket, table: int) -> None:
    await socket.accept()
    sockets[table].append(socket)
    async for text in socket.iter_text():
        json.loads(text)
        seqs[table] += 1
        waiting.put_nowait((table, seqs[table], text))


if __name__ == "__main__":
    listener = listen(0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    config = uvicorn.Config(
        app, ws="websockets-sansio", ws_per_message_deflate=False, log_level="error"
    )
    uvicorn.Server(config).run([listener])
