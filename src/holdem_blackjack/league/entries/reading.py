"""A league's folder as a list of entries."""

import shutil
import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from ...bots.outside.folders import InFolder
from ...model.errors import GameError
from ...model.text import printable
from .copying import broken, copy_entry, is_clutter
from .finding import bot_in


@dataclass(frozen=True)
class Entry:
    name: str
    place: InFolder
    """Its copy, and the bot in it."""

    @property
    def content(self) -> str:
        return self.place.folder.name


def entry_folders(league: Path) -> list[Path]:
    return [path for path in _handed_in(league) if path.is_dir()]


def stray_files(league: Path) -> list[str]:
    """Bots and archives that lie beside the entries, and so look as if they were meant to play."""
    return [
        path.name
        for path in _handed_in(league)
        if path.suffix.lower() in (".py", ".js", ".mjs", ".cjs", ".zip")
        and not (path.is_dir() or path.with_suffix("").is_dir())
    ]


def _handed_in(league: Path) -> list[Path]:
    paths = sorted(league.iterdir())
    return [path for path in paths if not (path.name.startswith("_") or is_clutter(path))]


def read_entries(league: Path, copies: Path, confined: bool) -> tuple[list[Entry], dict[str, str]]:
    """Those that may play, and why each of the others cannot."""
    shutil.rmtree(copies, ignore_errors=True)
    entries, errors = [], {}
    names = {folder: name_of(folder) for folder in entry_folders(league)}
    counts = Counter(names.values())
    for folder, name in names.items():
        try:
            if counts[name] > 1:
                raise broken("two folders have this name, spelt in different ways; remove one")
            copy = copy_entry(folder, copies)
            entries.append(Entry(name, InFolder(copy, bot_in(copy), confined)))
        except GameError as error:
            errors[name] = error.message
        except OSError as error:  # Its own text has a path, which is not for publishing.
            errors[name] = f"its files cannot be copied: {error.strerror}"
    return entries, errors


def name_of(folder: Path) -> str:
    return printable(" ".join(unicodedata.normalize("NFC", folder.name).split()) or "(blank)")
