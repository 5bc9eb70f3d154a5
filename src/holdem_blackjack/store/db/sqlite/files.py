"""A SQLite database as files: the main one, its write-ahead log, and the log's index."""

import os
import shutil
import sqlite3
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple
from urllib.parse import quote

from ....model.files import atomic_write
from ....model.shell import as_argument

DURABLE = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON"
"""On macOS an ordinary fsync leaves a commit in the drive's cache. Elsewhere fullfsync is idle."""

_DAMAGE = (
    "SQLITE_CORRUPT",
    "SQLITE_NOTADB",
    "SQLITE_IOERR_SHORT_READ",
    "SQLITE_ERROR unsupported file format",
)


class FileState(NamedTuple):
    identity: tuple[int, int]
    mode: int
    size: int
    changed_at: int


def log_of(file: Path) -> Path:
    return Path(f"{file.resolve()}-wal")


def index_of(file: Path) -> Path:
    return Path(f"{file.resolve()}-shm")


def uri_of(file: Path, read_only: bool = False) -> str:
    """Unlike a plain path, it never makes a missing file anew."""
    return f"file:{quote(os.fsencode(file.resolve()))}?mode={'ro' if read_only else 'rw'}"


def connect(file: Path, read_only: bool = False) -> sqlite3.Connection:
    uri = uri_of(file, read_only)
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)


def state_of(path: Path) -> FileState | None:
    try:
        stat = path.stat()
    except OSError:
        return None
    return FileState((stat.st_dev, stat.st_ino), stat.st_mode, stat.st_size, stat.st_mtime_ns)


def size_of(path: Path) -> int:
    return state.size if (state := state_of(path)) else 0


def identity_of(path: Path) -> tuple[int, int] | None:
    return state.identity if (state := state_of(path)) else None


def read_only_among(*paths: Path) -> list[Path]:
    return [path for path in paths if not os.access(path, os.R_OK | os.W_OK) and state_of(path)]


def damage_seen_by(connection: sqlite3.Connection) -> str | None:
    """The first thing wrong with the file's structure. This reads all of it."""
    try:
        connection.execute("PRAGMA shrink_memory")  # Or it would check the pages in its cache.
        [[finding]] = connection.execute("PRAGMA integrity_check(1)")
    except UnicodeDecodeError:  # SQLite's message quoted the damage.
        return "malformed database schema"
    except sqlite3.Error as error:
        if f"{getattr(error, 'sqlite_errorname', '')} {error}".startswith(_DAMAGE):
            return str(error).partition(" (")[0]
        raise
    first = str(finding).removeprefix("*** in database main ***\n").partition("\n")[0]
    return None if first == "ok" else first


def damage_in(file: Path) -> str | None:
    """None too if it cannot be opened for another reason."""
    if not size_of(file):  # SQLite would delete the log.
        return "it is empty, though its -wal file is not" if size_of(log_of(file)) else None
    try:
        with closing(connect(file, read_only=True)) as connection:
            return damage_seen_by(connection)
    except sqlite3.Error:
        return None


def set_aside(path: Path, word: str) -> Path:
    """Rename it, as to rooms.db.damaged-20260131-213000."""
    return path.rename(_name_aside(path, word))


def withdraw_log(file: Path) -> None:
    """Set aside the log of a file that is open, so that SQLite does not replay it."""
    log = log_of(file)
    if sys.platform != "win32":
        set_aside(log, "old")
        index_of(file).unlink(missing_ok=True)
    elif size_of(log):  # Windows lets an open file be emptied, but not renamed.
        shutil.copyfile(log, _name_aside(log, "old"))
        os.truncate(log, 0)


def _name_aside(path: Path, word: str) -> str:
    name = f"{path}.{word}-{time.strftime('%Y%m%d-%H%M%S')}"
    while os.path.lexists(name):
        name += "-again"
    return name


def restore_command(file: Path) -> str:
    return f"hbj db restore BACKUP --replace --db {as_argument(file)}"


def advice_on_damage(file: Path) -> str:
    return (
        f"Restore your latest backup, and start the server again:\n  {restore_command(file)}\n"
        "If the damage is slight, a backup can still be made first:\n"
        f"  hbj db backup BACKUP --db {as_argument(file)}\n"
        "Failing both, move the file and its -wal file away to start afresh."
    )


def find_rescued(file: Path) -> Path | None:
    """The copy that a server saved when this file was deleted or moved from under it."""
    for place in _rescue_places(file):
        with suppress(OSError):
            owner = place.lstat().st_uid
            # A folder further up may be open to other users.
            if sys.platform == "win32" or owner == os.geteuid():
                return place
    return None


def rescue(content: BinaryIO, file: Path) -> Path:
    """Save it in the nearest folder that takes it. Raises the first `OSError` if none does."""
    errors = []
    for place in _rescue_places(file):
        if place.parent.is_dir():
            try:
                content.seek(0)
                with (
                    atomic_write(place, mode=0o600, overwrite=False) as draft,
                    draft.open("wb") as copy,
                ):
                    shutil.copyfileobj(content, copy)
            except OSError as error:
                errors.append(error)
            else:
                return place
    raise errors[0] if errors else FileNotFoundError("its drive is gone")


def _rescue_places(file: Path) -> list[Path]:
    """Beside the file, and then further up. A missing folder is left missing, to be moved back."""
    file = file.absolute()
    return [up / ".".join([*file.relative_to(up).parts, "rescued"]) for up in file.parents]
