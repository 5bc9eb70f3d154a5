"""A tournament's part of the machine."""

from ...model.errors import Refused
from ...protocol import messages as msg
from .. import commands as c
from ..events import HandCalledOff, HandFinished
from ..kind import Kind
from ..state import Member
from . import dealing, finish, hosting, level_clock, places, registration, rematch, seating
from .state import Tournament, TournamentStep


def _handle(step: TournamentStep, member: Member, command: c.Command) -> None:
    room = step.room
    match command:
        case msg.Sit() if not room.is_in(member):
            registration.enter(step, member)
        case msg.Leave() if not room.has_started:
            registration.unregister(step, member)
        case msg.Sit() | msg.SitIn() | msg.SitOut() | msg.Leave():
            if not room.is_in(member):
                raise Refused("not_entered", "you are not in the tournament")
            is_away = isinstance(command, msg.SitOut | msg.Leave)
            step.update(member.id, sitting_out=is_away, timed_out=is_away)
        case c.OfferRematch(room_id):
            rematch.offer(step, member, room_id)
        case c.CarryOver(Tournament() as earlier):
            rematch.carry_over(step, earlier)
        case _:
            hosting.handle(step, command)


def _follow_up(step: TournamentStep) -> None:
    room = step.room
    if room.status in ("running", "paused"):
        last = {number: type(events[-1]) for number, events in step.tables.items() if events}
        finished = [number for number, event in last.items() if event is HandFinished]
        called_off = [number for number, event in last.items() if event is HandCalledOff]
        is_told_to_end = room.ending and (step.events or not step.before.ending)
        # An ordinary action ends here, having looked at no other table.
        if finished or called_off or step.entries or is_told_to_end:
            _take_stock(step, finished, called_off)
    level_clock.keep_in_step(room, step.now)


def _take_stock(step: TournamentStep, finished: list[int], called_off: list[int]) -> None:
    """All that follows from hands ending, or players coming and going, in the same step."""
    room = step.room
    for number in finished:
        places.record_hand(step, step.table(number))
        if not room.hand_for_hand:
            places.place_the_fallen(step)
            _watch_the_bubble(step)
    for number in [*finished, *called_off]:
        _see_off_leavers(step, number)
    is_quiet = not any(table.live_hand for table in room.tables.values())
    if is_quiet:
        places.place_the_fallen(step)
    if room.players_left == 1 or (room.ending and is_quiet):
        finish.finish(step)
        for member in [member for member in room.members.values() if member.departure]:
            places.see_off(step, member)
        return
    if step.entries:
        seating.even_out(step)
        _watch_the_bubble(step)
    level_clock.count_hands(step)


def _see_off_leavers(step: TournamentStep, number: int) -> None:
    table = step.room.tables[number]
    stacks = {dealt.member: 0 for dealt in table.lineup} | {p.name: p.stack for p in table.players}
    # The shortest first: if all are leaving, the largest stack is left as the winner.
    for member_id in sorted(stacks, key=stacks.__getitem__):
        if (member := step.member(member_id)).departure:
            places.see_off(step, member)


def _watch_the_bubble(step: TournamentStep) -> None:
    """Hands that are in progress when it is reached are the first hand-for-hand deal."""
    room = step.room
    if room.fallen:
        return
    is_bubble = room.players_left == len(room.payouts) + 1 and len(room.tables) > 1
    if is_bubble and not room.hand_for_hand and room.players_left > room.settings.seats:
        step.say("One more goes out before the prizes, so the tables play hand for hand.")
    room.hand_for_hand = is_bubble


def _own_deadline(room: Tournament, now: float) -> float | None:
    return now if dealing.can_deal_hand_for_hand(room) else level_clock.deadline(room)


def _own_tick(step: TournamentStep) -> None:
    level_clock.catch_up(step)
    level_clock.stop(step.room, step.now)  # It starts again as the step ends.
    if dealing.can_deal_hand_for_hand(step.room):
        dealing.deal_hand_for_hand(step)


TOURNAMENT = Kind[Tournament](
    handle=_handle,
    vacate=hosting.withdraw,
    can_deal=lambda room, table, now: not dealing.why_no_deal(room, table),
    between_hands=dealing.between_hands,
    follow_up=_follow_up,
    own_deadline=_own_deadline,
    own_tick=_own_tick,
    gate=lambda room: (
        room.status,
        room.ending,
        room.level_index,
        room.on_break,
        room.hand_for_hand,
    ),
)
