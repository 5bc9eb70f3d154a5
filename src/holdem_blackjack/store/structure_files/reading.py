"""Read a structure file."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ...model.errors import GameError, SettingsError
from ...model.rules import whole_number
from ...model.text import printable, quoted
from ...records.errors import file_error
from ...rooms.tournament.settings import (
    MAX_FIELD,
    MAX_STACK,
    TournamentSettings,
    changed_settings,
    settings_json,
)
from . import values
from .document import FORMAT, MAX_FILE_BYTES, line_of, tables_of, text_of
from .levels import LEVEL, level_rows
from .payouts import payout_percentages
from .spelling import SETTINGS, Findings, folded, without_notes

_SECTIONS = ("tournament", "structure", "settings", "rules", "houserules")
_FOR_THE_LEVELS = ("level_minutes", "level_hands", "level_length", "break_minutes")
_MAY_BE_NOTHING = ("minutes", "levels", "payouts", "prize_pool", "fill_with", "clock")
_ZERO_IF_NOTHING = ("late_entry", "re_entries", "time_bank", "buy_in")
# What a file leaves out is for the caller to supply, so it must rule nothing out here.
_ROOMIEST = TournamentSettings(name="Structure", players=MAX_FIELD, stack=MAX_STACK)

Pair = tuple[str, object]


def load_structure(path: str) -> dict[str, Any]:
    try:
        with Path(path).open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise SettingsError("file_error", file_error(path, "read", error).message) from None
    return read_structure(data, path)


def read_structure(data: bytes, source: str) -> dict[str, Any]:
    """The settings that a file sets, as `changed_settings` takes them. Raises `SettingsError`."""
    with _blaming(source):
        text = text_of(data)
        pairs = list(_pairs(tables_of(text)))
    found = Findings()
    # The format comes first, because a newer one explains every other surprise.
    for spelling, value in sorted(pairs, key=lambda pair: SETTINGS.find(pair[0]) != "format"):
        with _blaming(source, text, spelling):
            key = _key(spelling)
            found.add(key, spelling, _value(key, spelling, value))
    given = found.values
    if given.get("name") == "":
        del given["name"]
    for key in _FOR_THE_LEVELS:
        if key in given and given.get("levels") is None:
            with _blaming(source, text, spelling := found.spellings[key]):
                advice = "list them, or set minutes to the length of the whole tournament"
                raise values.mistake(f"{spelling} is set, but there are no levels: {advice}")
    if given.get("levels") is not None:
        with _blaming(source):
            given["levels"] = level_rows(given["levels"], given)
    # One at a time, to know which line to name, and each after those that it depends on.
    settings, keys = _ROOMIEST, [key for key in settings_json(_ROOMIEST) if key in given]
    for key in keys:
        with _blaming(source, text, "" if key == "levels" else found.spellings[key]):
            settings = changed_settings(settings, {key: given[key]})
    checked = {k: v for k, v in settings_json(settings).items() if k in given and k != "kind"}
    if not checked:
        with _blaming(source):
            raise SettingsError("empty_file", "this file has no settings in it")
    return checked


@contextmanager
def _blaming(source: str, text: str = "", key: str = "") -> Iterator[None]:
    try:
        yield
    except GameError as error:
        line = line_of(key, text) if key else None
        place = ", ".join(filter(None, (printable(source), f"line {line}" if line else "")))
        raise SettingsError(error.code, f"{place}: {error}" if place else str(error)) from None


def _pairs(table: dict[str, Any]) -> Iterator[Pair]:
    for spelling, value in without_notes(table).items():
        if folded(spelling) in _SECTIONS and isinstance(value, dict):
            yield from _pairs(value)
            continue
        if SETTINGS.find(spelling) == "levels" and isinstance(value, list) and value:
            yield from _taken_from_last_level(value[-1])
        yield spelling, value


def _taken_from_last_level(level: object) -> Iterator[Pair]:
    """To TOML, settings at the foot of a file are part of the last [[levels]] table."""
    if isinstance(level, dict):
        for spelling in list(without_notes(level)):
            if SETTINGS.find(spelling) not in (None, "name") and not LEVEL.find(spelling):
                yield spelling, level.pop(spelling)


def _key(spelling: str) -> str:
    if folded(spelling) in ("break", "breaks", "breakevery", "breakafter"):
        advice = "put each among the levels, as a level that has only break = 10"
        raise SettingsError("bad_levels", f"breaks cannot be listed apart: {advice}")
    if folded(spelling) in ("ante", "smallblind", "bigblind"):
        advice = "list those, as in levels = [100, 200, 400]"
        raise SettingsError("bad_levels", f"{quoted(spelling)} is set by the levels: {advice}")
    return SETTINGS.key(spelling)


def _value(key: str, spelling: str, value: object) -> object:
    if values.is_nothing(value) and key in (*_MAY_BE_NOTHING, *_ZERO_IF_NOTHING):
        return None if key in _MAY_BE_NOTHING else 0
    reader = _READERS.get(key)
    return reader(spelling, value) if reader else value


def _format(name: str, value: object) -> int:
    if (version := whole_number(name, values.count(name, value), 1)) > FORMAT:
        raise SettingsError(
            "newer_format",
            f"this file is in format {version}, and this version reads up to format {FORMAT}; "
            "upgrade holdem-blackjack",
        )
    return version


def _kind(name: str, value: object) -> str:
    if values.plain(value) != "tournament":
        raise values.mistake(f'{name} must be "tournament", not {quoted(value)}')
    return "tournament"


def _schedule(name: str, value: object) -> object:
    match value:
        case [int(small), int(big)] if folded(name) == "blinds" and big == 2 * small:
            advice = f'for two levels write levels = {quoted(value)}, and for one ["small/big"]'
            raise values.mistake(f"{name} could be one level or two: {advice}")
    return value


def _spread(name: str, value: object) -> object:
    ends = re.split("[–/-]|to", value) if isinstance(value, str) else value
    if isinstance(ends, list) and len(ends) == 2:
        return [values.count(name, end) for end in ends]
    return value


_READERS: dict[str, Callable[[str, object], object]] = {
    "format": _format,
    "kind": _kind,
    "levels": _schedule,
    "payouts": lambda _, value: payout_percentages(value),
    "spread": _spread,
    "minutes": values.minutes,
    "level_hands": values.hands,
    **dict.fromkeys(("level_minutes", "break_minutes"), values.short_minutes),
    **dict.fromkeys(("stack", "buy_in", "prize_pool"), values.chips),
    **dict.fromkeys(("clock", "time_bank"), values.seconds),
    **dict.fromkeys(("players", "seats", "late_entry", "re_entries"), values.count),
    **dict.fromkeys(("decks", "max_raises", "charlie"), values.count),
    **dict.fromkeys(("preset", "levels_by", "prizes_in", "pace", "fill_with"), values.word),
    **dict.fromkeys(
        ("start_when_full", "raise_at_least_last", "button_posts_small_blind"), values.switch
    ),
}
