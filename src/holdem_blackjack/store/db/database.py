"""Opening a database, and its transactions."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Executable, Table, func, select, text
from sqlalchemy.exc import SQLAlchemyError

from . import engines, faults, schema, urls
from .errors import StoreError, broken, failure, reason_of
from .faults import Fault
from .migrations import LATEST, migrate, version_of
from .sqlite import opening
from .sqlite.watch import FileWatch

# The drivers raise the last two themselves, for a value that they cannot send or read.
_FAILURES = (SQLAlchemyError, UnicodeError, OverflowError)
_OF_THE_FILE = (faults.DAMAGED, faults.DISK_ERROR, faults.READ_ONLY)

_VERSION = text("SELECT version_num FROM alembic_version")
_SQLITE_TABLES = text("SELECT name FROM sqlite_master")
_HAS_EVERY_RIGHT = text("""
    SELECT bool_and(has_table_privilege(name, privilege))
    FROM unnest(CAST(:tables AS text[])) AS name,
        unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS privilege
""")


class Database:
    def __init__(
        self, where: str | URL | None, *, exclusive: bool = False, as_is: bool = False
    ) -> None:
        """`where` is a URL, a file's path, or None for the user's data folder.

        `exclusive` is for a server, which shares a SQLite file with no other. With `as_is`
        the database is neither made, brought up to date nor watched, and may be read-only.
        """
        url = where if isinstance(where, URL) else urls.url_of(where)
        self.name, self.file = urls.name_of(url), urls.file_of(url)
        self.is_shared = self.file is None
        self.dsn = ""
        """For libpq, on PostgreSQL. It may hold a password."""
        self.notes: list[str] = []
        """For the operator: anything unusual about the database when it was opened."""
        self._to_close, self._lock = ExitStack(), ExitStack()
        self._is_exclusive = exclusive
        self._watch: FileWatch | None = None
        self._found: Fault | None = None
        """What the last `check` found."""
        try:
            self._connect(url, as_is)
            with self.reading() as connection:
                self.version = version_of(connection) if self.file or as_is else None
                self.backup_at = _time_of_backup(connection) if self.file else None
                """When it was made, if it is a backup that no server has used."""
            self._keep_other_servers_out()
            if not as_is:
                self._bring_up_to_date()
                self._start_watching()
        except (StoreError, OSError, SQLAlchemyError, sqlite3.Error) as error:
            self.close()
            message = f"cannot open {self.name}: {reason_of(error)}"
            raise StoreError("cannot_open", message + self._advice(error, where, as_is)) from None

    def _advice(self, error: Exception, where: object, as_is: bool) -> str:
        if not as_is and isinstance(error, StoreError) and error.fault:
            return f". {error.fault.advice}"
        return ". Choose another place with --db FILE" if where is None else ""

    def _connect(self, url: URL, as_is: bool) -> None:
        if self.file is None:
            self.dsn = engines.libpq_string(url)
            self._readers, self._writers = engines.postgres_engines(self.dsn)
        elif as_is:
            file, read_only = self._to_close.enter_context(opening.readable(self.file))
            self._readers, self._writers = engines.sqlite_engines(file, read_only)
        else:
            self.notes = opening.prepare_to_serve(self.file)
            self._readers, self._writers = engines.sqlite_engines(
                self.file, before_connecting=self._before_connecting
            )
        self._to_close.callback(self._readers.dispose)
        self._to_close.callback(self._writers.dispose)

    def _before_connecting(self) -> None:
        if self._watch:
            self._watch.before_connecting()

    def _keep_other_servers_out(self) -> None:
        if not (self._is_exclusive and self.file):
            return
        self._lock.close()
        # The system frees the lock however its holder ends.
        lock = FileLock(f"{self.file.resolve()}.lock", timeout=1, mode=0o600, thread_local=False)
        try:
            self._lock.enter_context(lock)
        except Timeout:
            reason = "another `hbj serve` is using it, and only PostgreSQL can be shared"
            raise StoreError("cannot_open", reason) from None

    def _bring_up_to_date(self) -> None:
        if self.version != LATEST:
            with self.writing(no_timeouts=True) as connection:
                if self.is_shared and connection.scalar(text("SHOW transaction_read_only")) == "on":
                    raise StoreError("cannot_open", "it is read-only", faults.READ_ONLY)
                migrate(connection)
            self.version = LATEST
        if self.file:
            # Only once the file is known to be ours, since the setting is kept in it.
            with self.reading() as connection:
                connection.execution_options(begin=None)
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    def _start_watching(self) -> None:
        if self.file:
            self._watch = FileWatch(self.file, self._readers.dispose, self._keep_other_servers_out)
            self._to_close.callback(self._watch.close)
        self.check()

    @property
    def fault(self) -> Fault | None:
        """What was wrong with the database when it was last used, if anything."""
        return (self._watch and self._watch.fault) or self._found

    @contextmanager
    def reading(self, no_timeouts: bool = False) -> Iterator[Connection]:
        """Every statement in the block sees the database as the first did."""
        watched = self._watch.reading() if self._watch else nullcontext()
        try:
            with watched, self._readers.connect() as connection:
                if no_timeouts and self.is_shared:
                    connection.exec_driver_sql(engines.NO_TIME_LIMITS)
                yield connection
        except _FAILURES as error:
            raise self._explained(failure(error)) from None

    @contextmanager
    def writing(self, no_timeouts: bool = False) -> Iterator[Connection]:
        """One transaction, on disk by the time the block ends, where a restart will find it.

        On PostgreSQL it runs beside others, and is cut off if it is slow, unless `no_timeouts`.
        """
        if self._found:
            raise broken(self._found)
        is_committing, watched = False, self._watch.writing() if self._watch else nullcontext()
        try:
            with watched, self._writers.begin() as connection:
                if no_timeouts and self.is_shared:
                    connection.exec_driver_sql(engines.NO_TIME_LIMITS)
                yield connection
                is_committing = True
        except _FAILURES as error:
            raise self._explained(failure(error, is_committing)) from None

    @contextmanager
    def writing_for(self, owner: str) -> Iterator[Connection]:
        """As `writing`, but in turn with every other such block for that owner, on any node."""
        with self.writing() as connection:
            if self.is_shared:
                connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(owner.encode()))))
            yield connection

    def _explained(self, error: StoreError) -> StoreError:
        """Inspect the file for the cause, since SQLite gives the same few errors for many."""
        if self._watch and error.fault in _OF_THE_FILE:
            try:
                self._watch.inspect(is_suspected=error.fault is not faults.READ_ONLY)
                self._watch.check_space()
            except StoreError as cause:
                return StoreError(error.code, cause.message, cause.fault)
        return error

    def check(self) -> None:
        """Look for faults that a write would not report. One that is found stops every write."""
        try:
            if self._watch:
                self._watch.inspect()
                self._watch.check_space()
            with self.reading() as connection:
                self._check_tables(connection)
        except StoreError as error:
            self._found = error.fault
            raise
        self._found = None

    def _check_tables(self, connection: Connection) -> None:
        tables = list(schema.metadata.tables)
        if connection.scalar(_VERSION) != LATEST:
            raise broken(faults.UPGRADED)
        if not self.is_shared:
            if not set(connection.scalars(_SQLITE_TABLES)).issuperset(tables):
                raise broken(faults.TABLES_MISSING)
        elif not connection.scalar(_HAS_EVERY_RIGHT, {"tables": tables}):
            raise broken(faults.FORBIDDEN)

    def close(self) -> None:
        self._to_close.close()
        self._lock.close()
        self._found, self._watch = self.fault, None


def streamed(connection: Connection, query: Executable) -> Iterator[Any]:
    """Any number of rows, in little memory."""
    rows = connection.execute(query.execution_options(yield_per=500))
    try:
        yield from rows
    finally:
        if not connection.closed:  # After a failure, this is reached only when it is collected.
            rows.close()


def may_be_id(text: str) -> bool:
    """Check one from a request with this, since a database refuses some characters."""
    return text.isascii() and text.isprintable()


def count_rows(connection: Connection, table: Table, **where: object) -> int:
    query = select(func.count()).select_from(table).filter_by(**where)
    return connection.execute(query).scalar_one()


def _time_of_backup(connection: Connection) -> float | None:
    minutes: int = -connection.exec_driver_sql("PRAGMA user_version").scalar_one()
    return 60.0 * minutes if minutes > 0 else None
