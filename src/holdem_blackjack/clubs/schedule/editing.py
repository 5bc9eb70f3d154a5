"""Scheduling games, and changing or cancelling one date or all."""

from dataclasses import dataclass, replace
from datetime import date, datetime

from ...model.errors import Refused, bad_setting
from ...model.text import counted, quoted
from ...protocol.clubs.schedule import SchedulePlan
from ...rooms.tournament.settings import TournamentSettings
from ..machine import Command, Step
from ..state import Club
from . import dates, usual
from .dates import Occurrence
from .lookup import find_date, find_schedule
from .plans import checked_plan, checked_start
from .state import MAX_CHANGED_DATES, MAX_SCHEDULES, GameDate, Plan, Schedule


def put_schedule(step: Step, new: Schedule) -> None:
    calendar = step.club.calendar
    schedules = tuple(new if old.id == new.id else old for old in calendar.schedules)
    step.change(calendar=replace(calendar, schedules=schedules))


def with_date(schedule: Schedule, new: GameDate, now: float) -> Schedule:
    """It also forgets the dates that are long past."""

    def is_kept(old: GameDate) -> bool:
        # One that was brought forward must not come back on its own day.
        times = (dates.occurrence(schedule, each).at for each in (old, GameDate(old.day)))
        return old.day != new.day and max(times) > now - dates.KEPT_SECONDS

    kept = (*filter(is_kept, schedule.dates), new)
    if len(kept) > MAX_CHANGED_DATES:
        reason = f"a schedule may have {MAX_CHANGED_DATES} dates that are changed or answered"
        raise Refused("too_many_dates", reason)
    return replace(schedule, dates=tuple(sorted(kept, key=lambda each: each.day)))


def _revised(schedule: Schedule, now: float) -> Schedule:
    return replace(schedule, revision=schedule.revision + 1, changed_at=now)


def _require_a_date_to_come(schedule: Schedule, now: float) -> None:
    if next(dates.after(schedule, now), None) is None:
        raise bad_setting(f"that time has already passed in {schedule.plan.zone}")


def _require_enough_places(club: Club, plan: Plan) -> None:
    settings = usual.settings_for(club, plan)
    places = settings.players if isinstance(settings, TournamentSettings) else 0
    if plan.starts_itself and plan.fewest_players > places:
        most = counted(places, "place")
        raise bad_setting(f"fewest_players cannot be more than the tournament's {most}")


def _in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


@dataclass(frozen=True)
class AddSchedule(Command[str]):
    """Answers with its id. One that is there already is not added again."""

    plan: SchedulePlan

    def run(self, step: Step) -> str:
        calendar, plan, now = step.club.calendar, checked_plan(self.plan, step.now), step.now
        if same := next((old for old in calendar.schedules if old.plan == plan), None):
            return same.id
        number = calendar.schedules_made + 1
        new = Schedule(id=f"s{number}", plan=plan, checked_until=now, changed_at=now)
        _require_a_date_to_come(new, now)
        _require_enough_places(step.club, plan)
        kept = [s for s in calendar.schedules if any(dates.after(s, now - dates.KEPT_SECONDS))]
        if len(kept) >= MAX_SCHEDULES:
            kept = [schedule for schedule in kept if dates.listed(schedule, now)]
        if len(kept) >= MAX_SCHEDULES:
            reason = f"a club may have {MAX_SCHEDULES} scheduled games, each once or repeating"
            raise Refused("too_many_schedules", reason)
        step.change(calendar=replace(calendar, schedules=(*kept, new), schedules_made=number))
        return new.id


@dataclass(frozen=True)
class ChangeSchedule(Command[None]):
    """A date that the new plan still has keeps its replies, and any move or cancellation."""

    schedule: str
    plan: SchedulePlan

    def run(self, step: Step) -> None:
        old, now = find_schedule(step.club, self.schedule), step.now
        if (plan := checked_plan(self.plan, now)) == old.plan:
            return
        _require_enough_places(step.club, plan)
        new = replace(old, plan=plan, dates=())
        kept = (_carried_over(dates.occurrence(old, each), new, now) for each in old.dates)
        new = replace(new, dates=tuple(filter(None, kept)))
        if _timing(plan) != _timing(old.plan):
            _require_a_date_to_come(new, now)
        if not dates.due(old, now):  # No start of the new plan's can have been missed.
            new = replace(new, checked_until=now)
        put_schedule(step, _revised(new, now))
        step.note(f"changed the scheduled game {quoted(plan.name)}")


def _timing(plan: Plan) -> object:
    return plan.first, plan.zone, plan.repeat, plan.until


def _carried_over(old: Occurrence, new: Schedule, now: float) -> GameDate | None:
    kept, plan = old.date, new.plan
    if not dates.falls_on(plan, kept.day):
        if not (kept.room and old.at <= now):
            return None
        kept = replace(kept, moved_to=old.local)  # Its game may be under way.
    if plan.repeat == "once" and kept.day == plan.first.date():
        kept = replace(kept, moved_to=None)
    if (plan.kind, plan.is_real_cards) != (old.plan.kind, old.plan.is_real_cards):
        kept = replace(kept, room=None)
    if dates.occurrence(new, kept).at != old.at or not plan.starts_itself:
        kept = replace(kept, held=None, held_at=0.0)
    return kept


@dataclass(frozen=True)
class CancelSchedule(Command[None]):
    schedule: str

    def run(self, step: Step) -> None:
        calendar = step.club.calendar
        for gone in [each for each in calendar.schedules if each.id == self.schedule]:
            kept = tuple(each for each in calendar.schedules if each is not gone)
            step.change(calendar=replace(calendar, schedules=kept))
            step.note(f"cancelled the scheduled game {quoted(gone.plan.name)}")


@dataclass(frozen=True)
class MoveDate(Command[None]):
    """Replies stand only if the day does."""

    schedule: str
    day: str
    new_day: str
    new_time: str

    def run(self, step: Step) -> None:
        old, now = find_date(step.club, self.schedule, self.day, step.now), step.now
        if (local := checked_start(self.new_day, self.new_time, now)) == old.local:
            return
        if dates.moment_of(local, old.plan.zone) <= max(now, old.schedule.checked_until):
            raise bad_setting(f"that time has already passed in {old.plan.zone}")
        is_usual = local == datetime.combine(old.date.day, old.plan.first.time())
        replies = old.date.replies if local.date() == old.local.date() else ()
        moved = GameDate(old.date.day, None if is_usual else local, False, replies, old.date.room)
        put_schedule(step, _revised(with_date(old.schedule, moved, now), now))
        to = f"{_in_words(local)} at {local:%H:%M} ({old.plan.zone})"
        step.note(f"moved {quoted(old.plan.name)} of {_in_words(old.local)} to {to}")


@dataclass(frozen=True)
class CancelDate(Command[None]):
    """Or put it back."""

    schedule: str
    day: str
    is_cancelled: bool = True

    def run(self, step: Step) -> None:
        old, now = find_date(step.club, self.schedule, self.day, step.now), step.now
        if old.date.is_cancelled != self.is_cancelled:
            new = replace(old.date, is_cancelled=self.is_cancelled, room=None, held=None)
            put_schedule(step, _revised(with_date(old.schedule, new, now), now))
            deed = "cancelled" if self.is_cancelled else "put back"
            step.note(f"{deed} {quoted(old.plan.name)} of {_in_words(old.local)}")
