"""Words and switches as people write them, and numbers with their units.

`name` is what an error calls the value.
"""

import re

from ....model.amounts import read_amount, read_minutes
from ....model.errors import SettingsError

_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NOTHING = ("none", "null", "auto", "off", "no", "false")
_LONGEST = 200


def plain(value: object) -> str:
    """A value's beginning, in lower case with single spaces. A list or a table matches nothing."""
    if isinstance(value, int) and abs(value) < 10**18:
        return str(value).lower()
    return " ".join(value[:_LONGEST].lower().split()) if isinstance(value, str) else "?"


def is_nothing(value: object) -> bool:
    """TOML has no null."""
    return plain(value) in _NOTHING


def hands(name: str, value: object) -> int:
    counted = re.fullmatch(r"(.+?) ?hands?", plain(value))
    return read_amount(name, counted[1] if counted else value)


def short_minutes(name: str, value: object) -> int:
    """Of a level or a break."""
    return read_minutes(name, value, short=True)


def level_length(name: str, value: object, usual_unit: object) -> tuple[str, int]:
    """The unit, and how many of it."""
    text = plain(value)
    if "hand" in text or (usual_unit == "hands" and re.fullmatch(r"[\d.,]+", text)):
        return "hands", hands(name, value)
    return "minutes", short_minutes(name, value)


def switch(value: object) -> object:
    return _SWITCHES.get(plain(value), value)


def word(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def mistake(reason: str, code: str = "bad_setting") -> SettingsError:
    return SettingsError(code, reason)
