"""A cash game's part of the machine."""

from .. import commands as c
from .. import hand_loop
from ..kind import Kind
from ..state import Member
from . import between_hands, hosting, seating
from .seating import CashStep
from .state import CashRoom

_REQUESTS = {"sit_out": seating.sit_out, "sit_in": seating.sit_in, "leave": seating.leave}


def _handle(step: CashStep, member: Member, command: c.Command) -> None:
    match command:
        case c.Sit(seat, chips):
            seating.sit(step, member, seat, chips)
        case c.AddChips(chips):
            seating.add_chips(step, member, chips)
        case c.Request(request):
            _REQUESTS[request](step, member)
        case _:
            hosting.handle(step, command)


def _between_hands(step: CashStep, number: int) -> None:
    between_hands.settle(step)
    if not between_hands.why_no_deal(step.room, step.now):
        step.table(number).seating = between_hands.table_to_deal(step.room, step.now)
        hand_loop.deal(step, number)


CASH = Kind[CashRoom](
    handle=_handle,
    vacate=seating.leave,
    can_deal=lambda room, table, now: not between_hands.why_no_deal(room, now),
    between_hands=_between_hands,
    follow_up=lambda step: None,
    own_deadline=lambda room, now: None,
    own_tick=lambda step: None,
    gate=lambda room: room.status,
)
