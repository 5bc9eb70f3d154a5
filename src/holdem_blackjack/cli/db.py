"""`hbj db`: looking after the card room's database. The store is slow to load, so it loads late."""

import json
import time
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

app = options.command_group(
    "Back up, restore, copy or check the database, or restore a club's owner."
)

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
    """Audit every ledger against its hands, and every club."""
    from ..store.admin.audit import audit
    from ..store.admin.backups import open_games, up_to_date

    with closing(open_games(db)) as database, up_to_date(database) as current:
        report = audit(current)
    if as_json:
        print(json.dumps(asdict(report)))
    else:
        for fault in report.faults:
            print(fault)
        checked = _in_words({"rooms": report.rooms, "hands": report.hands, "clubs": report.clubs})
        found = counted(len(report.faults), "fault") if report.faults else "no faults"
        print(f"Checked {checked} in {database.name}: {found}.")
    raise typer.Exit(1 if report.faults else 0)


@app.command()
def clubs(db: Db = None) -> None:
    """List the clubs, with their ids and owners."""
    from ..store.admin.backups import open_games
    from ..store.admin.owners import every_club

    with closing(open_games(db)) as database:
        found = every_club(database)
    for club in found:
        about = f"{club.name}, owned by {club.owner.name}, {counted(len(club.roster), 'member')}"
        print(printable(f"{club.id}  {about}"))
    if not found:
        print(f"There are no clubs in {database.name}.")


@app.command()
def restore_owner(
    club: Annotated[str, argument("CLUB", "Its name, id or link.")],
    db: Db = None,
    to: Annotated[str | None, value("NAME", "Make this member the owner instead.")] = None,
    public_url: Annotated[
        str, value("URL", "The server's address, for the link.", envvar="HBJ_PUBLIC_URL")
    ] = "http://127.0.0.1:8021/",
) -> None:
    """Print a link that gives a club's owner their place on a new device."""
    from ..server.http.addresses import checked_public_url
    from ..store.admin import backups, owners

    root = checked_public_url(public_url)
    with closing(backups.open_games(db)) as database:
        found = owners.find_club(database, club)
        if to is not None:
            found = owners.appoint_owner(database, found, to, time.time())
            print(printable(f"{found.owner.name} now owns {found.name}. The club's log says so."))
            return
        code = owners.link_for_owner(database, found, time.time())
    print(printable(f"Give this link to {found.owner.name} alone. It makes them the owner again:"))
    print(f"{root}c/{found.id}#claim={code}")
    print(f"It works once, within {owners.LINK_HOURS} hours, at any address that the server has.")
    print(printable(f"When it is used, their old devices leave {found.name}, whose log says so."))


def _tell_where_kept(damaged: Path) -> None:
    print(f"The damaged file is kept as {printable(str(damaged))}")
    print("If a server is running on it, stop it and start it again.")


def _path_of(file: str) -> Path:
    if "://" in file:
        raise bad_setting("a backup is a file; between databases, use hbj db copy")
    return Path(file).expanduser()


def _in_words(counts: Mapping[str, int]) -> str:
    nouns = [noun for noun in ("room", "hand", "guest") if f"{noun}s" in counts]
    nouns += ["club"] if counts.get("clubs") else []
    return listed([counted(counts[f"{noun}s"], noun) for noun in nouns])
