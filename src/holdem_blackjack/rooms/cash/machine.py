"""A cash game's part of the machine."""

from ...protocol import messages as msg
from .. import commands as c
from .. import hand_loop
from ..kind import Facts, Kind
from ..state import Member
from . import between_hands, hosting, seating, waiting_list
from .seating import CashStep
from .state import CashRoom, empty_cash_room


def _handle(step: CashStep, member: Member, command: c.Command) -> None:
    room = step.room
    match command:
        case msg.Sit(wait=True) if not (
            room.is_player(member) or seating.has_seat_for(room, member)
        ):
            waiting_list.join(step, member)
        case msg.Sit(seat, chips):
            seating.sit(step, member, seat, chips)
        case msg.AddChips(chips):
            seating.add_chips(step, member, chips)
        case msg.SitOut():
            seating.sit_out(step, member)
        case msg.SitIn():
            seating.sit_in(step, member)
        case msg.Leave() if room.place_on_list(member.id):
            waiting_list.take_off(room, member.id)
        case msg.Leave():
            seating.leave(step, member)
        case _:
            hosting.handle(step, command)


def _between_hands(step: CashStep, number: int) -> None:
    between_hands.settle(step)
    waiting_list.update(step)  # Bots can leave only now.
    if not between_hands.why_no_deal(step.room, step.now):
        step.table(number).seating = between_hands.table_to_deal(step.room, step.now)
        hand_loop.deal(step, number)


def _follow_schedule(step: CashStep, plan: c.FollowSchedule) -> None:
    if plan.is_cancelled:
        hosting.handle(step, msg.End())


def _facts(room: CashRoom, member: Member) -> Facts:
    return {
        "hand": lambda: room.table.hand_number if room.table.live_hand else None,
        "stack": lambda: room.stack_of(member.id),
    }


CASH = Kind[CashRoom](
    open=empty_cash_room,
    handle=_handle,
    vacate=seating.leave,
    can_deal=lambda room, table, now: not between_hands.why_no_deal(room, now),
    between_hands=_between_hands,
    follow_up=waiting_list.update,
    own_deadline=lambda room, now: waiting_list.deadline(room),
    own_tick=waiting_list.update,
    stop_own_clock=lambda room, moment: waiting_list.release_seats(room),
    dealing_state=lambda room: room.status,
    facts=_facts,
    follow_schedule=_follow_schedule,
)
