"""The six-handed chart: grids with a row for each situation and a column for each kind of hand.

This has their layout. Their letters are in a file, which `python -m scripts.chart` fits.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ...engine.view import View, actions_by_phase
from ...model.cards import Card
from ...model.events import Phase
from ...model.scores import Score
from ..stats.facts import POSITIONS, position_of

SEATS = 6
FILE = Path(__file__).with_name("six_seats.json")

Columns = dict[str, Callable[[Score], bool]]
"""A hand belongs to the first that takes it, or else to the last."""


@dataclass(frozen=True, eq=False)
class Grid:
    phase: Phase
    caption: str
    rows_by: str
    rows: tuple[str, ...]
    columns: Columns

    @property
    def name(self) -> str:
        return f"{self.phase}: {self.caption}"

    def column_of(self, hand: Score) -> int:
        taking = (index for index, takes in enumerate(self.columns.values()) if takes(hand))
        return next(taking, len(self.columns) - 1)


def _hard(most: int) -> Callable[[Score], bool]:
    return lambda hand: hand.strength <= most and not hand.soft


def _up_to(most: int) -> Callable[[Score], bool]:
    return lambda hand: hand.strength <= most


def _total(total: int) -> Callable[[Score], bool]:
    return lambda hand: hand.total == total


_HOLE_CARDS = {str(total): _total(total) for total in range(2, 11)} | {"A": _total(11)}
_TWO_CARDS = {
    "4–8": _hard(8),
    "9": _hard(9),
    "10–11": _hard(11),
    "12–14": _hard(14),
    "15–17": _hard(17),
    "18": _hard(18),
    "Soft 12–18": _up_to(18),
    **{str(total): _total(total) for total in (19, 20, 21)},
}
_DRAWING = {
    "4–13": _hard(13),
    **{str(total): _hard(total) for total in range(14, 20)},
    "Soft 12–18": _up_to(18),
    "Soft 19": _up_to(19),
    "20–21": _up_to(21),
}
_FINAL = {
    "Bust": _up_to(0),
    "4–16": _up_to(16),
    **{str(total): _up_to(total) for total in range(17, 22)},
}

_IN_ALREADY = "Already in"
_BEST_CARDS = ("2–9", "10", "Ace")
_OWN_CARD, _RIVALS = ("you show 2–9", "you show 10/A"), ("one rival", "several")
_TURN = ("not last", "you are last")


def _rows(qualifiers: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"{card}, {each}" for card in _BEST_CARDS for each in qualifiers)


_SEATS = (*POSITIONS[2:], *POSITIONS[:2])
_BY_CARD, _PRICE = "Their best up card", ("a bet", "a raise")
UNRAISED = Grid(Phase.ROUND_1, "Nobody has raised", "Your seat", _SEATS, _HOLE_CARDS)
RAISED = Grid(Phase.ROUND_1, "Facing a raise", "Your seat", (*_SEATS[1:], _IN_ALREADY), _HOLE_CARDS)
OPEN = Grid(Phase.ROUND_2, "Nobody has bet", _BY_CARD, _rows(_OWN_CARD), _TWO_CARDS)
BET = Grid(
    Phase.ROUND_2, "Facing a bet or raise", _BY_CARD, (*_rows(_PRICE), _IN_ALREADY), _TWO_CARDS
)
NO_PAT = Grid(Phase.DRAW, "No rival has stood pat", _BY_CARD, _rows(_RIVALS), _DRAWING)
PAT = Grid(Phase.DRAW, "A rival has stood pat", _BY_CARD, _rows(_RIVALS), _DRAWING)
LAST_OPEN = Grid(Phase.ROUND_3, "Nobody has bet", _BY_CARD, _rows(_TURN), _FINAL)
LAST_BET = Grid(Phase.ROUND_3, "Facing a bet", _BY_CARD, _rows(_RIVALS), _FINAL)
LAST_RAISED = Grid(Phase.ROUND_3, "Facing a raise", _BY_CARD, _rows(_RIVALS), _FINAL)
GRIDS = (UNRAISED, RAISED, OPEN, BET, NO_PAT, PAT, LAST_OPEN, LAST_BET, LAST_RAISED)


def place_of(view: View) -> tuple[Grid, str]:
    """The grid and the row for the viewer's turn. Their face-down cards play no part."""
    assert view.player is not None
    me, acted = view.player, actions_by_phase(view.history)[view.phase]
    bets = sum(event.verb in ("bet", "raise") for event in acted)
    is_in = any(event.player == me and event.chips for event in acted)
    if view.phase is Phase.ROUND_1:
        seat = position_of(me, len(view.players), view.rules)
        return (RAISED, _IN_ALREADY if is_in else seat) if bets else (UNRAISED, seat)
    rivals = [p for seat, p in enumerate(view.players) if seat != me and not p.folded]
    best = _BEST_CARDS[max(_height(rival.up_card) for rival in rivals)]
    by_rivals = f"{best}, {_RIVALS[len(rivals) > 1]}"
    if view.phase is Phase.DRAW:
        return PAT if any(rival.drew == 0 for rival in rivals) else NO_PAT, by_rivals
    if view.phase is Phase.ROUND_2:
        if bets:
            return BET, _IN_ALREADY if is_in else f"{best}, {_PRICE[bets > 1]}"
        return OPEN, f"{best}, {_OWN_CARD[_height(view.players[me].up_card) > 0]}"
    if bets:
        return LAST_RAISED if bets > 1 else LAST_BET, by_rivals
    return LAST_OPEN, f"{best}, {_TURN[all(p.folded for p in view.players[me + 1 :])]}"


def _height(up_card: Card | None) -> int:
    """Its index in `_BEST_CARDS`."""
    assert up_card is not None
    return {10: 1, 1: 2}.get(up_card.points, 0)


@cache
def letters() -> dict[str, dict[str, str]]:
    """By grid and row, a letter for each column: Fold, Call or check, Raise or bet, Hit, Stand."""
    fitted: dict[str, dict[str, str]] = json.loads(FILE.read_text(encoding="utf-8"))
    return fitted
