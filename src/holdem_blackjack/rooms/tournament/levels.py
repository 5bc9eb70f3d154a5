"""A tournament's levels: what one is, and checking a host's own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import log
from typing import Any

from ...model.errors import SettingsError
from ...model.rules import STAKES, Rules, whole_number
from ...model.text import quoted, suggestion

MAX_LEVELS = 100
MAX_BIG_BLIND = 10**14
_GROWTH_AFTER_THE_LAST = 1.5
_USUAL = -1
_KEYS = ("number", *STAKES, "minutes", "hands", "break_after")

ROUND_BIG_BLINDS = (
    *(4, 8, 12, 16, 20, 24, 32, 40, 48, 60, 80),
    *(
        digits * 10**power
        for power in range(12)
        for digits in (100, 120, 160, 200, 240, 300, 400, 500, 600, 800)
    ),
    MAX_BIG_BLIND,
)


@dataclass(frozen=True, slots=True)
class Level:
    big_blind: int
    minutes: int | None = None
    hands: int | None = None
    break_after: int = 0
    small_blind: int = _USUAL
    """Half the big blind, unless it is given."""
    ante: int = _USUAL
    """Half the small blind, unless it is given."""

    def __post_init__(self) -> None:
        if self.small_blind == _USUAL:
            object.__setattr__(self, "small_blind", self.big_blind // 2)
        if self.ante == _USUAL:
            object.__setattr__(self, "ante", self.small_blind // 2)

    @property
    def stakes(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in STAKES}


def level_json(level: Level, number: int) -> dict[str, Any]:
    lengths = {"minutes": level.minutes, "hands": level.hands, "break_after": level.break_after}
    return {"number": number, **level.stakes, **lengths}


def levels_json(levels: Sequence[Level]) -> list[dict[str, Any]]:
    return [level_json(level, number) for number, level in enumerate(levels, 1)]


@lru_cache(maxsize=256)
def rules_at(house_rules: Rules, level: Level) -> Rules:
    stakes: dict[str, Any] = level.stakes
    return replace(house_rules, **stakes)


def round_big_blind(wanted: float, above: int = 0) -> int:
    choices = [blind for blind in ROUND_BIG_BLINDS if blind > above] or [MAX_BIG_BLIND]
    return min(choices, key=lambda blind: abs(log(blind / wanted)))


def level_at(levels: Sequence[Level], index: int) -> Level:
    """Past the last level the stakes go on rising, so that every tournament ends."""
    return levels[index] if index < len(levels) else _beyond(levels[-1], index + 1 - len(levels))


@lru_cache(maxsize=256)
def _beyond(last: Level, steps: int) -> Level:
    blind = last.big_blind
    for _ in range(min(steps, len(ROUND_BIG_BLINDS))):
        blind = round_big_blind(blind * _GROWTH_AFTER_THE_LAST, above=blind)
    return Level(blind, last.minutes, last.hands)


def checked_levels(rows: object, stack: int) -> tuple[Level, ...]:
    if not isinstance(rows, list) or not 1 <= len(rows) <= MAX_LEVELS:
        raise _mistake(f"levels must be a list of 1 to {MAX_LEVELS} levels")
    levels: list[Level] = []
    for number, row in enumerate(rows, 1):
        level = _checked_level(row, f"level {number}")
        if levels and level.big_blind < (last := levels[-1].big_blind):
            raise _mistake(
                f"the stakes fall at level {number}: "
                f"its big blind is {level.big_blind}, after {last} at level {number - 1}"
            )
        levels.append(level)
    if levels[0].big_blind > stack:
        reason = f"the first big blind ({levels[0].big_blind}) is more than the stack ({stack})"
        raise _mistake(reason)
    return tuple(levels)


def _checked_level(row: object, name: str) -> Level:
    if not isinstance(row, Mapping):
        raise _mistake(f"{name} must have a big_blind and a length, not {quoted(row)}")
    for key in row:
        if key not in _KEYS:
            raise _mistake(f"{name} has no setting {quoted(key)}{suggestion(key, _KEYS)}")
    given = {key: value for key, value in row.items() if value is not None}
    if "big_blind" not in given:
        raise _mistake(f"{name} needs a big blind")
    blind = whole_number(f"{name}'s big blind", given["big_blind"], 4, MAX_BIG_BLIND)
    if blind % 4:
        raise _mistake(
            f"{name}'s big blind must be a multiple of 4, so that the ante is half the small "
            f"blind: {blind // 4 * 4} or {blind // 4 * 4 + 4}, not {blind}"
        )
    for key, share in (("small_blind", "half"), ("ante", "a quarter of")):
        if given.get(key, due := Level(blind).stakes[key]) != due:
            raise _mistake(
                f"{name}'s {key.replace('_', ' ')} must be {share} its big blind: "
                f"{due}, not {quoted(given[key])}"
            )
    if ("minutes" in given) == ("hands" in given):
        both = ", not both" if "hands" in given else ""
        raise _mistake(f"{name} needs a length, in minutes or in hands{both}")
    unit = "hands" if "hands" in given else "minutes"
    length = whole_number(f"{name}'s {unit}", given[unit], 1, 1440)
    pause = whole_number(f"the break after {name}", given.get("break_after", 0), 0, 1440)
    return Level(blind, break_after=pause, **{unit: length})


def _mistake(reason: str) -> SettingsError:
    return SettingsError("bad_levels", reason)
