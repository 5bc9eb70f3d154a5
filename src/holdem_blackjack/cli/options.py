"""Options that several commands share."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

import typer

from ..model.errors import SettingsError
from ..model.rules import HOUSE_RULES, MAX_RAISES, STAKES, STANDARD_RULES, Rules
from ..model.text import quoted

_STAKES, _HOUSE = "Stakes", "House rules"


def _stake(text: str, default: str) -> object:
    return typer.Option(help=text, show_default=default, rich_help_panel=_STAKES, metavar="N")


def _house(text: str, metavar: str = "N") -> object:
    return typer.Option(help=text, rich_help_panel=_HOUSE, metavar=metavar)


def flag(name: str, text: str, panel: str | None = None) -> object:
    # A blank metavar, because Typer's own, <bool>, reads as if the flag took a value.
    return typer.Option(name, help=text, rich_help_panel=panel, metavar=" ")


Ante = Annotated[int | None, _stake("Posted by everyone.", "half the small blind")]
SmallBlind = Annotated[int | None, _stake("Posted left of the button.", "half the big blind")]
BigBlind = Annotated[int | None, _stake("Sets the size of every bet.", "20")]
Stack = Annotated[int | None, _stake("Each player's chips.", "100 big blinds")]
Decks = Annotated[int, _house("Decks shuffled together, 1 to 8.")]
MaxRaises = Annotated[int, _house(f"Raises in a round, 0 to {MAX_RAISES}.")]
Spread = Annotated[str, _house("Bets in round 3, in big blinds.", metavar="A-B")]
Charlie = Annotated[int, _house("Cards in a Charlie, 5 to 7.")]
RaiseAtLeastLast = Annotated[
    bool, flag("--raise-at-least-last", "A raise must match the largest so far.", _HOUSE)
]
ButtonPostsSmallBlind = Annotated[
    bool, flag("--button-posts-small-blind", "With two players, as in poker.", _HOUSE)
]
STANDARD_SPREAD = "{}-{}".format(*STANDARD_RULES.spread)

RecordFile = Annotated[
    str, typer.Argument(metavar="FILE", help="A .hbj file, or - for standard input.")
]
Json = Annotated[bool, flag("--json", "Print JSON.")]


def rules_from(given: Mapping[str, Any]) -> Rules:
    """The rules that a command's options name. A stake left out follows from the others."""
    ante, small_blind, big_blind = (given[stake] for stake in STAKES)
    if big_blind is None:
        big_blind = 2 * small_blind if small_blind and small_blind > 0 else STANDARD_RULES.big_blind
    if small_blind is None:
        small_blind = big_blind // 2
    if ante is None:
        ante = small_blind // 2
    house = {name: given[name] for name in HOUSE_RULES}
    house["spread"] = _spread(given["spread"])
    return Rules(ante=ante, small_blind=small_blind, big_blind=big_blind, **house)


def _spread(text: str) -> tuple[int, int]:
    if ends := re.fullmatch(r"\[?\s*(\d{1,9})\s*(?:[-–,: ]|to)\s*(\d{1,9})\s*\]?", text):
        return int(ends[1]), int(ends[2])
    raise SettingsError(
        "bad_setting", f"--spread takes two numbers, such as 2-10, not {quoted(text)}"
    )
