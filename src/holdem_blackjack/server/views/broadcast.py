"""One state of a room, as a message for each viewer."""

import json
from collections.abc import Sequence
from typing import Any

from ...engine.view import View
from ...model.events import Event
from ...narration.story import Narrator
from ...records import HandRecord, dumps
from ...rooms.events import RoomEvent
from ...rooms.state import Member, Room
from . import public
from .events import events_json
from .own import decision_json, you_json


class Broadcast:
    def __init__(self, room: Room, seq: int, events: Sequence[RoomEvent], now: float) -> None:
        self._room, self._seq = room, seq
        self._spectator = room.hand.view() if room.hand else None
        self._names = [dealt.name for dealt in room.lineup]
        self._new_events = sum(isinstance(event, Event) for event in events)
        self._events = events_json(room, events)
        self._shared: dict[str, Any] = {
            "room": public.room_json(room, now),
            "seats": public.seats_json(room, self._spectator, now),
            "hand": self._spectator and public.hand_json(room, self._spectator, now),
            "people": public.people_json(room),
            "chat": [public.chat_json(line) for line in room.chat],
        }

    def message_for(self, member: Member, with_record: bool = False) -> str:
        room, player = self._room, self._room.player_in_hand(member.id)
        seen = room.hand.view(player) if room.hand and player is not None else self._spectator
        view: dict[str, Any] = self._shared | {
            "you": you_json(room, member, seen),
            "decision": decision_json(room, seen),
        }
        if seen and player is not None and public.is_still_seated(room, room.lineup[player]):
            seats = view["seats"] = list(view["seats"])
            seat = room.lineup[player].seat
            seats[seat] = seats[seat] | {"cards": seen.cards}
        if seen and player is not None and view["hand"]["result"]:
            view["hand"] = view["hand"] | {"result": public.result_json(room, seen)}
        if seen and with_record:
            record = dumps(HandRecord.of(seen, players=self._names))
            view["hand"] = view["hand"] | {"record": record}
        events = self._events + self._narration(seen)
        message = {"type": "state", "seq": self._seq, "view": view, "events": events}
        return json.dumps(message, separators=(",", ":"), ensure_ascii=False)

    def _narration(self, seen: View | None) -> list[dict[str, Any]]:
        if seen is None or not self._new_events:
            return []
        cards = [player.cards for player in seen.players]
        narrator = Narrator(self._names, seen.rules, seen.player)
        lines = narrator.tell(seen.history, cards, len(seen.history) - self._new_events)
        return [{"type": "narration", "kind": kind, "text": text} for kind, text in lines]
