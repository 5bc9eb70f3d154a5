"""Commands as people type them, in their own system's shell."""

import re
import shlex
import sys

from .text import printable

_PLAIN = re.compile(r"[\w.\\][\w.\\/:=+-]*|--[\w-]+")
_LIVE_IN_POWERSHELL = re.compile("[$`“”„]")
_SINGLE_QUOTES = re.compile("['‘’‚‛]")


def as_argument(value: object, platform: str = sys.platform) -> str:
    """Quoted if need be, for a command that is printed for someone to paste."""
    word = printable(str(value))
    if platform != "win32":
        return shlex.quote(word)
    if _PLAIN.fullmatch(word):
        return word
    # Only double quotes suit both PowerShell and cmd. Where they cannot, PowerShell is the default.
    if _LIVE_IN_POWERSHELL.search(word):
        return "'" + _SINGLE_QUOTES.sub(r"\g<0>\g<0>", word) + "'"
    # A program takes a backslash before a quote for an escape.
    return '"' + re.sub(r'(\\+)(?="|$)', r"\1\1", word).replace('"', '""') + '"'


def command_line(*words: object) -> str:
    return " ".join(map(as_argument, words))


def split_command(text: str, platform: str = sys.platform) -> list[str]:
    """Raises `ValueError` for an open quote. On Windows, a backslash is only a path's separator."""
    reader = shlex.shlex(text, posix=True)
    reader.whitespace_split, reader.commenters = True, ""
    if platform == "win32":
        reader.escape = ""
    return list(reader)
