"""The room, a table's seats and its clock, as a spectator sees them."""

from ...engine.table import Player
from ...engine.view import View
from ...narration.settings import house_rules_in_words, stakes_in_words
from ...protocol.views import RestoreView, RoomView, SeatState, SeatView, TurnClock
from ...rooms import clock
from ...rooms.state import Room, RoomTable
from .hand import fill_seats
from .kinds import views_for


def room_view(room: Room, table: RoomTable | None, now: float) -> RoomView:
    kind, restore = views_for(room), room.restored
    rules = kind.rules_in_force(room, table)
    settings, next_settings = kind.settings(room, rules)
    return RoomView(
        status=room.status,
        host=room.host,
        absent_host=room.absent_host,
        locked=room.locked,
        club=room.club,
        ending=room.ending,
        restored=RestoreView(restore.at, restore.backup_at, restore.hand, restore.called_off)
        if restore
        else None,
        stakes=stakes_in_words(rules),
        house_rules=house_rules_in_words(rules),
        settings=settings,
        next_settings=next_settings,
        waiting_for=None if table and table.live_hand else kind.why_no_deal(room, table, now),
    )


def seat_views(
    room: Room, table: RoomTable, seen: View | None, now: float
) -> list[SeatView | None]:
    players = views_for(room).players_shown(table)
    by_number = {player.seat: seat_without_cards(room, table, player, now) for player in players}
    if seen:
        # Someone who was dealt in may have left since, and another taken the seat.
        dealt_in = [
            seat if (seat := by_number.get(dealt.seat)) and seat.member == dealt.member else None
            for dealt in table.lineup
        ]
        since = [] if table.live_hand else [(s, s.stack, s.state) for s in dealt_in if s]
        fill_seats(dealt_in, seen)
        for seat, stack, state in since:  # They may have topped up or sat out since the hand.
            seat.stack = stack
            if table.result_until is None and state != "ready":
                seat.state = state
    return [by_number.get(number) for number in range(table.seating.seats)]


def seat_without_cards(room: Room, table: RoomTable, player: Player, now: float) -> SeatView:
    member = room.members[player.name]
    state: SeatState = "ready"
    if not player.stack:
        state = "out_of_chips"
    elif views_for(room).is_sitting_out(member, now):
        state = "sitting_out"
    elif player.waiting and table.live_hand and table.seating.wait_for_big_blind:
        state = "waiting"
    return SeatView(
        member=member.id,
        name=member.name,
        bot=member.bot_label,
        connected=member.connected or bool(member.bot),
        state=state,
        sitting_out=member.sitting_out,
        stack=player.stack,
    )


def turn_clock(room: Room, table: RoomTable, now: float) -> TurnClock | None:
    expiry, seconds = clock.turn_expiry(room, table), room.settings.clock
    if expiry is None or table.turn_began is None:
        return None
    seconds = seconds or clock.LONGEST_ABSENT_TURN
    turn_ends = min(table.turn_began + seconds, expiry) if room.settings.clock else expiry
    left, bank = max(0.0, turn_ends - now), max(0.0, expiry - max(now, turn_ends))
    length = max(seconds, round(turn_ends - table.turn_began) if left > seconds else 0)
    return TurnClock(seconds=length, left_ms=round(1000 * left), bank_ms=round(1000 * bank))
