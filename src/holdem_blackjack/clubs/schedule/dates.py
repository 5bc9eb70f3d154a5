"""The dates that a schedule comes to, and the moment of each."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from itertools import islice, takewhile
from zoneinfo import ZoneInfo

from ...rooms.commands import FollowSchedule
from .state import LISTED_DATES, Calendar, GameDate, Plan, Schedule

HOUR, DAY = 3600, 24 * 3600
OPENS_SECONDS = HOUR
"""How long before its time any member may enter a game's room."""
OPENS_TO_ORGANISERS_SECONDS = 30 * DAY
CURRENT_SECONDS = 12 * HOUR
"""How long after its time a game is still listed."""
KEPT_SECONDS = 14 * DAY

_DAYS_APART = {"daily": 1, "weekly": 7, "every_2_weeks": 14}
_ONE_DAY, _WEEK = timedelta(days=1), timedelta(weeks=1)


@dataclass(frozen=True)
class Occurrence:
    schedule: Schedule
    date: GameDate
    local: datetime
    at: float

    @property
    def plan(self) -> Plan:
        return self.schedule.plan

    @property
    def real_game(self) -> str | None:
        """The id for its game with real cards, so that two organisers set up the same one."""
        return f"{self.schedule.id}on{self.date.day:%Y%m%d}" if self.plan.is_real_cards else None

    @property
    def will_start_itself(self) -> bool:
        is_to_come = self.at > self.schedule.checked_until
        return self.plan.starts_itself and is_to_come and not self.date.is_cancelled

    def is_current(self, now: float) -> bool:
        """A start that the server missed is listed from when it noticed."""
        return now < max(self.at, self.date.held_at) + CURRENT_SECONDS

    def is_open_to_members(self, now: float) -> bool:
        return not self.date.is_cancelled and now >= self.at - OPENS_SECONDS

    def for_its_room(self) -> FollowSchedule:
        starts_at = self.at if self.will_start_itself or self.date.held else None
        return FollowSchedule(starts_at, self.plan.fewest_players, self.date.held)


def moment_of(local: datetime, zone: str) -> float:
    """As in RFC 5545: a skipped 02:30 is 03:30, and an hour that comes twice is the first."""
    return local.replace(tzinfo=ZoneInfo(zone), fold=0).timestamp()


def is_in_last_week_of_month(day: date) -> bool:
    return (day + _WEEK).month != day.month


def falls_on(plan: Plan, day: date) -> bool:
    first = plan.first.date()
    if not first <= day <= _last_day(plan):
        return False
    if plan.repeat in _DAYS_APART:
        return (day - first).days % _DAYS_APART[plan.repeat] == 0
    if day.weekday() != first.weekday():
        return False
    if plan.repeat == "monthly_last":
        return is_in_last_week_of_month(day)
    return (day.day - 1) // 7 == (first.day - 1) // 7


def _last_day(plan: Plan) -> date:
    return plan.first.date() if plan.repeat == "once" else plan.until or date.max


def _days(plan: Plan, since: float) -> Iterator[date]:
    # No zone is more than a day from UTC.
    day = max(plan.first.date(), datetime.fromtimestamp(since, UTC).date() - _ONE_DAY)
    while day <= _last_day(plan):
        if falls_on(plan, day):
            yield day
        day += _ONE_DAY


def occurrence(schedule: Schedule, game_date: GameDate) -> Occurrence:
    local = game_date.moved_to or datetime.combine(game_date.day, schedule.plan.first.time())
    return Occurrence(schedule, game_date, local, moment_of(local, schedule.plan.zone))


def after(schedule: Schedule, since: float) -> Iterator[Occurrence]:
    """The earliest first. They may never end."""
    stored_days = {game_date.day for game_date in schedule.dates}
    stored = sorted((occurrence(schedule, each) for each in schedule.dates), key=_time)
    days = (day for day in _days(schedule.plan, since) if day not in stored_days)
    plain = (occurrence(schedule, GameDate(day)) for day in days)
    return (each for each in heapq.merge(stored, plain, key=_time) if each.at > since)


def due(schedule: Schedule, now: float) -> list[Occurrence]:
    """Those that should have started themselves, and have yet to be dealt with."""
    unchecked = after(schedule, max(schedule.checked_until, now - KEPT_SECONDS))
    return [each for each in takewhile(lambda g: g.at <= now, unchecked) if each.will_start_itself]


def listed(schedule: Schedule, now: float) -> list[Occurrence]:
    current = (each for each in after(schedule, now - KEPT_SECONDS) if each.is_current(now))
    return list(islice(current, LISTED_DATES))


def all_listed(calendar: Calendar, now: float) -> list[Occurrence]:
    return sorted((each for s in calendar.schedules for each in listed(s, now)), key=_time)


def _time(each: Occurrence) -> float:
    return each.at
