"""A room's present state as rows, so that a step writes only what it changed.

Each table, member and entry is a *part*, with a row of its own. The rest is the room's *head*.
"""

from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict

from ...engine.hand import Hand
from ...model.errors import GameError
from ...model.events import Acted, Dealt, Showed
from ...rooms import hand_loop
from ...rooms.state import Member, Room, RoomTable
from ...rooms.tournament.state import Entry, Tournament
from ..documents.codec import DOC_OF, Doc, from_doc, read_document, to_doc, write_document
from ..documents.hands import HandDoc, StoredHand, hand_doc
from ..documents.rooms import HEAD_OF, EntryDoc, HeadDoc, MemberDoc, TableDoc, TableWithHandDoc

Part = RoomTable | Member | Entry
PartKey = tuple[str, int]
"""Its kind and its number."""

_CALLED_OFF = "A rule was corrected, so a hand was called off and its chips went back."
_HEAD_VALUES = {kind: attrgetter(*DOC_OF[kind].__struct_fields__) for kind in HEAD_OF}
_PART_DOCS: dict[str, type[Doc]] = {
    "table": TableWithHandDoc,
    "member": MemberDoc,
    "entry": EntryDoc,
}


def member_number(member_id: str) -> int:
    return int(member_id.removeprefix("m"))


def keys_of(
    tables: Iterable[int], members: Iterable[str] = (), entries: Iterable[int] = ()
) -> list[PartKey]:
    return (
        [("table", number) for number in tables]
        + [("member", member_number(member)) for member in members]
        + [("entry", number) for number in entries]
    )


def all_keys(room: Room) -> list[PartKey]:
    return keys_of(room.tables, room.members, _entries(room))


def find_part(room: Room, kind: str, number: int) -> Part | None:
    if kind == "member":
        return room.members.get(f"m{number}")
    return room.tables.get(number) if kind == "table" else _entries(room).get(number)


def _entries(room: Room) -> dict[int, Entry]:
    return room.entries if isinstance(room, Tournament) else {}


def have_same_head(one: Room, other: Room) -> bool:
    values = _HEAD_VALUES[type(one)]
    return bool(values(one) == values(other))


def write_head(room: Room) -> str:
    return write_document(HEAD_OF[type(room)](to_doc(room)))


def write_part(part: Part) -> str:
    doc = to_doc(part)
    if isinstance(part, RoomTable) and part.hand:
        doc = TableWithHandDoc(**asdict(doc), hand=hand_doc(part))
    return write_document(doc)


def read_head(text: str) -> dict[str, Any]:
    """The head's attributes, ready to be set on a room."""
    doc: HeadDoc = read_document(text, HeadDoc)
    return {name: from_doc(value) for name, value in asdict(doc.room).items()}


def read_part(kind: str, text: str, before: Room | None = None) -> Part | None:
    """None for a table whose hand today's rules disagree with.

    A hand is replayed only from where it was in `before`, an earlier state of the same room.
    """
    part, hand = _part_and_hand(kind, text)
    if isinstance(part, RoomTable) and hand:
        old = before and before.tables.get(part.number)
        so_far = old.hand if old and old.hand_number == part.hand_number else None
        part.hand = _replayed(from_doc(hand), so_far)
        return part if part.hand else None
    return part


def read_room(head: str, parts: Iterable[tuple[str, str]] = (), with_hands: bool = True) -> Room:
    """`parts` are kinds and documents, in order of number. Hands take most of the time."""
    doc: HeadDoc = read_document(head, HeadDoc)
    room: Room = doc.room.to_game()
    for kind, text in parts:
        part, hand = _part_and_hand(kind, text)
        if isinstance(part, RoomTable):
            room.tables[part.number] = part
            if hand and with_hands:
                _resume(room, part, from_doc(hand))
        elif isinstance(part, Member):
            room.members[part.id] = part
        else:
            _entries(room)[part.number] = part
    room.build_indexes()
    return room


def _part_and_hand(kind: str, text: str) -> tuple[Part, HandDoc | None]:
    doc = read_document(text, _PART_DOCS[kind])
    if kind != "table":
        return from_doc(doc), None
    table = asdict(doc)
    hand = table.pop("hand")
    return from_doc(TableDoc(**table)), None if hand is UNSET else hand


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
    outcome = (hand.history, hand.stacks, hand.cards)
    return hand if outcome == (stored.history, stored.stacks, stored.cards) else None
