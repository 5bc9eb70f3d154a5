"""Replace a file so that a crash leaves either the old one or the new one, whole."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def atomic_write(path: Path, *, mode: int | None = None, overwrite: bool = True) -> Iterator[Path]:
    """Yield an empty draft, which takes the place of `path` if the block ends without an error.

    The file gets the permissions `mode`, or else keeps those it had. A symbolic link is followed.
    Without `overwrite`, a file that is there by the end of the block raises `FileExistsError`.
    """
    target = Path(os.path.realpath(path)) if overwrite else path
    draft = target.parent / f".hbj-{os.urandom(8).hex()}.partial"
    keeps_mode = mode is None and target.is_file()
    draft.touch(mode or (0o600 if keeps_mode else 0o666), exist_ok=False)
    try:
        yield draft
        with draft.open("ab") as stream:
            os.fsync(stream.fileno())
        if keeps_mode:
            shutil.copymode(target, draft)
        if overwrite:
            draft.replace(target)
        else:
            _link(draft, target)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(target.parent)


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
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
