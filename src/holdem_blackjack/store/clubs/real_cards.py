"""A club's games with real cards, while they are played. They change only with the club locked."""

import re

from sqlalchemy import Connection, delete, insert, select, update

from ...clubs.real_cards.state import MAX_OPEN_GAMES, AnyRealGame
from ...model.errors import Refused
from ..db import schema
from ..db.database import count_rows, may_be_id
from ..db.errors import reading_a_record
from ..documents.real_cards import read_real_game, write_real_game
from .games import game_exists
from .store import ClubTransaction

GAME_ID = re.compile(r"[a-z0-9]{8,24}")

_RECORDED_KEPT = 5
"""So that a big screen goes on showing the winner. Their results are kept with the season's."""

_games = schema.club_real_games


def no_such_game() -> Refused:
    return Refused("no_such_game", "there is no such game, or it has been deleted")


def find(connection: Connection, club_id: str, game_id: str) -> AnyRealGame | None:
    if not (may_be_id(club_id) and may_be_id(game_id)):
        return None
    text = connection.scalar(select(_games.c.document).filter_by(club=club_id, id=game_id))
    return None if text is None else _read(text)


def load(connection: Connection, club_id: str, game_id: str) -> AnyRealGame:
    if (game := find(connection, club_id, game_id)) is None:
        raise no_such_game()
    return game


def unrecorded(connection: Connection, club_id: str) -> list[AnyRealGame]:
    query = select(_games.c.document).filter_by(club=club_id, is_recorded=False)
    return list(map(_read, connection.scalars(query.order_by(_games.c.created_at.desc()))))


def recorded_ids(connection: Connection, club_id: str) -> set[str]:
    return set(connection.scalars(select(_games.c.id).filter_by(club=club_id, is_recorded=True)))


def _read(text: str) -> AnyRealGame:
    with reading_a_record():
        return read_real_game(text)


def add(transaction: ClubTransaction, game: AnyRealGame) -> None:
    connection, club_id = transaction.connection, transaction.club.id
    if game_exists(connection, club_id, game.results_id):  # Recording it would replace that one.
        raise Refused("game_over", "a game with that id is in the results already; use a new id")
    if count_rows(connection, _games, club=club_id, is_recorded=False) >= MAX_OPEN_GAMES:
        reason = f"a club may have {MAX_OPEN_GAMES} games with real cards; record or delete one"
        raise Refused("too_many_games", reason)
    recorded = select(_games.c.id).filter_by(club=club_id, is_recorded=True)
    latest_first = recorded.order_by(_games.c.created_at.desc())
    for old in connection.scalars(latest_first).all()[_RECORDED_KEPT:]:
        remove(transaction, old)
    row = {"club": club_id, "id": game.id, "created_at": transaction.now, "is_recorded": False}
    connection.execute(insert(_games).values(**row, document=write_real_game(game)))


def save(transaction: ClubTransaction, game: AnyRealGame) -> None:
    row = update(_games).filter_by(club=transaction.club.id, id=game.id)
    changes = {"is_recorded": game.is_recorded, "document": write_real_game(game)}
    transaction.connection.execute(row.values(changes))


def remove(transaction: ClubTransaction, game_id: str) -> None:
    transaction.connection.execute(delete(_games).filter_by(club=transaction.club.id, id=game_id))
