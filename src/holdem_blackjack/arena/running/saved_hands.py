"""A match's file of hands, which is kept in step with its checkpoint."""

import zlib
from collections.abc import Sequence
from pathlib import Path

from ...model.files import flush_to_disk
from ...solver.files import file_error
from .checkpoints import MatchProgress

_BLOCK = 2**20


def prepare_hands(path: Path, progress: MatchProgress) -> None:
    """Cuts off the hands that were written after the checkpoint: they will be played again."""
    try:
        with path.open("a+b") as stream:
            if stream.tell() and not progress.saved_bytes:
                raise file_error(path, "exists", "it is not empty; remove it, or name another file")
            stream.seek(0)
            checksum, left = 0, progress.saved_bytes
            while block := stream.read(min(left, _BLOCK)):
                checksum, left = zlib.crc32(block, checksum), left - len(block)
            if left or checksum != progress.saved_checksum:
                raise file_error(path, "other_match", "it lacks the hands that this match saved")
            stream.truncate(progress.saved_bytes)
    except OSError as error:
        raise file_error(path, "cannot_write", f"cannot write it: {error.strerror}") from None


def append_hands(path: Path, progress: MatchProgress, hands: Sequence[str], first: int) -> None:
    data = "".join(f"[{number}]\n{hand}\n" for number, hand in enumerate(hands, first)).encode()
    try:
        with path.open("ab") as stream:
            stream.write(data)
            stream.flush()
            flush_to_disk(stream.fileno())
    except OSError as error:
        raise file_error(path, "cannot_write", f"cannot write it: {error.strerror}") from None
    progress.saved_bytes += len(data)
    progress.saved_checksum = zlib.crc32(data, progress.saved_checksum)
