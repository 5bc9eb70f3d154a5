"""Connections to SQLite and to PostgreSQL, each set up so that a commit is on disk."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DBAPIError

from .errors import StoreError
from .sqlite.files import DURABLE, uri_of
from .sqlite.open_file import SETTINGS_WHILE_WATCHED
from .urls import file_url

_SECONDS_TO_WAIT = 10
_READ_ONLY = "25006"
_CONNECTIONS = {"pool_size": 4, "max_overflow": 4}
"""For reading, and as many again for writing."""

_LIBPQ_DEFAULTS = {
    "fallback_application_name": "hbj",
    "connect_timeout": 3,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "keepalives_count": 3,
    "tcp_user_timeout": 5000,
}
_FOR_EVERY_SESSION = f"""
    SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off';
    SET lock_timeout = '{_SECONDS_TO_WAIT}s';
    SET jit = off;
"""
# A node that freezes in mid-commit must not keep its rooms locked.
_FOR_WRITERS = "SET idle_in_transaction_session_timeout = '3s'"
NO_TIME_LIMITS = """
    SET LOCAL idle_in_transaction_session_timeout = 0;
    SET LOCAL lock_timeout = 0;
    SET LOCAL statement_timeout = 0
"""


def sqlite_engines(
    file: Path, read_only: bool = False, before_connecting: Callable[[], object] | None = None
) -> tuple[Engine, Engine]:
    """For reading and for writing. `before_connecting` is given for a file that is watched."""
    file, options = file.absolute(), {"timeout": _SECONDS_TO_WAIT, "uri": True}
    engine = create_engine(file_url(file), hide_parameters=True, connect_args=options)

    @event.listens_for(engine, "do_connect")
    def connect(dialect: Any, record: object, arguments: list[str], options: object) -> None:
        if before_connecting:
            before_connecting()
        arguments[:] = [uri_of(file, read_only)]

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None  # The driver's own transactions leave out DDL.
        connection.executescript(DURABLE)
        if before_connecting:
            connection.executescript(SETTINGS_WHILE_WATCHED)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        if statement := connection.get_execution_options().get("begin", "BEGIN"):
            with sqlite_driver(connection) as driver:
                driver.execute(statement)

    # SQLite waits for its write lock only if it asks for it at the start.
    return engine, engine.execution_options(begin="BEGIN IMMEDIATE")


@contextmanager
def sqlite_driver(connection: Connection) -> Iterator[sqlite3.Connection]:
    """For statements that every action runs, on which SQLAlchemy would spend more than SQLite."""
    try:
        yield cast(sqlite3.Connection, connection.connection.driver_connection)
    except sqlite3.Error as error:
        raise DBAPIError.instance(None, None, error, sqlite3.Error) from error


def libpq_string(url: URL) -> str:
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import make_conninfo
    except ImportError:
        advice = 'PostgreSQL needs the extra `postgres`: in a clone, pip install ".[postgres]"'
        raise StoreError("cannot_open", advice) from None
    _, given = url.get_dialect()().create_connect_args(url)
    options: dict[str, Any] = _LIBPQ_DEFAULTS | dict(given) | {"client_encoding": "UTF8"}
    try:
        return make_conninfo(**options)
    except (ProgrammingError, UnicodeError):
        # Which one is not said, since it may be the tail of a password.
        raise StoreError("cannot_open", "its URL has an option that PostgreSQL lacks") from None


def postgres_engines(dsn: str) -> tuple[Engine, Engine]:
    """For reading and for writing. Two pools, so that many readers cannot hold up play."""
    return (
        _postgres_engine(dsn, "REPEATABLE READ", _FOR_EVERY_SESSION),
        _postgres_engine(dsn, "READ COMMITTED", _FOR_EVERY_SESSION + _FOR_WRITERS),
    )


def _postgres_engine(dsn: str, isolation: str, settings: str) -> Engine:
    engine = create_engine(
        "postgresql+psycopg://",
        isolation_level=isolation,
        hide_parameters=True,
        use_native_hstore=False,
        pool_pre_ping=True,
        pool_timeout=_SECONDS_TO_WAIT,
        pool_use_lifo=True,
        **_CONNECTIONS,
    )

    @event.listens_for(engine, "do_connect")
    def connect(dialect: Any, record: object, arguments: list[str], options: object) -> None:
        arguments[:] = [dsn]

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(settings)
        connection.commit()

    @event.listens_for(engine, "handle_error")
    def reconnect_if_read_only(context: ExceptionContext) -> None:
        # A session may stay read-only after its database has stopped being so, or has failed over.
        if getattr(context.original_exception, "sqlstate", None) == _READ_ONLY:
            context.is_disconnect = True

    return engine
