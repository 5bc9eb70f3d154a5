"""A game with real cards as the club sees it. Nothing in it is hidden from any member."""

from typing import Any

from .....clubs.real_cards import clock, places, seating
from .....clubs.real_cards.results import why_unfinished
from .....clubs.real_cards.state import AnyRealGame, RealCashGame, RealPlayer, RealTournament
from .....model.text import as_sentence, counted
from .....protocol.clubs.real_cards import (
    LastChange,
    RealCashView,
    RealEntrantView,
    RealGameSummary,
    RealLedgerLine,
    RealTableView,
    RealTournamentView,
)
from .....protocol.settings import TournamentPlan
from .....protocol.views import LevelClock, Status, TournamentSummary
from .....rooms.tournament.levels import level_at, numbered
from .....rooms.tournament.pace import expected_minutes
from .....rooms.tournament.payouts import percentages

_MOVE_SHOWN_SECONDS = 120


def game_view(game: AnyRealGame, now: float) -> RealTournamentView | RealCashView:
    if isinstance(game, RealTournament):
        return tournament_view(game, now)
    lines = [RealLedgerLine(p.number, p.name, p.member, p.bought, p.final) for p in game.players]
    return RealCashView(**_shared(game), settings=game.settings.flat(), players=lines)


def game_summary(game: AnyRealGame) -> RealGameSummary:
    players = counted(len(game.players), "player")
    if why_unfinished(game) is None:
        about = f"{players}, ready to record"
    elif isinstance(game, RealCashGame):
        about = f"{players}, not balanced yet"
    else:
        about = (
            f"{len(game.playing)} of {players} left" if game.clock else f"{players}, not started"
        )
    return RealGameSummary(game.id, game.settings.name, game.KIND, about)


def _shared(game: AnyRealGame) -> dict[str, Any]:
    reason, last = why_unfinished(game), game.changes[-1] if game.changes else None
    return {
        "id": game.id,
        "name": game.settings.name,
        "version": game.version,
        "played_at": game.played_at,
        "is_recorded": game.is_recorded,
        "why_unfinished": reason and as_sentence(reason),
        "last_change": last and LastChange(last.number, last.text),
    }


def tournament_view(game: RealTournament, now: float) -> RealTournamentView:
    settings, summary = game.settings, _summary(game, now)
    status: Status = "running" if summary.clock.running else "paused" if game.clock else "lobby"
    return RealTournamentView(
        **_shared(game),
        status="ended" if game.is_decided else status,
        plan=TournamentPlan(
            settings=settings.flat(),
            levels=numbered(game.levels),
            payouts=percentages(places.payouts(game)),
            prizes=places.prizes(game),
            prize_pool=summary.prize_pool,
            minutes=round(expected_minutes(settings, game.levels, game.entries)),
        ),
        tournament=summary,
        players=_entrants(game, now),
        tables=[RealTableView(n, seating.free_seats(game, n)) for n in seating.table_sizes(game)],
        due=seating.due(game),
    )


def _summary(game: RealTournament, now: float) -> TournamentSummary:
    reading, left, tables = clock.reading(game, now), len(game.playing), seating.table_sizes(game)
    chips, left_ms = game.entries * game.settings.stack, 1000 * clock.seconds_left(game, reading)
    return TournamentSummary(
        version=game.version,
        entries=game.entries,
        players_left=left,
        people_left=left,
        tables=len(tables),
        chips_in_play=chips,
        average_stack=chips // max(1, left),
        prize_pool=game.settings.pool_for(game.entries),
        paid=(paid := len(places.payouts(game))),
        level=level_at(game.levels, reading.level - 1).numbered(reading.level),
        next_level=level_at(game.levels, reading.level).numbered(reading.level + 1),
        on_break=reading.on_break,
        clock=LevelClock(round(left_ms), None, running=reading.since is not None),
        entry_open=not game.deal and places.why_entry_is_closed(game, now) is None,
        hand_for_hand=len(tables) > 1 and left == paid + 1,
        final_table=len(tables) == 1 and len(game.players) > game.settings.seats,
        ended_by=game.deal or ("play" if game.is_decided else None),
        rematch=None,
        refit=None,
        starts_at=None,
        held=None,
    )


def _entrants(game: RealTournament, now: float) -> list[RealEntrantView]:
    moved = _recently_seated(game, now) if game.clock else set()

    def entrant(player: RealPlayer, finish: places.Finish | None = None) -> RealEntrantView:
        may_return = player.out is not None and not (game.deal or game.is_recorded)
        return RealEntrantView(
            player.number,
            player.name,
            player.member,
            state="playing" if player.out is None else "out",
            table=player.table,
            seat=player.seat,
            has_moved=player.number in moved,
            entries=player.entries,
            can_re_enter=may_return and places.why_no_re_entry(game, player, now) is None,
            place=finish.place if finish else None,
            tied=bool(finish and finish.tied),
            prize=finish.prize if finish else None,
        )

    seated = [] if game.is_decided else sorted(game.playing, key=lambda p: (p.table, p.seat))
    return [*map(entrant, seated), *(entrant(f.player, f) for f in places.finishes(game))]


def _recently_seated(game: RealTournament, now: float) -> set[int]:
    recent = [change for change in game.changes if now - change.at < _MOVE_SHOWN_SECONDS]
    seats = {player.number: (player.table, player.seat) for player in game.playing}
    added = {number for change in recent for number in change.added}
    earlier = (player for change in recent for player in change.before)
    moved = {p.number for p in earlier if (p.table, p.seat) != seats.get(p.number)}
    return (added | moved) & seats.keys()
