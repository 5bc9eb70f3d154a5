"""Breaks: telling a label from a level, and a break's number from its length."""

import re
from contextlib import suppress

from ....model.errors import SettingsError
from ....model.text import quoted
from ..mistakes import bad_levels
from .values import has_two_blinds, plain, short_minutes

_SHORTEST_LIKELY_BREAK = 5
_WORDS = r"(?<![^\W\d])(?:break|pause|pausa|descanso|dinner|lunch|supper|interval|intermission)"
_BREAK_WORD = re.compile(rf"{_WORDS}(?![^\W\d])")
_OF_A_LEVEL = re.compile(r"(?:level|lvl|lv|round|l|#)?[ ._#-]*(\d{1,4})(?:\.0{0,2}|:|st|nd|rd|th)?")
_BEGINS_WITH_A_WORD = re.compile(r"\W*[^\W\d_]")
_NUMBER_AFTER_WORD = re.compile(rf"{_WORDS}(?: #?\d+(?= ?[(–-]|: ))?[ :(–-]*(\d[\d:]*)\)?$")
_FIGURE = r"\d+(?:[.,]\d+)?[ -]?"
_MINUTES = r"(?:minutes?|mins?|m(?! chip)|['’′])"
_WITH_UNIT = re.compile(
    rf"(?<![\w.,:#])(?:{_FIGURE}(?:hours?|hrs?|h)(?: ?\d\d? ?{_MINUTES}|\d\d)?|{_FIGURE}{_MINUTES})"
    r"(?![a-z])"
)


def says_break(value: object) -> bool:
    return bool(_BREAK_WORD.search(plain(value)))


def level_number(value: object) -> int | None:
    """Of 3, "Level 3" or "L3"."""
    found = _OF_A_LEVEL.fullmatch(plain(value))
    return int(found[1]) if found else None


def is_label(value: object) -> bool:
    """Whether it names a break. Any words do, unless they read like a level."""
    text = plain(value)
    if not isinstance(value, str) or has_two_blinds(text):
        return False
    if says_break(text):
        return True
    if level_number(text) is not None or re.search(r"^#|\d ?/ ?\d|\b(?:level|blind|bb)s?\b", text):
        return False
    return bool(_BEGINS_WITH_A_WORD.match(_WITH_UNIT.sub("", text)))


def stated_length(label: object, *given: object) -> int | None:
    """In a label, only a number with a unit, as in "Dinner (45 min)", is surely a length.

    `given` are the values of any keys that may hold it too.
    """
    lengths = {short_minutes("the break", text) for text in _WITH_UNIT.findall(plain(label))}
    lengths |= {length for length in given if type(length) is int}
    if len(lengths) > 1:
        raise bad_levels("the break has two lengths; keep one")
    return lengths.pop() if lengths else None


class Breaks:
    """The lengths of a schedule's breaks, which must be asked for in order."""

    def __init__(self, usual: int | None, is_toml: bool) -> None:
        self._usual, self._is_toml = usual, is_toml
        self.count = 0
        self._last_number: int | None = None
        self._numbers_are_lengths = False

    def length(self, label: object, *given: object) -> int:
        self.count += 1
        if (stated := stated_length(label, *given)) is not None:
            return stated
        number = _bare_number(label)
        if number is not None and not self._counts_breaks(number):
            if self._usual not in (None, number):
                advice = f'write "break {number} min" for a length, or leave the number out'
                raise bad_levels(f"{quoted(label)} is unclear: {advice}")
            self._numbers_are_lengths = True
            return number
        if self._usual is None:
            reason = 'the break needs a length: give it minutes, as in "break 10 min"'
            raise bad_levels(reason + ", or set break_minutes for all" * self._is_toml)
        return self._usual

    def _counts_breaks(self, number: int) -> bool:
        """The 2 of "Break 2" does, while the 10 of "break 10" is a length."""
        follows = self._last_number == number - 1
        self._last_number = number
        is_small = self._usual is not None and number < _SHORTEST_LIKELY_BREAK
        return follows or is_small or (number <= self.count and not self._numbers_are_lengths)


def _bare_number(label: object) -> int | None:
    if found := _NUMBER_AFTER_WORD.search(plain(label)):
        with suppress(SettingsError):  # Such as a time of day, which is part of the label.
            return short_minutes("the break", found[1])
    return None
