"""A SQLite file that is held open, so that it stays readable even if it is deleted or moved."""

import re
import secrets
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from .. import faults
from ..faults import Fault
from . import files

_LOG_BYTES = 4 * 2**20
"""A longer log is checkpointed, and then cut back to this."""
SETTINGS_WHILE_WATCHED = f"PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = {_LOG_BYTES}"

_HEADER = re.compile(rb"SQLite format 3\0.{40}\0{3}\x01(?P<user_version>.{4})\0{4}", re.DOTALL)
_HEADER_BYTES = 100
_LOG_MAGIC = b"\x37\x7f\x06"
_CHECKPOINTS_BY_OTHERS = 100


class OpenFile:
    """The caller must hold the write lock of `FileWatch` while it uses this."""

    def __init__(self, file: Path) -> None:
        self.file, self._log, self._index = file, files.log_of(file), files.index_of(file)
        self._paths = (file, self._log, self._index)
        self._seen = self._states()
        with ExitStack() as stack:
            # Closing this would drop SQLite's locks, so it outlasts the connections.
            self.content = stack.enter_context(file.open("rb", buffering=0))
            # The last connection to close checkpoints the log, unless it is read-only.
            self._reader = stack.enter_context(closing(files.connect(file, read_only=True)))
            self._writer = stack.enter_context(closing(files.connect(file)))
            self._reader.execute("PRAGMA user_version").fetchall()
            self._writer.executescript(f"{files.DURABLE}; {SETTINGS_WHILE_WATCHED}")
            self._count_checkpoint()
            self._writer.execute("PRAGMA busy_timeout = 100")
            self._checkpoint("PASSIVE")
            self._identities = {path: files.identity_of(path) for path in self._paths}
            self._to_close = stack.pop_all()
        self._damage: Fault | None = None

    @property
    def is_in_place(self) -> bool:
        return all(map(self._is_ours, self._paths))

    @property
    def is_as_last_seen(self) -> bool:
        return self._states() == self._seen

    @property
    def has_its_file(self) -> bool:
        return self._is_ours(self.file)

    @property
    def read_only_files(self) -> list[Path]:
        return files.read_only_among(*self._paths)

    def damage(self, is_suspected: bool = False) -> Fault | None:
        """What has been done to the content. It is read again only if another program wrote."""
        seen = self._states()
        is_suspected = (
            is_suspected or seen != self._seen or not (self._damage or self._has_log_header())
        )
        if is_suspected and self._damage is not faults.OVERWRITTEN:
            self._damage, self._seen = self._examine(), seen
            if not self._damage:
                # A restart may find fault with parts of the log that the check had no need of.
                self._checkpoint("RESTART")
        is_superseded = self._damage is faults.OVERWRITTEN or (
            self._damage and not self.has_its_file
        )
        if is_superseded and self._is_ours(self._log):
            files.withdraw_log(self.file)
        return self._damage

    def note_commit(self) -> bool:
        """Call it after each commit. False if another program has touched the files meanwhile."""
        main, log = self._states()
        # Checkpoints are made here alone, so a commit leaves the main file as it was.
        if not (main and log) or main != self._seen[0]:
            return False
        if (main.identity, log.identity) != (
            self._identities[self.file],
            self._identities[self._log],
        ):
            return False
        self._seen = main, log
        if log.size > _LOG_BYTES:
            self._checkpoint("PASSIVE")
        return True

    def disconnect(self) -> None:
        """Leave `content` whole, with no log. The process's other connections must be closed."""
        [[is_blocked, _, _]] = self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        if is_blocked:
            raise sqlite3.OperationalError("another program is reading it")
        for path in filter(self._is_ours, (self._log, self._index)):
            path.unlink()
        self._writer.close()
        self._reader.close()

    def close(self) -> None:
        if not self._damage and self.is_in_place:
            self._reader.close()
        self._to_close.close()

    def _is_ours(self, path: Path) -> bool:
        return files.identity_of(path) == self._identities[path]

    def _states(self) -> tuple[files.FileState | None, files.FileState | None]:
        return files.state_of(self.file), files.state_of(self._log)

    def _count_on_disk(self) -> int | None:
        """None if the main file has no header."""
        self.content.seek(0)
        header = _HEADER.match(self.content.read(_HEADER_BYTES))
        return int.from_bytes(header["user_version"]) if header else None

    def _has_log_header(self) -> bool:
        """Its size and time cannot show that a log was emptied in mid-commit, but this can."""
        with suppress(OSError), self._log.open("rb") as log:
            return _LOG_MAGIC.startswith(log.read(len(_LOG_MAGIC)))
        return True

    def _examine(self) -> Fault | None:
        count = self._count_on_disk()
        is_later = count and 0 <= count - self._counted < _CHECKPOINTS_BY_OTHERS
        if count not in (None, self._checkpointed) and not is_later:
            return faults.OVERWRITTEN
        return faults.DAMAGED if files.damage_seen_by(self._reader) else None

    def _checkpoint(self, mode: str) -> None:
        # If the disk is full or another program is writing, all is still safe in the log.
        with suppress(sqlite3.OperationalError):
            [[_, pages, pages_copied]] = self._writer.execute(f"PRAGMA wal_checkpoint({mode})")
            if pages == pages_copied >= 0:
                self._count_checkpoint()
        self._checkpointed, self._seen = self._count_on_disk(), self._states()

    def _count_checkpoint(self) -> None:
        """Count checkpoints in the header, so that a backup or an older copy that is written over
        the file can be told from it. A backup's number is negative, and says when it was made.
        """
        [[count]] = self._writer.execute("PRAGMA user_version")
        count = (count if count > 0 else secrets.randbits(30)) + 1
        self._writer.execute(f"PRAGMA user_version = {count}")
        self._counted = count
