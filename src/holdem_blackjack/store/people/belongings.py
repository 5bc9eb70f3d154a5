"""What a guest has that they would miss. Expiry spares it, and a device link asks about it."""

from sqlalchemy import ColumnElement, exists, func, or_, select

from ...model.text import counted
from ..db import schema
from ..db.database import Database

SIGN_INS = (schema.tokens, schema.links)
"""These only say who a guest is. Every other table with a `guest` must be in `NOUNS`."""

NOUNS = {
    schema.memberships: "game",
    schema.history: "hand",
    schema.uploads: "upload",
    schema.shares: "shared link",
    schema.drills: "drill",
    schema.structures: "saved structure",
    schema.progress: "progress with the coach",
}


def has_any(guest: ColumnElement[str]) -> ColumnElement[bool]:
    return or_(*(exists().where(owned) for owned in _owned_by(guest)))


def belongings_of(database: Database, guest: str) -> list[str]:
    """In words, such as "2 games" and "1 upload"."""
    counts = (select(func.count()).where(owned).scalar_subquery() for owned in _owned_by(guest))
    with database.reading() as connection:
        row = connection.execute(select(*counts)).one()
    return [
        noun if table is schema.progress else counted(count, noun)
        for (table, noun), count in zip(NOUNS.items(), row, strict=True)
        if count
    ]


def _owned_by(guest: ColumnElement[str] | str) -> list[ColumnElement[bool]]:
    owned = {table: table.c.guest == guest for table in NOUNS}
    owned[schema.drills] &= schema.drills.c.source != "new"  # It was only asked, never answered.
    return list(owned.values())
