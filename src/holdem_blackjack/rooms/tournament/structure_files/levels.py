"""From a schedule as it was written, in TOML or in a sheet, to checked levels."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ....model.amounts import read_amount
from ....model.checks import whole_number
from ....model.errors import SettingsError
from ....model.rules import STAKES
from ....model.text import quoted
from ..levels import (
    MAX_LENGTH,
    MAX_LEVELS,
    CustomLevels,
    Level,
    no_big_blind_ante,
    refuse_big_blind_ante,
)
from ..mistakes import Mistakes, bad_levels
from . import values
from .breaks import Breaks, is_label, level_number, says_break, stated_length
from .spelling import SETTINGS, KeyValues, Vocabulary, without_notes
from .values import BIG_BLIND_ANTE, read_ante, read_stakes

LEVEL = Vocabulary(
    {
        "number": "level",
        "label": "name title",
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
UNITS = ("minutes", "hands")

Row = dict[str, Any]


class Item(NamedTuple):
    """A level or a break as it was written, or the error that it is neither."""

    written: object
    line: int | None = None
    """Only in a sheet."""


def toml_items(schedule: object) -> list[Item]:
    if isinstance(schedule, dict):
        raise bad_levels("each level needs a heading of its own, with two brackets: [[levels]]")
    if not isinstance(schedule, list):
        raise bad_levels(f"levels must be a list, such as [100, 200, 400], not {quoted(schedule)}")
    return [Item(written) for written in schedule]


def read_levels(
    items: Iterable[Item], settings: Mapping[str, Any], stack: int, is_toml: bool
) -> list[Level]:
    """`settings` are the file's others, which may give the usual length of a level or a break."""
    schedule, mistakes = _Schedule(settings, stack, is_toml), Mistakes()
    for written, line in items:
        with mistakes.collect(f"line {line}" if line else ""):
            schedule.add(written)
        if schedule.count > MAX_LEVELS:
            mistakes.add(bad_levels(f"there may be at most {MAX_LEVELS} levels"))
            break
    levels = list(schedule.checked.levels.values())
    with mistakes.collect():
        refuse_big_blind_ante(levels)
    mistakes.raise_any()
    if not levels:
        raise bad_levels(f"there must be 1 to {MAX_LEVELS} levels")
    if is_toml and settings.get("break_minutes") and not schedule.breaks.count:
        advice = 'put "break" among the levels'
        raise bad_levels(f"break_minutes is set, but there is no break: {advice}")
    return levels


class _Schedule:
    """Reads levels in order. It goes on after a mistake, without causing follow-on errors."""

    def __init__(self, settings: Mapping[str, Any], stack: int, is_toml: bool) -> None:
        self.checked = CustomLevels(stack)
        self._unit = settings.get("levels_by")
        self._usual_length = _usual_length(settings)
        self._last_length: Row = {}
        self._no_length = "give it minutes or hands" + ", or set level_minutes for all" * is_toml
        self.breaks = Breaks(settings.get("break_minutes"), is_toml)
        self.count = 0
        self._has_break = False
        # Sheets number their levels with or without the breaks, and from any level.
        self._numbers: range | None = range(1, 2) if is_toml else None

    def add(self, written: object) -> None:
        if isinstance(written, SettingsError):
            self._skip()
            raise written
        mistakes, row, table = Mistakes(), KeyValues(), _table(written)
        is_break = _is_break(table)
        name = f"the break after level {self.count}" if self.count else "before level 1"
        name = name if is_break else f"level {self.count + 1}"
        for spelling, value in table.items():
            with mistakes.collect(name):
                for key, meaning in _meanings(spelling, value, self._unit, is_break):
                    row.add(key, spelling, meaning)
        try:
            mistakes.raise_any()
        except SettingsError:
            self._numbers = None
            if not is_break:
                self._skip()
            raise
        with mistakes.collect(name):
            self._check_number(row.values.pop("number", None), is_break)
        if is_break:
            with mistakes.collect(name):
                self._add_break(row.values)
        else:
            self._add_level(row.values, name, mistakes)
        mistakes.raise_any()

    def _skip(self) -> None:
        """Count a level that could not be read."""
        self.count += 1
        self._has_break, self._numbers = False, None
        self._last_length = self._last_length or {"minutes": 1}

    def _check_number(self, number: Any, is_break: bool) -> None:
        expected = self._numbers
        if number is not None:
            self._numbers = range(number + 1, number + 2)
        elif expected:
            self._numbers = range(expected.start + (not is_break), expected.stop + 1)
        if number is not None and expected and number not in expected:
            raise bad_levels(f"it is numbered {number}; is a level missing, or out of order?")

    def _add_level(self, row: Row, name: str, mistakes: Mistakes) -> None:
        self.count += 1
        self._has_break = bool(row.get("break_after"))
        if self._has_break:
            with mistakes.collect(name):
                row["break_after"] = self.breaks.length("", row.pop("break_after"))
        length = {unit: row[unit] for unit in UNITS if unit in row}
        if not (length := length or self._usual_length or self._last_length):
            mistakes.add(bad_levels(f"it needs a length: {self._no_length}"), name)
            length = {"minutes": 1}
        self._last_length = length
        if "big_blind" not in row and "small_blind" in row:
            row["big_blind"] = 2 * row["small_blind"]
        with mistakes.collect():
            self.checked.add(self.count, row | length)

    def _add_break(self, row: Row) -> None:
        if not self.count:
            raise bad_levels("a break must come after a level")
        if self._has_break:
            raise bad_levels(f"level {self.count} already has a break after it")
        self._has_break = True
        if "hands" in row:
            raise bad_levels("a break is measured in minutes, not in hands")
        length = self.breaks.length(row.get("label"), row.get("break_after"), row.get("minutes"))
        whole_number("its minutes", length, 0, MAX_LENGTH)
        if level := self.checked.levels.get(self.count):
            self.checked.levels[self.count] = replace(level, break_after=length)


def _usual_length(settings: Mapping[str, Any]) -> Row:
    found = KeyValues()
    for unit in UNITS:
        if (key := f"level_{unit}") in settings:
            found.add(unit, key, settings[key])
    if (key := "level_length") in settings:
        unit, length = values.level_length(key, settings[key], settings.get("levels_by"))
        found.add(unit, key, length)
    if len(found.values) > 1:
        raise bad_levels("the usual length of a level is in minutes or in hands, not both")
    return found.values


def _table(written: object) -> dict[str, object]:
    if isinstance(written, dict):
        return without_notes(written)
    return {"label" if is_label(written) else "blinds": written}


def _is_break(table: dict[str, object]) -> bool:
    found = [(LEVEL.find(spelling), value) for spelling, value in table.items()]
    if any(key in (*STAKES, "blinds") for key, _ in found):
        return False
    return any(
        key in ("break_after", "label") or (key == "number" and is_label(value))
        for key, value in found
    )


def _meanings(
    spelling: str, value: object, usual_unit: object, is_break: bool
) -> Iterator[tuple[str, object]]:
    if BIG_BLIND_ANTE.search(values.plain(spelling).replace("_", " ")):
        raise no_big_blind_ante(f"{quoted(spelling)} is set")
    if SETTINGS.find(spelling) and not LEVEL.find(spelling):
        raise bad_levels(f"{quoted(spelling)} is not a level's key: move it above the levels")
    key = LEVEL.key(spelling)
    if key == "blinds":
        yield from read_stakes(value).items()
    elif key in STAKES:
        yield key, (read_ante if key == "ante" else read_amount)(spelling, value)
    elif key == "length":
        yield values.level_length(spelling, value, None if is_break else usual_unit)
    elif key == "minutes":
        yield key, values.short_minutes(spelling, value)
    elif key == "hands":
        yield key, values.hands(spelling, value)
    elif key == "break_after":
        if isinstance(wanted := values.switch(value), bool):
            yield key, wanted or 0
        elif is_label(value):
            yield key, stated_length(value) or True
        else:
            yield key, values.short_minutes(spelling, value)
    elif key == "number" and (number := level_number(value)) is not None:
        yield key, number
    elif is_break:
        if values.plain(value) != "break":
            yield "label", value
    elif key == "label":
        raise bad_levels(f"only a break has a {spelling}; keys of your own begin with _")
    elif says_break(value):
        yield "break_after", stated_length(value) or True
    else:
        raise bad_levels(f"{spelling} must be a number, not {quoted(value)}")
