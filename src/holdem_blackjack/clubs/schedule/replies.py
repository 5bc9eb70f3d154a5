"""Who is coming to a scheduled game."""

from dataclasses import dataclass, replace

from ...model.errors import Refused
from ...model.text import amount
from ...protocol.clubs.schedule import Attendance
from ..machine import Command, Step
from ..state import Club
from .editing import put_schedule, with_date
from .lookup import find_date
from .state import MAX_REPLIES, GameDate, Reply


def replies_to(club: Club, game_date: GameDate) -> dict[str, Attendance]:
    """Those of present members. Of two members who were merged, the later reply counts."""
    members = ((club.member(reply.member), reply.answer) for reply in game_date.replies)
    return {member.id: answer for member, answer in members if member.is_active}


@dataclass(frozen=True)
class Answer(Command[None]):
    """Whether the sender is coming. None takes their reply back."""

    SENDER = "member"
    schedule: str
    day: str
    answer: Attendance | None

    def run(self, step: Step) -> None:
        club, member = step.club, step.sender.id
        old = find_date(club, self.schedule, self.day, step.now)
        if old.date.is_cancelled:
            raise Refused("cancelled", "that game is cancelled")
        replies = replies_to(club, old.date)
        if replies.pop(member, None) == self.answer:
            return
        if self.answer:
            replies[member] = self.answer
        new = replace(old.date, replies=tuple(Reply(*pair) for pair in replies.items()))
        put_schedule(step, with_date(old.schedule, new, step.now))
        held = (each for schedule in step.club.calendar.schedules for each in schedule.dates)
        if sum(len(each.replies) for each in held) > MAX_REPLIES:
            reason = f"a club keeps {amount(MAX_REPLIES)} replies; answer nearer the day"
            raise Refused("too_many_replies", reason)
