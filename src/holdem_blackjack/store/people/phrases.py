"""A personal key as words: making one, and reading one as a person typed or pasted it.

The words are the shorter ones of the Electronic Frontier Foundation's long list (CC BY 3.0 US).
None is the start of another, so a key reads the same with or without anything between its words.
"""

import re
import secrets
import unicodedata
from functools import cache
from itertools import accumulate
from urllib.parse import unquote

from xkcdpass.xkcd_password import generate_wordlist

from ...model.errors import GameError
from ...model.text import counted, quoted, suggestion

WORDS_IN_A_KEY = 6
MAX_TYPED = 1000
IN_A_LINK = "#sign-in="
"""What comes before the words, in a link that holds a key."""

_SHORTEST, _LONGEST = 3, 7


@cache
def word_list() -> frozenset[str]:
    return frozenset(generate_wordlist("eff-long", _SHORTEST, _LONGEST, "[a-z]"))


def new_phrase() -> str:
    words = list(word_list())
    return " ".join(secrets.choice(words) for _ in range(WORDS_IN_A_KEY))


def read_phrase(text: str) -> str:
    """The key in that text, as `new_phrase` wrote it. Only letters count.

    It may stand among other words, as in a note, or in a link to any address.
    """
    if len(text) > MAX_TYPED:
        raise _bad_key(f"a key is {WORDS_IN_A_KEY} words, and this is far longer")
    plain = unicodedata.normalize("NFKD", unquote(text)).casefold()
    _, is_link, after = plain.rpartition(IN_A_LINK)
    if "://" in plain and not is_link:
        plain = re.sub(r"\S+://\S+", " ", plain)
    pieces = re.findall(r"[a-z]+", after if is_link else plain)
    letters, ends = "".join(pieces), list(accumulate(map(len, pieces)))
    found = []
    for start in [0, *ends]:
        words = _words_from(letters, start)
        if len(words) == WORDS_IN_A_KEY and start + len("".join(words)) in ends:
            found.append(" ".join(words))
    if len(found) == 1 or (found and is_link):
        return found[0]
    raise _bad_key(_what_is_wrong(pieces, is_too_long=bool(found)))


def _words_from(letters: str, start: int) -> list[str]:
    """Those that follow one another from there, up to a key's length."""
    words: list[str] = []
    while len(words) < WORDS_IN_A_KEY:
        starts = (letters[start : start + size] for size in range(_SHORTEST, _LONGEST + 1))
        if (word := next((word for word in starts if word in word_list()), None)) is None:
            break
        words.append(word)
        start += len(word)
    return words


def _what_is_wrong(pieces: list[str], is_too_long: bool) -> str:
    if is_too_long:
        return f"a key is {WORDS_IN_A_KEY} words, and this has more; give only the key"
    count = 0
    for piece in pieces:
        words = _words_from(piece, 0)
        if "".join(words) != piece:
            alike = sorted(word for word in word_list() if len(set(word) ^ set(piece)) < 3)
            return f"{quoted(piece)} is not a word of any key{suggestion(piece, alike)}"
        count += len(words)
    return f"a key is {WORDS_IN_A_KEY} words, and this has {counted(count, 'word')}"


def _bad_key(reason: str) -> GameError:
    return GameError("bad_key", reason)
