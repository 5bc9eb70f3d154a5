"""Opening a database and bringing it up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from ..model.text import printable
from .errors import StoreError, too_new, unavailable


class Database:
    def __init__(self, where: str | None) -> None:
        """`where` is a SQLAlchemy URL, a file's path, or None for the user's data folder."""
        url = _url(where)
        self.name = printable(_file_of(url) or url.render_as_string(hide_password=True))
        try:
            self._engine = _engine(url)
            with self.writing() as connection:
                _migrate(connection)
            if _file_of(url):
                self._use_write_ahead_log()
        except (StoreError, OSError, ImportError, SQLAlchemyError) as error:
            cause = str(error).removeprefix("the database is not answering: ").partition("\n")[0]
            advice = "" if where else ". Choose another place with --db FILE"
            raise StoreError("cannot_open", f"cannot open {self.name}: {cause}{advice}") from None

    def _use_write_ahead_log(self) -> None:
        # Only once the file is known to be ours, since the setting is kept in it.
        with self._engine.connect().execution_options(begin=None) as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with _translated_errors(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, on disk by the time the block ends."""
        with self.reading() as connection:
            # SQLite waits for its write lock only if it asks for it at the start.
            connection.execution_options(begin="BEGIN IMMEDIATE")
            with connection.begin():
                yield connection

    def check(self) -> None:
        with self.reading() as connection:
            connection.execute(text("SELECT 1 FROM alembic_version"))

    def close(self) -> None:
        self._engine.dispose()


@contextmanager
def _translated_errors() -> Iterator[None]:
    try:
        yield
    except SQLAlchemyError as error:
        raise unavailable(error) from None


def _url(where: str | None) -> URL:
    if where is None:
        where = str(platformdirs.user_data_path("holdem-blackjack", False) / "rooms.db")
    if "://" not in where:
        url = URL.create("sqlite", database=str(Path(where).expanduser()) if where else "")
    else:
        try:
            url = make_url(where)
        except (ArgumentError, ValueError):
            raise StoreError("cannot_open", "--db is neither a file nor a database URL") from None
    if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
        raise StoreError("cannot_open", "--db needs a file: a room is kept safe on disk")
    return url


def _file_of(url: URL) -> str | None:
    return url.database if url.get_backend_name() == "sqlite" else None


def _engine(url: URL) -> Engine:
    if (file := _file_of(url)) is None:
        return create_engine(url, hide_parameters=True, pool_pre_ping=True)
    if not Path(file).exists():
        Path(file).parent.mkdir(parents=True, exist_ok=True)
        Path(file).touch(mode=0o600)  # It holds everyone's cards.
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": 10})

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None  # The driver's own transactions leave out DDL.
        connection.execute("PRAGMA synchronous = FULL")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        if statement := connection.get_execution_options().get("begin", "BEGIN"):
            connection.exec_driver_sql(statement)

    return engine


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    version = MigrationContext.configure(connection).get_current_revision()
    if version is None and inspect(connection).get_table_names():
        raise StoreError("cannot_open", "it holds another program's tables")
    if version is not None and version not in known:
        raise too_new("it")
    command.upgrade(config, "head")
