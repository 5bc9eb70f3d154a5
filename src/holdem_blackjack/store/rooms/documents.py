"""Hands and events as versioned JSON."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import lru_cache
from operator import attrgetter
from typing import Any, get_args

from ...model.cards import Card
from ...model.events import Event, Phase
from ...model.rules import Rules
from ...records import HandRecord
from ...records.record import actions_for
from ...rooms.events import RoomEvent, TableEvent
from ...rooms.state import RoomTable
from ..db.errors import too_new
from .compact import compact_json

FORMAT = 2
"""Each key that version 2 added has a default, so version 1 reads as it is."""

_EVENTS = {kind.__name__: kind for kind in get_args(RoomEvent | TableEvent)}
# The class's name and then its fields in order, all of which are part of the format.
_AS_ROW = {
    kind: attrgetter("__class__.__name__", *(field.name for field in fields(kind)))
    for kind in _EVENTS.values()
}


@dataclass(frozen=True)
class StoredHand:
    """What happened in a hand. Reading it runs no rules, so it outlives a correction to them."""

    number: int
    table: int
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

    def as_seen_by(self, guest: str, with_table: bool = False) -> HandRecord:
        own = [held if g == guest else () for g, held in zip(self.guests, self.cards, strict=True)]
        table = {"table": self.table} if with_table else {}
        return HandRecord(
            rules=self.rules,
            starting_stacks=self.starting_stacks,
            actions=actions_for(self.history, own),
            players=self.names,
            finishing_stacks=self.stacks,
            extra={"hand": self.number, **table, "seats": [seat + 1 for seat in self.seats]},
        )


def stored_hand(table: RoomTable) -> StoredHand:
    hand = table.hand
    assert hand is not None
    return StoredHand(
        number=table.hand_number,
        table=table.number,
        rules=hand.rules,
        names=tuple(dealt.name for dealt in table.lineup),
        members=tuple(dealt.member for dealt in table.lineup),
        guests=tuple(dealt.guest for dealt in table.lineup),
        seats=tuple(dealt.seat for dealt in table.lineup),
        starting_stacks=hand.starting_stacks,
        stacks=hand.stacks,
        cards=hand.cards,
        history=hand.history,
    )


def write_hand(hand: StoredHand) -> str:
    return write_document(vars(hand) | {"history": events_json(hand.history)})


def read_hand(text: str) -> StoredHand:
    return hand_from(read_document(text, "a stored hand"))


def write_events(events: Iterable[RoomEvent], tables: Mapping[int, Sequence[TableEvent]]) -> str:
    at_tables = {str(n): events_json(those) for n, those in tables.items() if those}
    return write_document({"events": events_json(events), "tables": at_tables})


def read_events(text: str) -> tuple[list[RoomEvent], dict[int, list[TableEvent]]]:
    """The room's events, and those of each table at which anything happened."""
    keys = read_document(text, "this game")
    tables = {int(number): _events_from(happened) for number, happened in keys["tables"].items()}
    return _events_from(keys["events"]), tables


def write_document(document: dict[str, Any]) -> str:
    return compact_json({"format": FORMAT, **document})


def read_document(text: str, what: str) -> dict[str, Any]:
    document: dict[str, Any] = json.loads(text)
    if document.pop("format") > FORMAT:
        raise too_new(what)
    return document


def hand_from(keys: dict[str, Any]) -> StoredHand:
    lists: dict[str, Any] = {k: tuple(v) for k, v in keys.items() if isinstance(v, list)}
    lists["cards"] = tuple(tuple(map(Card, cards)) for cards in keys["cards"])
    lists["history"] = tuple(_events_from(keys["history"]))
    return StoredHand(
        number=keys["number"], table=keys["table"], rules=Rules(**keys["rules"]), **lists
    )


def events_json(events: Iterable[RoomEvent | TableEvent]) -> list[tuple[Any, ...]]:
    return [_AS_ROW[type(event)](event) for event in events]


def _events_from(events: list[list[Any]]) -> list[Any]:
    return [_event_from(*[tuple(v) if type(v) is list else v for v in event]) for event in events]


@lru_cache(maxsize=4096, typed=True)
def _event_from(name: str, *values: Any) -> Any:
    match name, values:
        case "PhaseBegan", [phase]:
            values = (Phase(phase),)
        case "Dealt", [player, index, card]:
            values = (player, index, card and Card(card))
        case "Showed", [player, cards]:
            values = (player, tuple(map(Card, cards)))
    return _EVENTS[name](*values)
