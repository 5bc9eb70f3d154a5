"""Making one guest of two, in one transaction."""

import secrets
from itertools import count, groupby

from sqlalchemy import Connection, Exists, Table, delete, exists, insert, select, update

from ...model.errors import Refused
from ...records import dumps
from ...rooms.texts import MAX_ROOM_NAME
from ..db import schema
from ..db.database import Database
from ..documents.codec import write_document
from ..documents.hands import read_hand
from .belongings import NOUNS, SIGN_INS
from .history import Upload
from .merging_rooms import merge_in_rooms
from .practice import merge_progress


def merge_guests(database: Database, old: str, new: str, now: float) -> list[str]:
    """Give `new` all that `old` has, tokens included. Returns the rooms that were changed."""
    guests = schema.guests
    both = select(guests.c.id).where(guests.c.id.in_([old, new])).order_by(guests.c.id)
    with database.writing_for(new) as connection:
        if len(connection.execute(both.with_for_update()).all()) < 2:
            raise Refused("try_again", "one of these players has just changed; try again")
        _set_aside_second_seats(connection, old, new)
        room_ids = merge_in_rooms(connection, old, new, now)
        merge_progress(connection, old, new)
        _rename_structures(connection, old, new)
        for table in (*NOUNS, *SIGN_INS):
            _move_rows(connection, table, old, new)
        connection.execute(delete(guests).filter_by(id=old))
    return room_ids


def _set_aside_second_seats(connection: Connection, old: str, new: str) -> None:
    """A history has one seat in each hand. Where both played, the old guest's becomes an upload."""
    history, hands = schema.history, schema.hands
    is_its_hand = (hands.c.room == history.c.session) & (hands.c.number == history.c.number)
    query = select(history, hands.c.document).join(hands, is_its_hand)
    query = query.where(history.c.guest == old, _has_twin(history, new))
    rows = connection.execute(query.order_by(history.c.session, history.c.number)).all()
    for room_id, group in groupby(rows, lambda row: row.session):
        session, played = secrets.token_hex(12), list(group)
        for row in played:
            hand = read_hand(row.document)
            own = update(history).filter_by(guest=old, session=room_id, number=row.number)
            connection.execute(own.values(session=session, record=dumps(hand.as_seen_by(old))))
        name = hand.names[row.player]
        upload = Upload(f"Hands played as {name}", name, [name], [], len(played))
        document = write_document(upload)
        connection.execute(insert(schema.uploads).values(guest=old, id=session, document=document))


def _rename_structures(connection: Connection, old: str, new: str) -> None:
    """Where both have saved different ones under one name."""
    table = schema.structures
    documents = select(table.c.name, table.c.document).order_by(table.c.name)
    moving, staying = (
        dict(connection.execute(documents.filter_by(guest=guest)).all()) for guest in (old, new)
    )
    taken = {*moving, *staying}
    for name, document in moving.items():
        if staying.get(name, document) != document:
            numbered = (f"{name[: MAX_ROOM_NAME - len(f' {n}')].rstrip()} {n}" for n in count(2))
            taken.add(free := next(other for other in numbered if other not in taken))
            connection.execute(update(table).filter_by(guest=old, name=name).values(name=free))


def _move_rows(connection: Connection, table: Table, old: str, new: str) -> None:
    """Of two rows for the same thing, such as a room that both entered, the new guest's stays."""
    if table.c.guest.primary_key:
        connection.execute(delete(table).where(table.c.guest == old, _has_twin(table, new)))
    connection.execute(update(table).filter_by(guest=old).values(guest=new))


def _has_twin(table: Table, guest: str) -> Exists:
    """Whether that guest has a row with the rest of the same key."""
    twin = table.alias()
    same = (twin.c[key.name] == key for key in table.primary_key if key.name != "guest")
    return exists().where(twin.c.guest == guest, *same)
