"""Opening a scheduled game's room, and the starts that are due.

A room is opened by the first person to come, so a club that has stopped playing makes none.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ...model.errors import Refused
from ...protocol.views import HoldReason, RoomKind
from ...rooms.commands import FollowSchedule
from ...rooms.tournament.scheduled_start import why_held
from ..machine import Command, Step
from ..state import Club
from . import dates
from .dates import Occurrence
from .editing import put_schedule, with_date
from .lookup import find_date
from .state import Schedule

Outcomes = Mapping[tuple[str, float], HoldReason | None]
"""For a room and the time of its start, why it was held."""


@dataclass(frozen=True)
class OpenDate(Command[Occurrence]):
    """Give a date that room. The caller has found that it has none."""

    SENDER = "member"
    schedule: str
    day: str
    room: str

    def run(self, step: Step) -> Occurrence:
        old, now = find_date(step.club, self.schedule, self.day, step.now), step.now
        if old.date.is_cancelled:
            raise Refused("cancelled", "that game is cancelled")
        if old.plan.is_real_cards:
            raise Refused("wrong_kind", "that game is played with real cards, and has no room")
        if not (step.sender.organises or old.is_open_to_members(now)):
            raise Refused("too_early", "its room opens an hour before the game")
        if now < old.at - dates.OPENS_TO_ORGANISERS_SECONDS:
            days = dates.OPENS_TO_ORGANISERS_SECONDS // dates.DAY
            raise Refused("too_early", f"a room can be opened at most {days} days ahead")
        new = replace(old, date=replace(old.date, room=self.room))
        put_schedule(step, with_date(old.schedule, new.date, now))
        return new


def unopened_date(club: Club, kind: RoomKind, now: float) -> Occurrence | None:
    """The scheduled game that an organiser means, who opens one of that kind now."""
    for each in dates.all_listed(club.calendar, now):
        is_that_kind = each.plan.kind == kind and not each.plan.is_real_cards
        if is_that_kind and each.is_open_to_members(now) and not each.date.room:
            return each
    return None


def next_start(club: Club) -> float | None:
    """It is stored beside the club, so that finding what is due reads no club."""
    starting = (s for s in club.calendar.schedules if s.plan.starts_itself)
    firsts = (next(dates.after(s, s.checked_until), None) for s in starting)
    return min((each.at for each in firsts if each), default=None)


@dataclass(frozen=True)
class NoteStarts(Command[None]):
    """The rooms of the games that are due have been told, with these outcomes."""

    SENDER = "server"
    outcomes: Outcomes

    def run(self, step: Step) -> None:
        for schedule in step.club.calendar.schedules:
            if schedule.plan.starts_itself and step.now > schedule.checked_until:
                put_schedule(step, self._noted(schedule, step.now))

    def _noted(self, schedule: Schedule, now: float) -> Schedule:
        games = dates.due(schedule, now)
        if any(g.date.room and (g.date.room, g.at) not in self.outcomes for g in games):
            return schedule  # It was opened or moved meanwhile, so it stays due.
        for game in games:
            if game.date.room:
                held = self.outcomes[game.date.room, game.at]
            else:  # Of many that the server missed, only the last can still be wanted.
                held = why_held(FollowSchedule(game.at), 0, now) if game is games[-1] else None
            if held:
                schedule = with_date(schedule, replace(game.date, held=held, held_at=now), now)
        return replace(schedule, checked_until=now)
