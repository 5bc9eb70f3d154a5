"""The keys that a hand may have."""

import re
from collections.abc import Iterable, Mapping

from ..model.amounts import read_amount
from ..model.errors import SettingsError
from ..model.rules import HOUSE_RULES, STAKES
from ..model.text import quoted, suggestion

FORMAT = 1
VARIANT = "HBJ"
MAX_NESTING = 64

REQUIRED = ("variant", *STAKES, "starting_stacks", "actions")
INTERPRETED = (*REQUIRED, *HOUSE_RULES, "format", "players", "finishing_stacks")
# From the Poker Hand History standard. They are kept, and mean nothing to the rules.
DESCRIPTIVE = frozenset(
    {
        *("author", "event", "url", "hand", "level", "table", "seats", "seat_count"),
        *("venue", "address", "city", "region", "postal_code", "country"),
        *("time", "time_zone", "time_zone_abbreviation", "day", "month", "year"),
        *("winnings", "currency", "currency_symbol", "time_limit", "time_banks"),
    }
)
# PHH's other keys, and other words from poker, without their underscores.
_POKER_ONLY = {
    **dict.fromkeys(
        ("minbet", "maxbet", "smallbet", "bigbet"),
        ": remove it, since the size of every bet follows from big_blind",
    ),
    **dict.fromkeys(
        ("bringin", "antetrimmingstatus", "straddle", "straddles", "rake", "board"), ": remove it"
    ),
    **dict.fromkeys(("blindsorstraddles", "blinds"), ": write small_blind and big_blind"),
    "antes": '; did you mean "ante"? It is one number, which every player posts',
}


def checked_format(what: str, value: object, newest: int) -> int:
    if (version := read_amount("format", value, 1)) > newest:
        reason = f"this {what} is in format {version}, and this version reads up to format {newest}"
        raise SettingsError("newer_format", f"{reason}; upgrade holdem-blackjack")
    return version


def check_extra_keys(extra: Mapping[str, object]) -> None:
    for key, value in extra.items():
        if key in INTERPRETED:
            raise SettingsError("unknown_key", f"{quoted(key)} cannot be an extra key")
        if key not in DESCRIPTIVE and not key.startswith("_"):
            raise SettingsError("unknown_key", _why_unknown(key))
        if is_too_deep([value]):
            raise SettingsError("too_deep", f"{quoted(key)} is nested over {MAX_NESTING} deep")


def _why_unknown(key: str) -> str:
    if advice := _POKER_ONLY.get(re.sub(r"[\s_-]", "", key.lower())):
        return f"{quoted(key)} is a poker key, and this game has none{advice}"
    hint = suggestion(key, [*INTERPRETED, *sorted(DESCRIPTIVE)])
    return f"unknown key {quoted(key)}{hint or '.'} Keys of your own begin with _"


def is_too_deep(values: Iterable[object], levels_left: int = MAX_NESTING) -> bool:
    return levels_left < 0 or any(
        is_too_deep(value.values() if isinstance(value, dict) else value, levels_left - 1)
        for value in values
        if isinstance(value, dict | list | tuple)
    )
