"""Filling a database from another, in one transaction, while its servers run."""

import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, delete, func, select, text, update
from sqlalchemy.exc import OperationalError

from ...engine.dealer import Dealer, make_rng
from ...model.shell import as_argument
from ...model.text import counted
from ...rooms import machine
from ...rooms.commands import Restored
from ...rooms.step import Chance
from ..clubs.store import transact_in
from ..db import schema, urls
from ..db.database import Database, streamed
from ..db.errors import UNREADABLE, StoreError, reason_of
from ..db.migrations import LATEST, migrate
from ..db.sqlite import files
from ..rooms import snapshots, writes
from ..rooms.changes import change_of
from ..rooms.store import parts_of
from .audit import audit
from .backups import Counts, copy_rows, time_of, up_to_date, write_file

OnKept = Callable[[Path], object]
"""Told the new name of a damaged file that a restore has replaced."""

_RoomState = tuple[str, float, int]
"""A room's id, the time of its last step, and a hash of its head."""

_TABLES = list(schema.metadata.tables.values())
_NUMBERED = (schema.rooms, schema.clubs)
_ALL_NAMES = ", ".join(table.name for table in _TABLES)
_STEPS_SKIPPED = 10**9
"""More than a room could have taken since the backup, even if its rows are gone."""


def copy(source: Database, target: URL) -> Counts:
    """Copy every row unchanged, into an empty database."""
    with up_to_date(source) as current:
        if (file := urls.file_of(target)) and not file.exists():
            return _write_new_file(file, current, None, lambda _: None)
        return _fill(target, current, "copy only into an empty database", None)


def restore(
    backup: Database, target: URL, replace: bool = False, on_kept: OnKept = lambda _: None
) -> Counts:
    """The backup must pass the audit. Games that the target has are lost only with `replace`."""
    file = urls.file_of(target)
    if file and backup.file and file.exists() and file.samefile(backup.file):
        raise StoreError("same_file", f"{backup.name} is both the backup and the database")
    try:
        with up_to_date(backup) as current:
            report = audit(current)
            if not report.faults:
                if file and (not file.exists() or (replace and files.damage_in(file))):
                    return _write_new_file(file, current, time_of(backup), on_kept)
                advice = None if replace else "to lose them for the backup's, add --replace"
                return _fill(target, current, advice, time_of(backup))
    except StoreError as error:
        if error.code not in ("unavailable", "damaged"):
            raise
        raise StoreError("damaged", f"cannot read {backup.name}: {reason_of(error)}") from None
    raise StoreError(
        "damaged",
        f"{backup.name} is damaged, so nothing was restored: {report.faults[0]}. "
        f"`hbj db check --db {as_argument(backup.name)}` lists "
        f"its {counted(len(report.faults), 'fault')}",
    )


def restore_in_place(database: Database) -> None:
    """Serving a backup takes its games back as a restore does."""
    if database.backup_at:
        backup_at = time_of(database)
        with database.writing(no_timeouts=True) as writer:
            _tell_rooms_and_clubs(writer, backup_at)
        database.notes.append("It is a backup, so each unfinished game tells its players.")


def _write_new_file(
    file: Path, source: Database, backup_at: float | None, on_kept: OnKept
) -> Counts:
    """What had that name is set aside, with its log, which SQLite would otherwise replay."""
    file = file.resolve()

    def make_way() -> None:
        if file.exists():
            on_kept(files.set_aside(file, "damaged"))
        for log in (files.log_of(file), Path(f"{file}-journal")):
            if files.size_of(log):
                files.set_aside(log, "old")
        for left_over in (files.log_of(file), files.index_of(file)):
            left_over.unlink(missing_ok=True)

    file.parent.mkdir(parents=True, exist_ok=True)
    return write_file(
        source, file, lambda writer: _tell_rooms_and_clubs(writer, backup_at), make_way
    )


def _fill(url: URL, source: Database, unless_empty: str | None, backup_at: float | None) -> Counts:
    """`unless_empty` is the advice for a target that has data, or None to replace that."""
    with closing(Database(url, as_is=True)) as target:
        try:
            with target.writing(no_timeouts=True) as writer:
                if target.version != LATEST:
                    migrate(writer)
                _keep_writers_out(writer)
                if unless_empty and _has_data(writer):
                    reason = f"{target.name} has games or guests in it; {unless_empty}"
                    raise StoreError("not_empty", reason)
                rooms, clubs = _states_of_rooms(writer), _states_of_clubs(writer)
                counts = _replace_rows(writer, source)
                _tell_rooms(writer, backup_at, rooms)
                _tell_clubs(writer, backup_at, clubs)
                return counts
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
    before = _highest_seq(writer)
    for table in _TABLES:
        writer.execute(delete(table))  # After TRUNCATE, a reader in mid-snapshot would see nothing.
    with source.reading(no_timeouts=True) as reader:
        counts = copy_rows(reader, writer, _TABLES)
    # No server can hold a room at this number, so each reloads, and none commits on what it had.
    # A club's open pages likewise take it for the latest.
    seq = max(before, _highest_seq(writer)) + _STEPS_SKIPPED
    for table in _NUMBERED:
        writer.execute(update(table).values(seq=seq))
    if writer.dialect.name == "postgresql":
        writer.execute(text(f"ANALYZE {_ALL_NAMES}"))
    return counts


def _highest_seq(connection: Connection) -> int:
    return max(connection.scalar(select(func.max(table.c.seq))) or 0 for table in _NUMBERED)


def _tell_rooms_and_clubs(writer: Connection, backup_at: float | None) -> None:
    _tell_rooms(writer, backup_at, set())
    _tell_clubs(writer, backup_at, set())


def _states_of_clubs(connection: Connection) -> set[tuple[str, float]]:
    query = select(schema.clubs.c.id, schema.clubs.c.updated_at)
    return {(row.id, row.updated_at) for row in streamed(connection, query)}


def _tell_clubs(
    writer: Connection, backup_at: float | None, before: set[tuple[str, float]]
) -> None:
    """A restore may undo a removal or bring back a replaced link, so the club's log says so."""
    if backup_at is None:
        return
    when = time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(backup_at))
    line = f"The server went back to a backup of {when}. Any later change to the club was undone."
    for club_id, _ in sorted(_states_of_clubs(writer) - before):
        with suppress(*UNREADABLE), transact_in(writer, club_id, time.time()) as transaction:
            transaction.log.append(line)


def _states_of_rooms(connection: Connection) -> set[_RoomState]:
    rows = streamed(connection, select(schema.rooms))
    return {(row.id, row.updated_at, hash(row.head)) for row in rows}


def _tell_rooms(writer: Connection, backup_at: float | None, before: set[_RoomState]) -> None:
    """Tell each unfinished room that it has gone back to a backup, unless it is as `before`."""
    if backup_at is None:  # A copy takes nothing back.
        return
    restored = Restored(backup_at=backup_at, at=time.time())
    chance = Chance(Dealer().draw, make_rng(None).random)
    for room_id, _, _ in sorted(_states_of_rooms(writer) - before):
        row = writer.execute(select(schema.rooms).filter_by(id=room_id)).one()
        try:
            if snapshots.read_head(row.head)["status"] == "ended":
                continue
            room = snapshots.read_room(row.head, parts_of(writer, room_id))
        except UNREADABLE:  # Whoever opens it is told that it is damaged.
            continue
        # At the time of its last step, so that none of its clocks moves.
        step = machine.advance(room, None, restored, row.updated_at, chance)
        writes.write(writer, [change_of(room_id, row.seq, [step], whole=True)])
