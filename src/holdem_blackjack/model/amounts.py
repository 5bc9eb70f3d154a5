"""Amounts and lengths of time as people write them, in files, options and prompts.

Each reader gives the value meant, or raises a SettingsError that calls the value `name`.
The page's twin is web/js/lib/amounts.js, and tests/data/amounts.json holds the two together.
"""

import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction

from .checks import LARGEST
from .errors import SettingsError, bad_setting
from .text import quoted

_LONGEST = 100  # Characters.

_MARKS = str.maketrans({"−": "-", "’": "'", "‘": "'", "′": "'", "٬": ",", "،": ",", "٫": "."})
_NUMBER = re.compile(
    r"(?P<sign>[-+]?)(?P<whole>\d*|[1-9]\d{0,2}(?P<gap>[,. _'])(?:\d{2,3}(?P=gap))*\d{3})"
    r"(?:(?P<point>[.,])(?P<part>\d*))?(?:e(?P<power>[-+]?\d{1,3})| ?(?P<scale>[km]))?"
)
_EVEN_GROUPS = re.compile(r"\d*|\d{1,3}(\D\d{3})+|\d{1,2}(\D\d\d)+\D\d{3}")  # The last is India's.
_TWO_WAYS = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}(?![\d.,])(.*)")
_MISCOUNTED = re.compile(r"[1-9]\d*[.,]0{3,}|[1-9]\d{0,2},00?")  # A zero too many, or too few.
_SCALES = {"k": 3, "m": 6}
_CURRENCY = re.compile(r"^[$€£] ?| ?(?:[$€£]|chips?)$")

_SECONDS: dict[str, int | Fraction] = {
    "days": 86_400,
    "hours": 3600,
    "minutes": 60,
    "seconds": 1,
    "ms": Fraction(1, 1000),
}
_FIGURE = r"(\d+(?:[.,]\d+)*|[.,]\d+)"
_UNITS = ("d|days?", "h|hrs?|hours?", "m|mins?|minutes?|'", "s|secs?|seconds?", "ms")
_SPAN = re.compile(
    "".join(rf"(?:{_FIGURE}[ -]?(?:{unit})(?![a-z])\.?,? ?(?:and )?)?" for unit in _UNITS)
    + r"(\d{1,2})?"
)
_CLOCK_FACE = re.compile(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d))?")


def read_amount(name: str, value: object, least: int = 0, most: int = LARGEST) -> int:
    """A whole number, of chips or of anything else: 2000, "2,000", "2.000", "2k", 2000.0."""
    number = _number(name, value, _CURRENCY.sub("", _plain(name, value)), whole=True)
    if number is None or number.denominator > 1:
        raise bad_setting(f"{name} must be a whole number, not {_shown(value)}")
    return int(_within(name, value, number, least, most))


def read_number(name: str, value: object, least: float = 0, most: float = LARGEST) -> float:
    """A number that need not be whole, such as a percentage: "12.5", "12,5", "1e-3"."""
    number = _number(name, value, _plain(name, value), whole=False, most=most)
    if number is None:
        raise bad_setting(f"{name} must be a number, not {_shown(value)}")
    return float(_within(name, value, number, least, most))


def read_minutes(
    name: str, value: object, least: int = 0, most: int = LARGEST, *, short: bool = False
) -> int:
    """Whole minutes: 90, "90 min", "1h30", "1.5 hours", "1:30".

    `short` is for a level or a break, where a clock's "20:00" is twenty minutes.
    """
    length = _length(name, value, "minutes", whole=True, short=short)
    return int(_within(name, value, length, least, most, " minutes"))


def read_seconds(name: str, value: object, least: int = 0, most: int = LARGEST) -> int:
    """Whole seconds: 90, "90s", "1m30", "1:30"."""
    length = _length(name, value, "seconds", whole=True)
    return int(_within(name, value, length, least, most, " seconds"))


def read_length(
    name: str, value: object, unit: str, least: float = 0, most: float = LARGEST
) -> float:
    """A length that need not be whole, in "seconds" or "minutes"."""
    length = _length(name, value, unit, whole=False)
    return float(_within(name, value, length, least, most, f" {unit}"))


def _plain(name: str, value: object) -> str:
    """In lower case, with ASCII digits, marks and single spaces."""
    text = None
    with suppress(ValueError, RecursionError):  # Thousands of digits, or of brackets.
        text = str(value)
    if text is None or len(text) > _LONGEST:
        raise bad_setting(f"{name} is too long to be a number")
    kept = []
    for char in text:
        kind = unicodedata.category(char)
        if kind == "Nd":
            kept.append(str(int(char)))
        elif kind != "Cf":
            kept.append("?" if kind == "No" else char)  # Normalising would turn 10² into 102.
    text = unicodedata.normalize("NFKC", "".join(kept)).translate(_MARKS)
    if not text.strip():
        raise bad_setting(f"{name} is empty")
    return " ".join(text.lower().split())


def _number(
    name: str, value: object, text: str, *, whole: bool, most: float = LARGEST
) -> Fraction | None:
    """In "1.500" and "1,500" the mark may set off thousands or decimals."""
    if both := _TWO_WAYS.fullmatch(text):
        grouped, decimal = _exact(text.replace(both[1], "", 1)), _exact(text)
        if grouped is not None and decimal is not None:
            if "e" in both[2] or isinstance(value, float):
                return decimal
            if whole and not both[2] and not isinstance(value, Decimal):
                return grouped
            if not whole and (both[1] == "." or grouped > most):
                return decimal
            raise _unclear(name, value, f"if the mark sets off thousands, write {grouped}")
    if whole and isinstance(value, str) and _MISCOUNTED.fullmatch(text):
        digits, zeros = re.split("[.,]", text)
        raise _unclear(name, value, f"write {digits} or {digits}{zeros:0<3}")
    return _exact(text)


def _exact(text: str) -> Fraction | None:
    """A lone point or comma is taken for a decimal mark."""
    found = _NUMBER.fullmatch(text)
    if not found or not (found["whole"] or found["part"]):
        return None
    if not _EVEN_GROUPS.fullmatch(found["whole"]):
        return None
    if found["point"] and found["point"] == found["gap"]:
        return None
    digits = re.sub(r"\D", "", found["whole"])
    power = found["power"] or _SCALES.get(found["scale"], 0)
    return Fraction(f"{found['sign']}0{digits}.{found['part'] or 0}e{power}")


def _length(name: str, value: object, unit: str, *, whole: bool, short: bool = False) -> Fraction:
    text = _plain(name, value)
    sign = -1 if text.startswith("-") else 1
    text = text.lstrip("+-")
    if face := _CLOCK_FACE.fullmatch(text):
        length = _on_clock(name, value, face, unit, short=short)
    elif (span := _SPAN.fullmatch(text)) and any(span.groups()[:-1]):
        length = _in_units(name, value, span)
    else:
        bare = None if text.endswith("m") else _number(name, value, text, whole=whole)
        length = None if bare is None else bare * _SECONDS[unit]
    if length is None:
        example = '30, "45s" or "2 min"' if unit == "seconds" else '20, "45 min" or "1h30"'
        raise bad_setting(f"{name} must be a length such as {example}, not {_shown(value)}")
    length = Fraction(sign * length, _SECONDS[unit])
    if whole and length.denominator > 1:
        raise bad_setting(f"{name} must be a whole number of {unit}, not {_shown(value)}")
    return length


def _in_units(name: str, value: object, span: re.Match[str]) -> Fraction | None:
    """In seconds. A number at the end is in the next smaller unit, as in "1h30"."""
    *figures, rest = span.groups()
    sizes = list(_SECONDS.values())
    if rest:
        last = max(index for index, figure in enumerate(figures) if figure)
        if sizes[last] < 60 or not figures[last].isdigit() or int(rest) >= 60:
            return None
        figures[last + 1] = rest
    total = Fraction(0)
    for figure, size in zip(figures, sizes, strict=True):
        number = _number(name, value, figure or "0", whole=False)
        if number is None:
            return None
        total += number * size
    return total


def _on_clock(
    name: str, value: object, face: re.Match[str], unit: str, *, short: bool
) -> Fraction | None:
    """In seconds. Two figures are hours and minutes, or minutes and seconds."""
    left, right, third = (int(figure or 0) for figure in face.groups())
    smaller = Fraction(60 * left + right)
    if face[3]:
        if not (short and left >= 5):  # A spreadsheet turns a typed 20:00 into 20:00:00.
            return 60 * smaller + third
    elif unit == "seconds" or (short and left >= 5 and not right):
        return smaller
    elif (left == 0 or (left == 1 and right)) if short else left <= 12:
        return 60 * smaller
    raise bad_setting(
        f"{name} is unclear as {_shown(value)}, hours or minutes: write it in minutes"
    )


def _within(
    name: str, value: object, number: Fraction, least: float, most: float, unit: str = ""
) -> Fraction:
    if Fraction(str(least)) <= number <= Fraction(str(most)):
        return number
    word, limit = ("most", most) if number > most else ("least", least)
    if limit == 0 and word == "least":
        raise bad_setting(f"{name} cannot be negative, as {_shown(value)} is")
    bound = f"{limit:,}".removesuffix(".0")
    unit = unit.removesuffix("s") if limit == 1 else unit
    raise bad_setting(f"{name} must be at {word} {bound}{unit}, not {_shown(value)}")


def _shown(value: object) -> str:
    return quoted(value.strip() if isinstance(value, str) else value)


def _unclear(name: str, value: object, advice: str) -> SettingsError:
    return bad_setting(f"{name} is unclear as {_shown(value)}: {advice}")
