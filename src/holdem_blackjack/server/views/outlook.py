"""One viewer's own part of a table's states: `you`, and their seat with its cards face up."""

from typing import cast

from ...engine.betting import price_of_call
from ...engine.hand import Hand
from ...model.cards import Card
from ...model.scores import score
from ...rooms.state import Member, Room, RoomTable
from .own import you_json
from .table import Json, seat_json, total_json
from .written import Written, written


class Outlook:
    """It lasts as long as its backdrop, and writes a part again only when that has changed."""

    def __init__(
        self,
        room: Room,
        table: RoomTable | None,
        member: Member,
        seats: list[Json | None],
        people: Written,
        now: float,
    ) -> None:
        self.member, self.people = member, people
        self.player = table.player_in_hand(member) if table and table.hand else None
        shown = [seat and seat["member"] for seat in seats]
        self._seat = shown.index(member.id) if member.id in shown else None
        self._new_seat: Json | None = None
        # The others may still be looking at whoever just went out from that seat.
        if table and self._seat is None and (seated := table.seated(member.id)):
            self._seat, self._new_seat = seated.seat, seat_json(room, table, seated, now)
        dealt = table.lineup[self.player] if table and self.player is not None else None
        self._is_where_dealt = dealt is not None and dealt.seat == self._seat
        self._you = you_json(room, table, member, self._seat)
        self._last_you: tuple[object, Written] | None = None
        self._last_seat: tuple[object, Written] | None = None

    def you(self, hand: Hand | None, more: Json) -> Written:
        cards, to_call = self._cards(hand), None
        if hand and self.player is not None:
            to_call = price_of_call(hand._state, self.player)
        if self._last_you is None or self._last_you[0] != (cards, to_call, more):
            total = total_json(score(cards, hand.rules.charlie)) if hand and cards else None
            keys = {**self._you, "total": total, "to_call": to_call, **more}
            self._last_you = ((cards, to_call, more), written(keys))
        return self._last_you[1]

    def seats(
        self, hand: Hand | None, seats: list[Json | None], public: list[Written]
    ) -> list[Written]:
        """`public` is `seats`, as written for a spectator."""
        if self._seat is None:
            return public
        # A new card changes the public seat too, which shows its back.
        seat = self._new_seat or seats[self._seat] or {}
        if self._last_seat is None or self._last_seat[0] is not seat:
            keys = seat | {"cards": self._cards(hand)} if self._is_where_dealt else seat
            self._last_seat = (seat, written(keys))
        own = public.copy()
        own[self._seat] = self._last_seat[1]
        return own

    def _cards(self, hand: Hand | None) -> tuple[Card, ...]:
        if hand is None or self.player is None:
            return ()
        return cast("tuple[Card, ...]", hand._state.cards[self.player])  # A room deals no unknown.
