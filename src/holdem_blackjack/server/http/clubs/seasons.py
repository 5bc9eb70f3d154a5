"""A season's standings and each member's part in it; setting it up, and closing it."""

import asyncio
from typing import Annotated

from fastapi import Depends, Query

from ....clubs.seasons.commands import ChangeSeason, CloseSeason, ReopenSeason
from ....clubs.seasons.standings import Summary
from ....clubs.seasons.state import Scoring, Season
from ....clubs.state import Club
from ....model.errors import Refused
from ....protocol.clubs.seasons import (
    MemberSeason,
    NextSeason,
    SeasonInfo,
    SeasonSettings,
    SeasonView,
)
from ....store.clubs import games, recording, summaries
from ....store.clubs.store import ClubTransaction
from ...background import Steps, in_steps
from ..heavy_work import Background, RequestWork
from . import season_views
from .access import AsMember, AsOrganiser, Visit, club_router

router = club_router("/seasons/{season_id}")


async def _season(visit: AsMember, season_id: str) -> Season:
    if season_id == "current":
        return visit.club.season
    is_number = season_id.isdecimal() and len(season_id) < 9
    return visit.club.season_numbered(int(season_id) if is_number else 0)


TheSeason = Annotated[Season, Depends(_season)]


async def _summary(visit: Visit, season: Season, work: RequestWork) -> tuple[str, Summary]:
    """With its key. Unless it must be worked out, it does not wait for the background thread."""
    inputs = (visit.services.database, visit.club, season)
    key, kept = await asyncio.to_thread(summaries.kept_summary, *inputs)
    return (key, kept) if kept else await work.run_steps(summaries.work_out_summary(*inputs))


@router.get("")
async def describe_season(
    visit: AsMember,
    season: TheSeason,
    work: Background,
    top: Annotated[int | None, Query(ge=0)] = None,
) -> SeasonView:
    _, summary = await _summary(visit, season, work)
    return season_views.season_view(visit.club, season, summary, visit.member.id, top)


@router.get("/members/{member_id}")
async def describe_member(
    visit: AsMember, season: TheSeason, work: Background, member_id: str
) -> MemberSeason:
    club, database, member = visit.club, visit.services.database, visit.club.member(member_id)
    _, summary = await _summary(visit, season, work)

    def page() -> Steps[MemberSeason]:
        with database.reading() as connection:
            ids = games.game_ids(connection, club.id, season.number, club.ids_of(member))
        played = summaries.each_game(database, club.id, ids[::-1])
        scored = yield from in_steps((game, season_views.scores_in(club, game)) for game in played)
        return season_views.member_season(club, season, member, summary, scored)

    return await work.run_steps(page())


@router.put("")
async def change_season(visit: AsOrganiser, season: TheSeason, body: SeasonSettings) -> SeasonInfo:
    command = ChangeSeason(season.number, body.name, Scoring(body.formula, body.best))
    return _info((await visit.club_after(command)).club, season)


@router.post("/close")
async def close_season(
    visit: AsOrganiser, season: TheSeason, body: NextSeason, work: Background
) -> SeasonInfo:
    key, summary = await _summary(visit, season, work)

    def close(transaction: ClubTransaction) -> Club:
        club = transaction.club
        present = club.season_numbered(season.number)
        if summaries.summary_key(transaction.connection, club, present) != key:
            raise Refused("try_again", "the standings have just changed, so look at them again")
        names = [game.name for game in recording.open_games(transaction.connection, club.id)]
        transaction.apply(visit.guest.id, CloseSeason(season.number, summary, body.name, names))
        return transaction.club

    return _info(await visit.change(close), season)


@router.post("/reopen")
async def reopen_season(visit: AsOrganiser, season: TheSeason) -> SeasonInfo:
    def reopen(transaction: ClubTransaction) -> Club:
        since = games.game_ids(transaction.connection, visit.club.id, season.number + 1, most=1)
        transaction.apply(visit.guest.id, ReopenSeason(season.number, bool(since)))
        return transaction.club

    return _info(await visit.change(reopen), season)


def _info(club: Club, season: Season) -> SeasonInfo:
    return season_views.season_info(club, club.season_numbered(season.number))
