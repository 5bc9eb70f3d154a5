"""Making sure that what a server writes to its file will be there at the restart.

SQLite goes on writing to a file that has been deleted, moved or overwritten, and reports nothing.
"""

import errno
import hashlib
import logging
import os
import sqlite3
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ....model.files import check_writable
from ....model.shell import as_argument
from .. import faults
from ..errors import StoreError, broken, reason_of
from ..faults import Fault
from . import files
from .open_file import OpenFile

log = logging.getLogger(__name__)

_SECONDS_TO_WAIT = 10
_SPARE_BYTES = 2**16
_NO_SPACE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class FileWatch:
    def __init__(
        self, file: Path, close_connections: Callable[[], object], lock: Callable[[], object]
    ) -> None:
        """`lock` keeps other servers out again, since the lock's file may have gone too."""
        self._file, self._close_connections, self._lock = file.absolute(), close_connections, lock
        self._to_close = ExitStack()
        self._connect()
        self.fault: Fault | None = None
        self._writing = threading.RLock()
        self._reading, self._readers, self._may_read = threading.Condition(), 0, True

    @contextmanager
    def reading(self) -> Iterator[None]:
        with self._reading:
            if self.fault or not self._may_read:
                raise (
                    broken(self.fault) if self.fault else _unavailable("its file is being reopened")
                )
            self._readers += 1
        try:
            yield
        finally:
            with self._reading:
                self._readers -= 1
                self._reading.notify()

    @contextmanager
    def writing(self) -> Iterator[None]:
        with self._write_lock():
            if self.fault or self._removed or not self._opened.is_as_last_seen:
                self.inspect()
            try:
                yield
            finally:
                is_undisturbed = self._opened.note_commit()
            if not is_undisturbed:
                try:
                    self.inspect()
                except StoreError as error:
                    raise StoreError("unconfirmed", error.message, error.fault) from None

    def before_connecting(self) -> None:
        """Connections open the file by name, and would mix a different file with our log."""
        opened = self._opened
        if not (opened.is_in_place and files.size_of(self._file)) or opened.read_only_files:
            raise _unavailable("its file has just been changed")

    def inspect(self, is_suspected: bool = False) -> None:
        """Rescue a file that has gone, or reopen one that is back. Raises what is still wrong."""
        with self._write_lock():
            try:
                self.fault = self._fault(is_suspected)
            except (OSError, sqlite3.Error) as error:
                self.fault = self._fault_from(error)
            finally:
                self._may_read = True
            if self.fault:
                raise broken(self.fault)

    def check_space(self) -> None:
        try:
            check_writable(folder := self._file.resolve().parent)
            with tempfile.TemporaryFile(dir=folder) as scratch:
                scratch.write(os.urandom(_SPARE_BYTES))  # Zeros might be compressed.
        except OSError as error:
            if error.errno in _NO_SPACE:
                raise broken(faults.FULL) from None

    def close(self) -> None:
        with suppress(StoreError):
            self.inspect()
        self._close_connections()
        self._to_close.close()

    @contextmanager
    def _write_lock(self) -> Iterator[None]:
        if not self._writing.acquire(timeout=_SECONDS_TO_WAIT):
            raise _unavailable("database is locked")
        try:
            yield
        finally:
            self._writing.release()

    def _fault(self, is_suspected: bool) -> Fault | None:
        opened, file, folder = self._opened, self._file, self._file.parent
        if not os.access(folder, os.X_OK) and files.state_of(folder):
            return _read_only([folder])
        if not self._removed:
            if damage := opened.damage(is_suspected):
                return _with_advice(damage, file)
            if opened.is_in_place:
                return _read_only(opened.read_only_files)
            was_log_alone = opened.has_its_file
            self._disconnect()
            if was_log_alone:
                message = "the database's -wal or -shm file was taken away, but nothing was lost"
                log.warning(message, extra={"event": "database_mended"})
        if not self._is_back():
            saved = files.find_rescued(file) or files.rescue(opened.content, file)
            return _with_advice(faults.REPLACED if file.exists() else faults.DELETED, file, saved)
        return _read_only(files.read_only_among(file, folder)) or self._reconnect()

    def _fault_from(self, error: Exception) -> Fault:
        if not self._removed and self._opened.is_in_place:
            self.check_space()
            raise _unavailable(reason_of(error)) from None
        advice = (
            f"{self._file} or its -wal file is gone, and the games could not be saved: "
            f"{reason_of(error)}.\nStopping the server may lose them. While it runs it keeps "
            "trying, so put the file back, or see that its folder can be written to and has space."
        )
        return replace(faults.UNSAVED, advice=advice)

    def _connect(self) -> None:
        # An earlier one stays open until the end, since closing it would drop this one's locks.
        self._opened = OpenFile(self._file)
        self._to_close.callback(self._opened.close)
        self._removed: tuple[int, bytes] | None = None
        """The size and hash of a file that was deleted or moved, by which it is known again."""

    def _disconnect(self) -> None:
        with self._reading:
            self._may_read = False
            if not self._reading.wait_for(lambda: not self._readers, _SECONDS_TO_WAIT):
                raise TimeoutError("it is still being read")
        self._close_connections()
        self._opened.disconnect()
        content = self._opened.content
        self._removed = content.seek(0, os.SEEK_END), _hash_of(content)

    def _is_back(self) -> bool:
        """Only the very same bytes count, since an older copy would silently undo play."""
        if not self._removed or files.size_of(self._file) != self._removed[0]:
            return False
        with self._file.open("rb", buffering=0) as content:
            return _hash_of(content) == self._removed[1]

    def _reconnect(self) -> Fault | None:
        self.check_space()
        self._lock()
        if files.size_of(stray := files.log_of(self._file)):
            files.set_aside(stray, "old")
        self._connect()
        if saved := files.find_rescued(self._file):
            saved.unlink()
        return None


def _hash_of(content: Any) -> bytes:
    content.seek(0)
    return hashlib.file_digest(content, "sha256").digest()


def _unavailable(reason: str) -> StoreError:
    return StoreError("unavailable", f"the database is not answering: {reason}")


def _read_only(paths: list[Path]) -> Fault | None:
    names = " ".join(map(as_argument, paths))
    advice = f"Let the server's user read and write: {names}"
    return replace(faults.READ_ONLY, advice=advice) if paths else None


def _with_advice(fault: Fault, file: Path, saved: Path | None = None) -> Fault:
    kept = f"Every game up to that moment is saved in {saved}"
    advice = {
        faults.DELETED: (
            f"{file} is gone. {kept}\n"
            "To go on, put the file back, or just start the server again as you did before."
        ),
        faults.REPLACED: (
            f"{file} is another file now. {kept}\n"
            "To go on with those games, rename that copy to the database's name.\n"
            "To use the other file instead, start the server again."
        ),
        faults.OVERWRITTEN: (
            f"Something was copied over {file}, and the games that it held are lost.\n"
            "To use what it holds now, start the server again.\n"
            f"To use a backup instead, first run: {files.restore_command(file)}"
        ),
        faults.DAMAGED: files.advice_on_damage(file),
    }
    return replace(fault, advice=advice[fault])
