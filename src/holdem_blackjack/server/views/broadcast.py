"""One state of one table, as a message for each viewer."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from ...engine.view import View
from ...model.events import Event
from ...records import HandRecord, dumps
from ...rooms.events import RoomEvent, TableEvent
from ...rooms.machine import actors_view
from ...rooms.presence import plays_only_bots
from ...rooms.state import Member, Room, RoomTable
from ...rooms.tournament.state import Tournament
from .events import narration_json, room_events_json, table_events_json
from .own import decision_json, you_json
from .room import chat_json, people_json, person_json, room_json
from .table import Json, clock_json, hand_json, result_json, seat_json, seats_json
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
    ) -> None:
        self._room, self._table, self._seq, self._now = room, table, seq, now
        self._spectator = seen = table.hand.view() if table and table.hand else None
        self._names = [dealt.name for dealt in table.lineup] if table else []
        self._new_events = sum(isinstance(event, Event) for event in happened)
        self._seats = [dealt.seat for dealt in table.lineup] if table else []
        self._events = table_events_json(happened, self._seats)
        self._shared: Json = {
            "room": room_json(room, table, now),
            "seats": seats_json(room, table, seen, now) if table else [],
            "hand": self._hand_json(table, seen) if table and seen else None,
            "people": people_json(room, table),
            "chat": [chat_json(line) for line in room.chat],
        }
        if isinstance(room, Tournament):
            self._shared["table"] = table and table.number
            self._shared["tournament"] = tournament_json(room, version, now)

    def _hand_json(self, table: RoomTable, seen: View) -> Json:
        keys = hand_json(table.hand_number, seen, self._seats, self._names)
        return keys | {"clock": clock_json(self._room, table, self._now)}

    def message_for(
        self, member: Member, events: Sequence[RoomEvent] = (), with_record: bool = False
    ) -> str:
        table = self._table
        player = table and table.player_in_hand(member)
        seen = table.hand.view(player) if table and table.hand and player is not None else None
        seen = seen or self._spectator
        view: Json = self._shared | {"seats": self._seats_for(member, seen)}
        view["you"] = you_json(self._room, table, member, seen, view["seats"])
        view["decision"] = decision_json(table.decision_id, seen) if table and seen else None
        if view["decision"]:
            view["decision"]["hint"] = plays_only_bots(self._room, member)
            if with_record and table and table.hand:
                contest = actors_view(self._room, table.hand).contest
                view["decision"]["contest"] = contest and asdict(contest)
        if seen and player is not None and view["hand"]["result"]:
            view["hand"] = view["hand"] | {"result": result_json(seen, self._seats, self._names)}
        if seen and with_record:
            record = dumps(HandRecord.of(seen, players=self._names))
            view["hand"] = view["hand"] | {"record": record}
        if "tournament" in view and all(p["member"] != member.id for p in view["people"]):
            view["people"] = [*view["people"], person_json(member, table)]
        told = self._events + room_events_json(self._room, events) + self._narration(seen)
        message = {"type": "state", "seq": self._seq, "view": view, "events": told}
        return json.dumps(message, separators=(",", ":"), ensure_ascii=False)

    def _seats_for(self, member: Member, seen: View | None) -> list[Json | None]:
        seats, table = list(self._shared["seats"]), self._table
        player = table and table.seated(member.id)
        # The others may still be looking at whoever just went out from that seat.
        if table and player and seats[player.seat]["member"] != member.id:
            seats[player.seat] = seat_json(self._room, table, player, self._now)
        if table and seen and seen.player is not None:
            seat = table.lineup[seen.player].seat
            if seats[seat] and seats[seat]["member"] == member.id:
                seats[seat] = seats[seat] | {"cards": seen.cards}
        return seats

    def _narration(self, seen: View | None) -> list[Json]:
        if seen is None or not self._new_events:
            return []
        return narration_json(seen, self._names, len(seen.history) - self._new_events)
