"""Numbers, lengths and words, as people write them. `name` is what an error calls the value."""

import datetime
import re
from decimal import Decimal

from ...model.errors import SettingsError
from ...model.text import quoted

NUMBER = r"(?:[0-9]{1,18}(?:\.[0-9]{1,18})?|\.[0-9]{1,18})"

_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:[,_' ][0-9]{3})+(?:\.0{1,2})?")
_GROUPED_BY_POINTS = re.compile(r"[1-9][0-9]{0,2}(?:\.[0-9]{3})+")
_SCALED = re.compile(rf"({NUMBER}(?:e\+?[0-9]{{1,2}})?) ?([km]?)")
_SCALES = {"": 1, "k": 10**3, "m": 10**6}
_SPAN = re.compile(
    rf"(?:({NUMBER}) ?(?:h|hrs?|hours?)\.? ?)?(?:({NUMBER}) ?(?:(?:m|mins?|minutes?)\.?)?)?"
)
_CLOCK_FACE = re.compile(r"([0-9]{1,3}):([0-5][0-9])(:00)?")
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NOTHING = ("none", "null", "auto", "off", "no", "false")


def plain(value: object) -> str:
    """A short value in lower case with single spaces. Any other matches nothing."""
    if isinstance(value, datetime.time) and not (value.second or value.microsecond):
        return f"{value:%H:%M}"
    if isinstance(value, int) and abs(value) < 10**18:
        return str(value).lower()
    return " ".join(value.lower().split()) if isinstance(value, str) and len(value) < 100 else "?"


def is_nothing(value: object) -> bool:
    """TOML has no null."""
    return plain(value) in _NOTHING


def chips(name: str, value: object) -> int:
    if type(value) is int:
        return value
    text = plain(value).removesuffix("chips").strip()
    if _GROUPED_BY_POINTS.fullmatch(text):
        advice = f"if the point marks thousands, write {text.replace('.', '')}"
        raise mistake(f"{name} is unclear as {quoted(value)}: {advice}")
    if _GROUPED.fullmatch(text):
        text = re.sub(r"[,_' ]", "", text)
    if found := _SCALED.fullmatch(text):
        return _whole(name, Decimal(found[1]) * _SCALES[found[2]], value, "number")
    raise mistake(f"{name} must be a whole number, not {quoted(value)}")


def count(name: str, value: object, unit: str = "") -> int:
    """`unit` is a pattern for the word that may follow the number."""
    if type(value) is int:
        return value
    text = plain(value)
    if _GROUPED.fullmatch(text) or _GROUPED_BY_POINTS.fullmatch(text):
        return chips(name, value)
    if found := re.fullmatch(rf"({NUMBER}) ?(?:{unit})?", text):
        return _whole(name, Decimal(found[1]), value, "number")
    raise mistake(f"{name} must be a whole number, not {quoted(value)}")


def seconds(name: str, value: object) -> int:
    return count(name, value, "s|secs?|seconds?")


def hands(name: str, value: object) -> int:
    return count(name, value, "hands?")


def minutes(name: str, value: object) -> int:
    if type(value) is int:
        return value
    text = plain(value)
    if found := _CLOCK_FACE.fullmatch(text):
        return 60 * int(found[1]) + int(found[2])
    if text and (found := _SPAN.fullmatch(text)):
        total = 60 * Decimal(found[1] or 0) + Decimal(found[2] or 0)
        return _whole(name, total, value, "number of minutes")
    raise mistake(f'{name} must be a length such as 10, "10 min" or "2h", not {quoted(value)}')


def short_minutes(name: str, value: object) -> int:
    """Of a level or a break, where a clock's "20:00" means minutes and "0:20" hours."""
    found = _CLOCK_FACE.fullmatch(plain(value))
    if not found or found[3]:
        return minutes(name, value)
    left, right = int(found[1]), int(found[2])
    if left >= 5 and not right:
        return left
    if left == 0 or (left == 1 and right):
        return 60 * left + right
    raise mistake(f'{name} is unclear as "{found[0]}", hours or minutes: write it in minutes')


def switch(name: str, value: object) -> object:
    return _SWITCHES.get(plain(value), value)


def word(name: str, value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def mistake(reason: str) -> SettingsError:
    return SettingsError("bad_setting", reason)


def _whole(name: str, number: Decimal, value: object, what: str) -> int:
    if number != int(number):
        raise mistake(f"{name} must be a whole {what}, not {quoted(value)}")
    return int(number)
