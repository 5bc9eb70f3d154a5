"""Personal keys, which sign a guest in on any device. Only their hashes are kept."""

from sqlalchemy import ColumnElement, delete, exists, func, insert, select

from ...model.errors import Refused
from ..clubs.listings import memberships_of
from ..db import schema
from ..db.database import Database, count_rows
from .guests import Guest, hash_of
from .phrases import new_phrase, read_phrase

_keys, _guests = schema.personal_keys, schema.guests


def create_key(database: Database, guest: str, now: float, replace: bool = False) -> str:
    """Returns its phrase, which cannot be had again."""
    phrase = new_phrase()
    with database.writing_for(guest) as connection:
        # Locked, so that a merge or expiry cannot leave the key without its guest.
        if not connection.scalar(select(_guests.c.id).filter_by(id=guest).with_for_update()):
            raise Refused("try_again", "this player has just changed; try again")
        if not replace and count_rows(connection, _keys, guest=guest):
            raise Refused("has_key", "you have a key already, and a new one would replace it")
        connection.execute(delete(_keys).filter_by(guest=guest))
        connection.execute(insert(_keys).values(hash=hash_of(phrase), guest=guest, created_at=now))
    return phrase


def delete_key(database: Database, guest: str) -> None:
    with database.writing_for(guest) as connection:
        connection.execute(delete(_keys).filter_by(guest=guest))


def key_made_at(database: Database, guest: str) -> float | None:
    """None if the guest has no key."""
    latest = select(func.max(_keys.c.created_at)).filter_by(guest=guest)
    with database.reading() as connection:
        made_at: float | None = connection.scalar(latest)
    return made_at


def needs_key(database: Database, guest: str) -> bool:
    """Whether they have none, though they have played a hand here or have a result in a club."""
    history, entered, results = schema.history.c, schema.memberships.c, schema.club_results.c
    is_a_room = history.session.in_(select(entered.room).where(entered.guest == guest))
    with database.reading() as connection:

        def there_is(*row: ColumnElement[bool]) -> bool:
            return bool(connection.scalar(select(exists().where(*row))))

        if there_is(_keys.c.guest == guest):
            return False
        return there_is(history.guest == guest, is_a_room) or any(
            there_is(results.club == club.id, results.member == member.id)
            for club, member in memberships_of(connection, guest)
        )


def holder_of(database: Database, typed: str) -> Guest:
    """The guest whose key is in that text."""
    query = select(_guests).join(_keys, _keys.c.guest == _guests.c.id)
    query = query.where(_keys.c.hash == hash_of(read_phrase(typed)))
    with database.reading() as connection:
        row = connection.execute(query).first()
    if row is None:
        reason = (
            "nobody here has that key. Check the words and their order. "
            "It may have been replaced, or be for another server"
        )
        raise Refused("no_such_key", reason)
    return Guest(row.id, row.name)
