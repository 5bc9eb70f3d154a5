"""The waiting list for a full table.

A free seat is held for the first person on the list who is here. Someone who is away is passed
over and keeps their place. Someone who is here and does not take the seat loses their place.
"""

from dataclasses import replace

from ...model.text import amount
from .. import clock
from ..state import Member
from . import seating
from .seating import CashStep
from .state import CashRoom, Waiting

HOLD_SECONDS = 60


def join(step: CashStep, member: Member) -> None:
    if not step.room.place_on_list(member.id):
        step.room.waiting_list += (Waiting(member.id),)
        step.say(f"{member.name} joins the waiting list.")


def take_off(room: CashRoom, member_id: str) -> None:
    room.waiting_list = tuple(place for place in room.waiting_list if place.member != member_id)


def release_seats(room: CashRoom) -> None:
    """When the server has stood still. Each is then held afresh, so the lost time is given back."""
    room.waiting_list = tuple(Waiting(place.member) for place in room.waiting_list)


def deadline(room: CashRoom) -> float | None:
    """When a held seat next passes on: its time is up, or its holder counts as away."""
    moments = []
    for place in room.waiting_list:
        if place.held_until is not None:
            moments.append(place.held_until)
            if (left_at := room.members[place.member].left_at) is not None:
                moments.append(left_at + clock.RETURN_SECONDS)
    return min(moments, default=None)


def update(step: CashStep) -> None:
    """Bring the list into line with the seats, the people and the time."""
    room = step.room
    if not room.waiting_list:
        return
    room.waiting_list = tuple(place for place in room.waiting_list if _still_waits(room, place))
    if room.is_idle or room.ending:
        release_seats(room)
        return
    _drop_lapsed(step)
    here = [p for p in room.waiting_list if not clock.is_absent(room.members[p.member], step.now)]
    if not room.table.is_busy:
        _unseat_bots(step, len(here))
    # Whoever has a seat held keeps it, even if someone above them has come back.
    here.sort(key=lambda place: place.held_until is None)
    called = here[: len(seating.free_seats(room))]
    room.waiting_list = tuple(
        _hold_seat(step, place) if place in called else Waiting(place.member)
        for place in room.waiting_list
    )


def _still_waits(room: CashRoom, place: Waiting) -> bool:
    member = room.members.get(place.member)
    if member is None or room.status == "ended":
        return False
    return bool(member.guest) and not member.removed and not room.is_player(member)


def _drop_lapsed(step: CashStep) -> None:
    for place in step.room.waiting_list:
        member = step.member(place.member)
        has_lapsed = place.held_until is not None and place.held_until <= step.now
        if has_lapsed and not clock.is_absent(member, step.now):
            take_off(step.room, member.id)
            step.say(f"{member.name} did not take the seat, and is off the waiting list.")


def _unseat_bots(step: CashStep, seats_wanted: int) -> None:
    """People come before bots. The newest bot goes first."""
    room = step.room
    bots = [member for member in room.members.values() if member.bot and room.is_player(member)]
    while bots and len(seating.free_seats(room)) < seats_wanted:
        bot = bots.pop()
        stack = seating.cash_out(step, bot.id)
        step.say(f"The bot {bot.name} leaves with {amount(stack)}, to make room.")


def _hold_seat(step: CashStep, place: Waiting) -> Waiting:
    until = step.now + HOLD_SECONDS
    if place.held_until is None:
        step.say(f"A seat is held for {step.member(place.member).name} for a minute.")
    # The clock may have been set back since the hold began.
    return replace(place, held_until=min(until, place.held_until or until))
