"""From a structure file's bytes to its TOML tables."""

import re
from typing import Any

import tomli

from ....model.errors import SettingsError
from ....records.decoding import decode, normalise, parse_toml, toml_problem, too_deep
from ....records.errors import NOWHERE, RecordError
from ....records.keys import MAX_NESTING

FORMAT = 2
MAX_FILE_BYTES = 256 * 2**10

_TOML_LINE = re.compile(r"^[ \t]*+(?:\[|(?!sep=)[^\n=,;\t|#]++\t*+=)", re.MULTILINE)
_KEYS = re.compile(r"[\s\[]*+([^=\]#{]++)[=\]]")
_SPACED_KEY = re.compile(r"[\w-]+(?: +[\w-]+)+")
_BARE_VALUE = re.compile(r"""[^"'\[\]{}=\\]*[^"'\[\]{}=\\,]""")
_PLAIN_VALUE = re.compile(r"true|false|[1-9][0-9]*|0")


def text_of(data: bytes) -> str:
    if len(data) > MAX_FILE_BYTES:
        reason = f"a structure file may be at most {MAX_FILE_BYTES // 2**10} KiB"
        raise SettingsError("too_large", reason)
    try:
        return normalise(decode(data, "", "structure files"))
    except RecordError as error:
        raise SettingsError(error.code, f"{error}; save a spreadsheet as CSV") from None


def tables_of(text: str) -> dict[str, Any]:
    """Decimals stay as they were written, so that 10.000 is not taken for 10."""
    try:
        document = parse_toml(text, NOWHERE, parse_float=str, mend=_with_quotes)
    except tomli.TOMLDecodeError as error:
        raise SettingsError("bad_toml", toml_problem(error)) from None
    layer: list[Any] = [document]
    for _ in range(MAX_NESTING + 1):
        contents = (item.values() if isinstance(item, dict) else item for item in layer)
        layer = [item for items in contents for item in items if isinstance(item, dict | list)]
    if layer:
        raise too_deep(NOWHERE)
    return document


def looks_like_toml(text: str) -> bool:
    return bool(_TOML_LINE.search(text))


def key_lines(text: str) -> dict[str, int]:
    """The first line that sets each key, or opens a table of that name."""
    lines: dict[str, int] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if found := _KEYS.match(line[:200]):
            for key in found[1].split("."):
                lines.setdefault(key.strip(" \t\"'“”‘’"), number)
    return lines


def _with_quotes(text: str) -> str:
    """The quotes that people leave out, as in `starting stack = 10k` or `payouts = [70%, 30%]`."""
    return "\n".join(map(_line_with_quotes, text.split("\n")))


def _line_with_quotes(line: str) -> str:
    key, equals, rest = line.partition("=")
    if not equals or "#" in key or "{" in key:
        return line
    if _SPACED_KEY.fullmatch(key.strip()):
        key = f'"{key.strip()}" '
    value = rest.partition(" #")[0].strip()
    if _BARE_VALUE.fullmatch(value):
        rest = f" {_in_quotes(value)}"
    elif value[:1] + value[-1:] == "[]" and _BARE_VALUE.fullmatch(value[1:-1]):
        rest = f" [{', '.join(_in_quotes(item.strip()) for item in value[1:-1].split(','))}]"
    return f"{key}={rest}"


def _in_quotes(value: str) -> str:
    is_left_alone = not value or "#" in value or _PLAIN_VALUE.fullmatch(value)
    return value if is_left_alone else f'"{value}"'
