"""Write a structure file."""

import textwrap

import tomli_w

from ..levels import Level
from ..payouts import percentages
from ..settings import TournamentSettings
from .reading import FORMAT

_HEADING = "# A Hold'em Blackjack tournament"
_STAKES_NOTE = "# Unless given, small_blind is half of big_blind, and ante half of small_blind."
_ALWAYS = ("players", "stack")
_LINE_LENGTH = 100


def write_structure(settings: TournamentSettings) -> str:
    """The field, the stack and whatever is not a default. An empty name is left out."""
    defaults = TournamentSettings(name="").simple_keys()
    lines = [_HEADING, f"format = {FORMAT}"]
    for key, value in settings.simple_keys().items():
        if key in _ALWAYS or value != defaults[key]:
            lines.append(_pair(key, value))
    if settings.payouts:
        lines.append(_pair("payouts", percentages(settings.payouts)))
    if settings.levels:
        lines += ["", _STAKES_NOTE, "levels = [", *map(_level_lines, settings.levels), "]"]
    return "\n".join(lines) + "\n"


def _pair(key: str, value: object) -> str:
    if isinstance(value, list | tuple):
        return textwrap.fill(f"{key} = {list(value)}", _LINE_LENGTH, subsequent_indent="  ")
    return tomli_w.dumps({key: "none" if value is None else value}).removesuffix("\n")


def _level_lines(level: Level) -> str:
    length = f"hands = {level.hands}" if level.hands else f"minutes = {level.minutes}"
    small = f"small_blind = {level.small_blind}, " * (level.small_blind != level.big_blind // 2)
    ante = f"ante = {level.ante}, " * (level.ante != level.small_blind // 2)
    line = f"  {{ {small}big_blind = {level.big_blind}, {ante}{length} }},"
    return f"{line}\n  {{ break = {level.break_after} }}," if level.break_after else line
