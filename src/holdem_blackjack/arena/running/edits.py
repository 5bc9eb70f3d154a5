"""Noticing an edit during a match, which would take effect when the bot is next started."""

from ...model.errors import GameError
from ...model.text import printable, quoted
from ..entrants import BotFile, Entrant
from ..sources import digest_of, is_code


class EditWatch:
    def __init__(self, entrant: Entrant) -> None:
        files = entrant.files() if entrant.is_program else []
        if isinstance(entrant.bot, BotFile) and files == [entrant.bot.path]:
            files = []  # The match has a copy of it.
        # Only code, since a bot may write to its other files.
        self._name = entrant.name
        self._digests = {file: digest_of([file]) for file in files if is_code(file)}

    def check(self) -> None:
        for file, digest in self._digests.items():
            if digest_of([file]) != digest:
                raise GameError(
                    "bot_changed",
                    f"{printable(str(file))} was changed during the match, so a rating of "
                    f"{quoted(self._name)} would mix two bots",
                )
