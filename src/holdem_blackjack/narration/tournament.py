"""A tournament's news, in sentences addressed to a player."""

from ..model.rules import Rules
from ..model.text import counted, ordinal
from .settings import stakes_in_words

_MOVES = {
    "entry": "You are seated at table {}.",
    "balance": "You have been moved to table {}, to keep the tables even.",
    "break": "Your table has closed, and you have been moved to table {}.",
}


def move(table: int, reason: str) -> str:
    return _MOVES[reason].format(table)


def place(number: int, tied: bool) -> str:
    if number == 1 and not tied:
        return "You win the tournament."
    return f"You {'tie for' if tied else 'finish in'} {ordinal(number)} place."


def level(number: int, rules: Rules) -> str:
    return f"Level {number}: {stakes_in_words(rules)}."


def break_of(minutes: int) -> str:
    return f"There is a break of {counted(minutes, 'minute')}."
