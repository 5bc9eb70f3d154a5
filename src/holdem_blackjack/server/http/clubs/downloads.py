"""Everything that a club has, as CSV. Each file names a member by the same id."""

from collections.abc import Generator, Iterator, Sequence
from datetime import UTC, datetime

from fastapi import Response

from ....clubs.seasons.standings import Summary
from ....clubs.seasons.state import Season
from ....clubs.state import Club
from ....model.checks import one_of
from ....model.spreadsheets import csv_lines, csv_text
from ....store.clubs import games, listings, summaries
from ....store.db.database import Database
from ..heavy_work import Background, Download, Pieces
from ..routing import saved_as
from . import season_views
from .access import AsMember, club_router

router = club_router()

Rows = Iterator[Sequence[object] | None]
"""The heading, and then the rows. None is a step of work that has given no row yet."""


@router.get("/csv/{name}.csv")
async def download(visit: AsMember, work: Background, name: str) -> Response:
    rows = FILES[one_of("the file", name, FILES)](visit.services.database, visit.club)
    return Download(work, _pieces(rows), "text/csv", saved_as(f"club-{name}.csv"))


def _pieces(rows: Rows) -> Pieces:
    heading = next(rows)
    yield csv_text(heading or (), []).encode()
    for row in rows:
        yield csv_lines([row]).encode(errors="replace") if row else b""


def _time(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def _yes(is_so: bool) -> str | None:
    return "yes" if is_so else None


def _summary(database: Database, club: Club, season: Season) -> Generator[None, None, Summary]:
    _, summary = yield from summaries.work_out_summary(database, club, season)
    return summary


def _standings(database: Database, club: Club) -> Rows:
    yield [
        "season",
        "season_name",
        "kind",
        "rank",
        "member_id",
        "player",
        "points",
        "net_bb",
        "played",
        "wins",
        "title",
    ]
    for season in club.seasons:
        summary = yield from _summary(database, club, season)
        view = season_views.season_view(club, season, summary, "", None)
        titles = {(title.kind, title.member) for title in view.season.titles}
        for kind, table in ("tournament", view.tournaments), ("cash", view.cash):
            for line in table.standings:
                who = (season.number, season.name, kind, line.rank, line.member, line.name)
                total = (None, line.total) if kind == "cash" else (line.total, None)
                yield *who, *total, line.played, line.wins, _yes((kind, line.member) in titles)


def _results(database: Database, club: Club) -> Rows:
    yield [
        "season",
        "game_id",
        "game",
        "played_at",
        "kind",
        "real_cards",
        "left_out",
        "corrected",
        "member_id",
        "player",
        "bot",
        "place",
        "entries",
        "prize",
        "points",
        "bought_in",
        "cashed_out",
        "big_blind",
        "net_bb",
        "charlies",
    ]
    for season in club.seasons:
        with database.reading() as connection:
            ids = games.game_ids(connection, club.id, season.number)
        for recorded in summaries.each_game(database, club.id, ids[::-1]):
            game, lines = recorded.game, season_views.game_results(club, recorded).results
            about = (season.number, game.id, game.name, _time(game.played_at), game.kind)
            flags = tuple(map(_yes, (game.is_real_cards, recorded.left_out, recorded.is_corrected)))
            for line, result in zip(lines, game.results, strict=True):
                placed = (line.place, line.entries, line.prize, line.points)
                cash = (line.bought, line.cashed_out, game.big_blind, line.net_bb)
                blank = (None,) * 4
                figures = (*blank, *cash) if game.kind == "cash" else (*placed, *blank)
                who = (line.member, line.name, _yes(line.is_bot))
                yield *about, *flags, *who, *figures, result.charlies


def _records(database: Database, club: Club) -> Rows:
    yield ["season", "record", "member_id", "player", "value", "game_id", "hand", "chips", "cards"]
    for season in club.seasons:
        summary = yield from _summary(database, club, season)
        records = season_views.records_view(club, summary.records)
        for each in records.charlies:
            yield season.number, "charlies", each.member, each.name, each.charlies, *[None] * 4
        for record, pot in ("biggest_pot", records.biggest_pot), ("best_bluff", records.best_bluff):
            if pot:
                where = (pot.game, pot.hand, pot.chips, " ".join(pot.cards))
                yield season.number, record, pot.member, pot.name, pot.big_blinds, *where


def _members(database: Database, club: Club) -> Rows:
    yield ["member_id", "player", "role", "status", "joined_at", "merged_into"]
    for m in club.members:
        yield m.id, m.name, m.role, m.status, _time(m.joined_at), club.merges.get(m.id)


def _log(database: Database, club: Club) -> Rows:
    yield "at", "text"
    yield from ((_time(line.at), line.text) for line in listings.whole_log(database, club.id))


FILES = {
    "standings": _standings,
    "results": _results,
    "records": _records,
    "members": _members,
    "log": _log,
}
