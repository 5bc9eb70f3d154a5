"""The name of a bot that runs in a folder of its own: `sandbox:FOLDER NAME` or `in:FOLDER NAME`."""

import io
import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from ...model.errors import SettingsError
from ...model.text import quoted

_CONFINED, _TRUSTED = "sandbox", "in"


@dataclass(frozen=True)
class InFolder:
    """Its `str` is a bot's name like any other, so a forfeit is repeated in the sandbox too."""

    folder: Path
    bot: str
    """`file.py:Class`, `module:Class` or `cmd:PROGRAM`, as one would name it in that folder."""
    confined: bool = True

    def __str__(self) -> str:
        kind = _CONFINED if self.confined else _TRUSTED
        return f"{kind}:{shlex.quote(str(self.folder))} {self.bot}"

    @classmethod
    def parse(cls, name: str) -> Self | None:
        """None for any other form of name."""
        kind, _, text = name.partition(":")
        if kind not in (_CONFINED, _TRUSTED) or text.isidentifier():  # That is module:Class.
            return None
        rest = io.StringIO(text)
        words = shlex.shlex(rest, posix=True)
        words.whitespace_split, words.commenters, words.escape = True, "", ""
        try:
            folder = words.get_token()
        except ValueError:
            folder = None
        if not folder or not (bot := rest.read().strip()):
            raise SettingsError(
                "unknown_bot",
                f'{quoted(name)} needs a folder and a bot, as in "{kind}:ada bot.py:MyBot"',
            )
        return cls(Path(folder), bot, kind == _CONFINED)
