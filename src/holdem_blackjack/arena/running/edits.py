"""Noticing changes to a bot's files: its own output, and edits during a match."""

from contextlib import suppress
from pathlib import Path

from ...model.errors import GameError
from ...model.text import printable, quoted
from ..entrants import BotFile, Entrant
from ..sources import digest_of, is_code


class EditWatch:
    def __init__(self, entrant: Entrant) -> None:
        self._entrant = entrant
        files = self._files()
        self._written_at = _times_of_writing(files)
        if isinstance(entrant.bot, BotFile) and files == [entrant.bot.path]:
            files = []  # The match has a copy of it.
        # Only code, since a bot may write to its other files.
        self._digests = {file: digest_of([file]) for file in files if is_code(file)}

    def outputs(self) -> set[str]:
        """The names of those that have been written since, other than code."""
        written = _times_of_writing(self._files()).items() - self._written_at.items()
        return {file.name for file, _ in written if not is_code(file)}

    def check(self) -> None:
        """An edit would take effect when the bot is next started."""
        for file, digest in self._digests.items():
            if digest_of([file]) != digest:
                raise GameError(
                    "bot_changed",
                    f"{printable(str(file))} was changed during the match, so a rating of "
                    f"{quoted(self._entrant.name)} would mix two bots",
                )

    def _files(self) -> list[Path]:
        return self._entrant.files() if self._entrant.is_program else []


def _times_of_writing(files: list[Path]) -> dict[Path, int]:
    times = {}
    for file in files:
        with suppress(OSError):
            times[file] = file.stat().st_mtime_ns
    return times
