"""What happens in a hand.

Every event is public: it holds nothing that someone watching the table could not see. So one
stream of events serves every player, spectator and log, and there is no filter to forget.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from .actions import CALL, FOLD, HIT, STAND, Action, raise_to
from .cards import Card

UP_CARD = 1
"""The index, among a player's cards, of the one dealt face up."""

Verb = Literal["fold", "check", "call", "bet", "raise", "hit", "stand"]

_ACTIONS = {"fold": FOLD, "check": CALL, "call": CALL, "hit": HIT, "stand": STAND}


class Phase(StrEnum):
    ROUND_1 = "round 1"
    ROUND_2 = "round 2"
    DRAW = "draw"
    ROUND_3 = "round 3"
    SHOWDOWN = "showdown"
    """A hand rests here only while it waits for cards that were dealt as unknown."""
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Posted:
    player: int
    stake: Literal["ante", "small blind", "big blind"]
    chips: int
    all_in: bool


@dataclass(frozen=True, slots=True)
class PhaseBegan:
    phase: Phase


@dataclass(frozen=True, slots=True)
class Dealt:
    player: int
    index: int
    """0 for the hole card, 1 for the up card, 2 and on for hits."""
    card: Card | None
    """None unless it is face up. Its holder finds it in their view, at `index`."""


@dataclass(frozen=True, slots=True)
class Acted:
    player: int
    verb: Verb
    chips: int = 0
    """What this action put in."""
    to: int = 0
    """After a call, bet or raise, the player's total for the round."""
    all_in: bool = False

    @property
    def action(self) -> Action:
        return _ACTIONS.get(self.verb) or raise_to(self.to)


@dataclass(frozen=True, slots=True)
class Returned:
    """Chips that nobody matched went back."""

    player: int
    chips: int


@dataclass(frozen=True, slots=True)
class Showed:
    player: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Awarded:
    pot: int
    """0 for the main pot, then the side pots in order."""
    eligible: tuple[int, ...]
    winners: tuple[int, ...]
    shares: tuple[int, ...]
    """Each winner's chips."""


Event = Posted | PhaseBegan | Dealt | Acted | Returned | Showed | Awarded


def label(player: int) -> str:
    """A player's name in records and errors: p1 is player 0, at the button's left."""
    return f"p{player + 1}"
