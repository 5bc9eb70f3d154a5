"""Levels that end a tournament on time.

Bets are capped, so chips move in small steps, and the moment at which a tournament ends is set by
how the big blind compares with all the chips in play. The stakes therefore rise gently at first and
more steeply towards the wanted end, which is what makes that end predictable.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from math import exp, log

from .levels import MAX_LEVELS, Level, round_big_blind
from .pace import expected_minutes, forecast
from .settings import TournamentSettings

_OPENING_DEPTH = {"turbo": 50, "regular": 100, "deep": 200}
_LENGTH = {"turbo": 0.5, "regular": 1.0, "deep": 2.0}

# A climb is the logarithm of the stakes' growth, and a slope is climb per tournament.
_FINAL_SLOPE = 7.0
_LEAST_CLIMB = 4.0
_CLIMB_A_LEVEL = 0.33
_LEVEL_MINUTES = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 90, 120)
_BREAK_MINUTES = 5
_OVERTIME = 1.25


def wanted_minutes(settings: TournamentSettings, players: int) -> int:
    regular = 10 + 25 * log(players)
    return settings.minutes or 5 * round(regular * _LENGTH[settings.preset] / 5)


@lru_cache(maxsize=256)
def generate(settings: TournamentSettings, players: int, bots: int = 0) -> tuple[Level, ...]:
    wanted, chips = wanted_minutes(settings, players), players * settings.stack
    # The big blind at the wanted end is found by bisection, as a share of the chips.
    low, high, tried = log(chips / 2000), log(20 * chips), {}
    for _ in range(11):
        middle = (low + high) / 2
        levels = _levels(settings, wanted, exp(middle), has_breaks=bots < players - 1)
        minutes = tried[levels] = expected_minutes(settings, levels, players, bots)
        low, high = (middle, high) if minutes > wanted else (low, middle)
    levels = min(tried, key=lambda levels: abs(tried[levels] - wanted))
    return levels if settings.levels_by == "minutes" else _in_hands(settings, levels, players, bots)


def _levels(
    settings: TournamentSettings, wanted: int, last: float, has_breaks: bool
) -> tuple[Level, ...]:
    usual_first = settings.stack / _OPENING_DEPTH[settings.preset]
    first = round_big_blind(min(usual_first, last / exp(_LEAST_CLIMB)))
    climb = max(0.0, log(last / first))
    breaks = (wanted - 30) // 60 if has_breaks and wanted >= 90 else 0
    playing = wanted - breaks * _BREAK_MINUTES
    ideal = playing * _CLIMB_A_LEVEL / max(climb, _LEAST_CLIMB)
    minutes = min(_LEVEL_MINUTES, key=lambda minutes: abs(log(minutes / ideal)))
    in_time = playing / minutes
    before_breaks = {round(in_time * (n + 1) / (breaks + 1)) for n in range(breaks)}
    return tuple(
        Level(blind, minutes, break_after=_BREAK_MINUTES if number in before_breaks else 0)
        for number, blind in enumerate(_big_blinds(first, climb, in_time), 1)
    )


def _big_blinds(first: int, climb: float, in_time: float) -> Iterator[int]:
    """A parabola in the logarithm, which has made the climb after `in_time` levels."""
    bend = min(max(0.0, _FINAL_SLOPE - climb), climb)
    blind = 0
    for index in range(min(round(_OVERTIME * in_time) + 1, MAX_LEVELS)):
        share = index / in_time
        blind = round_big_blind(first * exp((climb - bend) * share + bend * share**2), above=blind)
        yield blind


def _in_hands(
    settings: TournamentSettings, levels: tuple[Level, ...], players: int, bots: int
) -> tuple[Level, ...]:
    """The same stakes, for the one number of hands a level that comes nearest in length."""
    wanted = expected_minutes(settings, levels, players, bots)
    played = list(forecast(settings, levels, players, bots))
    usual = sum(level.hands for level in played) / len(played)
    choices = (
        tuple(replace(level, minutes=None, hands=max(1, round(usual * scale))) for level in levels)
        for scale in (0.8, 0.9, 1.0, 1.1, 1.2)
    )
    return min(choices, key=lambda c: abs(expected_minutes(settings, c, players, bots) - wanted))
