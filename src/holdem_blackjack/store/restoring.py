"""Filling a database from another, in one transaction, while its servers run."""

from contextlib import closing

from sqlalchemy import URL, Connection, delete, func, select, text, update
from sqlalchemy.exc import OperationalError

from ..model.text import counted
from . import schema, urls
from .audit import audit
from .backups import Counts, back_up, copy_rows, up_to_date
from .database import Database
from .errors import StoreError, reason_of
from .versions import LATEST, migrate

_TABLES = list(schema.metadata.tables.values())
_ALL_NAMES = ", ".join(table.name for table in _TABLES)
_STEPS_SKIPPED = 1000
"""More than a server could be trying to commit at once."""


def copy(source: Database, target: URL) -> Counts:
    """As it is, into an empty database."""
    with up_to_date(source) as current:
        return _fill(target, current, "copy only into an empty database")


def restore(backup: Database, target: URL, replace: bool = False) -> Counts:
    """Only a backup that is sound, and only with `replace` in place of other games."""
    file = urls.file_of(target)
    if file and backup.file and file.exists() and file.samefile(backup.file):
        raise StoreError("same_file", f"{backup.name} is both the backup and the database")
    try:
        with up_to_date(backup) as current:
            report = audit(current)
            if not report.faults:
                advice = None if replace else "to lose them for the backup's, add --replace"
                return _fill(target, current, advice)
    except StoreError as error:
        if error.code not in ("unavailable", "damaged"):
            raise
        raise StoreError("damaged", f"cannot read {backup.name}: {reason_of(error)}") from None
    raise StoreError(
        "damaged",
        f"{backup.name} is damaged, so nothing was restored: {report.faults[0]}. "
        f"`hbj db check --db {backup.name}` lists its {counted(len(report.faults), 'fault')}",
    )


def _fill(url: URL, source: Database, unless_empty: str | None) -> Counts:
    """`unless_empty` is the advice for a target that has data, or None to replace that."""
    if (file := urls.file_of(url)) and not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        return back_up(source, file)
    with closing(Database(url, as_it_is=True)) as target:
        try:
            with target.writing(at_length=True) as writer:
                if target.version != LATEST:
                    migrate(writer)
                _keep_writers_out(writer)
                if unless_empty and _has_data(writer):
                    reason = f"{target.name} has games or guests in it; {unless_empty}"
                    raise StoreError("not_empty", reason)
                return _replace_rows(writer, source)
        except StoreError as error:
            if error.code in ("not_empty", "unconfirmed"):
                raise
            reason = f"{target.name} is as it was: {reason_of(error)}"
            raise StoreError("not_copied", reason) from None


def _keep_writers_out(writer: Connection) -> None:
    if writer.dialect.name == "postgresql":
        # Autovacuum yields only to a long wait, and play goes on during this one.
        _lock(writer, "SHARE UPDATE EXCLUSIVE", patience="30s", tries=1)
        # Writers lock in many orders, so give way before PostgreSQL would see a deadlock.
        _lock(writer, "EXCLUSIVE", patience="500ms", tries=60)


def _lock(writer: Connection, mode: str, patience: str, tries: int) -> None:
    for _ in range(tries):
        try:
            with writer.begin_nested():
                writer.execute(text(f"SET LOCAL lock_timeout = '{patience}'"))
                writer.execute(text(f"LOCK TABLE {_ALL_NAMES} IN {mode} MODE"))
            return
        except OperationalError as error:
            if error.connection_invalidated:
                raise
    raise StoreError("unavailable", "another program is keeping its tables locked")


def _has_data(connection: Connection) -> bool:
    tables = (table for table in _TABLES if table not in (schema.nodes, schema.journal))
    return any(connection.scalar(select(1).select_from(table).limit(1)) for table in tables)


def _replace_rows(writer: Connection, source: Database) -> Counts:
    highest = select(func.coalesce(func.max(schema.rooms.c.seq), 0))
    before = writer.execute(highest).scalar_one()
    for table in _TABLES:
        writer.execute(delete(table))  # After TRUNCATE, a reader in mid-snapshot would see nothing.
    with source.reading(at_length=True) as reader:
        counts = copy_rows(reader, writer, _TABLES)
    # No server can hold a room at this number, so each reloads, and none commits on what it had.
    seq = max(before, writer.execute(highest).scalar_one()) + _STEPS_SKIPPED
    writer.execute(update(schema.rooms).values(seq=seq))
    if writer.dialect.name == "postgresql":
        writer.execute(text(f"ANALYZE {_ALL_NAMES}"))
    return counts
