"""Events as the protocol writes them. None holds a hidden card."""

from collections.abc import Sequence

from ...engine.view import View
from ...model.cards import UNSEEN
from ...model.events import Acted, Awarded, Dealt, PhaseBegan, Posted, Returned, Showed
from ...narration import tournament as words
from ...narration.story import Narrator
from ...rooms.events import (
    BreakBegan,
    HandBegan,
    HandCalledOff,
    LevelBegan,
    Moved,
    Placed,
    RoomEvent,
    TableEvent,
)
from ...rooms.state import ChatLine, Room
from ...rooms.tournament.state import Tournament
from .room import chat_json
from .table import Json


def room_events_json(room: Room, events: Sequence[RoomEvent]) -> list[Json]:
    return [keys for event in events if (keys := _room_event_json(event, room))]


def table_events_json(events: Sequence[TableEvent], seats: Sequence[int]) -> list[Json]:
    return [keys for event in events if (keys := _table_event_json(event, seats))]


def narration_json(seen: View, names: Sequence[str], start: int) -> list[Json]:
    """The hand's events from `start` on, as told to the viewer."""
    cards = [player.cards for player in seen.players]
    lines = Narrator(names, seen.rules, seen.player).tell(seen.history, cards, start)
    return [{"type": "narration", "kind": kind, "text": text} for kind, text in lines]


def _room_event_json(event: RoomEvent, room: Room) -> Json | None:
    match event:
        case ChatLine():
            return {"type": "chat", **chat_json(event)}
        case Moved(_, table, seat, reason):
            return {
                "type": "moved",
                "table": table,
                "seat": seat,
                "text": words.move(table, reason),
            }
        case Placed(_, place, tied):
            return {"type": "placed", "place": place, "text": words.place(place, tied)}
        case LevelBegan(number) if isinstance(room, Tournament):
            text = words.level(number, room.rules_at_level(number))
            return {"type": "level_began", "number": number, "text": text}
        case BreakBegan(minutes):
            return {"type": "break_began", "minutes": minutes, "text": words.break_of(minutes)}
    return None


def _table_event_json(event: TableEvent, seats: Sequence[int]) -> Json | None:
    match event:
        case Acted(player, verb, chips, to, all_in):
            amounts = {"chips": chips, "to": to, "all_in": all_in}
            return {"type": "acted", "seat": seats[player], "verb": verb, **amounts}
        case Dealt(player, index, card):
            return {"type": "dealt", "seat": seats[player], "index": index, "card": card or UNSEEN}
        case Posted(player, stake, chips, all_in):
            amounts = {"chips": chips, "all_in": all_in}
            return {"type": "posted", "seat": seats[player], "stake": stake, **amounts}
        case PhaseBegan(phase):
            return {"type": "phase_began", "phase": phase}
        case Returned(player, chips):
            return {"type": "returned", "seat": seats[player], "chips": chips}
        case Showed(player, cards):
            return {"type": "showed", "seat": seats[player], "cards": cards}
        case Awarded(pot, _, winners, shares):
            winning_seats = [seats[player] for player in winners]
            return {"type": "awarded", "pot": pot, "winners": winning_seats, "shares": shares}
        case HandBegan(number):
            return {"type": "hand_began", "number": number}
        case HandCalledOff(number):
            text = "The hand is called off, and its chips go back."
            return {"type": "hand_called_off", "number": number, "text": text}
    return None
