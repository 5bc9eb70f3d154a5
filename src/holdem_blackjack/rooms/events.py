"""What happens in a room, besides the hand's own events."""

from dataclasses import dataclass
from typing import Literal

from ..model.events import Event
from .state import ChatLine

LedgerKind = Literal["buy_in", "correction", "cash_out"]


@dataclass(frozen=True, slots=True)
class HandBegan:
    number: int


@dataclass(frozen=True, slots=True)
class HandFinished:
    number: int


@dataclass(frozen=True, slots=True)
class HandAmended:
    """The winner of a finished hand has shown it."""

    number: int


@dataclass(frozen=True, slots=True)
class HandCalledOff:
    number: int


@dataclass(frozen=True, slots=True)
class ChipsMoved:
    member: str
    kind: LedgerKind
    chips: int
    """Into play if positive, out of it if negative."""


@dataclass(frozen=True, slots=True)
class Entered:
    guest: str
    member: str


@dataclass(frozen=True, slots=True)
class Moved:
    member: str
    table: int
    seat: int
    reason: Literal["entry", "balance", "break"]


@dataclass(frozen=True, slots=True)
class Placed:
    member: str
    place: int
    tied: bool


@dataclass(frozen=True, slots=True)
class LevelBegan:
    number: int
    big_blind: int


@dataclass(frozen=True, slots=True)
class BreakBegan:
    minutes: int


TableEvent = Event | HandBegan | HandFinished | HandAmended | HandCalledOff
RoomEvent = ChipsMoved | Entered | ChatLine | Moved | Placed | LevelBegan | BreakBegan
