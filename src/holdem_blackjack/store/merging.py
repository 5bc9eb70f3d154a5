"""Making one guest of two, in one transaction."""

from itertools import count

from sqlalchemy import Connection, Table, delete, exists, select, update

from ..model.errors import Refused
from ..rooms.texts import MAX_ROOM_NAME
from . import schema
from .belongings import NOUNS, SIGN_INS
from .database import Database
from .merging_rooms import merge_in_rooms
from .practice import merge_progress


def merge_guests(database: Database, old: str, new: str) -> list[str]:
    """Give `new` all that `old` has, tokens included. Returns the rooms that were changed."""
    guests = schema.guests
    both = select(guests.c.id).where(guests.c.id.in_([old, new])).order_by(guests.c.id)
    with database.writing_for(new) as connection:
        if len(connection.execute(both.with_for_update()).all()) < 2:
            raise Refused("try_again", "one of these players has just changed; try again")
        room_ids = merge_in_rooms(connection, old, new)
        merge_progress(connection, old, new)
        _rename_structures(connection, old, new)
        for table in (*NOUNS, *SIGN_INS):
            _move_rows(connection, table, old, new)
        connection.execute(delete(guests).filter_by(id=old))
    return room_ids


def _rename_structures(connection: Connection, old: str, new: str) -> None:
    """Where both have saved different ones under one name."""
    table = schema.structures
    documents = select(table.c.name, table.c.document).order_by(table.c.name)
    moving, staying = (
        dict(connection.execute(documents.filter_by(guest=guest)).all())
        for guest in (old, new)
    )
    taken = {*moving, *staying}
    for name, document in moving.items():
        if staying.get(name, document) != document:
            numbered = (f"{name[: MAX_ROOM_NAME - len(f' {n}')].rstrip()} {n}" for n in count(2))
            taken.add(free := next(other for other in numbered if other not in taken))
            connection.execute(update(table).filter_by(guest=old, name=name).values(name=free))


def _move_rows(connection: Connection, table: Table, old: str, new: str) -> None:
    """Of two rows for the same thing, such as a hand that both were in, the new guest's stays."""
    if table.c.guest.primary_key:
        twin = table.alias()
        same = (twin.c[key.name] == key for key in table.primary_key if key.name != "guest")
        has_twin = exists().where(twin.c.guest == new, *same)
        connection.execute(delete(table).where(table.c.guest == old, has_twin))
    connection.execute(update(table).filter_by(guest=old).values(guest=new))
