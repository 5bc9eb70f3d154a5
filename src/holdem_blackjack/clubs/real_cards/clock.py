"""A tournament's clock. Its reading follows from the time, so no server has to be running."""

from dataclasses import replace

from ...model.checks import whole_number
from ...model.errors import Refused, bad_setting
from ...rooms.tournament.levels import MAX_LEVELS, level_at
from .state import Clock, RealTournament

LAST_LEVEL = 2 * MAX_LEVELS
"""A clock that has been forgotten stops there."""


def length(game: RealTournament, clock: Clock) -> int:
    """Of that level or break, in seconds."""
    level = level_at(game.levels, clock.level - 1)
    return 60 * (level.break_after if clock.on_break else level.minutes or 0)


def reading(game: RealTournament, now: float) -> Clock:
    clock = game.clock or Clock()
    if clock.since is None:
        return clock
    spent = clock.spent + max(0.0, now - clock.since)
    while spent >= (seconds := length(game, clock)):
        if clock.level >= LAST_LEVEL:
            return replace(clock, spent=seconds, since=None)
        spent -= seconds
        has_break = not clock.on_break and level_at(game.levels, clock.level - 1).break_after > 0
        clock = Clock(clock.level + (not has_break), has_break)
    return replace(clock, spent=spent, since=now)


def seconds_left(game: RealTournament, clock: Clock) -> float:
    return max(0.0, length(game, clock) - clock.spent)


def run(game: RealTournament, running: bool, now: float) -> RealTournament:
    if running == bool(game.clock and game.clock.since is not None):
        return game
    return replace(game, clock=replace(reading(game, now), since=now if running else None))


def set_to(
    game: RealTournament, level: int, on_break: bool, left: float | None, now: float
) -> RealTournament:
    """It goes on running, or stays stopped. `left` may be more than the level's whole length."""
    if game.clock is None:
        raise Refused("not_started", "start the clock first")
    clock = Clock(whole_number("the level", level, 1, LAST_LEVEL - 1), on_break)
    if not (seconds := length(game, clock)):
        raise bad_setting(f"there is no break after level {level}")
    if left is not None and not 0 <= left <= 24 * 3600:
        raise bad_setting("the time left must be from 0 to 24 hours")
    since = None if game.clock.since is None else now
    return replace(
        game, clock=replace(clock, spent=0 if left is None else seconds - left, since=since)
    )
