"""The copy that a server saves of a file that is taken from it, for the next start to find."""

import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from . import files


def find(file: Path) -> Path | None:
    for place in _places(file):
        with suppress(OSError):
            owner = place.lstat().st_uid
            # A folder further up may be open to other users.
            if os.name != "posix" or owner == os.geteuid():
                return place
    return None


def save(content: BinaryIO, file: Path) -> Path:
    """In the nearest folder that takes it. Raises the first `OSError` if none does."""
    errors = []
    for place in _places(file):
        if place.parent.is_dir():
            try:
                _write(content, place)
            except OSError as error:
                errors.append(error)
            else:
                return place
    raise errors[0] if errors else FileNotFoundError("its drive is gone")


def _places(file: Path) -> list[Path]:
    """Beside the file, and then further up. A missing folder is left missing, to be moved back."""
    file = file.absolute()
    return [up / ".".join([*file.relative_to(up).parts, "rescued"]) for up in file.parents]


def _write(content: BinaryIO, place: Path) -> None:
    descriptor, draft = tempfile.mkstemp(".partial", ".hbj-", place.parent)
    try:
        with os.fdopen(descriptor, "wb") as copy:
            content.seek(0)
            shutil.copyfileobj(content, copy)
            copy.flush()
            os.fsync(descriptor)
        Path(draft).replace(place)
    finally:
        Path(draft).unlink(missing_ok=True)
    files.flush_folder(place.parent)
