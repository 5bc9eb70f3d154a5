"""Opening a database, and its transactions."""

import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, func, select, text
from sqlalchemy.exc import SQLAlchemyError

from . import engines, urls
from .errors import StoreError, failure, reason_of
from .versions import LATEST, migrate, version_of

# The drivers raise the last two themselves, for a value that they cannot send.
_FAILURES = (SQLAlchemyError, UnicodeEncodeError, OverflowError)


class Database:
    def __init__(
        self, where: str | URL | None, *, exclusive: bool = False, as_it_is: bool = False
    ) -> None:
        """`where` is a URL, a file's path, or None for the user's data folder.

        `exclusive` is for a server, which shares a SQLite file with no other. With `as_it_is`
        the database is neither made nor brought up to date.
        """
        url = where if isinstance(where, URL) else urls.url_of(where)
        self.name, self.file = urls.name_of(url), urls.file_of(url)
        self.is_shared = self.file is None
        self.dsn = ""
        """For libpq, on PostgreSQL. It may hold a password."""
        self._to_close = ExitStack()
        try:
            self._connect(url, may_create=not as_it_is)
            with self.reading() as connection:
                self.version = version_of(connection) if self.file or as_it_is else None
            if exclusive and self.file:
                self._keep_other_servers_out(self.file)
            if not as_it_is:
                self._bring_up_to_date()
        except (StoreError, OSError, SQLAlchemyError) as error:
            self.close()
            cause = reason_of(error)
            advice = "" if where is not None else ". Choose another place with --db FILE"
            raise StoreError("cannot_open", f"cannot open {self.name}: {cause}{advice}") from None

    def _connect(self, url: URL, may_create: bool) -> None:
        if self.file is None:
            self.dsn = engines.libpq_string(url)
            self._readers, self._writers = engines.postgres_engines(self.dsn)
        else:
            _find(self.file, may_create)
            self._readers, self._writers = engines.sqlite_engines(url)
        self._to_close.callback(self._readers.dispose)
        self._to_close.callback(self._writers.dispose)

    def _keep_other_servers_out(self, file: Path) -> None:
        # The system frees the lock however its holder ends.
        lock = FileLock(f"{file.resolve()}.lock", timeout=1, mode=0o600, thread_local=False)
        try:
            self._to_close.enter_context(lock)
        except Timeout:
            reason = "another `hbj serve` is using it, and only PostgreSQL can be shared"
            raise StoreError("cannot_open", reason) from None

    def _bring_up_to_date(self) -> None:
        if self.version != LATEST:
            with self.writing(at_length=True) as connection:
                if self.is_shared and connection.scalar(text("SHOW transaction_read_only")) == "on":
                    raise StoreError("cannot_open", "it is read-only")
                migrate(connection)
            self.version = LATEST
        if self.file:
            # Only once the file is known to be ours, since the setting is kept in it.
            with self.reading() as connection:
                connection.execution_options(begin=None)
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    @contextmanager
    def reading(self, at_length: bool = False) -> Iterator[Connection]:
        """Every statement in the block sees the database as the first did."""
        try:
            with self._readers.connect() as connection:
                if at_length and self.is_shared:
                    connection.exec_driver_sql(engines.NO_TIME_LIMITS)
                yield connection
        except _FAILURES as error:
            raise failure(error) from None

    @contextmanager
    def writing(self, at_length: bool = False) -> Iterator[Connection]:
        """One transaction, on disk by the time the block ends.

        On PostgreSQL it runs beside others, and is cut off if it dawdles, unless `at_length`.
        """
        is_committing = False
        try:
            with self._writers.begin() as connection:
                if at_length and self.is_shared:
                    connection.exec_driver_sql(engines.NO_TIME_LIMITS)
                yield connection
                is_committing = True
        except _FAILURES as error:
            raise failure(error, is_committing) from None

    @contextmanager
    def writing_for(self, owner: str) -> Iterator[Connection]:
        """As `writing`, but in turn with every other such block for that owner, on any node."""
        with self.writing() as connection:
            if self.is_shared:
                connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(owner.encode()))))
            yield connection

    def check(self) -> None:
        with self.reading() as connection:
            connection.execute(text("SELECT 1 FROM alembic_version"))

    def close(self) -> None:
        self._to_close.close()


def _find(file: Path, may_create: bool) -> None:
    if not file.exists():
        if not may_create:
            raise StoreError("cannot_open", "there is no such file")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)  # It holds everyone's cards.
    if not file.is_file():
        raise StoreError("cannot_open", "it is not a file")
