"""Each club's roster and results, checked against each other and against the guests."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from sqlalchemy import Connection, exists, func, select

from ....clubs.seasons.games import RecordedGame, ranks
from ....clubs.state import Club
from ....model.text import counted
from ...clubs.games import game_exists, game_ids, load_game
from ...clubs.store import CLUB_TABLES
from ...db import schema
from ...db.database import streamed
from ...db.errors import UNREADABLE
from ...documents.clubs import read_club
from ...documents.real_cards import read_real_game
from .report import AuditFault, Report

_guests, _results = schema.club_guests, schema.club_results


def audit_clubs(connection: Connection, report: Report) -> None:
    for row in streamed(connection, select(schema.clubs).order_by(schema.clubs.c.id)):
        report.clubs += 1
        try:
            club = read_club(row.document)
            checks = (_roster_faults, _result_faults, _real_game_faults)
            faults = [fault for check in checks for fault in check(connection, club)]
        except UNREADABLE:
            faults = [AuditFault("unreadable", "it cannot be read")]
        report.faults += [replace(fault, club=row.id) for fault in faults]
    report.faults += _rows_without_a_club(connection)


def _roster_faults(connection: Connection, club: Club) -> Iterator[AuditFault]:
    if (owners := sum(m.role == "owner" and m.guest is not None for m in club.roster)) != 1:
        yield AuditFault("roster", f"it has {counted(owners, 'owner')}")
    index = select(_guests.c.guest, _guests.c.standing).filter_by(club=club.id)
    if dict(connection.execute(index).all()) != club.guests:
        yield AuditFault("roster", f"its rows in {_guests.name} do not match its members")
    places = Counter(member.guest for member in club.members if member.guest)
    known = set(
        connection.scalars(select(schema.guests.c.id).where(schema.guests.c.id.in_(places)))
    )
    for member in club.roster:
        if member.guest and member.guest not in known:
            yield AuditFault("missing", "their guest is missing", member=member.id)
        if member.guest and places[member.guest] > 1:
            yield AuditFault("roster", "their guest has another place too", member=member.id)


def _result_faults(connection: Connection, club: Club) -> Iterator[AuditFault]:
    own = select(_results.c.member).filter_by(club=club.id).where(_results.c.member.is_not(None))
    for stranger in sorted({*connection.scalars(own.distinct())} - {m.id for m in club.members}):
        yield AuditFault("missing", "they have results, but are not a member", member=stranger)
    stored = game_ids(connection, club.id)
    with_results = select(_results.c.game).filter_by(club=club.id).distinct()
    for game_id in sorted({*connection.scalars(with_results)} - {*stored}):
        yield AuditFault("missing", f"game {game_id} is missing, but has results")
    for game_id in stored:
        try:
            if reason := _fault_in(club, load_game(connection, club.id, game_id)):
                yield AuditFault("result", f"game {game_id} {reason}")
        except UNREADABLE:
            yield AuditFault("unreadable", f"game {game_id} cannot be read")


def _real_game_faults(connection: Connection, club: Club) -> Iterator[AuditFault]:
    for row in connection.execute(select(schema.club_real_games).filter_by(club=club.id)).all():
        try:
            game = read_real_game(row.document)
        except UNREADABLE:
            yield AuditFault("unreadable", f"game {row.id}, with real cards, cannot be read")
            continue
        if {player.member for player in game.players} - {None, *(m.id for m in club.members)}:
            yield AuditFault("missing", f"game {row.id}, with real cards, has an unknown member")
        if game.is_recorded and not game_exists(connection, club.id, game.results_id):
            yield AuditFault("missing", f"game {row.id}, with real cards, has lost its results")


def _fault_in(club: Club, recorded: RecordedGame) -> str | None:
    game = recorded.game
    if not 1 <= recorded.season <= len(club.seasons):
        return f"is in season {recorded.season}, which the club does not have"
    places = [result.place for result in game.results if result.place]
    if places != ranks(places):
        return "has a gap or an overlap in its places"
    bought, out = sum(r.bought for r in game.results), sum(r.cashed_out for r in game.results)
    if bought != out and not game.is_open:
        return f"has buy-ins of {bought}, but cash-outs of {out}"
    return None


def _rows_without_a_club(connection: Connection) -> Iterator[AuditFault]:
    for table in CLUB_TABLES:
        query = select(table.c.club, func.count()).group_by(table.c.club)
        is_stored = exists().where(schema.clubs.c.id == table.c.club)
        query = query.where(table.c.club.is_not(None), ~is_stored)
        for club, rows in streamed(connection, query):
            reason = f"it is missing, but has {counted(rows, 'row')} in {table.name}"
            yield AuditFault("missing", reason, club=club)
