"""`hbj db`: looking after the card room's database. The store is slow to load, so it loads late."""

import json
from collections.abc import Mapping
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from ..model.errors import bad_setting
from ..model.text import counted, listed, printable
from . import options
from .options import argument, switch, value

app = options.command_group("Back up, restore, copy or check a card room's database.")

_ABOUT_DB = "A file or a postgresql:// URL; the one in your data folder unless given."
Db = Annotated[str | None, value("URL", _ABOUT_DB, envvar="HBJ_DB")]


@app.command()
def backup(file: Annotated[str, argument("FILE", "A new file to write.")], db: Db = None) -> None:
    """Save the whole database in one file."""
    from ..store.admin.backups import back_up, open_games

    path = _path_of(file)
    with closing(open_games(db)) as source:
        counts = back_up(source, path)
    print(f"Saved {_in_words(counts)} from {source.name} in {printable(str(path))}")


@app.command()
def restore(
    file: Annotated[str, argument("FILE", "A backup.")],
    db: Db = None,
    replace: Annotated[bool, switch("--replace", "Lose whatever the database holds now.")] = False,
) -> None:
    """Put the database back as it was at a backup."""
    from ..store.admin import backups, restoring
    from ..store.db import urls

    target = urls.url_of(db)
    with closing(backups.open_games(_path_of(file))) as backup:
        counts = restoring.restore(backup, target, replace, _tell_where_kept)
    print(f"Restored {_in_words(counts)} from {backup.name} to {urls.name_of(target)}")
    print("Each game that has gone back tells its players, and calls off its hand in progress.")


@app.command()
def copy(
    target: Annotated[str, argument("TARGET", "An empty database's URL, or a new file.")],
    db: Db = None,
) -> None:
    """Copy the database into another, as from SQLite to PostgreSQL."""
    from ..store.admin import backups, restoring
    from ..store.db import urls

    url = urls.url_of(target)
    with closing(backups.open_games(db)) as source:
        counts = restoring.copy(source, url)
    print(f"Copied {_in_words(counts)} from {source.name} to {urls.name_of(url)}")
    print("Every table has the right number of rows. Play since the copy began is not in it.")


@app.command()
def check(db: Db = None, as_json: options.Json = False) -> None:
    """Audit every ledger against its hands."""
    from ..store.admin.audit import audit
    from ..store.admin.backups import open_games, up_to_date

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
    raise typer.Exit(1 if report.faults else 0)


def _tell_where_kept(damaged: Path) -> None:
    print(f"The damaged file is kept as {printable(str(damaged))}")
    print("If a server is running on it, stop it and start it again.")


def _path_of(file: str) -> Path:
    if "://" in file:
        raise bad_setting("a backup is a file; between databases, use hbj db copy")
    return Path(file).expanduser()


def _in_words(counts: Mapping[str, int]) -> str:
    return listed([counted(counts[f"{noun}s"], noun) for noun in ("room", "hand", "guest")])
