"""One state of one table, as a message for each viewer.

What is public is written once, from a spectator's view. Hidden cards enter only through the
viewer's `Outlook` and their own `View`.
"""

from collections.abc import Sequence
from dataclasses import asdict

import orjson

from ...engine.hand import Hand
from ...engine.view import View, with_own_cards
from ...model.events import Awarded, Event
from ...narration.story import players_named
from ...narration.verdicts import ending_of
from ...records import HandRecord, dumps
from ...rooms.events import RoomEvent, TableEvent
from ...rooms.machine import actors_view
from ...rooms.presence import plays_only_bots
from ...rooms.state import Member, Room, RoomTable
from ...rooms.tournament.state import Tournament
from .backdrop import Backdrop
from .events import narration_json, room_events_json, table_events_json
from .own import decision_json, entrant_json, stand_in_ms, transfers_json
from .table import Json, clock_json, hand_json, result_json
from .tournament import tournament_json
from .written import Written, written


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
        self._seats, self._written_seats = backdrop.seats(table, public)
        self._hand_json: Json = {}
        if table and public:
            keys = hand_json(table.hand_number, public, backdrop.seat_numbers, backdrop.names)
            self._hand_json = keys | {"clock": clock_json(room, table, now)}
        self._shared: Json = {
            "room": backdrop.room,
            "hand": written(self._hand_json or None),
            "chat": backdrop.chat,
            "decision": None,
        }
        self._is_host_here = room.members[room.host].connected
        self._tournament = room if type(room) is Tournament else None
        if self._tournament:
            self._shared["table"] = table and table.number
            self._shared["tournament"] = written(tournament_json(self._tournament, version, now))
        self._in_hand = [event for event in happened if isinstance(event, Event)]
        self._named = players_named(self._in_hand)
        self._winners = players_named(_awards(public))
        # Only these need a view of their own.
        self._concerned = {*self._named, *self._winners, public and public.actor} - {None}
        self._events = table_events_json(happened, backdrop.seat_numbers)
        self._public_events = written(self._events + self._narration(public))

    def message_for(
        self, member: Member, events: Sequence[RoomEvent] = (), with_record: bool = False
    ) -> str:
        room, hand, seen = self._room, self._hand, self._public
        outlook = self.backdrop.outlook(room, self._table, member, self._now)
        view, player, told = self._shared.copy(), outlook.player, self._public_events
        view["you"], view["people"] = outlook.you(hand, self._standing(member)), outlook.people
        view["seats"] = outlook.seats(hand, self._seats, self._written_seats)
        if hand and seen and (player in self._concerned or with_record):
            seen = with_own_cards(seen, hand._state, player)
            if with_record or player in self._winners:
                view["hand"] = self._hand_for(seen, with_record)
            if seen.legal:
                view["decision"] = self._decision_for(member, hand, seen, with_record)
        if player in self._named or events:
            news = room_events_json(room, events) if events else []
            told = written(self._events + news + self._narration(seen))
        message = {"type": "state", "seq": self._seq, "view": view, "events": told}
        return orjson.dumps(message).decode()

    def _standing(self, member: Member) -> Json:
        """The keys of `you` that time or other tables can change."""
        wait = None if self._is_host_here else stand_in_ms(self._room, member, self._now)
        keys = {"stand_in_ms": wait, **transfers_json(self._room, member)}
        return keys | entrant_json(self._tournament, member) if self._tournament else keys

    def _hand_for(self, seen: View, with_record: bool) -> Written:
        names, keys = self.backdrop.names, self._hand_json.copy()
        if keys["result"]:
            keys["result"] = result_json(seen, self.backdrop.seat_numbers, names)
        if with_record:
            keys["record"] = dumps(HandRecord.of(seen, players=names))
        return written(keys)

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


def _awards(view: View | None) -> list[Awarded]:
    if view is None or view.actor is not None:
        return []
    return [event for event in ending_of(view.history) if isinstance(event, Awarded)]
