"""From a file's bytes to its text and its TOML, however it was saved."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO

import tomli

from ..model.text import quoted
from .errors import Origin, RecordError, file_error
from .keys import MAX_NESTING

MAX_FILE_BYTES = 512 * 2**20

_READ_BYTES = 2**20
# Around text that was pasted from a chat or a manual.
_CODE_FENCE = re.compile(r"\A```[a-z]*$|^```\n?\Z", re.MULTILINE)
_WORD_PROCESSOR_MARKS = str.maketrans("“”„‘’\xa0", '"""\'\' ', "\u200b\ufeff")
_KEY_PART = r"""[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_DEEP_KEY = re.compile(rf"\.(?:[ \t]*+(?:{_KEY_PART})[ \t]*+\.){{{MAX_NESTING + 1}}}")
_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "cp1252")
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive or a word processor's document",
    b"\x1f\x8b": "compressed with gzip",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text (RTF)",
}


def read_file(path: str | os.PathLike[str]) -> bytes:
    source = os.fspath(path)
    try:
        with Path(path).open("rb") as stream:
            check_size(os.fstat(stream.fileno()).st_size, source)
            return read_stream(stream, source)
    except OSError as error:
        raise file_error(source, "read", error) from None


def read_stream(stream: BinaryIO, source: str) -> bytes:
    blocks, size = [], 0
    while block := stream.read(_READ_BYTES):
        size += len(block)
        check_size(size, source)
        blocks.append(block)
    return b"".join(blocks)


def check_size(size: int, source: str) -> None:
    if size > MAX_FILE_BYTES:
        reason = f"a file of hands may be at most {MAX_FILE_BYTES // 2**20} MiB; split it"
        raise RecordError("too_large", reason, Origin(source))


def decode(data: bytes, source: str, kind: str = "hand records") -> tuple[str, str]:
    """The text, with any byte-order mark still in it, and its encoding."""
    import chardet  # Late, because it is slow to load and most commands read no file.

    for signature, what in _OTHER_FORMATS.items():
        if data.startswith(signature):
            reason = f"this file is {what}; {kind} are plain text"
            raise RecordError("not_text", reason, Origin(source))
    # All of it is examined, since a long file's only accent may be in its last hand.
    found = chardet.detect(
        data, include_encodings=_ENCODINGS, max_bytes=MAX_FILE_BYTES, compat_names=False
    )
    if (encoding := found["encoding"]) is None:
        raise RecordError("not_text", "this is not a text file", Origin(source))
    if encoding == "cp1252":
        return "".join(map(_decode_line, data.splitlines(keepends=True))), encoding
    return data.decode(encoding, errors="replace"), encoding


def _decode_line(line: bytes) -> str:
    """The manual promises that one file may mix UTF-8 and Windows-1252 lines, as after `cat`."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def normalise(text: str) -> str:
    """One kind of line ending, and no byte-order marks, even where files were joined."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\n\ufeff", "\n")
    text = text.lstrip("\ufeff")
    return _CODE_FENCE.sub("", text) if text.startswith("```") else text


def parse_toml(
    document: str, origin: Origin, parse_float: Callable[[str], object]
) -> dict[str, Any]:
    """Text that is not TOML is tried again with a word processor's quotes made straight."""
    try:
        try:
            return _loads(document, parse_float)
        except tomli.TOMLDecodeError:
            # Not at first, because curly quotes inside a proper string are the user's own text.
            if (plain := document.translate(_WORD_PROCESSOR_MARKS)) == document:
                raise
            return _loads(plain, parse_float)
    except tomli.TOMLDecodeError:
        raise
    except RecursionError:
        raise too_deep(origin) from None
    except ValueError:
        raise RecordError("too_large", "a number has thousands of digits", origin) from None


def _loads(document: str, parse_float: Callable[[str], object]) -> dict[str, Any]:
    if _DEEP_KEY.search(document):  # The parser's work grows with the square of a key's parts.
        raise RecursionError
    return tomli.loads(document, parse_float=parse_float)


def too_deep(origin: Origin) -> RecordError:
    return RecordError("too_deep", f"a value is nested over {MAX_NESTING} deep", origin)


def toml_problem(error: tomli.TOMLDecodeError, first_line: int = 1) -> str:
    problem = error.msg[:1].lower() + error.msg[1:80]
    if error.pos >= len(error.doc):
        return f"not valid TOML: it ends too soon ({problem}); is a ] or a quote missing?"
    line = error.doc.split("\n", error.lineno)[error.lineno - 1]
    near = line[max(0, error.colno - 30) :].strip()
    number = first_line + error.lineno - 1
    return f"not valid TOML: {problem} at line {number}, column {error.colno}, near {quoted(near)}"
