"""Finding one of a club's schedules or dates."""

from ...model.errors import Refused
from ..state import Club
from . import dates
from .dates import Occurrence
from .state import Schedule


def _no_such_date() -> Refused:
    return Refused("no_such_date", "that game is no longer on the schedule")


def find_schedule(club: Club, schedule_id: str) -> Schedule:
    for schedule in club.calendar.schedules:
        if schedule.id == schedule_id:
            return schedule
    raise _no_such_date()


def find_date(club: Club, schedule_id: str, day: str, now: float) -> Occurrence:
    for each in dates.listed(find_schedule(club, schedule_id), now):
        if each.date.day.isoformat() == day:
            return each
    raise _no_such_date()


def rooms_of(club: Club) -> dict[str, Occurrence]:
    """The dates whose rooms have been opened, by room."""
    schedules = club.calendar.schedules
    return {d.room: dates.occurrence(s, d) for s in schedules for d in s.dates if d.room}
