"""One viewer's own part of a table's states: `you`, and their seat with its cards face up."""

from functools import lru_cache

from ...engine.betting import price_of_call
from ...engine.hand import Hand
from ...model.cards import Card
from ...model.scores import score
from ...rooms.state import Member, Room, RoomTable
from .own import you_json
from .table import Json, seat_json, total_json
from .written import Written, written

_NULL = written(None)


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
        self._you_source: object = None
        self._seat_source: object = None
        self._written_you = self._written_seat = _NULL

    def you(self, hand: Hand | None, standing: Json) -> Written:
        cards: tuple[Card | None, ...] = ()
        to_call = None
        if hand and (player := self.player) is not None:
            cards, to_call = hand._state.cards[player], price_of_call(hand._state, player)
        if (source := (cards, to_call, standing)) != self._you_source:
            total = _total_json(cards, hand.rules.charlie) if hand and cards else None
            keys = {**self._you, "total": total, "to_call": to_call, **standing}
            self._you_source, self._written_you = source, written(keys)
        return self._written_you

    def seats(
        self, hand: Hand | None, seats: list[Json | None], public: list[Written]
    ) -> list[Written]:
        """`public` is `seats`, as written for a spectator."""
        if self._seat is None:
            return public
        seat, cards = self._new_seat or seats[self._seat], None
        if hand and self.player is not None and self._is_where_dealt:
            cards = hand._state.cards[self.player]
        if (seat, cards) != self._seat_source:
            keys = seat | {"cards": cards} if seat and cards is not None else seat
            self._seat_source, self._written_seat = (seat, cards), written(keys)
        own = public.copy()
        own[self._seat] = self._written_seat
        return own


@lru_cache(maxsize=8192)
def _total_json(cards: tuple[Card, ...], charlie: int) -> Json:
    return total_json(score(cards, charlie))
