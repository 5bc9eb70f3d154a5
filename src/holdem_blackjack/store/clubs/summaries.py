"""A season's standings, worked out from its games and kept until any of them changes.

So a club's page costs the same however many games there are. What is kept is found by a key of
everything that it was worked out from, so no change needs to remember to discard it.
"""

from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from hashlib import blake2s

import msgspec
from sqlalchemy import Connection, delete, insert, select

from ...clubs.seasons.games import RecordedGame
from ...clubs.seasons.standings import Scored, Summary, scored, summary_of
from ...clubs.seasons.state import Season
from ...clubs.state import Club
from ..db import schema
from ..db.database import Database
from ..db.errors import StoreError
from ..documents.codec import to_json
from . import games

_VERSION = 1
"""Raise it when `Summary`, or how it is worked out, changes."""
_GAMES_PER_QUERY = 25
_summaries = schema.club_summaries


def summary_key(connection: Connection, club: Club, season: Season) -> str:
    """It is empty for a season that has no games."""
    if not (checksum := games.season_checksum(connection, club.id, season.number)):
        return ""
    inputs = (_VERSION, checksum, season.scoring, club.merges)
    return blake2s(to_json(inputs), digest_size=16).hexdigest()


def kept_summary(database: Database, club: Club, season: Season) -> tuple[str, Summary | None]:
    """Its key, and the summary unless it has yet to be worked out."""
    with database.reading() as connection:
        if not (key := summary_key(connection, club, season)):
            return key, summary_of([], season.scoring)
        kept = select(_summaries.c.document).filter_by(club=club.id, season=season.number, key=key)
        text = connection.scalar(kept)
    with suppress(msgspec.DecodeError):
        return key, msgspec.json.decode(text or "", type=Summary)
    return key, None


def work_out_summary(
    database: Database, club: Club, season: Season
) -> Generator[None, None, tuple[str, Summary]]:
    """It yields between games."""
    key, summary = kept_summary(database, club, season)
    while summary is None:
        with database.reading() as connection:
            ids = games.game_ids(connection, club.id, season.number)
        found: list[Scored] = []
        for recorded in each_game(database, club.id, ids[::-1]):
            if not recorded.left_out:
                found += scored([recorded.game], season.scoring, club.merges)
            yield
        read_with, (key, summary) = key, kept_summary(database, club, season)
        if key == read_with:  # Otherwise a game changed while they were being read.
            summary = summary_of(found, season.scoring)
            _keep(database, club.id, season.number, key, summary)
    return key, summary


def each_game(database: Database, club_id: str, ids: Sequence[str]) -> Iterator[RecordedGame]:
    """A few at a time, with no connection held in between."""
    for start in range(0, len(ids), _GAMES_PER_QUERY):
        with database.reading() as connection:
            some = games.load_games(connection, club_id, ids[start : start + _GAMES_PER_QUERY])
        yield from some


def _keep(database: Database, club_id: str, season: int, key: str, summary: Summary) -> None:
    row = {"club": club_id, "season": season}
    exists = select(schema.clubs.c.id).filter_by(id=club_id).with_for_update()
    # A database that cannot be written can still show standings.
    with suppress(StoreError), database.writing() as connection:
        if connection.scalar(exists):
            connection.execute(delete(_summaries).filter_by(**row))
            document = to_json(summary).decode()
            connection.execute(insert(_summaries).values(**row, key=key, document=document))
