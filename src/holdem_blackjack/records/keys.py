"""The keys that a hand may have."""

from collections.abc import Iterable, Mapping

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


def check_extra_keys(extra: Mapping[str, object]) -> None:
    for key, value in extra.items():
        if key in INTERPRETED:
            raise SettingsError("unknown_key", f"{quoted(key)} cannot be an extra key")
        if key not in DESCRIPTIVE and not key.startswith("_"):
            hint = suggestion(key, [*INTERPRETED, *DESCRIPTIVE], cutoff=0.4)
            raise SettingsError(
                "unknown_key",
                f"unknown key {quoted(key)}{hint or '.'} Keys of your own begin with _",
            )
        if _too_deep([value], MAX_NESTING):
            raise SettingsError("too_deep", f"{quoted(key)} is nested over {MAX_NESTING} deep")


def _too_deep(values: Iterable[object], levels_left: int) -> bool:
    return levels_left < 0 or any(
        _too_deep(value.values() if isinstance(value, dict) else value, levels_left - 1)
        for value in values
        if isinstance(value, dict | list | tuple)
    )
