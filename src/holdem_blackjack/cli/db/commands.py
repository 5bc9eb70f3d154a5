"""`hbj db backup`, `restore`, `copy` and `check`."""

import json
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

from ...model.errors import SettingsError
from ...model.text import counted, listed, printable
from ...store.admin import restoring
from ...store.admin.audit import audit
from ...store.admin.backups import Counts, back_up, open_games, up_to_date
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


def check_database(db: str | None, as_json: bool) -> int:
    """Returns the exit status."""
    with closing(open_games(db)) as database, up_to_date(database) as current:
        report = audit(current)
    if as_json:
        print(json.dumps(asdict(report)))
    else:
        for fault in report.faults:
            print(fault)
        checked = f"{counted(report.rooms, 'room')} and {counted(report.hands, 'hand')}"
        found = counted(len(report.faults), "fault") if report.faults else "no faults"
        print(f"Checked {checked} in {database.name}: {found}.")
    return 1 if report.faults else 0
