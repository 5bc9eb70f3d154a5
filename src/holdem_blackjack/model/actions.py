"""What a player can do, and the ways people write it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from .amounts import read_amount
from .checks import as_int
from .errors import NotationError, SettingsError
from .text import quoted, suggestion

ActionKind = Literal["fold", "call", "raise", "hit", "stand"]

# The first of each is the notation of records.
_SPELLINGS: dict[ActionKind, tuple[str, ...]] = {
    "fold": ("f", "fold"),
    "call": ("cc", "check", "call"),
    "raise": ("cbr", "bet", "raise"),
    "hit": ("hit",),
    "stand": ("stand",),
}
_WORDS = {word: kind for kind, words in _SPELLINGS.items() for word in words}
_MOST_DIGITS = 30
_DECIMAL = re.compile(r"\d+\.\d+")


@dataclass(frozen=True, slots=True)
class Action:
    """A player's choice. "call" covers checking and "raise" covers betting."""

    kind: ActionKind
    amount: int = 0
    """For a raise, the player's total for the round."""

    def __post_init__(self) -> None:
        if self.kind not in _SPELLINGS:
            raise NotationError("bad_action", f"{quoted(self.kind)} is not a kind of action")
        if type(self.amount) is not int:
            if type(amount := as_int(self.amount)) is not int:
                reason = f"{quoted(self.amount)} is not a whole number of chips"
                raise NotationError("bad_amount", reason)
            object.__setattr__(self, "amount", amount)
        if self.amount and self.kind != "raise":
            raise NotationError("bad_action", f'"{self.kind}" takes no amount')

    @staticmethod
    def parse(text: str) -> Action:
        """Read record notation ("cc", "cbr 80") or words ("call", "raise to 80")."""
        words = text.lower().split() if isinstance(text, str) else []
        verb, *rest = words or [""]
        kind = _WORDS.get(verb) or _WORDS.get(verb.removesuffix("s"))
        if kind is None:
            hint = suggestion(verb, _WORDS) or ": use fold, check, call, raise N, hit or stand"
            raise NotationError("bad_action", f"{quoted(text)} is not an action{hint}")
        if kind != "raise":
            if rest:
                raise NotationError("bad_action", f'nothing may follow "{verb}": write it alone')
            return Action(kind)
        if rest[:1] == ["to"]:
            del rest[0]
        if not rest:
            raise NotationError("bad_action", f'"{verb}" needs an amount, such as "{verb} 80"')
        return raise_to(parse_chips(" ".join(rest)))

    def __str__(self) -> str:
        return f"cbr {self.amount}" if self.kind == "raise" else _SPELLINGS[self.kind][0]


FOLD = Action("fold")
CALL = Action("call")
HIT = Action("hit")
STAND = Action("stand")


def raise_to(amount: int) -> Action:
    """Bet or raise, so that the player's total for this round is `amount`."""
    return Action("raise", amount)


def parse_chips(text: str) -> int:
    if text.isdecimal() and len(text) <= _MOST_DIGITS:  # Nearly every bet that a program makes.
        return int(text)
    # The notation has a decimal point, so "40.000" may be a program's 40 or a person's 40,000.
    value = Decimal(text) if _DECIMAL.fullmatch(text) else text
    try:
        return read_amount("the amount", value)
    except SettingsError as error:
        raise NotationError("bad_amount", error.message) from None
