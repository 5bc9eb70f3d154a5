"""The tournament structures that people have saved. Each is kept as a structure file's text."""

from sqlalchemy import delete, insert, select

from ...model.errors import Refused, SettingsError
from ...protocol.http import NamedStructure
from ...rooms.tournament.settings import TournamentSettings
from ...rooms.tournament.structure_files import read_structure, write_structure
from ..db import schema
from ..db.database import Database, count_rows
from ..db.errors import StoreError

MAX_SAVED = 50


def structures_of(database: Database, guest: str) -> list[NamedStructure]:
    """In alphabetical order."""
    with database.reading() as connection:
        rows = connection.execute(select(schema.structures).filter_by(guest=guest)).all()
    rows = sorted(rows, key=lambda row: (row.name.casefold(), row.name))
    try:
        return [
            NamedStructure(row.name, read_structure(row.document.encode(), "a saved structure"))
            for row in rows
        ]
    except SettingsError as error:
        raise StoreError(error.code, error.message) from None


def save_structure(database: Database, guest: str, name: str, settings: TournamentSettings) -> None:
    """It replaces any that has that name."""
    table = schema.structures
    row = {"guest": guest, "name": name, "document": write_structure(settings)}
    with database.writing_for(guest) as connection:
        connection.execute(delete(table).filter_by(guest=guest, name=name))
        if count_rows(connection, table, guest=guest) >= MAX_SAVED:
            reason = f"you may save at most {MAX_SAVED} structures; delete one first"
            raise Refused("too_many_structures", reason)
        connection.execute(insert(table), row)


def delete_structure(database: Database, guest: str, name: str) -> None:
    with database.writing_for(guest) as connection:
        connection.execute(delete(schema.structures).filter_by(guest=guest, name=name))
