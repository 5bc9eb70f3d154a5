"""Checking what an organiser has typed for a scheduled game."""

from datetime import UTC, date, datetime, time
from functools import cache
from zoneinfo import available_timezones

from ...model.checks import whole_number
from ...model.errors import bad_setting
from ...model.rules import MIN_PLAYERS
from ...model.text import quoted, suggestion
from ...protocol.clubs.schedule import SchedulePlan
from ...protocol.settings import MAX_FIELD
from ...rooms.texts import MAX_ROOM_NAME, clean_text
from . import dates, usual
from .state import MAX_PLACE, MAX_YEARS_AHEAD, GameSettings, Plan

_EARLIEST_YEAR = 1970


def checked_plan(typed: SchedulePlan, now: float) -> Plan:
    name = typed.name.strip() or usual.KIND_NAMES[typed.kind]
    plan = Plan(
        name=(name := clean_text("the game's name", name, MAX_ROOM_NAME)),
        kind=typed.kind,
        is_real_cards=typed.real_cards,
        place=typed.place.strip() and clean_text("the place", typed.place, MAX_PLACE),
        zone=checked_zone(typed.zone),
        first=checked_start(typed.day, typed.time, now),
        repeat=typed.repeat,
        until=checked_day("until", typed.until) if typed.until and typed.repeat != "once" else None,
        starts_itself=typed.starts_itself,
        fewest_players=whole_number("fewest_players", typed.fewest_players, MIN_PLAYERS, MAX_FIELD),
        settings=GameSettings()
        if typed.settings is None
        else usual.changed(GameSettings(), usual.defaults(typed.kind, name), typed.settings),
    )
    first = plan.first.date()
    if plan.starts_itself and (plan.kind != "tournament" or plan.is_real_cards):
        raise bad_setting("only an online tournament can start itself")
    if plan.until and plan.until < first:
        raise bad_setting("the last day cannot be before the first")
    if plan.repeat == "monthly" and first.day > 28:
        raise bad_setting(f"some months have no fifth {first:%A}; repeat on the last one instead")
    if plan.repeat == "monthly_last" and not dates.is_in_last_week_of_month(first):
        raise bad_setting(f"{first} is not the last {first:%A} of its month")
    return plan


def checked_day(name: str, text: str) -> date:
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        day = date.min
    if not _EARLIEST_YEAR < day.year < date.max.year:
        raise bad_setting(f"{name} must be a date such as 2027-01-31, not {quoted(text)}")
    return day


def checked_start(day: str, clock: str, now: float) -> datetime:
    try:
        typed = time.fromisoformat(clock.strip().zfill(5))
    except ValueError:
        typed = None
    if typed is None or typed.tzinfo or ":" not in clock:
        raise bad_setting(f"time must be on the 24-hour clock, such as 19:30, not {quoted(clock)}")
    start = datetime.combine(checked_day("day", day), typed.replace(microsecond=0))
    if start.replace(tzinfo=UTC).timestamp() > now + MAX_YEARS_AHEAD * 366 * dates.DAY:
        raise bad_setting(f"a game can be scheduled at most {MAX_YEARS_AHEAD} years ahead")
    return start


def checked_zone(typed: str) -> str:
    zones = _zones()
    if (zone := zones.get(typed.strip().lower().replace(" ", "_"))) is None:
        hint = suggestion(typed, zones.values()) or ', such as "Europe/London"'
        raise bad_setting(f"{quoted(typed)} is not the name of a time zone{hint}")
    return zone


@cache
def _zones() -> dict[str, str]:
    """Some systems list "localtime", which would mean another zone on another server."""
    return {zone.lower(): zone for zone in available_timezones() - {"localtime"}}
