"""Games that were played outside a club. Adding one copies its results, and leaves its room be."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection, select

from ...clubs.seasons.from_rooms import PlayedRoom
from ...clubs.seasons.games import game_id_of
from ...clubs.seasons.past_games import AddGame
from ...clubs.state import Club
from ...model.errors import Refused
from ..db import schema
from .games import record_game
from .recording import RoomWithHands
from .store import ClubTransaction, load

_games, _rooms, _guests = schema.club_games, schema.club_rooms, schema.club_guests


def rooms_already_in(connection: Connection, club_id: str, room_ids: Collection[str]) -> set[str]:
    """Those that the club opened, or has added."""
    by_game = {game_id_of(room_id): room_id for room_id in room_ids}
    added = select(_games.c.id).filter_by(club=club_id).where(_games.c.id.in_(by_game))
    opened = select(_rooms.c.room).filter_by(club=club_id).where(_rooms.c.room.in_(room_ids))
    return {*map(by_game.__getitem__, connection.scalars(added)), *connection.scalars(opened)}


def require_new(connection: Connection, club_id: str, room_id: str) -> None:
    if rooms_already_in(connection, club_id, [room_id]):
        raise Refused("already_added", "the club already has this game")


def club_with(connection: Connection, room_id: str, guest: str) -> Club | None:
    """One that has that game, and in which that guest is a member."""
    theirs = select(_guests.c.club).filter_by(guest=guest)
    added = select(_games.c.club).filter_by(id=game_id_of(room_id)).where(_games.c.club.in_(theirs))
    opened = select(_rooms.c.club).filter_by(room=room_id)
    for club_id in [*connection.scalars(opened), *connection.scalars(added)]:
        if (club := load(connection, club_id).club).member_of(guest):
            return club
    return None


def add_past_game(
    transaction: ClubTransaction, guest: str, read: RoomWithHands, choices: Mapping[str, str | None]
) -> str:
    """Returns the game's id."""
    require_new(transaction.connection, transaction.club.id, read.stored.id)
    played = PlayedRoom(read.stored.id, read.stored.room, read.totals, {})
    game = transaction.apply(guest, AddGame(played, read.began_at, choices))
    record_game(transaction, game)
    return game.id
