"""A bot as a match holds it, and as it travels to a worker."""

import copy
import hashlib
import pickle
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from ..bots import Bot
from ..bots.catalog import STRONGEST, shipped_name
from ..bots.expert.bot import own_strategy
from ..bots.guarded import GuardedBot
from ..bots.names import checked_name, python_file
from ..bots.outside.folders import InFolder
from ..bots.seating import seat_bot
from ..model.errors import SettingsError
from ..model.labels import split_label, with_label
from ..model.text import printable, quoted
from . import sources


@dataclass(frozen=True)
class BotFile:
    path: Path
    class_name: str
    content: bytes

    def name_here(self, cleanup: ExitStack) -> str:
        """The file itself where this machine has it unchanged, and otherwise a copy."""
        with suppress(OSError):
            if self.path.read_bytes() == self.content:
                return f"{self.path}:{self.class_name}"
        own = Path(cleanup.enter_context(TemporaryDirectory()), self.path.name)
        own.write_bytes(self.content)
        return f"{own}:{self.class_name}"


@dataclass(frozen=True)
class Entrant:
    name: str
    """What results call it."""
    bot: str | BotFile | Bot | bytes
    """Bytes are a pickled object."""
    source: str | None = None
    """The name that runs it, as it was typed, if `name` is a label."""

    @classmethod
    def of(cls, bot: str | Bot) -> Self:
        if not isinstance(bot, str):
            return cls(seat_bot(bot).name, bot)
        label, name = split_label(checked_name(bot))
        shown, source = (label, name) if label else (bot, None)
        if found := python_file(name):
            path, class_name = found
            return cls(shown, BotFile(path.resolve(), class_name, path.read_bytes()), source)
        return cls(shown, name, source)

    @property
    def shipped(self) -> str | None:
        return shipped_name(self.bot) if isinstance(self.bot, str) else None

    @property
    def is_program(self) -> bool:
        """Whether it runs in a process of its own, which forgets everything when it is replaced."""
        return isinstance(self.bot, str | BotFile) and not self.shipped

    @property
    def is_confined(self) -> bool:
        place = InFolder.parse(self.bot) if isinstance(self.bot, str) else None
        return bool(place and place.confined)

    @property
    def is_object(self) -> bool:
        return not isinstance(self.bot, str | BotFile)

    def files(self) -> list[Path]:
        """Those that decide how it plays, as far as we can tell."""
        if self.shipped:
            return [path] if self.shipped == STRONGEST and (path := own_strategy()) else []
        if isinstance(self.bot, BotFile):
            return sources.files_from(self.bot.path)
        if isinstance(self.bot, str):
            return sources.files_of_name(self.bot)
        return sources.files_of_object(self.bot)

    def fingerprint(self, outputs: Collection[str] = ()) -> str | None:
        """`outputs` are the names of files that it writes."""
        files = self.files()
        if len(files) == sources.MOST_FILES:
            raise SettingsError(
                "bad_bot",
                f"the bot {quoted(self.name)} may use over {len(files):,} files, too many to tell "
                "whether it has changed; give it a folder of its own",
            )
        if self.shipped and files:
            return hashlib.sha256(files[0].read_bytes()).hexdigest()
        inputs = [file for file in files if file.name not in outputs]
        if isinstance(own := self.bot, BotFile):  # Its copy plays, even if the file has changed.
            others = sources.digest_of(file for file in inputs if file != own.path)
            return hashlib.sha256(own.content + others.encode()).hexdigest()
        return sources.digest_of(inputs) if inputs else None

    def packed(self) -> Self:
        """Fit to send. Every worker then has its own copy of an object, even in a thread."""
        if not self.is_object:
            return self
        with self._copying("sent to workers"):
            return replace(self, bot=pickle.dumps(self.bot))

    def copied(self) -> Self:
        """For a second seat, so that one object is not shown two players' cards."""
        if not self.is_object:
            return self
        with self._copying("copied for a second seat"):
            return replace(self, bot=copy.deepcopy(self.bot))

    def seat(self, seconds: float, cleanup: ExitStack) -> GuardedBot:
        bot = self.bot
        if isinstance(bot, BotFile):
            bot = bot.name_here(cleanup)
        elif isinstance(bot, bytes):
            bot = pickle.loads(bot)
        assert not isinstance(bot, BotFile | bytes)
        if self.source and isinstance(bot, str):
            bot = with_label(self.name, bot)
        seat = cleanup.enter_context(seat_bot(bot, seconds=seconds))
        seat.name, seat.source = printable(self.name), printable(self.source or self.name)
        return seat

    @contextmanager
    def _copying(self, purpose: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            raise SettingsError(
                "bad_bot",
                f"the bot {quoted(self.name)} cannot be {purpose} ({printable(str(error))}); "
                "name it as file.py:Class",
            ) from None
