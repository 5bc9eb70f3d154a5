"""Rooms, hands and events as versioned JSON."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any, get_args

from pydantic import ConfigDict, TypeAdapter

from ..engine.hand import Hand
from ..model.cards import Card
from ..model.errors import GameError
from ..model.events import Acted, Dealt, Event, Phase, Showed
from ..model.rules import HOUSE_RULES, STAKES, Rules
from ..rooms import hand_loop
from ..rooms.events import RoomEvent
from ..rooms.state import Room
from .errors import too_new

FORMAT = 1

# In a list because pydantic takes a configuration only for a type that has none of its own.
_ROOMS = TypeAdapter(list[Room], config=ConfigDict(arbitrary_types_allowed=True))
_HAND_EVENTS = {kind.__name__: kind for kind in get_args(Event)}


@dataclass(frozen=True)
class StoredHand:
    """What happened in a hand. Reading it runs no rules, so it outlives a correction to them."""

    number: int
    rules: Rules
    names: tuple[str, ...]
    members: tuple[str, ...]
    guests: tuple[str | None, ...]
    """Who may see each player's hidden cards."""
    seats: tuple[int, ...]
    starting_stacks: tuple[int, ...]
    stacks: tuple[int, ...]
    cards: tuple[tuple[Card | None, ...], ...]
    history: tuple[Event, ...]


def stored_hand(room: Room, hand: Hand) -> StoredHand:
    return StoredHand(
        number=room.hand_number,
        rules=hand.rules,
        names=tuple(dealt.name for dealt in room.lineup),
        members=tuple(dealt.member for dealt in room.lineup),
        guests=tuple(dealt.guest for dealt in room.lineup),
        seats=tuple(dealt.seat for dealt in room.lineup),
        starting_stacks=hand.starting_stacks,
        stacks=hand.stacks,
        cards=hand.cards,
        history=hand.history,
    )


def write_hand(hand: StoredHand) -> str:
    return _write(_hand_json(hand))


def read_hand(text: str) -> StoredHand:
    return _hand_from(_read(text, "a stored hand"))


def write_events(events: Iterable[RoomEvent]) -> str:
    return _write({"events": [_event_json(event) for event in events]})


def write_room(room: Room) -> str:
    [keys] = _ROOMS.dump_python([room], mode="json", exclude={0: {"hand"}})
    hand = _hand_json(stored_hand(room, room.hand)) if room.hand else None
    return _write({"room": keys, "hand": hand})


def read_room(text: str) -> Room:
    document = _read(text, "this game")
    [room] = _ROOMS.validate_python([document["room"]])
    if document["hand"]:
        room.hand = _resumed(_hand_from(document["hand"]))
        if room.hand is None and room.table.dealt_in:
            hand_loop.call_off(room)
            notice = "A rule was corrected, so the hand was called off and its chips went back."
            room.chat += (room.next_chat_line(notice),)
        elif room.hand is None:
            room.lineup = ()
    return room


def _resumed(stored: StoredHand) -> Hand | None:
    """The hand, if today's rules still lead to exactly what was stored."""
    try:
        hand = Hand(stored.starting_stacks, stored.rules)
        for event in stored.history:
            if isinstance(event, Dealt):
                hand, _ = hand.deal(stored.cards[event.player][event.index])
            elif isinstance(event, Acted):
                hand, _ = hand.apply(event.action)
            elif isinstance(event, Showed):
                hand, _ = hand.show(event.player)
    except GameError:
        return None
    return hand if (hand.history, hand.stacks) == (stored.history, stored.stacks) else None


def _write(document: dict[str, Any]) -> str:
    return json.dumps({"format": FORMAT, **document}, separators=(",", ":"))


def _read(text: str, what: str) -> dict[str, Any]:
    document: dict[str, Any] = json.loads(text)
    if document.pop("format") > FORMAT:
        raise too_new(what)
    return document


def _hand_json(hand: StoredHand) -> dict[str, Any]:
    rules = {key: getattr(hand.rules, key) for key in (*STAKES, *HOUSE_RULES)}
    return vars(hand) | {"rules": rules, "history": [_event_json(e) for e in hand.history]}


def _hand_from(keys: dict[str, Any]) -> StoredHand:
    lists: dict[str, Any] = {k: tuple(v) for k, v in keys.items() if isinstance(v, list)}
    lists["cards"] = tuple(tuple(map(Card, cards)) for cards in keys["cards"])
    lists["history"] = tuple(_event_from(*event) for event in keys["history"])
    return StoredHand(number=keys["number"], rules=Rules(**keys["rules"]), **lists)


@lru_cache(maxsize=4096)
def _event_json(event: RoomEvent) -> tuple[Any, ...]:
    """The class's name and then its fields in order, all of which are part of the format."""
    return (type(event).__name__, *(getattr(event, field.name) for field in fields(event)))


def _event_from(name: str, *values: Any) -> Event:
    match name, values:
        case "PhaseBegan", [phase]:
            values = (Phase(phase),)
        case "Dealt", [player, index, card]:
            values = (player, index, card and Card(card))
        case "Showed", [player, cards]:
            values = (player, tuple(map(Card, cards)))
    event: Event = _HAND_EVENTS[name](*(tuple(v) if isinstance(v, list) else v for v in values))
    return event
