"""What a host's settings come to: levels, prizes and a length."""

from typing import Any

from . import generator
from .levels import Level, levels_json
from .pace import expected_minutes
from .payouts import divide, percentages
from .settings import TournamentSettings, settings_json
from .state import Tournament


def levels_for(settings: TournamentSettings, players: int, bots: int = 0) -> tuple[Level, ...]:
    return settings.levels or generator.generate(settings, players, bots)


def levels_of(room: Tournament) -> tuple[Level, ...]:
    """Before the start, those that a full field would get."""
    return room.levels or levels_for(room.settings, *_field(room))


def plan_of(room: Tournament) -> dict[str, Any]:
    entries, bots = _field(room)
    return plan_json(room.settings, entries, levels_of(room), bots)


def plan_for(settings: TournamentSettings, people: int = 1) -> dict[str, Any]:
    """For a full field. If bots are to fill it, they take all but the places of `people`."""
    bots = filling_bots(settings, people)
    return plan_json(settings, settings.players, levels_for(settings, settings.players, bots), bots)


def filling_bots(settings: TournamentSettings, people: int = 1) -> int:
    return max(0, settings.players - people) if settings.fill_with else 0


def _field(room: Tournament) -> tuple[int, int]:
    """How many entries to plan for, and how many of them are bots."""
    if room.has_started:
        return len(room.entries), room.bots_entered
    full = room.settings.players
    return full, full - room.people_entered if room.settings.fill_with else room.bots_entered


def plan_json(
    settings: TournamentSettings, entries: int, levels: tuple[Level, ...], bots: int = 0
) -> dict[str, Any]:
    payouts, pool = settings.payouts_for(entries), settings.pool_for(entries)
    return {
        "settings": settings_json(settings),
        "levels": levels_json(levels),
        "payouts": percentages(payouts),
        "prizes": divide(pool, payouts),
        "prize_pool": pool,
        "minutes": round(expected_minutes(settings, levels, entries, bots)),
    }
