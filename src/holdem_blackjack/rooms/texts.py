"""Names and chat lines, as people type them."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from hmac import compare_digest

from disarm import skeleton_key

from ..model.errors import SettingsError
from ..model.text import is_control
from ..narration.nicknames import names_for

MAX_NAME = 24
MAX_ROOM_NAME = 40
MAX_CHAT = 300

_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"
_MOST_JOINED = 4  # Characters that normalising may make into one.


def clean_text(what: str, text: object, longest: int) -> str:
    """One line, with no control or direction characters, that has something to see in it."""
    if not isinstance(text, str):
        raise SettingsError("bad_text", f"{what} must be text")
    line = "".join(char for char in " ".join(text.split()) if not is_control(char)).strip()
    if len(line) <= _MOST_JOINED * longest:  # Ordering a long run of accents takes very long.
        line = unicodedata.normalize("NFC", line).strip()
    if len(line) > longest:
        raise SettingsError("too_long", f"{what} may be at most {longest} characters")
    if not any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANK_LETTERS for c in line):
        raise SettingsError("bad_text", f"{what} cannot be empty")
    return line


def same_name(one: str, other: str) -> bool:
    """Whether a reader could take one name for the other."""
    return not name_keys(one).isdisjoint(name_keys(other))


def unique_name(wanted: str, taken: list[str]) -> str:
    """`wanted`, with a number after it if it would be mistaken for another."""
    in_use = _all_skeletons([*taken, "You"])
    name, number = wanted, 1
    while not in_use.isdisjoint(name_keys(name)):
        number += 1
        name = f"{wanted[: MAX_NAME - 1 - len(str(number))]} {number}"
    return name


def bot_names(kind: str, taken: Iterable[str]) -> Iterator[str]:
    """Those that are free."""
    in_use = _all_skeletons([*taken, "You"])
    return (name for name in names_for(kind) if in_use.isdisjoint(name_keys(name)))


def _all_skeletons(names: Iterable[str]) -> set[str]:
    return {skeleton for name in names for skeleton in name_keys(name)}


@lru_cache(maxsize=8192)
def name_keys(name: str) -> frozenset[str]:
    """What look-alike names have in common, by Unicode's table of confusable characters.

    There are two, because "Ian" looks like "lan" and is also "ian" in another case.
    """
    keys = (skeleton_key(text, digit_policy="tr39") for text in (name, name.casefold()))
    return frozenset(key.replace("rn", "m") for key in keys)


def is_secret(typed: str, secret: str | None) -> bool:
    """The time that it takes says nothing of how near the guess was."""
    return bool(secret and compare_digest(typed.encode(errors="replace"), secret.encode()))
