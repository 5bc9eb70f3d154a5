"""What comes before connecting to a file, to serve it or only to read it."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from ....model.shell import as_argument
from ....model.text import printable
from .. import faults
from ..errors import StoreError
from . import files

_LARGEST_CHECKED_AT_START = 250_000_000
_WAL_MODE_OFFSET, _WAL_MODE = 18, b"\2"


def prepare_to_serve(file: Path) -> list[str]:
    """Make the file, or see that it is sound. Returns what the operator should know."""
    notes, saved = [], files.find_rescued(file)
    if not file.exists():
        if files.size_of(log := files.log_of(file)):
            advice = "Put it back, or move that one away to start afresh"
            raise _refusal(f"it is missing, though {log} holds some of its games. {advice}")
        file.resolve().parent.mkdir(parents=True, exist_ok=True)
        if saved:
            shutil.move(saved, file.resolve())
            notes.append("That file had been deleted or moved, so its games were put back.")
        else:
            file.touch(mode=0o600)  # It holds everyone's cards.
    elif saved:
        kept = as_argument(files.set_aside(saved, "at"))
        notes.append(f"That file took the place of another, whose games are saved in {kept}")
    _check(file)
    return notes if files.size_of(file) else [*notes, "It is a new database, with no games yet."]


@contextmanager
def readable(file: Path) -> Iterator[tuple[Path, bool]]:
    """The file to connect to, and whether to do so read-only."""
    if not file.exists():
        saved = files.find_rescued(file)
        raise _refusal("there is no such file" + (f"; its games are in {saved}" if saved else ""))
    _require_a_file(file)
    if not files.size_of(file) and (damage := files.damage_in(file)):
        raise _refusal(f"it is damaged ({damage})")
    log, index = files.log_of(file), files.index_of(file)
    if not files.read_only_among(file, log, index, log.parent):
        yield file, False
    elif (log.exists() and index.exists()) or not (log.exists() or _is_in_wal_mode(file)):
        yield file, True
    else:
        # SQLite has to make the missing files. Told that the database is immutable it would
        # not, but it would ignore the log, and any server that starts meanwhile.
        with tempfile.TemporaryDirectory(prefix="hbj-") as folder:
            yield _copied(file, Path(folder, "rooms.db")), True


def _check(file: Path) -> None:
    _require_a_file(file)
    log, index = files.log_of(file), files.index_of(file)
    # Before connecting, which would make a read-only file's log and index read-only too.
    if read_only := files.read_only_among(file, log, index, log.parent):
        names = " ".join(map(as_argument, read_only))
        raise _refusal(f"it is read-only. Let this user read and write: {names}")
    if files.size_of(file) <= _LARGEST_CHECKED_AT_START and (damage := files.damage_in(file)):
        damaged = replace(faults.DAMAGED, advice=files.advice_on_damage(file))
        raise StoreError("cannot_open", f"it is damaged ({damage})", damaged)


def _require_a_file(file: Path) -> None:
    if not file.is_file():
        raise _refusal("it is not a file")


def _is_in_wal_mode(file: Path) -> bool:
    with file.open("rb") as content:
        content.seek(_WAL_MODE_OFFSET)
        return content.read(1) == _WAL_MODE


def _copied(file: Path, copy: Path) -> Path:
    copies = {file: copy, files.log_of(file): files.log_of(copy)}
    before = list(map(files.state_of, copies))
    for source in filter(os.path.exists, copies):
        shutil.copyfile(source, copies[source])
    if list(map(files.state_of, copies)) != before:
        raise _refusal("it changed while it was being read; try again")
    return copy


def _refusal(reason: str) -> StoreError:
    return StoreError("cannot_open", printable(reason))
