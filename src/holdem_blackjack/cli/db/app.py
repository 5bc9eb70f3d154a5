"""The `hbj db` commands and their options. Each imports its work late."""

from typing import Annotated

import typer

from .. import options

app = options.command_group("Back up, restore, copy or check a card room's database.")

Db = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="HBJ_DB",
        help="A file or a postgresql:// URL; the one in your data folder unless given.",
    ),
]


@app.command()
def backup(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A new file to write.")],
    db: Db = None,
) -> None:
    """Save the whole database in one file."""
    from .commands import make_backup

    make_backup(db, file)


@app.command()
def restore(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A backup.")],
    db: Db = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Lose whatever the database holds now.")
    ] = False,
) -> None:
    """Put the database back as it was at a backup."""
    from .commands import restore_backup

    restore_backup(db, file, replace)


@app.command()
def copy(
    target: Annotated[
        str, typer.Argument(metavar="TARGET", help="An empty database's URL, or a new file.")
    ],
    db: Db = None,
) -> None:
    """Copy the database into another, as from SQLite to PostgreSQL."""
    from .commands import copy_database

    copy_database(db, target)


@app.command()
def check(db: Db = None, as_json: options.Json = False) -> None:
    """Audit every ledger against its hands."""
    from .commands import check_database

    raise typer.Exit(check_database(db, as_json))
