"""Read a structure file: settings in TOML, or a blind sheet."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import tomli
from msgspec import to_builtins

from ....model.amounts import read_amount, read_minutes, read_seconds
from ....model.checks import whole_number
from ....model.errors import GameError, SettingsError, bad_setting
from ....model.text import printable, quoted
from ....protocol.settings import MAX_FIELD, MAX_STACK
from ....records.decoding import decode, normalise, parse_toml, toml_problem, too_deep
from ....records.errors import NOWHERE, RecordError, file_error
from ....records.keys import checked_format, is_too_deep
from ..levels import MAX_LENGTH, numbered
from ..mistakes import Mistakes, bad_levels
from ..settings import TournamentSettings, changed_settings
from . import values
from .levels import Item, read_levels, toml_items
from .payouts import payout_percentages
from .sheets import Setting, has_headings, read_sheet
from .spelling import DECLARED, SETTINGS, KeyValues, folded, without_notes

FORMAT = 2
MAX_FILE_BYTES = 256 * 2**10

_SECTIONS = ("tournament", "structure", "settings", "rules", "houserules")
_FOR_THE_LEVELS = ("level_minutes", "level_hands", "level_length", "break_minutes")
_NOTHING = ("none", "null", "auto", "off", "no", "false")  # TOML has no null.
_ZERO_IF_NOTHING = ("late_entry", "re_entries", "time_bank", "buy_in")
# The caller supplies what a file leaves out, so until then the file is checked against the
# largest field and stack.
_LARGEST = TournamentSettings(name="Structure", players=MAX_FIELD, stack=MAX_STACK)

_TOML_LINE = re.compile(r"^[ \t]*+(?:\[|(?!sep=)[^\n=,;\t|#]++\t*+=)", re.MULTILINE)
# The manual allows spaces in keys, which TOML does only in quotes.
_SPACED_KEY = re.compile(r"^([ \t]*+)([\w-]++(?: ++[\w-]++)++)(?=[ \t]*+=)", re.MULTILINE)
# A value with a word, a unit or a separator.
_UNQUOTED = re.compile(r"=[^\"'{]*(?:[^\W\d]|[%/:$€£]|\d[,–-]\d)")
_QUOTES_ADVICE = 'put quotes around any value but a plain number, as in stack = "10k"'
_KEYS = re.compile(r"[\s\[]*+([^=\]#{]++)[=\]]")


def load_structure(path: str) -> dict[str, Any]:
    try:
        with Path(path).open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise SettingsError("file_error", file_error(path, "read", error).message) from None
    return read_structure(data, path)


def read_structure(data: bytes, source: str, level_length: str = "") -> dict[str, Any]:
    """The settings that a file sets, as `changed_settings` takes them.

    `level_length` is for the levels of a sheet that gives no lengths. A `SettingsError` names
    every mistake.
    """
    try:
        return _read(_text_of(data), level_length)
    except GameError as error:
        joint = ", " if error.message.startswith("line ") else ": "
        message = f"{printable(source)}{joint}{error}" if source else error.message
        raise SettingsError(error.code, message) from None


def _read(text: str, level_length: str) -> dict[str, Any]:
    """Requests carry no file name, so it is the text that tells TOML from a sheet."""
    try:
        tables = _tables_of(text)
    except SettingsError:
        if _TOML_LINE.search(text) and not has_headings(text):
            raise
        return _settings(*read_sheet(text), level_length)
    lines = _key_lines(text)
    return _settings([(key, value, lines.get(key)) for key, value in _pairs(tables)])


def _settings(
    written: Sequence[Setting], sheet: Sequence[Item] | None = None, level_length: str = ""
) -> dict[str, Any]:
    mistakes, found = Mistakes(), KeyValues()
    places: dict[str, str] = {}
    # The format comes first, because a newer one explains every other surprise.
    for spelling, value, line in sorted(written, key=lambda w: SETTINGS.find(w[0]) != "format"):
        with mistakes.collect(place := f"line {line}" if line else ""):
            places.setdefault(key := _key(spelling), place)
            found.add(key, spelling, _value(key, spelling, value))
        if SETTINGS.find(spelling) == "format":
            mistakes.raise_any()
    given: dict[str, Any] = found.values
    if given.get("name") == "":
        del given["name"], places["name"]
    has_levels = sheet is not None or given.get("levels", places.get("levels")) is not None
    for key in _FOR_THE_LEVELS:
        if key in given and not has_levels:
            advice = "list them, or set minutes to the length of the whole tournament"
            reason = f"{found.spellings[key]} is set, but there are no levels: {advice}"
            mistakes.add(bad_setting(reason), places[key])
    # A usual length that cannot be read is one mistake, and not one for every level.
    usual = {key: given.get(key, 1) for key in (*_FOR_THE_LEVELS, "levels_by") if key in places}
    if level_length and not usual.keys() & _FOR_THE_LEVELS[:-1]:
        usual["level_length"] = level_length
    # One at a time, to know which line to name, and each after those that it depends on.
    settings, accepted = _LARGEST, set[str]()
    for key in to_builtins(settings.flat()):
        if key == "re_entries" and "late_entry" in places.keys() - accepted:
            settings = replace(settings, late_entry=1)
        with mistakes.collect("" if key == "levels" else places.get(key, "")):
            if key == "levels" and (sheet is not None or given.get(key) is not None):
                items = toml_items(given[key]) if sheet is None else sheet
                levels = read_levels(items, usual, settings.stack, sheet is None)
                given[key] = to_builtins(numbered(levels))
            if key in given:
                settings = changed_settings(settings, {key: given[key]})
                accepted.add(key)
    mistakes.raise_any()
    keys = to_builtins(settings.flat())
    checked = {key: value for key, value in keys.items() if key in given and key != "kind"}
    if not checked:
        raise SettingsError("empty_file", "this file has no settings in it")
    return checked


def _pairs(table: dict[str, Any]) -> Iterator[tuple[str, object]]:
    for spelling, value in without_notes(table).items():
        if folded(spelling) in _SECTIONS and isinstance(value, dict):
            yield from _pairs(value)
        else:
            yield spelling, value


def _key(spelling: str) -> str:
    if folded(spelling) in ("break", "breaks", "breakevery", "breakafter"):
        advice = "put each among the levels, as a level that has only break = 10"
        raise bad_levels(f"breaks cannot be listed apart: {advice}")
    if folded(spelling) in ("ante", "smallblind", "bigblind"):
        advice = "list those, as in levels = [100, 200, 400]"
        raise bad_levels(f"{quoted(spelling)} is set by the levels: {advice}")
    return SETTINGS.key(spelling)


def _value(key: str, spelling: str, value: object) -> object:
    """Each setting is read as its declared type, unless it has a reader of its own."""
    declared = DECLARED.get(key)
    is_nothing = values.plain(value) in _NOTHING
    if declared and is_nothing and (declared.is_optional or key in _ZERO_IF_NOTHING):
        return None if declared.is_optional else 0
    if reader := _READERS.get(key):
        return reader(spelling, value)
    if declared is None or key == "name":
        return value
    if declared.type is int:
        return read_amount(spelling, value)
    if declared.type is bool:
        return values.switch(value)
    return value.strip().lower() if isinstance(value, str) else value


def _kind(name: str, value: object) -> str:
    if values.plain(value) != "tournament":
        raise bad_setting(f'{name} must be "tournament", not {quoted(value)}')
    return "tournament"


def _schedule(name: str, value: object) -> object:
    match value:
        case [int(small), int(big)] if folded(name) == "blinds" and big == 2 * small:
            advice = f'for two levels write levels = {quoted(value)}, and for one ["small/big"]'
            raise bad_setting(f"{name} could be one level or two: {advice}")
    return value


def _spread(name: str, value: object) -> object:
    ends = re.split("[–/-]|to", value) if isinstance(value, str) else value
    if isinstance(ends, list) and len(ends) == 2:
        return [read_amount(name, end) for end in ends]
    return value


_READERS: dict[str, Callable[[str, object], object]] = {
    "format": lambda _, value: checked_format("file", value, FORMAT),
    "kind": _kind,
    "levels": _schedule,
    "payouts": lambda _, value: payout_percentages(value),
    "spread": _spread,
    "minutes": read_minutes,
    "level_hands": lambda name, value: whole_number(name, values.hands(name, value), 1, MAX_LENGTH),
    "level_minutes": lambda name, value: read_minutes(name, value, 1, MAX_LENGTH, short=True),
    "break_minutes": lambda name, value: read_minutes(name, value, 0, MAX_LENGTH, short=True),
    "clock": read_seconds,
    "time_bank": read_seconds,
}


def _text_of(data: bytes) -> str:
    if len(data) > MAX_FILE_BYTES:
        reason = f"a structure file may be at most {MAX_FILE_BYTES // 2**10} KiB"
        raise SettingsError("too_large", reason)
    try:
        return normalise(decode(data, "", "structure files")[0])
    except RecordError as error:
        raise SettingsError(error.code, f"{error}; save a spreadsheet as CSV") from None


def _tables_of(text: str) -> dict[str, Any]:
    """Decimals stay as they were written, so that 10.000 is not taken for 10."""
    try:
        document = parse_toml(_SPACED_KEY.sub(r'\1"\2"', text), NOWHERE, parse_float=str)
    except tomli.TOMLDecodeError as error:
        line = error.doc.split("\n")[error.lineno - 1]
        advice = f"; {_QUOTES_ADVICE}" if _UNQUOTED.search(line[:200].partition("#")[0]) else ""
        raise SettingsError("bad_toml", toml_problem(error) + advice) from None
    if is_too_deep(document.values()):
        raise too_deep(NOWHERE)
    return document


def _key_lines(text: str) -> dict[str, int]:
    """The first line that sets each key, or opens a table of that name."""
    lines: dict[str, int] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if found := _KEYS.match(line[:200]):
            for key in found[1].split("."):
                lines.setdefault(key.strip(" \t\"'“”‘’"), number)
    return lines
