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
    """The room's hand is history. It is said again if the winner then shows."""

    number: int


@dataclass(frozen=True, slots=True)
class ChipsMoved:
    member: str
    kind: LedgerKind
    chips: int
    """Onto the table if positive, off it if negative."""


@dataclass(frozen=True, slots=True)
class Entered:
    guest: str


RoomEvent = Event | HandBegan | HandFinished | ChipsMoved | Entered | ChatLine
