"""A bot as a match holds it, and as it travels to a worker."""

import hashlib
import os
import pickle
import re
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from ..bots import Bot
from ..bots.catalog import STRONGEST, shipped_name
from ..bots.expert.bot import own_strategy
from ..bots.guarded import GuardedBot
from ..bots.names import checked_name, python_file
from ..bots.seating import seat_bot
from ..model.errors import SettingsError
from ..model.text import printable, quoted


@dataclass(frozen=True)
class BotFile:
    path: Path
    class_name: str
    content: bytes

    def sources(self) -> list[bytes]:
        """Its own, and those of the files beside it that it names, and so may import."""
        sources, others = [self.content], sorted(set(self.path.parent.glob("*.py")) - {self.path})
        for source in sources:
            words = set(re.findall(rb"\w+", source))
            named = [file for file in others if os.fsencode(file.stem) in words and file.is_file()]
            sources += [file.read_bytes() for file in named]
            others = [file for file in others if file not in named]
        return sources

    def name_here(self, cleanup: ExitStack) -> str:
        """The file itself where this machine has it unchanged, and otherwise a copy."""
        with suppress(OSError):
            if self.path.read_bytes() == self.content:
                return f"{self.path}:{self.class_name}"
        copy = Path(cleanup.enter_context(TemporaryDirectory()), self.path.name)
        copy.write_bytes(self.content)
        return f"{copy}:{self.class_name}"


@dataclass(frozen=True)
class Entrant:
    name: str
    bot: str | BotFile | Bot | bytes
    """Bytes are a pickled object."""

    @classmethod
    def of(cls, bot: str | Bot) -> Self:
        if not isinstance(bot, str):
            return cls(seat_bot(bot).name, bot)
        if found := python_file(checked_name(bot)):
            path, class_name = found
            return cls(bot, BotFile(path.resolve(), class_name, path.read_bytes()))
        return cls(bot, checked_name(bot))

    @property
    def shipped(self) -> str | None:
        return shipped_name(self.bot) if isinstance(self.bot, str) else None

    def fingerprint(self) -> str | None:
        """Of the files that decide how it plays, where we know of any."""
        if isinstance(self.bot, BotFile):
            return hashlib.sha256(b"".join(self.bot.sources())).hexdigest()
        if self.shipped == STRONGEST and (path := own_strategy()):
            return hashlib.sha256(path.read_bytes()).hexdigest()
        return None

    def packed(self) -> Self:
        """Fit to send. Every worker then has its own copy of an object, even in a thread."""
        if isinstance(self.bot, str | BotFile):
            return self
        try:
            return replace(self, bot=pickle.dumps(self.bot))
        except Exception as error:
            raise SettingsError(
                "bad_bot",
                f"the bot {quoted(self.name)} cannot be sent to workers ({printable(str(error))}); "
                "name it as file.py:Class",
            ) from None

    def seat(self, seconds: float, cleanup: ExitStack) -> GuardedBot:
        bot = self.bot
        if isinstance(bot, BotFile):
            bot = bot.name_here(cleanup)
        elif isinstance(bot, bytes):
            bot = pickle.loads(bot)
        assert not isinstance(bot, BotFile | bytes)
        seat = cleanup.enter_context(seat_bot(bot, seconds=seconds))
        seat.name = printable(self.name)
        return seat
