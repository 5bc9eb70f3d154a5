"""When levels and breaks begin and end."""

from ..events import BreakBegan, LevelBegan
from ..state import RoomTable
from . import places
from .state import Tournament, TournamentStep

_SAVED_EVERY = 20
"""Seconds, so that a crash in a quiet spell, such as a break, gives little time back."""


def length(room: Tournament) -> float | None:
    """Of this level or break, in seconds. None if it is counted in hands."""
    minutes = room.level.break_after if room.on_break else room.level.minutes
    return None if minutes is None else 60.0 * minutes


def expiry(room: Tournament) -> float | None:
    if room.clock_since is None or (seconds := length(room)) is None:
        return None
    return room.clock_since + seconds - room.clock_spent


def deadline(room: Tournament) -> float | None:
    if (ends := expiry(room)) is None or room.clock_since is None:
        return None
    return min(ends, room.clock_since + _SAVED_EVERY)


def seconds_left(room: Tournament, now: float) -> float | None:
    if (seconds := length(room)) is None:
        return None
    running = 0.0 if room.clock_since is None else now - room.clock_since
    return max(0.0, seconds - room.clock_spent - running)


def stop(room: Tournament, now: float) -> None:
    if room.clock_since is not None:
        room.clock_spent += max(0.0, now - room.clock_since)
        room.clock_since = None


def start_or_stop(room: Tournament, now: float) -> None:
    """The clock runs only while the tournament does, and somebody is there."""
    if room.status != "running" or room.is_idle or room.ending:
        stop(room, now)
    elif room.clock_since is None:
        room.clock_since = now


def hands_left_at(room: Tournament, table: RoomTable) -> int:
    """In a level counted in hands: how many this table has yet to finish."""
    wanted = room.level.hands or 0
    if table.level != room.level_index:
        return wanted
    return max(0, wanted - table.hands_at_level + bool(table.live_hand))


def count_hands(step: TournamentStep) -> None:
    """A level that is counted in hands lasts until the slowest table has played them."""
    room = step.room
    if length(room) is None:
        tables = [table for table in room.tables.values() if len(table.players) > 1]
        room.level_hands_left = max((hands_left_at(room, table) for table in tables), default=1)
        if not room.level_hands_left:
            advance_level(step, step.now)


def catch_up(step: TournamentStep) -> None:
    while (due := expiry(step.room)) is not None and due <= step.now:
        advance_level(step, due)


def advance_level(step: TournamentStep, moment: float) -> None:
    """End this level or break as of that moment."""
    room = step.room
    room.clock_spent, room.clock_since = 0.0, None if room.clock_since is None else moment
    if room.level.break_after and not room.on_break:
        room.on_break = True
        step.events.append(BreakBegan(room.level.break_after))
        return
    room.on_break, room.level_index = False, room.level_index + 1
    room.level_hands_left = room.level.hands or 0
    step.events.append(LevelBegan(room.level_index + 1, room.level.big_blind))
    if room.level_index >= room.settings.late_entry:
        places.close_entry(step)
