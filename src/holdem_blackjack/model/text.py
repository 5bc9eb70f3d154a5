"""Helpers for putting other people's text, safely, into our own."""

import difflib
import unicodedata
from collections.abc import Iterable, Sequence

_QUOTE_LENGTH = 60
_JOINERS = "\u200c\u200d"  # Invisible, but needed by Persian script and by emoji.


def printable(text: str) -> str:
    """Spell out control and direction characters, which a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(ascii(char)[1:-1] if is_control(char) else char for char in text)


def is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") and char not in _JOINERS


def quoted(value: object) -> str:
    """A short, printable form of any value, for an error message."""
    if isinstance(value, bool):
        return str(value).lower()
    try:
        text = str(value)
    except (ValueError, RecursionError):  # Thousands of digits, or of brackets.
        return "a huge value"
    if len(text) > _QUOTE_LENGTH:
        text = text[:_QUOTE_LENGTH] + "..."
    return f'"{printable(text)}"' if isinstance(value, str) else printable(text)


def suggestion(word: str, known: Iterable[str]) -> str:
    """'; did you mean "x"?' for a known word that this one misspells or shortens, or nothing."""
    typed = word[:_QUOTE_LENGTH].lower().replace("-", "_").replace(" ", "_")
    near = {}
    for other in known:
        likeness = difflib.SequenceMatcher(None, typed, other.lower()).ratio()
        # People seldom mistype the first letter, so a word that differs there must be closer.
        is_misspelt = likeness >= (0.75 if typed[:1] == other[:1].lower() else 0.8)
        if is_misspelt or (len(typed) > 1 and f"_{typed}" in f"_{other.lower()}"):
            near[other] = likeness
    return f'; did you mean "{max(near, key=near.__getitem__)}"?' if near else ""


def listed(items: Sequence[str], last: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(number: int, noun: str) -> str:
    """'1 hand', '2 hands'."""
    return f"{amount(number)} {noun}{'' if number == 1 else 's'}"


def as_sentence(phrase: str) -> str:
    """A capital and a full stop. A key such as big_blind keeps its spelling."""
    start = phrase[:1] if "_" in phrase.partition(" ")[0] else phrase[:1].upper()
    return start + phrase[1:] + ("" if phrase.endswith((".", "?")) else ".")


def amount(chips: int) -> str:
    """'2,000', as the page writes it. What a program reads is left plain."""
    return f"{chips:,}"


def figure(value: object) -> str:
    """`quoted`, for a value that stands beside amounts and should have been one."""
    return amount(value) if type(value) is int and abs(value) < 10**18 else quoted(value)


def ordinal(number: int) -> str:
    """'1st', '12th', '23rd'."""
    last = 0 if number % 100 in (11, 12, 13) else number % 10
    return f"{amount(number)}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(last, 'th') }"
