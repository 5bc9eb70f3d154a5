"""Options that several commands share."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

import typer

from ..model.amounts import read_amount
from ..model.errors import SettingsError
from ..model.rules import HOUSE_RULES, STAKES, STANDARD_RULES, Rules
from ..model.text import quoted


def number(text: str) -> object:
    return typer.Option(metavar="N", help=text)


Ante = Annotated[int | None, number("Posted by all; half the small blind unless given.")]
SmallBlind = Annotated[int | None, number("Half the big blind unless given.")]
BigBlind = Annotated[int | None, number("Sets the size of every bet; 20 unless given.")]
Stack = Annotated[int | None, number("Each player's chips; 100 big blinds unless given.")]
Seats = Annotated[int | None, number("At each tournament table, 2 to 9; 6 unless given.")]
Minutes = Annotated[int | None, number("A tournament's length, as 90 or 2h; or the preset's.")]
Structure = Annotated[
    str | None, typer.Option(metavar="FILE", help="A structure file; other options win over it.")
]
Decks = Annotated[int, number("House rule: decks shuffled together, 1 to 8.")]
MaxRaises = Annotated[int, number("House rule: raises in a round.")]
Spread = Annotated[str, typer.Option(metavar="A-B", help="House rule: round 3 bets, in BB.")]
Charlie = Annotated[int, number("House rule: cards in a Charlie, 5 to 7.")]
RaiseAtLeastLast = Annotated[
    bool,
    typer.Option("--raise-at-least-last", help="House rule: a raise must match the largest yet."),
]
ButtonPostsSmallBlind = Annotated[
    bool,
    typer.Option("--button-posts-small-blind", help="House rule for two, as in poker."),
]
STANDARD_SPREAD = "{}-{}".format(*STANDARD_RULES.spread)
RecordFiles = Annotated[
    list[str], typer.Argument(metavar="FILE", help="One or more .hbj files; - is standard input.")
]
Plain = Annotated[
    bool, typer.Option("--plain", help="Scrolling text and typed words, for screen readers.")
]
NoColor = Annotated[bool, typer.Option("--no-color", help="Use no colour.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
BotTime = Annotated[
    float, typer.Option(metavar="SECONDS", help="For each decision by a bot of your own.")
]
BOT_TIME = 5.0
ResultSeed = Annotated[int | None, number("Fixes the result; random unless given.")]


def typed(context: typer.Context) -> dict[str, Any]:
    """The options that are on the command line, and not there by default."""
    return {
        name: value
        for name, value in context.params.items()
        if (source := context.get_parameter_source(name)) and source.name == "COMMANDLINE"
    }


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
    house["spread"] = spread_from(given["spread"])
    return Rules(ante=ante, small_blind=small_blind, big_blind=big_blind, **house)


def spread_from(text: str) -> tuple[int, int]:
    # A comma or a space may also group digits, so it parts the two only if nothing else does.
    for between in (r"[-–:]|to", r",? +", ","):
        if len(ends := re.split(between, text.strip("[] "))) == 2 and all(ends):
            low, high = (read_amount("each end of --spread", end) for end in ends)
            return low, high
    raise SettingsError(
        "bad_setting", f"--spread takes two numbers, such as 2-10, not {quoted(text)}"
    )
