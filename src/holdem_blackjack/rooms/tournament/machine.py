"""A tournament's part of the machine."""

from ...model.errors import Refused
from ...protocol import messages as msg
from .. import commands as c
from ..events import HandCalledOff, HandFinished
from ..kind import Facts, Kind
from ..state import Member
from . import (
    dealing,
    finish,
    hosting,
    level_clock,
    places,
    registration,
    rematch,
    scheduled_start,
    seating,
)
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
            step.update(member.id, sitting_out=is_away, timed_out=is_away, sat_out_by_timeout=False)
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
            _update_field(step, finished, called_off)
    level_clock.start_or_stop(room, step.now)


def _update_field(step: TournamentStep, finished: list[int], called_off: list[int]) -> None:
    """All that follows from hands ending, or players coming and going, in the same step."""
    room = step.room
    for number in finished:
        places.record_hand(step, step.table(number))
        if not room.hand_for_hand:
            places.place_the_eliminated(step)
            _update_hand_for_hand(step)
    for number in [*finished, *called_off]:
        _complete_withdrawals(step, number)
    is_between_hands = not any(table.live_hand for table in room.tables.values())
    if is_between_hands:
        places.place_the_eliminated(step)
    if room.players_left == 1 or (room.ending and is_between_hands):
        finish.finish(step)
        for member in [member for member in room.members.values() if member.departure]:
            places.complete_withdrawal(step, member)
        return
    if step.entries:
        seating.balance_tables(step)
        _update_hand_for_hand(step)
    level_clock.count_hands(step)


def _complete_withdrawals(step: TournamentStep, number: int) -> None:
    table = step.room.tables[number]
    stacks = {dealt.member: 0 for dealt in table.lineup} | {p.name: p.stack for p in table.players}
    # The shortest first: if all are leaving, the largest stack is left as the winner.
    for member_id in sorted(stacks, key=stacks.__getitem__):
        if (member := step.member(member_id)).departure:
            places.complete_withdrawal(step, member)


def _update_hand_for_hand(step: TournamentStep) -> None:
    """Hands that are in progress when it is reached are the first hand-for-hand deal."""
    room = step.room
    if room.unplaced:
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


def _follow_schedule(step: TournamentStep, plan: c.FollowSchedule) -> None:
    if plan.is_cancelled:
        hosting.handle(step, msg.End())
    else:
        scheduled_start.follow(step, plan)


def _facts(room: Tournament, member: Member) -> Facts:
    return {
        "started": lambda: room.has_started,
        "entries": lambda: len(room.entries),
        "level": lambda: room.level_index + 1,
        "on_break": lambda: room.on_break,
        "no_shows": lambda: sorted(absent.id for absent in places.no_shows(room)),
        "no_show": lambda: places.is_no_show(room, member),
        "standings": lambda: finish.standings_digest(room),
    }


TOURNAMENT = Kind[Tournament](
    open=lambda settings: Tournament(settings=settings),
    handle=_handle,
    vacate=hosting.withdraw,
    can_deal=lambda room, table, now: not dealing.why_no_deal(room, table),
    between_hands=dealing.between_hands,
    follow_up=_follow_up,
    own_deadline=_own_deadline,
    own_tick=_own_tick,
    stop_own_clock=level_clock.stop,
    facts=_facts,
    follow_schedule=_follow_schedule,
    dealing_state=lambda room: (
        room.status,
        room.ending,
        room.level_index,
        room.on_break,
        room.hand_for_hand,
    ),
)
