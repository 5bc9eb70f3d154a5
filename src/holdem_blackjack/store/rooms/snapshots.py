"""A room as JSON: a head, and a part for each table, member and entry."""

from collections.abc import Iterable
from dataclasses import fields
from operator import attrgetter
from typing import Any, NamedTuple

from pydantic import ConfigDict, TypeAdapter

from ...engine.hand import Hand
from ...model.errors import GameError
from ...model.events import Acted, Dealt, Showed
from ...rooms import hand_loop
from ...rooms.cash.state import CashRoom
from ...rooms.state import Member, Room, RoomTable
from ...rooms.tournament.state import Entry, Tournament
from .documents import StoredHand, hand_from, read_document, write_document
from .table_text import write_table

_NOT_IN_THE_HEAD = {"members", "tables", "entries", "guests", "former_guests", "nodes", "stacks"}
_CALLED_OFF = "A rule was corrected, so a hand was called off and its chips went back."


def _adapter(kind: Any) -> TypeAdapter[Any]:
    # In a list because pydantic takes a configuration only for a type that has none of its own.
    return TypeAdapter(list[kind], config=ConfigDict(arbitrary_types_allowed=True))


_HEADS = {kind.KIND: _adapter(kind) for kind in (CashRoom, Tournament)}
_HEAD_FIELDS = {
    kind.KIND: [field.name for field in fields(kind) if field.name not in _NOT_IN_THE_HEAD]
    for kind in (CashRoom, Tournament)
}
_HEAD_VALUES = {kind: attrgetter(*names) for kind, names in _HEAD_FIELDS.items()}
_PARTS = {"table": _adapter(RoomTable), "member": _adapter(Member), "entry": _adapter(Entry)}
_PART_FIELDS = {
    "member": [field.name for field in fields(Member)],
    "entry": [field.name for field in fields(Entry)],
}


class Part(NamedTuple):
    kind: str
    number: int


def member_part(member_id: str) -> Part:
    return Part("member", int(member_id.removeprefix("m")))


def parts_of(room: Room) -> list[Part]:
    entries = room.entries if isinstance(room, Tournament) else {}
    tables = (Part("table", number) for number in room.tables)
    return [*tables, *map(member_part, room.members), *(Part("entry", n) for n in entries)]


def find_part(room: Room, part: Part) -> RoomTable | Member | Entry | None:
    if part.kind == "entry" and isinstance(room, Tournament):
        return room.entries.get(part.number)
    if part.kind == "member":
        return room.members.get(f"m{part.number}")
    return room.tables.get(part.number)


def have_same_head(one: Room, other: Room) -> bool:
    values = _HEAD_VALUES[one.KIND]
    return bool(values(one) == values(other))


def write_head(room: Room) -> str:
    [keys] = _HEADS[room.KIND].dump_python([room], mode="json", exclude={0: _NOT_IN_THE_HEAD})
    return write_document({"kind": room.KIND, "room": keys})


def write_part(kind: str, value: RoomTable | Member | Entry) -> str:
    if isinstance(value, RoomTable):
        return write_table(value)
    return write_document({name: getattr(value, name) for name in _PART_FIELDS[kind]})


def read_head(text: str) -> dict[str, Any]:
    """The head's fields, ready to be set on a room."""
    room = _bare_room(text)
    return {name: getattr(room, name) for name in _HEAD_FIELDS[room.KIND]}


def read_part(
    kind: str, text: str, before: Room | None = None
) -> RoomTable | Member | Entry | None:
    """None for a table whose hand today's rules disagree with.

    A hand is replayed only from where it was in `before`, an earlier state of the same room.
    """
    value, hand = _part_and_hand(kind, text)
    if isinstance(value, RoomTable) and hand:
        old = before and before.tables.get(value.number)
        so_far = old.hand if old and old.hand_number == value.hand_number else None
        value.hand = _replayed(hand_from(hand), so_far)
        return value if value.hand else None
    return value


def read_room(head: str, parts: Iterable[tuple[str, str]], with_hands: bool = True) -> Room:
    """`parts` are kinds and documents, in order of number. Hands take most of the time."""
    room = _bare_room(head)
    for kind, text in parts:
        value, hand = _part_and_hand(kind, text)
        if isinstance(value, RoomTable):
            room.tables[value.number] = value
            if hand and with_hands:
                _resume(room, value, hand_from(hand))
        elif isinstance(value, Member):
            room.members[value.id] = value
        elif isinstance(room, Tournament):
            room.entries[value.number] = value
    room.build_indexes()
    return room


def _bare_room(head: str) -> Room:
    document = read_document(head, "this game")
    room: Room = _HEADS[document["kind"]].validate_python([document["room"]])[0]
    return room


def _part_and_hand(kind: str, text: str) -> tuple[RoomTable | Member | Entry, Any]:
    keys = read_document(text, "this game")
    hand = keys.pop("hand", None)
    return _PARTS[kind].validate_python([keys])[0], hand


def _resume(room: Room, table: RoomTable, stored: StoredHand) -> None:
    table.hand = _replayed(stored)
    if table.hand is None and table.seating.dealt_in:
        hand_loop.forget_hand(room, table)
        room.chat += (room.next_chat_line(_CALLED_OFF),)
    elif table.hand is None:
        table.lineup = ()


def _replayed(stored: StoredHand, so_far: Hand | None = None) -> Hand | None:
    """The hand, if today's rules still lead to exactly what was stored."""
    try:
        hand = so_far or Hand(stored.starting_stacks, stored.rules)
        for event in stored.history[len(hand.history) :]:
            if isinstance(event, Dealt):
                hand, _ = hand.deal(stored.cards[event.player][event.index])
            elif isinstance(event, Acted):
                hand, _ = hand.apply(event.action)
            elif isinstance(event, Showed):
                hand, _ = hand.show(event.player)
    except GameError:
        return None
    outcome = (stored.history, stored.stacks, stored.cards)
    return hand if (hand.history, hand.stacks, hand.cards) == outcome else None
