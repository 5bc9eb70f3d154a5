"""A database as one new SQLite file, which is what a backup is."""

import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import Connection, MetaData, Table, func, insert, null, select
from sqlalchemy.exc import DatabaseError, DBAPIError

from ...model.files import atomic_write, check_writable, replace_file
from ...model.text import printable
from ..db import schema
from ..db.database import Database, count_rows, streamed
from ..db.errors import StoreError, reason_of
from ..db.migrations import LATEST, migrate
from ..db.urls import file_url

Counts = dict[str, int]
"""Rows, by table."""

# These are about the servers that are running, and mean nothing anywhere else.
_NEVER_COPIED = {"alembic_version", "nodes", "journal", "rooms.held_by", "rooms.held_until"}
_PREFIX, _SUFFIX = ".hbj-", ".partial"
_ROWS_AT_A_TIME = 500


def open_games(where: str | Path | None) -> Database:
    """A database that must be there already, and is left at its own version."""
    database = Database(file_url(where) if isinstance(where, Path) else where, as_is=True)
    if database.version is None:
        database.close()
        raise StoreError("cannot_open", f"{database.name} is empty: no room has been kept in it")
    return database


def back_up(source: Database, file: Path) -> Counts:
    """Written whole or not at all, at the source's version, so that its release can serve it."""
    if file.is_dir():
        raise StoreError("exists", f"{printable(str(file))} is a folder; name a file in it")
    # SQLite would replay a log that an earlier file of that name left behind.
    for taken in (file, Path(f"{file}-wal"), Path(f"{file}-journal")):
        if os.path.lexists(taken):
            reason = "is there already; choose another name, or delete it"
            raise StoreError("exists", f"{printable(str(taken))} {reason}")
    # In the file's header, which has room for minutes but not seconds.
    stamp = f"PRAGMA user_version = {-int(time.time() / 60)}"
    return write_file(source, file, finish=lambda writer: writer.exec_driver_sql(stamp))


def time_of(backup: Database) -> float:
    """When it was made. Where it does not say, when its last game was played."""
    with backup.reading() as connection:
        played = connection.scalar(select(func.max(schema.rooms.c.updated_at)))
    return max(backup.backup_at or 0.0, played or 0.0)


def write_file(
    source: Database,
    file: Path,
    finish: Callable[[Connection], object],
    make_way: Callable[[], object] = lambda: None,
) -> Counts:
    """`finish` adds to the copy's transaction, and `make_way` runs once the copy is whole."""
    try:
        check_writable(file.parent)
        _clear_dead_drafts(file.parent)
        with _new_draft(file.parent) as draft:
            counts = _write(source, draft, finish)
            make_way()
            with atomic_write(file, overwrite=False) as final:
                replace_file(draft, final)
    except (StoreError, OSError) as error:
        reason = f"{printable(str(file))} was not written: {reason_of(error)}"
        raise StoreError("not_copied", reason) from None
    return counts


@contextmanager
def up_to_date(database: Database) -> Iterator[Database]:
    """The database itself, or else an upgraded copy that lasts as long as the block."""
    if database.version == LATEST:
        yield database
        return
    with tempfile.TemporaryDirectory(prefix="hbj-") as folder:
        back_up(database, file := Path(folder, "rooms.db"))
        with closing(Database(file_url(file))) as upgraded:
            yield upgraded


def copy_rows(reader: Connection, writer: Connection, tables: Sequence[Table]) -> Counts:
    """Into empty tables, which are then counted against the source's."""
    counts = {}
    for table in (table for table in tables if table.name not in _NEVER_COPIED):
        columns = [null().label(c.name) if str(c) in _NEVER_COPIED else c for c in table.columns]
        insert_rows(writer, table, streamed(reader, select(*columns)))
        counts[table.name], expected = count_rows(writer, table), _rows_expected(reader, table)
        if counts[table.name] != expected:
            reason = f"{counts[table.name]} of the {expected} rows of {table.name} arrived"
            raise StoreError("not_copied", reason)
    return counts


def insert_rows(connection: Connection, table: Table, rows: Iterable[Sequence[Any]]) -> None:
    """Each row has a value for every column, in the table's order."""
    if connection.dialect.name == "postgresql":
        _copy_in(connection, table, rows)
        return
    statement, remaining = str(insert(table).compile(connection)), map(tuple, rows)
    while batch := list(islice(remaining, _ROWS_AT_A_TIME)):
        connection.exec_driver_sql(statement, batch)


def _copy_in(connection: Connection, table: Table, rows: Iterable[Sequence[Any]]) -> None:
    import psycopg

    columns = ", ".join(f'"{column.name}"' for column in table.columns)
    driver: Any = connection.connection.driver_connection
    try:
        with driver.cursor().copy(f'COPY "{table.name}" ({columns}) FROM STDIN') as copy:
            for row in rows:
                copy.write_row(row)
    except psycopg.Error as error:
        raise DBAPIError.instance(None, None, error, psycopg.Error) from None


def _rows_expected(reader: Connection, table: Table) -> int:
    """SQLite counts by an index, which may be damaged though every row can be read."""
    try:
        return count_rows(reader, table)
    except DatabaseError:
        if reader.dialect.name != "sqlite":
            raise
        unindexed = f'SELECT count(*) FROM "{table.name}" NOT INDEXED'
        return int(reader.exec_driver_sql(unindexed).scalar_one())


@contextmanager
def _new_draft(place: Path) -> Iterator[Path]:
    """In a folder of its own, with a lock that tells other backups that it is still in use."""
    with (
        tempfile.TemporaryDirectory(_SUFFIX, _PREFIX, place, ignore_cleanup_errors=True) as folder,
        FileLock(Path(folder, "lock")),
    ):
        yield Path(folder, "rooms.db")


def _clear_dead_drafts(place: Path) -> None:
    """Delete the drafts of backups that were killed. The system has freed their locks."""
    with suppress(OSError):
        for folder in list(place.glob(f"{_PREFIX}*{_SUFFIX}")):
            with suppress(OSError):  # As when its lock is held.
                if not folder.is_symlink() and (folder / "rooms.db").exists():
                    with FileLock(folder / "lock", timeout=0):
                        pass
                    shutil.rmtree(folder)


def _write(source: Database, file: Path, finish: Callable[[Connection], object]) -> Counts:
    file.touch(mode=0o600)
    with (
        closing(Database(file_url(file), as_is=True)) as target,
        target.writing() as writer,
    ):
        migrate(writer, to=source.version or LATEST)
        (tables := MetaData()).reflect(writer)
        with source.reading(no_timeouts=True) as reader:
            counts = copy_rows(reader, writer, tables.sorted_tables)
        finish(writer)
        return counts
