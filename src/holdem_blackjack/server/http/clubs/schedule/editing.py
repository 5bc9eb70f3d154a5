"""Reading and changing the schedule. Each change is answered with the schedule as it then is."""

from contextlib import suppress
from typing import Any

from .....clubs.machine import Command
from .....clubs.schedule import editing
from .....clubs.schedule.lookup import rooms_of
from .....clubs.schedule.replies import Answer
from .....clubs.state import Club
from .....model.errors import GameError
from .....protocol.clubs.schedule import (
    ClubSchedule,
    DateCancellation,
    DateMove,
    DateReply,
    SchedulePlan,
)
from .....rooms.commands import FollowSchedule
from .....store.clubs.store import ClubTransaction
from ....decoding import normalise_fill_with
from ..access import AsMember, AsOrganiser, Visit, club_router
from .views import schedule_view

router = club_router("/schedules")

_DATE = "/{schedule}/dates/{day}"


@router.get("")
async def describe_schedule(visit: AsMember) -> ClubSchedule:
    return await schedule_view(visit, visit.club, visit.seq)


@router.post("")
async def add_schedule(visit: AsOrganiser, body: SchedulePlan) -> ClubSchedule:
    normalise_fill_with(body.settings or {}, visit.services.deps.bots)
    return await _changed(visit, editing.AddSchedule(body))


@router.put("/{schedule}")
async def change_schedule(visit: AsOrganiser, schedule: str, body: SchedulePlan) -> ClubSchedule:
    normalise_fill_with(body.settings or {}, visit.services.deps.bots)
    return await _changed(visit, editing.ChangeSchedule(schedule, body))


@router.delete("/{schedule}")
async def cancel_schedule(visit: AsOrganiser, schedule: str) -> ClubSchedule:
    return await _changed(visit, editing.CancelSchedule(schedule))


@router.put(_DATE)
async def move_date(visit: AsOrganiser, schedule: str, day: str, body: DateMove) -> ClubSchedule:
    return await _changed(visit, editing.MoveDate(schedule, day, body.day, body.time))


@router.put(f"{_DATE}/cancelled")
async def cancel_date(
    visit: AsOrganiser, schedule: str, day: str, body: DateCancellation
) -> ClubSchedule:
    return await _changed(visit, editing.CancelDate(schedule, day, body.cancelled))


@router.put(f"{_DATE}/reply")
async def reply(visit: AsMember, schedule: str, day: str, body: DateReply) -> ClubSchedule:
    return await _changed(visit, Answer(schedule, day, body.answer))


async def _changed(visit: Visit, command: Command[Any]) -> ClubSchedule:
    def change(transaction: ClubTransaction) -> tuple[Club, Club, int]:
        before = transaction.club
        transaction.apply(visit.guest.id, command)
        return before, transaction.club, transaction.seq

    before, after, seq = await visit.change(change)
    still_on = rooms_of(after)
    for room_id, was in rooms_of(before).items():
        game = still_on.get(room_id)
        plan = game.for_its_room() if game else FollowSchedule(is_cancelled=True)
        # A room never starts unless the club tells it to, so at worst it shows an old time.
        with suppress(GameError):
            if plan != was.for_its_room():
                await (await visit.services.room_actor(room_id)).submit(None, plan)
    return await schedule_view(visit, after, seq)
