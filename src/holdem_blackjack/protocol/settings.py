"""A game's settings. Each is declared here, once, with its range, description and default.

`model.checks` checks a host's changes against these declarations. On the wire the settings and
the rules are side by side in one object, whose type is derived from them too.
"""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

import msgspec

from ..model.checks import Between, declarations
from ..model.rules import (
    DEFAULT_SEATS,
    DEFAULT_STACK_IN_BIG_BLINDS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    STAKES,
    STANDARD_RULES,
    Rules,
)

MAX_BUY_IN = 10**12
MAX_FIELD = 2000
MAX_STACK = 10**9

Pace = Literal["relaxed", "normal", "fast", "instant"]
Preset = Literal["turbo", "regular", "deep"]


@dataclass(frozen=True, kw_only=True)
class GameOptions:
    """What a host chooses for any game, besides its rules."""

    name: Annotated[str, "The game's name."]
    seats: Annotated[int, Between(MIN_PLAYERS, MAX_PLAYERS), "At each table."] = DEFAULT_SEATS
    clock: Annotated[int | None, Between(5, 600), "Seconds for a turn; null for no clock."] = 30
    time_bank: Annotated[int, Between(0, 600), "Each player's extra seconds."] = 60
    pace: Annotated[Pace, "How long the pauses between steps are."] = "normal"


@dataclass(frozen=True, kw_only=True)
class CashOptions:
    """What a host chooses for a cash game only."""

    buy_in: Annotated[int, Between(1, MAX_BUY_IN), "The usual buy-in."] = (
        DEFAULT_STACK_IN_BIG_BLINDS * STANDARD_RULES.big_blind
    )
    min_buy_in: Annotated[int, Between(1, MAX_BUY_IN), "The least buy-in."] = (
        20 * STANDARD_RULES.big_blind
    )
    max_buy_in: Annotated[int, Between(1, MAX_BUY_IN), "The largest buy-in."] = (
        200 * STANDARD_RULES.big_blind
    )
    wait_for_big_blind: Annotated[bool, "Whether a newcomer waits for the big blind."] = True


@dataclass(frozen=True, kw_only=True)
class TournamentOptions:
    """What a host chooses for a tournament only, besides its levels and payouts."""

    players: Annotated[int, Between(MIN_PLAYERS, MAX_FIELD), "The most who may enter."] = 6
    stack: Annotated[int, Between(20, MAX_STACK), "Each entry's starting chips."] = 10_000
    preset: Annotated[Preset, "How deep and how long the generated levels are."] = "regular"
    minutes: Annotated[int | None, Between(5, 1440), "The length; null for the preset's."] = None
    levels_by: Annotated[Literal["minutes", "hands"], "What generated levels count."] = "minutes"
    buy_in: Annotated[int, Between(0, 10**6), "What each entry adds to the prize pool."] = 100
    prize_pool: Annotated[int | None, Between(0, 10**9), "A fixed pool, instead."] = None
    prizes_in: Annotated[Literal["chips", "points"], "What the prizes are called."] = "chips"
    late_entry: Annotated[int, Between(0, 100), "Entry is open to the end of this level."] = 0
    re_entries: Annotated[int, Between(0, 10), "How often a player may enter again."] = 0
    start_when_full: Annotated[bool, "Whether it starts without waiting for the host."] = False
    fill_with: Annotated[str | None, "The bot that takes each free place at the start."] = None


def _fields_of(*sources: type, without: tuple[str, ...] = ()) -> Any:
    """A base class with the fields of these dataclasses, described for the JSON Schema."""
    fields = []
    for source in sources:
        for name, field in declarations(source).items():
            limits = {}
            if isinstance(field.check, Between):
                limits = {"minimum": field.check.least, "maximum": field.check.most}
            meta = msgspec.Meta(description=field.description, extra_json_schema=limits)
            kind = field.type | None if field.is_optional else field.type
            if name not in without:
                fields.append((name, Annotated[kind, meta]))
    return msgspec.defstruct("Fields", fields, frozen=True, tag_field="kind")


_CashFields: Any = _fields_of(Rules, GameOptions, CashOptions)
_BriefFields: Any = _fields_of(GameOptions, TournamentOptions, Rules)
_TournamentFields: Any = _fields_of(GameOptions, TournamentOptions, Rules, without=STAKES)


class NumberedLevel(msgspec.Struct, frozen=True, kw_only=True):
    """One of a tournament's levels. It has a length in either minutes or hands."""

    number: int
    """Counted from 1."""
    ante: int
    """What every player pays. By default, half the small blind."""
    small_blind: int
    """By default, half the big blind."""
    big_blind: int
    """In a level that you send, only this and a length are required."""
    minutes: int | None
    """Null if it is measured in hands."""
    hands: int | None
    """Null if it is measured in minutes."""
    break_after: int
    """The minutes of the break that follows it, or 0."""


class FlatCashSettings(_CashFields, tag="cash"):  # type: ignore[misc,call-arg]
    """A cash game's settings and rules."""


class BriefTournamentSettings(_BriefFields, tag="tournament"):  # type: ignore[misc,call-arg]
    """A tournament's settings in a view: with the current stakes, without levels or payouts."""


class FlatTournamentSettings(_TournamentFields, tag="tournament"):  # type: ignore[misc,call-arg]
    """A tournament's settings and house rules. The levels set the stakes."""

    levels: list[NumberedLevel] | None
    """Custom levels, or null to have them generated."""
    payouts: list[float] | None
    """Custom percentages, first place first, or null to set them by the number of entries."""


class TournamentPlan(msgspec.Struct, frozen=True, kw_only=True):
    """The levels, prizes and length that result from a tournament's settings."""

    settings: FlatTournamentSettings
    """With the defaults filled in."""
    levels: list[NumberedLevel]
    """The custom levels, or else the generated ones."""
    payouts: list[float]
    """Percentages, first place first."""
    prizes: list[int]
    """The amounts paid, first place first."""
    prize_pool: int
    """The sum of the prizes."""
    minutes: int
    """The expected length."""
