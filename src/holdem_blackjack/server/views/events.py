"""Events as the protocol writes them. They are the same for every viewer."""

from collections.abc import Sequence

from ...model.cards import UNSEEN
from ...model.events import Acted, Awarded, Dealt, PhaseBegan, Posted, Returned, Showed
from ...rooms.events import HandBegan, RoomEvent
from ...rooms.state import ChatLine, Room
from .public import Json, chat_json


def events_json(room: Room, events: Sequence[RoomEvent]) -> list[Json]:
    seats = [dealt.seat for dealt in room.lineup]
    return [keys for event in events if (keys := _event_json(event, seats))]


def _event_json(event: RoomEvent, seats: list[int]) -> Json | None:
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
        case ChatLine():
            return {"type": "chat", **chat_json(event)}
    return None
