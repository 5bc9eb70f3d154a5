"""Seats and chips. Every chip that reaches or leaves the table is entered by `_record`."""

from dataclasses import replace

from ...model.errors import Refused
from ...model.text import amount
from ...protocol.views import BuyInRange
from .. import hand_loop, moderation
from ..events import ChipsMoved, LedgerKind
from ..state import Member
from ..step import Step
from .settings import CashSettings
from .state import THE_TABLE, CashRoom

CashStep = Step[CashRoom]


def buy_in_range(room: CashRoom, member: Member) -> BuyInRange | None:
    """What this member may bring to the table now."""
    settings, player = room.settings, room.table.seated(member.id)
    if room.status == "ended" or room.ending or member.departure:
        return None
    if player is None and not has_seat_for(room, member):
        return None
    held = (player.stack if player else 0) + member.pending_chips
    if (most := settings.max_buy_in - held) < 1:
        return None
    # Up to the usual stack. Someone who has that already is offered the smallest buy-in.
    usual = settings.buy_in - held if held < settings.buy_in else min(settings.min_buy_in, most)
    return BuyInRange(1 if held else settings.min_buy_in, most, usual)


def free_seats(room: CashRoom) -> list[int]:
    """No more of them than a waiting change of settings will leave."""
    table = room.table.seating
    free = sorted(set(range(table.seats)) - {player.seat for player in table.players})
    return free[: max(0, (room.next_settings or room.settings).seats - len(table.players))]


def has_seat_for(room: CashRoom, member: Member) -> bool:
    """Whether a seat is free that is not held for someone else."""
    held = sum(p.held_until is not None and p.member != member.id for p in room.waiting_list)
    return len(free_seats(room)) > held


def _why_full(room: CashRoom) -> str:
    if free_seats(room):
        return "the free seats are held for the waiting list"
    is_shrinking = len(room.table.players) < room.settings.seats
    return "the free seats go after this hand" if is_shrinking else "every seat is taken"


def sit(step: CashStep, member: Member, seat: int | None, chips: int | None) -> None:
    room = step.room
    if player := room.table.seated(member.id):
        if seat not in (None, player.seat):
            how = "wait for this hand to end" if member.departure else "leave your seat"
            raise Refused("already_seated", f"to take another seat, first {how}")
        sit_in(step, member)
        if not player.stack and not member.pending_chips:
            add_chips(step, step.member(member.id), chips)
        return
    if not has_seat_for(room, member):
        raise Refused("table_full", _why_full(room))
    chips, free = _checked_buy_in(room, member, chips), free_seats(room)
    table = step.table(THE_TABLE)
    table.seating = table.seating.join(member.id, chips, free[0] if seat is None else seat)
    _record(step, member.id, "buy_in", chips)
    bank = member.bank if member.has_played else room.settings.time_bank
    step.update(member.id, has_played=True, bank=bank, sitting_out=False, timed_out=False)
    if not member.bot:
        step.say(f"{member.name} sits down with {amount(chips)}.")


def _checked_buy_in(room: CashRoom, member: Member, chips: int | None) -> int:
    if (allowed := buy_in_range(room, member)) is None:
        if room.ending or member.departure:
            reason = "the game is ending" if room.ending else "you are leaving after this hand"
            raise Refused("no_buy_in", reason)
        raise Refused("no_buy_in", f"you cannot top up beyond {amount(room.settings.max_buy_in)}")
    if chips is not None and not allowed.min <= chips <= allowed.max:
        reason = f"you can bring from {amount(allowed.min)} to {amount(allowed.max)} chips"
        raise Refused("bad_buy_in", reason)
    return allowed.default if chips is None else chips


def add_chips(step: CashStep, member: Member, chips: int | None) -> None:
    require_seat(step.room, member)
    chips = _checked_buy_in(step.room, member, chips)
    step.update(member.id, pending_chips=member.pending_chips + chips)
    settle_chips(step, member.id)


def settle_chips(step: CashStep, member_id: str) -> None:
    """Make a member's waiting chip changes, unless they are in a hand."""
    room, member = step.room, step.member(member_id)
    if member_id in room.table.seating.dealt_in:
        return
    if correction := max(member.pending_correction, -room.stack_of(member_id)):
        move_chips(step, member_id, "correction", correction)
        stack = amount(room.stack_of(member_id))
        step.say(f"The host corrected {member.name}'s stack by {correction:+,}, to {stack}.")
    # They may have won in the meantime.
    room_left = room.settings.max_buy_in - room.stack_of(member_id)
    if (chips := min(member.pending_chips, room_left)) > 0:
        verb = "tops up by" if room.stack_of(member_id) else "rebuys for"
        move_chips(step, member_id, "buy_in", chips)
        step.say(f"{member.name} {verb} {amount(chips)}.")
    elif member.pending_chips:
        step.say(f"{member.name} has too many chips now to top up.")
    step.update(member_id, pending_chips=0, pending_correction=0)


def move_chips(step: CashStep, member_id: str, kind: LedgerKind, chips: int) -> None:
    table = step.table(THE_TABLE)
    change = table.seating.add_chips if chips > 0 else table.seating.remove_chips
    table.seating = change(member_id, abs(chips))
    _record(step, member_id, kind, chips)


def _record(step: CashStep, member_id: str, kind: LedgerKind, chips: int) -> None:
    member = step.member(member_id)
    if kind == "cash_out":
        step.update(member_id, cashed_out=member.cashed_out - chips)
    else:
        step.update(member_id, bought=member.bought + chips)
    step.events.append(ChipsMoved(member_id, kind, chips))


def require_seat(room: CashRoom, member: Member) -> None:
    if room.table.seated(member.id) is None:
        raise Refused("not_seated", f"{member.name} is not at the table")


def sit_out(step: CashStep, member: Member) -> None:
    require_seat(step.room, member)
    step.update(member.id, sitting_out=True, sat_out_by_timeout=False)


def sit_in(step: CashStep, member: Member) -> None:
    require_seat(step.room, member)
    departure = None if member.departure == "leaving" else member.departure
    step.update(member.id, sitting_out=False, timed_out=False, departure=departure)


def leave(step: CashStep, member: Member) -> None:
    require_seat(step.room, member)
    step.update(member.id, departure=member.departure or "leaving")
    settle_departure(step, member.id)


def settle_departure(step: CashStep, member_id: str) -> None:
    """Cash out a member who is going, unless they are in a hand."""
    member = step.member(member_id)
    if member.departure is None or member_id in step.room.table.seating.dealt_in:
        return
    stack = cash_out(step, member_id)
    if member.departure == "leaving":
        step.say(f"{member.name} leaves the table with {amount(stack)}.")
    else:
        moderation.bar(step, member)


def cash_out(step: CashStep, member_id: str) -> int:
    room = step.room
    if stack := room.stack_of(member_id):
        move_chips(step, member_id, "cash_out", -stack)
    if room.table.seated(member_id):
        step.table(THE_TABLE).seating = room.table.seating.leave(member_id)
    fresh = {"sitting_out": False, "timed_out": False, "pending_chips": 0, "pending_correction": 0}
    step.update(member_id, departure=None, **fresh)
    return stack


def refit_table(step: CashStep, settings: CashSettings) -> None:
    """Put new settings into effect between hands. With fewer seats, players close up in order."""
    room, room_table = step.room, step.table(THE_TABLE)
    table = room_table.seating
    if any(player.seat >= settings.seats for player in table.players):
        players = tuple(replace(player, seat=seat) for seat, player in enumerate(table.players))
        button = table.button
        if button is not None:
            button = (sum(player.seat <= button for player in table.players) - 1) % len(players)
        table = replace(table, players=players, button=button)
    if settings.seats != table.seats or settings.rules != table.rules:
        room_table.hand, room_table.lineup = None, ()
    room_table.seating = replace(
        table,
        seats=settings.seats,
        rules=settings.rules,
        wait_for_big_blind=settings.wait_for_big_blind,
    )
    if settings.time_bank != room.settings.time_bank:
        hand_loop.refill_banks(step, settings.time_bank)
    room.settings, room.next_settings = settings, None
