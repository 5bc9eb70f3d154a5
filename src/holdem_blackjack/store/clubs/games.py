"""A club's games and their results, a row for each."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2s
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection, Select, delete, func, insert, select

from ...clubs.seasons.games import Game, RecordedGame, Result, best_first
from ...clubs.seasons.state import MAX_GAMES
from ...model.errors import Refused
from ...model.text import amount
from ..db import schema
from ..db.database import count_rows, may_be_id
from ..documents.codec import from_doc, read_document, to_doc, to_json, write_document
from ..documents.seasons import GameDoc, RecordsDoc

if TYPE_CHECKING:
    from .store import ClubTransaction

_games, _results = schema.club_games, schema.club_results
_RESULT_COLUMNS = (
    *("member", "name", "is_bot", "seat", "place", "entries", "prize"),
    *("bought", "cashed_out", "net_bb"),
)
_LATEST_FIRST = (_games.c.played_at.desc(), _games.c.id.desc())


def record_game(transaction: ClubTransaction, game: Game) -> None:
    """Count a game in the open season, or replace its results if it has been recorded before.

    Recording the same results again changes nothing, and so keeps an organiser's corrections.
    """
    connection, club = transaction.connection, transaction.club
    game = replace(game, results=best_first(game.results))
    as_played = select(_games.c.as_played).filter_by(club=club.id, id=game.id)
    if connection.scalar(as_played) == checksum_of(game):
        return
    if recorded := find_game(connection, club.id, game.id):
        club.require_open(recorded.season)
        recorded = replace(recorded, game=game, is_corrected=False)
    elif count_rows(connection, _games, club=club.id, season=club.season.number) < MAX_GAMES:
        recorded = RecordedGame(game=game, season=club.season.number)
    else:
        reason = f"a season may have {amount(MAX_GAMES)} games, so close this one first"
        raise Refused("season_full", reason)
    _write(connection, club.id, recorded, checksum_of(game))


def save_amended(connection: Connection, club_id: str, recorded: RecordedGame) -> None:
    as_played = select(_games.c.as_played).filter_by(club=club_id, id=recorded.game.id)
    _write(connection, club_id, recorded, connection.execute(as_played).scalar_one())


def checksum_of(game: Game | RecordedGame) -> int:
    """Small enough for a browser to hold, and for a database to sum a season's."""
    return int.from_bytes(blake2s(to_json(game), digest_size=6).digest())


def _write(connection: Connection, club_id: str, recorded: RecordedGame, as_played: int) -> None:
    game, amendments = recorded.game, tuple(map(to_doc, recorded.amendments))
    rest = GameDoc(
        game.name,
        game.big_blind,
        game.is_real_cards,
        game.is_open,
        recorded.is_corrected,
        amendments,
    )
    connection.execute(delete(_games).filter_by(club=club_id, id=game.id))
    connection.execute(delete(_results).filter_by(club=club_id, game=game.id))
    connection.execute(
        insert(_games).values(
            club=club_id,
            id=game.id,
            season=recorded.season,
            kind=game.kind,
            played_at=game.played_at,
            left_out=recorded.left_out,
            as_played=as_played,
            checksum=checksum_of(recorded),
            document=write_document(rest),
        )
    )
    key = {"club": club_id, "game": game.id}
    if rows := [key | {"line": n} | _row_of(result) for n, result in enumerate(game.results)]:
        connection.execute(insert(_results), rows)


def _row_of(result: Result) -> dict[str, object]:
    pot, bluff = (to_doc(p) if p else None for p in (result.biggest_pot, result.best_bluff))
    records = write_document(RecordsDoc(result.charlies, pot, bluff))
    row = {name: getattr(result, name) for name in _RESULT_COLUMNS}
    return row | {"records": records if result.charlies or pot else None}


def game_exists(connection: Connection, club_id: str, game_id: str) -> bool:
    return count_rows(connection, _games, club=club_id, id=game_id) > 0


def find_game(connection: Connection, club_id: str, game_id: str) -> RecordedGame | None:
    if not may_be_id(game_id):
        return None
    return next(iter(load_games(connection, club_id, [game_id])), None)


def load_game(connection: Connection, club_id: str, game_id: str) -> RecordedGame:
    if (recorded := find_game(connection, club_id, game_id)) is None:
        raise Refused("no_such_game", "the club has no such game")
    return recorded


def game_ids(
    connection: Connection,
    club_id: str,
    season: int | None = None,
    members: Sequence[str] | None = None,
    skip: int = 0,
    most: int | None = None,
) -> list[str]:
    """The latest first. With `members`, only those that any of them played."""
    query: Select[Any] = select(_games.c.id).filter_by(club=club_id)
    if season is not None:
        query = query.filter_by(season=season)
    if members is not None:
        theirs = select(_results.c.game).filter_by(club=club_id)
        query = query.where(_games.c.id.in_(theirs.where(_results.c.member.in_(members))))
    return list(connection.scalars(query.order_by(*_LATEST_FIRST).offset(skip).limit(most)))


def load_games(
    connection: Connection, club_id: str, ids: Sequence[str], with_records: bool = True
) -> list[RecordedGame]:
    """In the order of `ids`, without any that do not exist. Records take most of the time."""
    lines = select(*(_results.c[name] for name in ("game", "records", *_RESULT_COLUMNS)))
    lines = lines.filter_by(club=club_id).where(_results.c.game.in_(ids))
    results = defaultdict(list)
    in_order = connection.execute(lines.order_by(_results.c.game, _results.c.line)).all()
    for game_id, records, *columns in in_order:
        results[game_id].append(_result(columns, records if with_records else None))
    rows = connection.execute(select(_games).filter_by(club=club_id).where(_games.c.id.in_(ids)))
    found = {row.id: _game(row, results[row.id]) for row in rows}
    return [found[game_id] for game_id in ids if game_id in found]


def season_checksum(connection: Connection, club_id: str, season: int) -> int:
    """It changes whenever any of the season's games does."""
    total = select(func.sum(_games.c.checksum)).filter_by(club=club_id, season=season)
    return int(connection.scalar(total) or 0)


def _result(columns: Sequence[Any], records_text: str | None) -> Result:
    values = dict(zip(_RESULT_COLUMNS, columns, strict=True))
    if records_text:
        records = read_document(records_text, RecordsDoc, "a result")
        pot, bluff = from_doc((records.biggest_pot, records.best_bluff))
        values |= {"charlies": records.charlies, "biggest_pot": pot, "best_bluff": bluff}
    return Result(**values)


def _game(row: Any, results: list[Result]) -> RecordedGame:
    rest = read_document(row.document, GameDoc, "a result")
    game = Game(
        id=row.id,
        kind=row.kind,
        name=rest.name,
        played_at=row.played_at,
        results=tuple(results),
        big_blind=rest.big_blind,
        is_real_cards=rest.is_real_cards,
        is_open=rest.is_open,
    )
    return RecordedGame(
        game=game,
        season=row.season,
        left_out=row.left_out,
        is_corrected=rest.is_corrected,
        amendments=from_doc(rest.amendments),
    )
