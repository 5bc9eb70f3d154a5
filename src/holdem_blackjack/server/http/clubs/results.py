"""A club's past games, and what an organiser may do to one."""

import asyncio
from collections.abc import Callable
from typing import Annotated

from fastapi import Query

from ....clubs.machine import Command
from ....clubs.seasons.amending import Correct, LeaveOut
from ....clubs.seasons.games import RecordedGame
from ....model.errors import Refused
from ....protocol.clubs.seasons import GameCorrection, GameList, GameResults, LeaveOutGame
from ....store.clubs import games
from ....store.clubs.store import ClubTransaction
from ...limits import LAST_HAND
from ..heavy_work import Background
from .access import AsMember, AsOrganiser, Visit, club_router
from .season_views import game_listing, game_results, scores_in

router = club_router("/results")

_MOST_LISTED = 50


@router.get("")
async def list_games(
    visit: AsMember,
    season: int | None = None,
    skip: Annotated[int, Query(ge=0, le=LAST_HAND)] = 0,
    most: Annotated[int, Query(ge=1, le=_MOST_LISTED)] = 10,
) -> GameList:
    club = visit.club
    number = None if season is None else club.season_numbered(season).number

    def page() -> GameList:
        with visit.services.database.reading() as connection:
            ids = games.game_ids(connection, club.id, number, skip=skip, most=most + 1)
            found = games.load_games(connection, club.id, ids[:most], with_records=False)
        # A season may have begun since the club was read.
        known = [game for game in found if game.season <= club.season.number]
        listings = [game_listing(club, game, scores_in(club, game)) for game in known]
        return GameList(listings, more=len(ids) > most)

    return await asyncio.to_thread(page)


@router.get("/{game_id}")
async def describe_game(visit: AsMember, work: Background, game_id: str) -> GameResults:
    def results() -> GameResults:
        with visit.services.database.reading() as connection:
            return game_results(visit.club, games.load_game(connection, visit.club.id, game_id))

    return await work.run(results)


@router.put("/{game_id}/left-out")
async def leave_out(visit: AsOrganiser, game_id: str, body: LeaveOutGame) -> GameResults:
    return await _amend(visit, game_id, lambda game: LeaveOut(game, body.left_out, body.reason))


@router.post("/{game_id}/corrections")
async def correct(visit: AsOrganiser, game_id: str, body: GameCorrection) -> GameResults:
    def command(recorded: RecordedGame) -> Correct:
        if games.checksum_of(recorded) != body.revision:
            raise Refused("stale", "these results have changed since you opened them")
        return Correct(recorded, body.changes, body.reason)

    return await _amend(visit, game_id, command)


async def _amend(
    visit: Visit, game_id: str, command: Callable[[RecordedGame], Command[RecordedGame]]
) -> GameResults:
    def amend(transaction: ClubTransaction) -> GameResults:
        connection, club_id = transaction.connection, visit.club.id
        recorded = games.load_game(connection, club_id, game_id)
        amended = transaction.apply(visit.guest.id, command(recorded))
        games.save_amended(connection, club_id, amended)
        return game_results(transaction.club, amended)

    return await visit.change(amend)
