"""The ways to name a bot. Nothing here loads one."""

import os
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from ..model.errors import SettingsError
from ..model.labels import MAX_LABEL, split_label, with_label
from ..model.shell import split_command
from ..model.text import is_control, listed, quoted, suggestion
from .catalog import BOT_NAMES, shipped_name
from .outside.folders import InFolder

ENTRY_POINTS = "holdem_blackjack.bots"
PROGRAM = "cmd:"


def is_shipped(name: str) -> bool:
    return shipped_name(name) is not None


def checked_name(name: str) -> str:
    """A shipped bot's usual name; or any other as it is, once it looks as if it could start.

    A label stays in front of it.
    """
    label, rest = split_label(_unambiguous(name))
    if split_label(rest := _unambiguous(rest))[0] is not None:
        raise _bad(f"{quoted(name)} has two labels")
    if label is not None:
        _check_label(label, rest)
    if not (shipped := shipped_name(rest)):
        command_for(rest)
    return with_label(label, shipped or rest)


def checked_names(names: Iterable[str]) -> list[str]:
    """For bots that meet, so a label must stand for only one."""
    checked, by_label = [checked_name(name) for name in names], dict[str, str]()
    for label, rest in map(split_label, checked):
        if by_label.setdefault(label or rest, rest) != rest:
            raise _bad(f"two bots are both called {quoted(label or rest)}")
    return checked


def _unambiguous(name: str) -> str:
    """The path of a file that exists has no label, even if there is an equals sign in it."""
    found = split_label(name)[0] is not None and python_file(name.strip())
    return f"./{name.strip()}" if found and os.path.isfile(found[0]) else name  # noqa: PTH113


def _check_label(label: str, name: str) -> None:
    if not label or not name:
        raise _bad("a label goes before a bot's name, as in mine=my_bot.py:MyBot")
    if len(label) > MAX_LABEL or any(map(is_control, label)):
        raise _bad(f"the label {quoted(label)} must be at most {MAX_LABEL} printable characters")
    if shipped_name(label) not in (None, shipped_name(name)):
        raise _bad(f"the label {quoted(label)} is the name of a built-in bot; choose another")


def command_for(name: str) -> list[str]:
    """What to run for a bot that is not shipped."""
    folder = Path()
    if place := InFolder.parse(name):
        folder, name = place.folder, place.bot
        if not os.path.isdir(folder):  # noqa: PTH112 - it never raises
            raise _bad(f"there is no folder {quoted(str(folder))}")
        if is_shipped(name):
            raise _bad(f"{quoted(name)} is built in, so it takes no folder")
    if name.startswith(PROGRAM):
        return _words(name)
    return [sys.executable, "-P", "-u", "-m", f"{__package__}.outside.host", _target(name, folder)]


def python_file(name: str) -> tuple[Path, str] | None:
    """The two parts of `file.py:Class`, if that is its form."""
    where, _, what = name.rpartition(":")
    is_file = where.endswith(".py") and not name.startswith(PROGRAM) and not InFolder.parse(name)
    return (Path(where).expanduser(), what) if is_file else None


@cache
def installed_bots() -> dict[str, str]:
    """Each entry point's name, and the `module:Class` that it stands for."""
    from importlib.metadata import entry_points  # Late, because it is slow to load.

    return {e.name: f"{e.module}:{e.attr}" for e in entry_points(group=ENTRY_POINTS) if e.attr}


def _words(name: str) -> list[str]:
    text = name.removeprefix(PROGRAM)
    try:
        words = split_command(text)
    except ValueError as error:
        raise _bad(f"{quoted(name)} cannot be read as a command: {str(error).lower()}") from None
    if not words:
        raise _bad('"cmd:" needs a program, as in "cmd:node bot.js"')
    return words


def _target(name: str, folder: Path) -> str:
    where, colon, what = name.rpartition(":")
    if name.endswith(".py"):
        raise _bad(f"name the class too, as in {quoted(f'{name}:MyBot')}")
    if not colon:
        if name not in installed_bots():
            raise _unknown(name)
        return installed_bots()[name]
    if where.endswith(".py"):
        if not os.path.isfile(folder / Path(where).expanduser()):  # noqa: PTH113 - it never raises
            raise _bad(f"there is no file {quoted(where)}")
    elif not _is_dotted(where):
        raise _unknown(name)
    if not _is_dotted(what):
        raise _bad(f"{quoted(name)} must end in the name of a class, as in my_bot.py:MyBot")
    return name


def _is_dotted(text: str) -> bool:
    return all(part.isidentifier() for part in text.split("."))


def _bad(message: str) -> SettingsError:
    return SettingsError("unknown_bot", message)


def _unknown(name: str) -> SettingsError:
    known = [*BOT_NAMES, *installed_bots()]
    return _bad(
        f"there is no bot {quoted(name)}{suggestion(name, [*known, 'regular']) or '.'} "
        f"The bots are {listed(known)}. Name your own as file.py:Class, module:Class or cmd:PROGRAM"
    )
