"""Cut a file into its hands and parse each alone, so that a typo affects only its own hand."""

import re
from collections.abc import Iterator
from typing import Any

import tomli

from ..model.text import quoted
from .decoding import parse_toml, toml_problem
from .errors import Origin, RecordError

MAX_HAND_CHARS = 2**20
MAX_SHARED_CHARS = 2**13
"""Of the keys above the first table, which are copied into every hand."""

Keys = dict[str, Any]

# [2], and near misses such as [2 or [hand 2], so that a mistyped one affects only its own hand.
_HEADER = re.compile(
    r"""^[ \t\xa0]*\[[\[A-Za-z \t]{0,12}(["']?)([0-9]{1,18})\1[\] \t\xa0]*(?:#.*)?$""",
    re.MULTILINE,
)
_INSIDE_AN_AMOUNT = re.compile(r"[,.']?[0-9]|[kKmM]\b")  # Where TOML gives up on 2,000 or 2k.
_LIKE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
# How many header-like lines a user's multi-line string or list may hold.
_MAX_FALSE_HEADERS = 8


class ThreeDecimals(float):
    """A float such as 10.000, whose writer may have meant ten thousand."""


def _parse_float(text: str) -> float:
    return ThreeDecimals(text) if _LIKE_THOUSANDS.fullmatch(text) else float(text)


def split_hands(text: str, source: str) -> Iterator[tuple[Origin, Keys] | RecordError]:
    """Each hand's keys, or the reason why it is not TOML."""
    shared: Keys = {}
    start, line = 0, 1
    while start < len(text):
        header = _HEADER.match(text, start)
        origin = Origin(source, int(header[2]), line) if header else Origin(source, 1)
        end = _next_header(text, header.end() if header else start)
        try:
            keys, end = _parse(text, start, end, origin)
            if header:
                yield origin, shared | _table_of_hand(keys, header[2], origin)
            elif all(key == "format" or key.startswith("_") for key in keys):
                shared = _checked_shared(keys, origin)
            else:
                yield origin, keys
        except RecordError as error:
            yield error
        line += text.count("\n", start, end)
        start = end


def _checked_shared(keys: Keys, origin: Origin) -> Keys:
    try:
        is_short = len(str(keys)) <= MAX_SHARED_CHARS
    except (ValueError, RecursionError):  # Thousands of digits, or of brackets.
        is_short = False
    if not is_short:
        reason = f"the keys above the first table may be at most {MAX_SHARED_CHARS:,} characters"
        raise RecordError("too_large", reason, Origin(origin.source))
    return keys


def table_numbers(text: str) -> list[int]:
    return [int(header[2]) for header in _HEADER.finditer(text)]


def _next_header(text: str, position: int) -> int:
    header = _HEADER.search(text, position)
    return header.start() if header else len(text)


def _parse(text: str, start: int, end: int, origin: Origin) -> tuple[Keys, int]:
    """Parse up to `end`, or further if the header there is inside a string or a list."""
    if end - start > MAX_HAND_CHARS:
        reason = f"one hand may be at most {MAX_HAND_CHARS:,} characters long"
        raise RecordError("too_large", reason, origin)
    first_error = None
    for _ in range(_MAX_FALSE_HEADERS + 1):
        try:
            return parse_toml(text[start:end], origin, _parse_float), end
        except tomli.TOMLDecodeError as error:
            first_error = first_error or error
            is_unfinished = error.pos >= len(error.doc)
        end = _next_header(text, end + 1) if is_unfinished and end < len(text) else start
        if not start < end <= start + MAX_HAND_CHARS:
            break
    assert first_error is not None
    raise RecordError("bad_toml", _describe(first_error, origin), origin)


def _table_of_hand(document: Keys, name: str, origin: Origin) -> Keys:
    if not isinstance(keys := document.pop(name, None), dict):
        raise RecordError("bad_table", f"its heading must be [{name}]", origin)
    for other, value in document.items():
        if not other.startswith("_"):
            reason = f"the table {quoted(other)} after it is not a hand: hands are [1], [2], ..."
            raise RecordError("bad_table", reason, origin)
        keys[other] = value
    return keys


def _describe(error: tomli.TOMLDecodeError, origin: Origin) -> str:
    first_line = origin.line or 1
    is_repeat = "overwrite" in error.msg and error.pos < len(error.doc)
    if is_repeat and len(re.findall(r"^actions\b", error.doc, re.MULTILINE)) > 1:
        number = first_line + error.lineno - 1
        return f"another hand begins by line {number}: put each under a heading, [1], [2], ..."
    problem = toml_problem(error, first_line)
    if (
        _INSIDE_AN_AMOUNT.match(error.doc, error.pos)
        and error.doc[: error.pos].rstrip(" ")[-1:].isdigit()
    ):
        return f'{problem}; write an amount in digits alone, or in quotes, such as "2,000"'
    return problem
