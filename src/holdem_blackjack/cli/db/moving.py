"""`hbj db backup`, `restore` and `copy`."""

from contextlib import closing
from pathlib import Path

from ...model.errors import SettingsError
from ...model.text import counted, listed, printable
from ...store.admin import restoring
from ...store.admin.backups import Counts, back_up, open_games
from ...store.db import urls


def make_backup(db: str | None, file: str) -> None:
    path = _path_of(file)
    with closing(open_games(db)) as source:
        counts = back_up(source, path)
    print(f"Saved {_in_words(counts)} from {source.name} in {printable(str(path))}")


def restore_backup(db: str | None, file: str, replace: bool) -> None:
    target = urls.url_of(db)
    with closing(open_games(_path_of(file))) as backup:
        counts = restoring.restore(backup, target, replace, _tell_where_kept)
    print(f"Restored {_in_words(counts)} from {backup.name} to {urls.name_of(target)}")
    print("Each game that has gone back tells its players, and calls off its hand in progress.")


def copy_database(db: str | None, to: str) -> None:
    target = urls.url_of(to)
    with closing(open_games(db)) as source:
        counts = restoring.copy(source, target)
    print(f"Copied {_in_words(counts)} from {source.name} to {urls.name_of(target)}")
    print("Every table has the right number of rows. Play since the copy began is not in it.")


def _tell_where_kept(damaged: Path) -> None:
    print(f"The damaged file is kept as {printable(str(damaged))}")
    print("If a server is running on it, stop it and start it again.")


def _path_of(file: str) -> Path:
    if "://" in file:
        raise SettingsError("bad_setting", "a backup is a file; between databases, use hbj db copy")
    return Path(file).expanduser()


def _in_words(counts: Counts) -> str:
    return listed([counted(counts[f"{noun}s"], noun) for noun in ("room", "hand", "guest")])
