"""Replace a file so that a crash leaves either the old one or the new one, whole."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PAUSES_ON_WINDOWS = (0.01, 0.03, 0.1, 0.3, 1.0)


@contextmanager
def atomic_write(path: Path, *, mode: int | None = None, overwrite: bool = True) -> Iterator[Path]:
    """Yield an empty draft, which takes the place of `path` if the block ends without an error.

    The file gets the permissions `mode`, or else keeps those it had. A symbolic link is followed.
    Without `overwrite`, a file that is there by the end of the block raises `FileExistsError`.
    """
    target = Path(os.path.realpath(path)) if overwrite else path
    draft = _draft_in(target.parent)
    keeps_mode = mode is None and target.is_file()
    draft.touch(mode or (0o600 if keeps_mode else 0o666), exist_ok=False)
    try:
        yield draft
        with draft.open("ab") as stream:
            flush_to_disk(stream.fileno())
        if keeps_mode:
            shutil.copymode(target, draft)
        if overwrite:
            replace_file(draft, target)
        else:
            _link(draft, target)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(target.parent)


def replace_file(source: Path, target: Path) -> None:
    """Windows refuses while either is open, as a new file briefly is in a virus scanner."""
    for pause in _PAUSES_ON_WINDOWS if sys.platform == "win32" else ():
        try:
            source.replace(target)
            return
        except PermissionError:
            time.sleep(pause)
    source.replace(target)


def check_writable(folder: Path) -> None:
    """Raises the `OSError` that making a file there does.

    On Windows, `tempfile` takes a refusal for a name in use, and tries two billion others.
    """
    (probe := _draft_in(folder)).touch(exist_ok=False)
    probe.unlink()


def flush_to_disk(descriptor: int) -> None:
    """On macOS an ordinary fsync leaves the data in the drive's cache."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # Network disks cannot do it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _draft_in(folder: Path) -> Path:
    return folder / f".hbj-{os.urandom(8).hex()}.partial"


def _link(draft: Path, target: Path) -> None:
    try:
        os.link(draft, target)  # Unlike a rename, this never replaces a file.
    except OSError:  # Some disks have no links.
        if os.path.lexists(target):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(target)) from None
        draft.rename(target)


def sync_folder(folder: Path) -> None:
    """So that a new name in it outlasts a power cut. Windows and some disks cannot do this."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            flush_to_disk(descriptor)
        finally:
            os.close(descriptor)
