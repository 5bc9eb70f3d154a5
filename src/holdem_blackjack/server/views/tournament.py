"""A tournament in brief, and one entry in it. Neither costs more in a larger field."""

from msgspec import to_builtins

from ...rooms.tournament import level_clock
from ...rooms.tournament.levels import level_at
from ...rooms.tournament.payouts import percentages
from ...rooms.tournament.plan import levels_of
from ...rooms.tournament.state import Entry, Tournament
from .table import Json


def tournament_json(room: Tournament, version: int, now: float) -> Json:
    levels, index, left = levels_of(room), room.level_index, room.players_left
    chips = room.chips_in_play if room.has_started else left * room.settings.stack
    expected = len(room.entries) if room.has_started else room.settings.players
    return {
        "version": version,
        "entries": len(room.entries),
        "players_left": left,
        "people_left": room.people_left,
        "tables": len(room.tables),
        "chips_in_play": chips,
        "average_stack": chips // left if left else room.settings.stack,
        "prize_pool": room.settings.pool_for(expected),
        "paid": len(room.settings.payouts_for(expected)),
        "level": to_builtins(level_at(levels, index).numbered(index + 1)),
        "next_level": to_builtins(level_at(levels, index + 1).numbered(index + 2)),
        "on_break": room.on_break,
        "clock": _clock_json(room, now),
        "entry_open": room.entry_open,
        "hand_for_hand": room.hand_for_hand and len(room.tables) > 1,
        "final_table": len(room.tables) == 1 and room.tables_made > 1,
        "ended_by": room.ended_by,
        "rematch": room.rematch,
        "refit": _refit_json(room),
    }


def _refit_json(room: Tournament) -> Json | None:
    usual = room.refitted_payouts
    return {"paid": len(room.payouts), "payouts": percentages(usual)} if usual else None


def _clock_json(room: Tournament, now: float) -> Json:
    hands: int | None
    if room.has_started:
        seconds, hands = level_clock.seconds_left(room, now), room.level_hands_left
    else:
        first = levels_of(room)[0]
        seconds, hands = first.minutes and 60 * first.minutes, first.hands
    return {
        "left_ms": None if seconds is None else round(1000 * seconds),
        "hands_left": hands if seconds is None else None,
        "running": room.clock_since is not None,
    }


def entry_json(room: Tournament, entry: Entry) -> Json:
    place, tied = room.place_of(entry)
    return {
        "state": entry.state,
        "table": entry.table if entry.state == "playing" else None,
        "chips": room.chips_of(entry),
        "place": place,
        "tied": tied,
        "prize": entry.prize,
    }
