"""What the solver's files share: a first line of JSON, safe writing, a checksum, and errors."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from ..model.checks import whole_number
from ..model.errors import GameError
from ..model.files import atomic_write
from ..model.text import printable

LONGEST_HEADER = 16 * 1024
_CHECKSUM_BYTES = hashlib.sha256().digest_size


class StrategyError(GameError):
    """A strategy file or a checkpoint that cannot be read or written."""


def file_error(path: Path, code: str, reason: str) -> StrategyError:
    return StrategyError(code, f"{printable(str(path))}: {reason}")


def header_line(kind: str, version: int, keys: dict[str, Any]) -> bytes:
    header = {"kind": f"holdem-blackjack {kind}", "format": version, **keys}
    return json.dumps(header).encode() + b"\n"


def read_header(line: bytes, kind: str, version: int, path: Path, what: str) -> dict[str, Any]:
    try:
        header: dict[str, Any] = json.loads(line)
        is_ours = header["kind"] == f"holdem-blackjack {kind}"
        is_newer = whole_number("format", header["format"], 1) > version
    except (ValueError, TypeError, KeyError, RecursionError):
        is_ours = is_newer = False
    if not is_ours:
        raise file_error(path, "wrong_file", f"this is not {what}")
    if is_newer:
        raise file_error(path, "too_new", "this is from a newer version; upgrade to use it")
    return header


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as stream:
            yield stream
    except OSError as error:
        raise file_error(path, "cannot_read", f"cannot read it: {error.strerror}") from None


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """The old file stands until the new one is whole and on disk."""
    try:
        with atomic_write(path) as draft, draft.open("wb") as stream:
            yield stream
    except OSError as error:
        raise file_error(path, "cannot_write", f"cannot write it: {error.strerror}") from None


def write_with_checksum(path: Path, content: bytes) -> None:
    with replacing(path) as stream:
        stream.write(content + hashlib.sha256(content).digest())


def checked_content(data: bytes) -> bytes | None:
    """What comes before the checksum; None if they do not match."""
    content = data[:-_CHECKSUM_BYTES]
    return content if hashlib.sha256(content).digest() == data[-_CHECKSUM_BYTES:] else None
