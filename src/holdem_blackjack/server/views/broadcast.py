"""One state of one table, as a message for each viewer.

What is public is written once, from a spectator's view. Hidden cards enter in `_own_parts` alone,
and only those of the viewer's own hand.
"""

from collections.abc import Sequence
from dataclasses import asdict

import orjson

from ...engine.hand import Hand
from ...engine.view import View, with_own_cards
from ...model.events import Event
from ...narration.story import players_named
from ...records import HandRecord, dumps
from ...rooms.events import RoomEvent, TableEvent
from ...rooms.machine import actors_view
from ...rooms.presence import plays_only_bots
from ...rooms.state import Member, Room, RoomTable
from ...rooms.tournament.state import Tournament
from .backdrop import Backdrop, Outlook, written
from .events import narration_json, room_events_json, table_events_json
from .own import decision_json, entrant_json, holding_json, stand_in_ms
from .table import Json, clock_json, hand_json, result_json, seats_in_play
from .tournament import tournament_json


class Broadcast:
    def __init__(
        self,
        room: Room,
        table: RoomTable | None,
        happened: Sequence[TableEvent],
        seq: int,
        version: int,
        now: float,
        backdrop: Backdrop | None = None,
    ) -> None:
        """`backdrop` is that of an earlier broadcast, to be used again if it still fits."""
        if backdrop is None or not backdrop.fits(room, table, now):
            backdrop = Backdrop(room, table, now)
        self.backdrop = backdrop
        self._room, self._table, self._seq, self._now = room, table, seq, now
        self._hand = table.hand if table else None
        self._public = public = self._hand.view() if self._hand else None
        self._seats, self._hand_json = backdrop.seats, {}
        if table and public:
            self._seats = seats_in_play(backdrop.seats, table, public)
            keys = hand_json(table.hand_number, public, backdrop.seat_numbers, backdrop.names)
            self._hand_json = keys | {"clock": clock_json(room, table, now)}
        self._written_seats = list(map(written, self._seats))
        self._shared: Json = {
            "room": backdrop.room,
            "hand": written(self._hand_json or None),
            "chat": backdrop.chat,
            "decision": None,
        }
        if isinstance(room, Tournament):
            self._shared["table"] = table and table.number
            self._shared["tournament"] = written(tournament_json(room, version, now))
        self._in_hand = [event for event in happened if isinstance(event, Event)]
        self._named = players_named(self._in_hand)
        self._events = table_events_json(happened, backdrop.seat_numbers)
        self._public_events = written(self._events + self._narration(public))

    def message_for(
        self, member: Member, events: Sequence[RoomEvent] = (), with_record: bool = False
    ) -> str:
        room, hand, public = self._room, self._hand, self._public
        outlook = self.backdrop.outlook(room, self._table, member, self._now)
        player, told = outlook.player, self._public_events
        view, seen = self._shared | self._own_parts(outlook), public
        # Most viewers are neither to act nor named, and need no view of their own.
        if hand and public and (with_record or self._concerns(player, public)):
            seen = with_own_cards(public, hand._state, player)
            view["hand"] = self._hand_for(seen, with_record)
            view["decision"] = self._decision_for(member, hand, seen, with_record)
        if events or player in self._named:
            told = written(self._events + room_events_json(room, events) + self._narration(seen))
        message = {"type": "state", "seq": self._seq, "view": view, "events": told}
        return orjson.dumps(message).decode()

    def _concerns(self, player: int | None, public: View) -> bool:
        return player == public.actor or player in self._named or public.actor is None

    def _own_parts(self, outlook: Outlook) -> Json:
        room, member, player = self._room, outlook.member, outlook.player
        you, seats = outlook.you.copy(), self._written_seats.copy()
        if outlook.own_seat:
            seats[you["seat"]] = written(outlook.own_seat)
        if self._hand and player is not None:
            state, number = self._hand._state, self.backdrop.seat_numbers[player]
            you |= holding_json(state, player)
            if number == you["seat"] and (seat := outlook.own_seat or self._seats[number]):
                seats[number] = written(seat | {"cards": state.cards[player]})
        you["stand_in_ms"] = stand_in_ms(room, member, self._now)
        if isinstance(room, Tournament):
            you |= entrant_json(room, member)
        return {"you": written(you), "seats": seats, "people": outlook.people}

    def _hand_for(self, seen: View, with_record: bool) -> object:
        names, own = self.backdrop.names, {}
        if self._hand_json["result"]:
            own["result"] = result_json(seen, self.backdrop.seat_numbers, names)
        if with_record:
            own["record"] = dumps(HandRecord.of(seen, players=names))
        return written(self._hand_json | own) if own else self._shared["hand"]

    def _decision_for(self, member: Member, hand: Hand, seen: View, with_record: bool) -> object:
        if not (decision := self._table and decision_json(self._table.decision_id, seen)):
            return None
        decision["hint"] = plays_only_bots(self._room, member)
        if with_record:
            contest = actors_view(self._room, hand).contest
            decision["contest"] = contest and asdict(contest)
        return written(decision)

    def _narration(self, seen: View | None) -> list[Json]:
        if seen is None or not self._in_hand:
            return []
        return narration_json(seen, self.backdrop.names, len(seen.history) - len(self._in_hand))
