"""A file that hands are added to as they finish."""

import os
from pathlib import Path

from ..model.files import atomic_write, check_writable
from .decoding import decode, normalise, read_file
from .errors import Origin, RecordError, file_error
from .reading import scan
from .record import HandRecord, origin_of
from .splitting import table_numbers
from .writing import write_hand


class HandLog:
    """Appends each hand whole or not at all, in the file's own encoding and line endings.

    Raises `RecordError` at once if the file cannot be written, or holds something else.
    A new file appears with its first hand.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self._source = os.fspath(path)
        self._last_number = 0
        self._separator = ""
        try:
            self._inspect()
            if self.path.exists():
                self.path.open("ab").close()
            else:
                check_writable(self.path.parent)
        except OSError as error:
            raise file_error(self._source, "write", error) from None

    def append(self, record: HandRecord) -> None:
        try:
            if self._size_on_disk() != self._size:  # Somebody else has written to it.
                self._inspect()
            if self._as_table is not None:
                self._replace_contents(self._as_table)
            text = self._separator + write_hand(record, self._last_number + 1)
            self._append_whole(self._encode(text))
        except OSError as error:
            raise file_error(self._source, "write", error) from None
        self._last_number += 1
        self._separator = "\n"

    def _size_on_disk(self) -> int:
        return self.path.stat().st_size if self.path.exists() else 0

    def _inspect(self) -> None:
        """Learn how to continue the file."""
        data = read_file(self._source) if self._size_on_disk() else b""
        saved, self._encoding = decode(data, self._source)
        text = normalise(saved)
        self._size = len(data)
        self._newline = "\r\n" if "\r\n" in saved else "\n"
        self._separator = "" if not text else "\n" if text.endswith("\n") else "\n\n"
        self._last_number = max(table_numbers(text), default=0)
        self._as_table: bytes | None = None
        first = next(scan(text, source=self._source), None)
        if saved.lstrip("\ufeff").startswith("```"):
            first = RecordError("not_records", "it is inside a ``` fence")
        if isinstance(first, RecordError):
            reason = f"cannot add hands to it, as its first is unreadable: {first.reason}"
            raise RecordError("not_records", reason, Origin(self._source))
        if first is not None and origin_of(first).line is None:
            self._prepare_table(data, text, first)

    def _prepare_table(self, data: bytes, text: str, only: HandRecord) -> None:
        """A hand at the top level must become a table before another can follow it."""
        if self._last_number or next(scan("[1]\n" + text)) != only:
            reason = "cannot add hands to it: put its first hand under a heading such as [1]"
            raise RecordError("not_records", reason, Origin(self._source))
        mark = "\ufeff".encode(self._encoding, errors="ignore")
        body = data.removeprefix(mark)
        self._as_table = data[: len(data) - len(body)] + self._encode("[1]\n") + body
        self._last_number = 1

    def _encode(self, text: str) -> bytes:
        """A character that the file's encoding lacks is written as one of TOML's escapes."""
        valid = text.replace("\n", self._newline).encode(errors="replace").decode()
        return valid.encode(self._encoding, errors="backslashreplace")

    def _replace_contents(self, data: bytes) -> None:
        with atomic_write(self.path) as draft:
            draft.write_bytes(data)
        self._size, self._as_table = len(data), None

    def _append_whole(self, data: bytes) -> None:
        with self.path.open("ab", buffering=0) as stream:
            size, rest = os.fstat(stream.fileno()).st_size, data
            try:
                while rest:
                    rest = rest[stream.write(rest) :]
            except BaseException:  # A full disk, or Ctrl-C.
                if self.path.is_file():
                    stream.truncate(size)
                raise
        self._size = size + len(data)
