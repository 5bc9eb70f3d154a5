"""Which rooms are a club's. `recording` turns each into results when its game is over."""

from dataclasses import dataclass

from sqlalchemy import Connection, insert, select

from ...clubs.seasons.games import game_id_of
from ..db import schema
from .store import ClubTransaction

_rooms = schema.club_rooms


@dataclass(frozen=True)
class ClubRoom:
    room: str
    club: str
    game: str
    """The tables of one cash night share it."""
    opened_at: float
    recorded_seq: int
    """The room's `seq` when its results were last worked out, or 0."""
    is_over: bool
    """It has ended, and any results that it has are recorded."""


def add_room(transaction: ClubTransaction, room_id: str, game: str | None = None) -> ClubRoom:
    """As a new game, or as another table of `game`. Adding it again changes nothing."""
    if known := find_room(transaction.connection, room_id):
        return known
    game = game or game_id_of(room_id)
    added = ClubRoom(room_id, transaction.club.id, game, transaction.now, 0, is_over=False)
    transaction.connection.execute(insert(_rooms), vars(added))
    return added


def find_room(connection: Connection, room_id: str) -> ClubRoom | None:
    """None if it is no club's."""
    return next(iter(_select(connection, room=room_id)), None)


def rooms_of_game(connection: Connection, club_id: str, game: str) -> list[ClubRoom]:
    return _select(connection, club=club_id, game=game)


def unfinished_rooms(connection: Connection, club_id: str) -> list[ClubRoom]:
    return _select(connection, club=club_id, is_over=False)


def _select(connection: Connection, **where: object) -> list[ClubRoom]:
    """Oldest first."""
    query = select(_rooms).filter_by(**where).order_by(_rooms.c.opened_at, _rooms.c.room)
    return [ClubRoom(**row) for row in connection.execute(query).mappings()]
