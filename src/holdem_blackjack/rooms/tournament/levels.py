"""A tournament's levels: what one is, and checking a host's own."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import log
from typing import Annotated, Any

from ...model.checks import Between, declarations
from ...model.errors import SettingsError
from ...model.rules import STAKES, Rules
from ...model.text import amount, quoted, suggestion
from ...protocol.settings import NumberedLevel
from .mistakes import Mistakes, bad_levels

MAX_LEVELS = 100
MAX_BIG_BLIND = 10**14
MAX_LENGTH = 1440
_GROWTH_AFTER_THE_LAST = 1.5
_USUAL = -1
# What a message calls each of a level's keys.
_KEY_NAMES = {
    "ante": "{}'s ante",
    "small_blind": "{}'s small blind",
    "big_blind": "{}'s big blind",
    "minutes": "{}'s minutes",
    "hands": "{}'s hands",
    "break_after": "the break after {}",
}
_KEYS = ("number", *_KEY_NAMES)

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
    big_blind: Annotated[int, Between(1, MAX_BIG_BLIND)]
    minutes: Annotated[int | None, Between(1, MAX_LENGTH)] = None
    hands: Annotated[int | None, Between(1, MAX_LENGTH)] = None
    break_after: Annotated[int, Between(0, MAX_LENGTH)] = 0
    small_blind: Annotated[int, Between(0, MAX_BIG_BLIND)] = _USUAL
    """Half the big blind, unless it is given."""
    ante: Annotated[int, Between(0, MAX_BIG_BLIND)] = _USUAL
    """Half the small blind, unless it is given."""

    def __post_init__(self) -> None:
        if self.small_blind == _USUAL:
            object.__setattr__(self, "small_blind", self.big_blind // 2)
        if self.ante == _USUAL:
            object.__setattr__(self, "ante", self.small_blind // 2)

    @property
    def stakes(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in STAKES}

    def numbered(self, number: int) -> NumberedLevel:
        return NumberedLevel(number=number, **{key: getattr(self, key) for key in _KEY_NAMES})


def numbered(levels: Sequence[Level]) -> list[NumberedLevel]:
    return [level.numbered(number) for number, level in enumerate(levels, 1)]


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
    # The small blind and the ante keep their proportion, without the last level's rounding.
    small, ante = (stake * blind // last.big_blind for stake in (last.small_blind, last.ante))
    if last.small_blind == last.big_blind // 2 > 0:
        small = blind // 2
    if last.ante == last.small_blind // 2 > 0:
        ante = small // 2
    return Level(blind, last.minutes, last.hands, 0, small, min(ante, MAX_BIG_BLIND))


def checked_levels(rows: object, stack: int) -> tuple[Level, ...]:
    if not isinstance(rows, list) or not 1 <= len(rows) <= MAX_LEVELS:
        raise bad_levels(f"levels must be a list of 1 to {MAX_LEVELS} levels")
    own, mistakes = CustomLevels(stack), Mistakes()
    for number, row in enumerate(rows, 1):
        with mistakes.collect():
            own.add(number, row)
    with mistakes.collect():
        refuse_big_blind_ante(own.levels.values())
    mistakes.raise_any()
    return tuple(own.levels.values())


class CustomLevels:
    """A host's levels by number, each checked against the last good one."""

    def __init__(self, stack: int) -> None:
        self._stack = stack
        self.levels: dict[int, Level] = {}

    def add(self, number: int, row: object) -> None:
        before = max(self.levels, default=0)
        self.levels[number] = _checked_level(row, f"level {number}")
        blind = self.levels[number].big_blind
        if before and blind < (last := self.levels[before].big_blind):
            raise bad_levels(
                f"the stakes fall at level {number}: "
                f"its big blind is {amount(blind)}, after {amount(last)} at level {before}"
            )
        if number == 1 and blind > self._stack:
            raise bad_levels(
                f"the first big blind ({amount(blind)}) "
                f"is more than the stack ({amount(self._stack)})"
            )


def refuse_big_blind_ante(levels: Iterable[Level]) -> None:
    """Such sheets often begin with no antes, so only the antes that were chosen count."""
    chosen = [level for level in levels if level.ante not in (0, level.small_blind // 2)]
    if 2 * sum(level.ante == level.big_blind for level in chosen) > len(chosen):
        raise no_big_blind_ante("the antes equal the big blinds")


def no_big_blind_ante(sign: str) -> SettingsError:
    return bad_levels(
        f"{sign}, but this game has no big-blind ante: every player pays the ante, "
        "so give what each pays, or leave it out for half the small blind"
    )


def _checked_level(row: object, name: str) -> Level:
    if not isinstance(row, Mapping):
        raise bad_levels(f"{name} must have a big_blind and a length, not {quoted(row)}")
    mistakes, given = Mistakes(), {}
    for key, value in row.items():
        with mistakes.collect():
            if key not in _KEYS:
                raise bad_levels(f"{name} has no setting {quoted(key)}{suggestion(key, _KEYS)}")
            if value is not None and key != "number":
                given[key] = declarations(Level)[key].check(_KEY_NAMES[key].format(name), value)
    if row.get("big_blind") is None:
        mistakes.add(bad_levels(f"{name} needs a big blind"))
    elif given.get("small_blind", 0) > given.get("big_blind", MAX_BIG_BLIND):
        small, big = amount(given["small_blind"]), amount(given["big_blind"])
        mistakes.add(
            bad_levels(f"{name}'s small blind ({small}) is more than its big blind ({big})")
        )
    if (row.get("minutes") is None) == (row.get("hands") is None):
        both = "" if row.get("hands") is None else ", not both"
        mistakes.add(bad_levels(f"{name} needs a length, in minutes or in hands{both}"))
    mistakes.raise_any()
    return Level(**given)
