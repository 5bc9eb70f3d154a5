"""From a schedule as it was written to the rows that `checked_levels` takes."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from ...model.errors import SettingsError
from ...model.rules import STAKES
from ...model.text import quoted
from ...rooms.tournament.levels import MAX_LEVELS
from . import values
from .spelling import Findings, Vocabulary, without_notes

LEVEL = Vocabulary(
    {
        "number": "level",
        "type": "kind",
        "big_blind": "bb big",
        "small_blind": "sb small",
        "ante": "antes",
        "blinds": "stakes",
        "minutes": "mins min",
        "hands": "",
        "length": "duration time",
        "break_after": "break break_minutes is_break pause",
    }
)
_UNITS = ("minutes", "hands")
_BREAK = re.compile(r"(.*?)[ :(-]*\bbreak\b[ :(-]*(.*?)\)?")
_NUMBERED = re.compile(r"(?:level[ _-]?)?([0-9]{1,4})")

Row = dict[str, Any]


def level_rows(schedule: object, settings: Mapping[str, Any]) -> list[Row]:
    """`settings` are the file's others, which may give the usual length of a level or a break."""
    usual_length, usual_break = _usual_length(settings), settings.get("break_minutes")
    rows: list[Row] = []
    for position, item in enumerate(_items(schedule), 1):
        try:
            row = _row(item, settings.get("levels_by"))
            if row.pop("number", position) not in (position, len(rows) + 1):
                raise _mistake("it has another number; is a level missing, or out of order?")
            if _is_break(row):
                _add_break(rows, row, usual_break)
                continue
            if row.get("break_after") is True:
                row["break_after"] = _break_length({}, usual_break)
            if not _length_of(row):
                row |= usual_length or _length_before(rows)
        except SettingsError as error:
            raise SettingsError(error.code, f"{_name(item, len(rows))}: {error}") from None
        if "big_blind" not in row and "small_blind" in row:
            row["big_blind"] = 2 * row["small_blind"]
        rows.append(row)
        if len(rows) > MAX_LEVELS:
            raise _mistake(f"there may be at most {MAX_LEVELS} levels")
    if usual_break and not any(row.get("break_after") for row in rows):
        raise _mistake('break_minutes is set, but there is no break: put "break" among the levels')
    return rows


def _usual_length(settings: Mapping[str, Any]) -> Row:
    found = Findings()
    for unit in _UNITS:
        if (key := f"level_{unit}") in settings:
            found.add(unit, key, settings[key])
    if "level_length" in settings:
        unit, length = _length("level_length", settings["level_length"], settings.get("levels_by"))
        found.add(unit, "level_length", length)
    if len(found.values) > 1:
        raise _mistake("the usual length of a level is in minutes or in hands, not both")
    return found.values


def _items(schedule: object) -> list[object]:
    if isinstance(schedule, list):
        return schedule
    if not isinstance(schedule, dict):
        raise _mistake(f"levels must be a list, such as [100, 200, 400], not {quoted(schedule)}")
    table = without_notes(schedule)
    numbers = [int(found[1]) for key in table if (found := _NUMBERED.fullmatch(key.lower()))]
    if not numbers:
        raise _mistake("each level needs a heading of its own, with two brackets: [[levels]]")
    if sorted(numbers) != list(range(1, len(table) + 1)):
        raise _mistake(f"the levels must be numbered 1 to {len(table)}, each once")
    return [item for _, item in sorted(zip(numbers, table.values(), strict=True))]


def _row(item: object, usual_unit: object) -> Row:
    if not isinstance(item, dict):
        if found := _BREAK.fullmatch(values.plain(item)):
            item = {"break": f"{found[1]} {found[2]}".strip() or True}
        else:
            item = {"blinds": item}
    row = Findings()
    for spelling, value in without_notes(item).items():
        for key, meaning in _meanings(LEVEL.key(spelling), spelling, value, usual_unit):
            row.add(key, spelling, meaning)
    return row.values


def _meanings(
    key: str, spelling: str, value: object, usual_unit: object
) -> Iterator[tuple[str, object]]:
    if key == "blinds":
        yield from _stakes(value).items()
    elif key in STAKES:
        yield key, values.chips(spelling, value)
    elif key == "length":
        yield _length(spelling, value, usual_unit)
    elif key == "minutes":
        yield key, values.short_minutes(spelling, value)
    elif key == "hands":
        yield key, values.hands(spelling, value)
    elif key == "break_after":
        if (wanted := values.switch(spelling, value)) is not False:
            yield key, wanted is True or values.short_minutes(spelling, value)
    elif values.plain(value) == "break":
        yield "break_after", True
    elif key == "number":
        yield key, values.count(spelling, value)
    elif values.plain(value) != "level":
        raise _mistake(f'{spelling} must be "level" or "break", not {quoted(value)}')


def _stakes(value: object) -> dict[str, int]:
    parts: list[object] = [value]
    if isinstance(value, list):
        parts = value
    elif isinstance(value, str):
        parts = [part.strip() for part in re.split(r"/|(?<=.)[–-]", value)]
    # A third number in a list could as well be the length.
    if not 1 <= len(parts) <= (2 if isinstance(value, list) else 3):
        raise _mistake(f'blinds must be like "50/100" or [50, 100], not {quoted(value)}')
    match [values.chips("a blind", part) for part in parts]:
        case [small, big]:
            return {"small_blind": small, "big_blind": big}
        case [ante, small, big] if ante < small < big:
            return {"ante": ante, "small_blind": small, "big_blind": big}
        case [small, big, ante]:
            return {"ante": ante, "small_blind": small, "big_blind": big}
        case numbers:
            return {"big_blind": numbers[0]}


def _length(name: str, value: object, usual_unit: object) -> tuple[str, int]:
    text = values.plain(value)
    if "hand" in text or (usual_unit == "hands" and re.fullmatch(values.NUMBER, text)):
        return "hands", values.hands(name, value)
    return "minutes", values.short_minutes(name, value)


def _length_of(row: Row) -> Row:
    return {unit: row[unit] for unit in _UNITS if unit in row}


def _length_before(rows: list[Row]) -> Row:
    if not rows:
        raise _mistake("it needs a length: give it minutes or hands, or set level_minutes for all")
    return _length_of(rows[-1])


def _is_break(row: Row) -> bool:
    return "break_after" in row and not any(stake in row for stake in STAKES)


def _add_break(rows: list[Row], row: Row, usual: int | None) -> None:
    if not rows:
        raise _mistake("a break must come after a level")
    if rows[-1].get("break_after"):
        raise _mistake(f"level {len(rows)} already has a break after it")
    rows[-1]["break_after"] = _break_length(row, usual)


def _break_length(row: Row, usual: int | None) -> int:
    if "hands" in row:
        raise _mistake("a break is measured in minutes, not in hands")
    given = [row.get(key, True) for key in ("break_after", "minutes")]
    lengths: set[int] = {length for length in given if length is not True}
    if len(lengths) > 1:
        raise _mistake("the break has two lengths; keep one")
    if lengths:
        return lengths.pop()
    if usual is None:
        raise _mistake("the break needs a length: give it minutes, or set break_minutes for all")
    return usual


def _name(item: object, levels_before: int) -> str:
    """What to call an item that may not have been understood."""
    words = [*item, *item.values()] if isinstance(item, dict) else [item]
    has_stakes = any(LEVEL.find(values.plain(word)) in (*STAKES, "blinds") for word in words)
    if has_stakes or not any("break" in values.plain(word) for word in words):
        return f"level {levels_before + 1}"
    return f"the break after level {levels_before}" if levels_before else "before level 1"


def _mistake(reason: str) -> SettingsError:
    return SettingsError("bad_levels", reason)
