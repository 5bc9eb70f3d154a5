"""Giving someone who joins a club their results from the games that they played in it before."""

from dataclasses import replace

from sqlalchemy import Connection, select

from ...clubs.seasons.games import seat_in
from ...clubs.state import Club
from ..db import schema
from . import games

_results, _memberships = schema.club_results, schema.memberships


def claim_results(connection: Connection, before: Club, club: Club) -> None:
    """For each device that is new on the roster. A closed season is left as it is."""
    new = {m.guest: m.id for m in club.roster if m.guest and not before.member_who_was(m.guest)}
    if not new:
        return
    entered = connection.execute(select(_memberships).where(_memberships.c.guest.in_(new)))
    members = {seat_in(row.room, f"m{row.member}"): new[row.guest] for row in entered}
    unclaimed = select(_results.c.game, _results.c.seat).filter_by(club=club.id, member=None)
    ids = {row.game for row in connection.execute(unclaimed) if row.seat in members}
    for recorded in games.load_games(connection, club.id, sorted(ids)):
        if recorded.season == club.season.number:
            results = tuple(
                replace(result, member=result.member or members.get(result.seat or ""))
                for result in recorded.game.results
            )
            claimed = replace(recorded, game=replace(recorded.game, results=results))
            games.save_amended(connection, club.id, claimed)
