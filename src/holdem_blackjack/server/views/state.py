"""The state that each viewer of a table is sent.

`public_state` builds what a spectator sees, once for each step. `state_for` adds what is one
viewer's own. Hidden cards enter only there, from that viewer's `View` of the hand.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import UnsetType
from msgspec.structs import replace

from ...engine.hand import own_view
from ...engine.view import View, price_of_call
from ...model.events import Event
from ...narration.story import players_named
from ...protocol.encoding import encoded
from ...protocol.events import AnyEvent
from ...protocol.replies import StateReply
from ...protocol.views import (
    BotNotice,
    ChatLineView,
    DecisionView,
    GameView,
    HandView,
    Person,
    RoomView,
    SeatRequestView,
    SeatView,
    TournamentSummary,
    Who,
    You,
)
from ...records import HandRecord, dumps
from ...rooms import clock, hand_loop, seat_transfer
from ...rooms.events import RoomEvent, TableEvent
from ...rooms.presence import plays_only_bots
from ...rooms.state import Member, Room, RoomTable
from .events import narration, room_events, table_events
from .hand import card_texts, decision_view, hand_result, hand_view, total_of
from .kinds import KindViews, views_for
from .table import room_view, seat_views, seat_without_cards, turn_clock


@dataclass(slots=True)
class SharedState:
    """What is the same for everyone at one table, after one step.

    `room_view`, `chat`, and each of `seats` and `people` are already `encoded`.
    """

    room: Room
    table: RoomTable | None
    seq: int
    now: float
    kind: KindViews[Any]
    seen: View | None
    """The hand, as a spectator sees it."""
    names: list[str]
    seat_numbers: list[int]
    """Both are by the hand's player number."""
    room_view: RoomView
    seats: list[SeatView | None]
    seats_by_member: dict[str, tuple[int, SeatView]]
    hand: HandView | None
    people: list[Person]
    chat: list[ChatLineView]
    tournament: TournamentSummary | UnsetType
    events: list[AnyEvent]
    narration: list[AnyEvent]
    first_new_event: int
    """Where this step begins in the hand's history."""
    named: set[int]
    """The players whom the narration addresses as "you"."""


def public_state(
    room: Room,
    table: RoomTable | None,
    happened: Sequence[TableEvent],
    seq: int,
    version: int,
    now: float,
    notice_for: Callable[[str], BotNotice | None] = lambda bot: None,
) -> SharedState:
    kind, lineup = views_for(room), table.lineup if table else ()
    names, seat_numbers = [dealt.name for dealt in lineup], [dealt.seat for dealt in lineup]
    in_hand = [event for event in happened if isinstance(event, Event)]
    seen, hand, first_new_event = None, None, 0
    if table and table.hand:
        seen = table.hand.view()
        hand = hand_view(table.hand_number, seen, seat_numbers, names, turn_clock(room, table, now))
        first_new_event = len(seen.history) - len(in_hand)
    seats = seat_views(room, table, seen, now) if table else []
    for seat in seats:
        if seat and seat.bot:
            seat.bot_notice = notice_for(seat.bot)
    return SharedState(
        room=room,
        table=table,
        seq=seq,
        now=now,
        kind=kind,
        seen=seen,
        names=names,
        seat_numbers=seat_numbers,
        room_view=encoded(room_view(room, table, now)),
        seats=[*map(encoded, seats)],
        seats_by_member={seat.member: (number, seat) for number, seat in enumerate(seats) if seat},
        hand=hand,
        people=[*map(encoded, kind.people(room, table))],
        chat=encoded([ChatLineView(c.id, c.member, c.name, c.text) for c in room.chat]),
        tournament=kind.summary(room, version, now),
        events=table_events(happened, seat_numbers),
        narration=narration(seen, names, first_new_event) if seen and in_hand else [],
        first_new_event=first_new_event,
        named=players_named(in_hand),
    )


def state_for(
    public: SharedState, member: Member, news: Sequence[RoomEvent] = (), with_record: bool = False
) -> StateReply:
    """`news` is what this viewer has yet to be told of the room beyond their table."""
    room, table, seen = public.room, public.table, public.seen
    player = None
    if table and table.hand and seen and (player := table.player_in_hand(member)) is not None:
        seen = own_view(table.hand, seen, player)
    seat, seats = _own_seat(public, member, seen)
    view = GameView(
        room=public.room_view,
        you=_you(public, member, seat, seen),
        seats=seats,
        hand=_own_hand(public, seen, with_record),
        decision=_decision(public, member, seen, with_record) if seen and seen.legal else None,
        people=public.people,
        chat=public.chat,
        tournament=public.tournament,
    )
    public.kind.add_own_fields(view, room, table, member, public.now)
    told = public.narration
    if seen and player in public.named:
        told = narration(seen, public.names, public.first_new_event)
    events = public.events + room_events(room, news) if news else public.events
    return StateReply(public.seq, view, events + told)


def _own_seat(
    public: SharedState, member: Member, seen: View | None
) -> tuple[int | None, list[SeatView | None]]:
    """The viewer's seat number, and the seats with their own cards face up."""
    if shown := public.seats_by_member.get(member.id):
        number, seat = shown
    elif public.table and (player := public.table.seated(member.id)):
        # The others are still shown whoever has just gone out from the viewer's new seat.
        number = player.seat
        seat = seat_without_cards(public.room, public.table, player, public.now)
    else:
        return None, public.seats
    if seen and seen.player is not None and public.seat_numbers[seen.player] == number:
        seat = replace(seat, cards=card_texts(seen.players[seen.player].cards))
    seats = public.seats.copy()
    seats[number] = seat
    return number, seats


def _you(public: SharedState, member: Member, seat: int | None, seen: View | None) -> You:
    room, table = public.room, public.table
    own = seen if seen and seen.player is not None else None
    finished = table if public.hand and public.hand.result and room.status != "ended" else None
    lost = seat_transfer.lost_seat(room, member.guest) if room.former_guests else None
    return You(
        member.id,
        member.name,
        is_host=member.id == room.host,
        muted=member.muted,
        seat=seat,
        pending_chips=member.pending_chips,
        sitting_out=member.sitting_out,
        timed_out=member.sitting_out and member.sat_out_by_timeout and not member.departure,
        leaving=member.departure is not None,
        total=total_of(own.score) if own else None,
        to_call=price_of_call(own) if own else None,
        can_show=finished is not None and hand_loop.can_show(room, finished, member),
        can_next=finished is not None
        and member.id in hand_loop.still_viewing_result(room, finished),
        dealt_elsewhere=not own and table is not None and member.id in table.seating.dealt_in,
        lost_seat=Who(lost.id, lost.name) if lost and not lost.removed else None,
        seat_requests=_seat_requests(room, member) if room.seat_requests else [],
        stand_in_ms=_stand_in_ms(room, member, public.now),
        club_role="organiser" if member.is_organiser else "member" if member.club_member else None,
    )


def _seat_requests(room: Room, viewer: Member) -> list[SeatRequestView]:
    return [
        SeatRequestView(request.member, room.members[request.member].name, request.code)
        for request in room.seat_requests
        if viewer.id == room.owner
    ]


def _stand_in_ms(room: Room, member: Member, now: float) -> int | None:
    if member.is_organiser and member.id != room.host:
        return 0
    host = room.members[room.host]
    if host.connected or not room.is_player(member) or room.waits_for_an_organiser:
        return None
    away = 0 if host.left_at is None else now - host.left_at
    return max(0, round(1000 * (clock.HOST_ABSENCE_SECONDS - away)))


def _own_hand(public: SharedState, seen: View | None, with_record: bool) -> HandView | None:
    hand = public.hand
    if hand and seen and hand.result and seen.player is not None:
        seat = public.seat_numbers[seen.player]
        if any(seat in pot.winners for pot in hand.result.pots):  # It says "You win".
            hand = replace(hand, result=hand_result(seen, public.seat_numbers, public.names))
    if hand and seen and with_record:
        hand = replace(hand, record=dumps(HandRecord.of(seen, players=public.names)))
    return hand


def _decision(public: SharedState, member: Member, seen: View, with_record: bool) -> DecisionView:
    room, table = public.room, public.table
    assert table and table.hand and table.decision_id
    decision = decision_view(table.decision_id, seen)
    decision.hint = plays_only_bots(room, member)
    if with_record:
        decision.contest = room.contest_for(table.hand)
    return decision
