"""A label in front of a bot's name, as in `mine=my_bot.py:MyBot`."""

import re

MAX_LABEL = 24
BUILT_IN = frozenset(
    ("beginner", "odds", "regular", "expert", "tight", "loose", "bluffer", "caller", "random")
)

# An equals sign after a colon or a slash belongs to a command or a path.
_LABELLED = re.compile(r"([^=:/\\]*)=(.*)", re.DOTALL)


def split_label(name: str) -> tuple[str | None, str]:
    """The label, if there is one, and the rest."""
    found = _LABELLED.fullmatch(name)
    return (found[1].strip(), found[2].strip()) if found else (None, name.strip())


def with_label(label: str | None, name: str) -> str:
    return f"{label}={name}" if label else name


def shown_name(name: str) -> str:
    """What to call the bot in front of people."""
    label, rest = split_label(name)
    return label or rest


def label_of(kind: str) -> str | None:
    """For a bot in a game. A server's own bot is known there by its label alone."""
    label, rest = split_label(kind)
    return label or (None if rest in BUILT_IN or ":" in rest else rest)
