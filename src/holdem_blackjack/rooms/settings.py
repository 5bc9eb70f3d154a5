"""What a host chooses for any game."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from ..model.errors import SettingsError
from ..model.rules import (
    DEFAULT_SEATS,
    HOUSE_RULES,
    MAX_PLAYERS,
    MIN_PLAYERS,
    STAKES,
    STANDARD_RULES,
    Rules,
    whole_number,
)
from ..model.text import listed, quoted, suggestion
from .texts import MAX_ROOM_NAME, clean_text

PACES = {"relaxed": 1.5, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""What each pace multiplies the pauses by."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    name: str
    rules: Rules = STANDARD_RULES
    seats: int = DEFAULT_SEATS
    clock: int | None = 30
    time_bank: int = 60
    pace: str = "normal"


def require_known(changes: Mapping[str, Any], keys: Mapping[str, Any]) -> None:
    if changes.get("kind", keys["kind"]) != keys["kind"]:
        one_of("kind", changes["kind"], ("cash", "tournament"))
        raise SettingsError("bad_setting", "a game cannot change its kind")
    for key in changes:
        if key not in keys:
            hint = suggestion(key, keys)
            raise SettingsError("bad_setting", f"there is no setting {quoted(key)}{hint}")


def shared_settings(keys: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of `Settings`, checked."""
    return {
        "name": clean_text("the game's name", keys["name"], MAX_ROOM_NAME),
        "rules": Rules(**{key: keys[key] for key in (*STAKES, *HOUSE_RULES) if key in keys}),
        "seats": whole_number("seats", keys["seats"], MIN_PLAYERS, MAX_PLAYERS),
        "clock": number_or_none("clock", keys["clock"], 5, 600),
        "time_bank": whole_number("time_bank", keys["time_bank"], 0, 600),
        "pace": one_of("pace", keys["pace"], PACES),
    }


def number_or_none(name: str, value: object, least: int, most: int) -> int | None:
    return None if value is None else whole_number(name, value, least, most)


def one_of(name: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        wanted = listed(list(choices), "or")
        raise SettingsError("bad_setting", f"{name} must be {wanted}, not {quoted(value)}")
    return value


def switch(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise SettingsError("bad_setting", f"{name} must be true or false, not {quoted(value)}")
    return value
