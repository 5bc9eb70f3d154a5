"""The engine's and the room's events, as the protocol's. Those that it lacks are left out."""

from collections.abc import Sequence

from ...engine.view import View
from ...model.cards import UNSEEN
from ...model.events import Acted, Awarded, Dealt, PhaseBegan, Posted, Returned, Showed
from ...narration import tournament as words
from ...narration.story import Narrator
from ...protocol import events as sent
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


def room_events(room: Room, events: Sequence[RoomEvent]) -> list[sent.AnyEvent]:
    return [told for event in events if (told := _room_event(event, room))]


def table_events(events: Sequence[TableEvent], seats: Sequence[int]) -> list[sent.AnyEvent]:
    return [told for event in events if (told := _table_event(event, seats))]


def narration(seen: View, names: Sequence[str], start: int) -> list[sent.AnyEvent]:
    """The hand's events from `start` on, as told to the viewer."""
    cards = [player.cards for player in seen.players]
    lines = Narrator(names, seen.rules, seen.player).tell(seen.history, cards, start)
    return [sent.NarrationEvent(kind, text) for kind, text in lines]


def _room_event(event: RoomEvent, room: Room) -> sent.AnyEvent | None:
    match event:
        case ChatLine(number, member, name, text):
            return sent.ChatEvent(number, member, name, text)
        case Moved(_, table, seat, reason):
            return sent.MovedEvent(table, seat, text=words.move(table, reason))
        case Placed(_, place, tied):
            return sent.PlacedEvent(place, text=words.place(place, tied))
        case LevelBegan(number) if isinstance(room, Tournament):
            return sent.LevelBeganEvent(
                number, text=words.level(number, room.rules_at_level(number))
            )
        case BreakBegan(minutes):
            return sent.BreakBeganEvent(minutes, text=words.break_of(minutes))
    return None


def _table_event(event: TableEvent, seats: Sequence[int]) -> sent.AnyEvent | None:
    match event:
        case Acted(player, verb, chips, to, all_in):
            return sent.ActedEvent(seats[player], verb, chips, to, all_in)
        case Dealt(player, index, card):
            return sent.DealtEvent(seats[player], index, str(card or UNSEEN))
        case Posted(player, stake, chips, all_in):
            return sent.PostedEvent(seats[player], stake, chips, all_in)
        case PhaseBegan(phase):
            return sent.PhaseBeganEvent(phase)
        case Returned(player, chips):
            return sent.ReturnedEvent(seats[player], chips)
        case Showed(player, cards):
            return sent.ShowedEvent(seats[player], [str(card) for card in cards])
        case Awarded(pot, _, winners, shares):
            return sent.AwardedEvent(pot, [seats[player] for player in winners], shares)
        case HandBegan(number):
            return sent.HandBeganEvent(number)
        case HandCalledOff(number):
            return sent.HandCalledOffEvent(
                number, text="The hand is called off, and its chips go back."
            )
    return None
