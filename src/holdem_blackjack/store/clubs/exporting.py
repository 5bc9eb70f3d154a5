"""What a person's export says of their clubs. It has nobody else's results, and no link."""

from collections.abc import Iterator

from sqlalchemy import select

from ...clubs.seasons.games import HUNDREDTHS
from ..db import schema
from ..db.database import Database
from .listings import memberships_of

_games, _results = schema.club_games.c, schema.club_results.c
_RESULTS = (
    select(_results.game, _games.season, _games.kind, _games.played_at, _games.left_out)
    .add_columns(_results.place, _results.prize, _results.bought, _results.cashed_out)
    .add_columns(_results.net_bb)
    .where(_games.club == _results.club, _games.id == _results.game)
    .order_by(_games.played_at, _games.id, _results.line)
)


def own_records(database: Database, guest: str) -> Iterator[dict[str, object]]:
    with database.reading() as connection:
        memberships = list(memberships_of(connection, guest))
    for club, me in memberships:
        with database.reading() as connection:
            rows = connection.execute(
                _RESULTS.where(_results.club == club.id, _results.member.in_(club.ids_of(me)))
            )
            results = [{**row, "net_bb": row["net_bb"] / HUNDREDTHS} for row in rows.mappings()]
        yield {
            "club": club.name,
            "member": me.id,
            "name": me.name,
            "role": me.role,
            "results": results,
        }
