"""Deleting a game that one person played alone, at their request."""

from sqlalchemy import delete, select

from ..db import schema
from ..db.database import Database

_rooms, _memberships = schema.rooms, schema.memberships
_OF_A_ROOM = [table for table in schema.metadata.tables.values() if "room" in table.c]


def rooms_entered_by(database: Database, guest: str) -> list[str]:
    with database.reading() as connection:
        return list(connection.scalars(select(_memberships.c.room).filter_by(guest=guest)))


def delete_if_alone(database: Database, guest: str, room_id: str) -> bool:
    """Delete the whole room, unless it is a club's or anyone but that guest has entered it.

    Returns whether it did. A server that has the room open loses its next commit, reloads, and
    finds it gone.
    """
    entered = select(_memberships.c.guest).filter_by(room=room_id).limit(2)
    with database.writing_for(guest) as connection:
        # With the room locked, nobody can enter between this check and the deletion.
        connection.execute(select(_rooms.c.id).filter_by(id=room_id).with_for_update())
        is_a_clubs = connection.scalar(select(schema.club_rooms.c.club).filter_by(room=room_id))
        if is_a_clubs or list(connection.scalars(entered)) != [guest]:
            return False
        for table in _OF_A_ROOM:
            connection.execute(delete(table).filter_by(room=room_id))
        connection.execute(delete(schema.history).filter_by(guest=guest, session=room_id))
        connection.execute(delete(_rooms).filter_by(id=room_id))
    return True
