"""What a host's settings come to: levels, prizes and a length."""

from ...protocol.settings import TournamentPlan
from . import generator
from .levels import Level, numbered
from .pace import expected_minutes
from .payouts import divide, percentages
from .settings import TournamentSettings
from .state import Tournament


def levels_for(settings: TournamentSettings, players: int, bots: int = 0) -> tuple[Level, ...]:
    return settings.levels or generator.generate(settings, players, bots)


def levels_of(room: Tournament) -> tuple[Level, ...]:
    """Before the start, those that a full field would get."""
    return room.levels or levels_for(room.settings, *_field(room))


def plan_of(room: Tournament) -> TournamentPlan:
    entries, bots = _field(room)
    return _plan(room.settings, entries, levels_of(room), bots)


def plan_for(settings: TournamentSettings, people: int = 1) -> TournamentPlan:
    """For a full field. If bots are to fill it, they take all but the places of `people`."""
    bots = filling_bots(settings, people)
    return _plan(settings, settings.players, levels_for(settings, settings.players, bots), bots)


def filling_bots(settings: TournamentSettings, people: int = 1) -> int:
    return max(0, settings.players - people) if settings.fill_with else 0


def _field(room: Tournament) -> tuple[int, int]:
    """How many entries to plan for, and how many of them are bots."""
    if room.has_started:
        return len(room.entries), room.bots_entered
    full = room.settings.players
    return full, full - room.people_entered if room.settings.fill_with else room.bots_entered


def _plan(
    settings: TournamentSettings, entries: int, levels: tuple[Level, ...], bots: int = 0
) -> TournamentPlan:
    payouts, pool = settings.payouts_for(entries), settings.pool_for(entries)
    return TournamentPlan(
        settings=settings.flat(),
        levels=numbered(levels),
        payouts=percentages(payouts),
        prizes=divide(pool, payouts),
        prize_pool=pool,
        minutes=round(expected_minutes(settings, levels, entries, bots)),
    )
