"""Steps of a room, as the rows that they change."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ...rooms.events import ChipsMoved, Entered, HandAmended, HandFinished, TableEvent
from ...rooms.step import AnyStep
from ..documents.codec import write_document
from ..documents.events import write_events
from ..documents.hands import HandDoc, hand_doc
from . import snapshots
from .snapshots import PartKey

Row = dict[str, Any]


@dataclass
class Change:
    """Written whole or not at all, and only on top of `read_seq`, which is 0 for a new room."""

    room_id: str
    read_seq: int
    new_seq: int
    at: float
    head: str | None
    """None if it is unchanged."""
    node: str = ""
    is_followed: bool = False
    """Other nodes have people in the room, and are to be notified."""
    parts: dict[PartKey, str | None] = field(default_factory=dict)
    """The new document of each, or None to delete it."""
    events: list[Row] = field(default_factory=list)
    ledger: list[Row] = field(default_factory=list)
    memberships: dict[str, int] = field(default_factory=dict)
    hands: dict[int, Row] = field(default_factory=dict)
    hands_finished: int = 0
    """Fewer than `hands` if one is written again, because its winner has shown."""
    history: list[Row] = field(default_factory=list)
    journal: list[Row] = field(default_factory=list)


def change_of(room_id: str, read_seq: int, steps: Sequence[AnyStep], whole: bool = False) -> Change:
    """`whole` writes the head and every table, for a room that loading has altered."""
    before, room = steps[0].before if read_seq else None, steps[-1].room
    is_same = before and not whole and snapshots.have_same_head(before, room)
    head = None if is_same else snapshots.write_head(room)
    change = Change(room_id, read_seq, read_seq + len(steps), steps[-1].now, head)
    keys = set(snapshots.keys_of(room.tables) if whole else ())
    for seq, step in enumerate(steps, read_seq + 1):
        keys.update(snapshots.keys_of(step.tables, step.members, step.entries))
        _add_events(change, seq, step)
    for key in sorted(keys) if before else snapshots.all_keys(room):
        if part := snapshots.find_part(room, *key):
            change.parts[key] = snapshots.write_part(part)
        elif before and snapshots.find_part(before, *key):
            change.parts[key] = None
    return change


def _add_events(change: Change, seq: int, step: AnyStep) -> None:
    key = {"room": change.room_id, "seq": seq}
    if step.events or any(step.tables.values()):
        document = write_events(step.events, step.tables)
        change.events.append(key | {"at": step.now, "document": document})
    for entry, event in enumerate(step.events):
        if isinstance(event, ChipsMoved):
            moved = {"member": event.member, "kind": event.kind, "chips": event.chips}
            change.ledger.append(key | {"entry": entry} | moved)
        elif isinstance(event, Entered):
            change.memberships[event.guest] = snapshots.member_number(event.member)
    for number, events in step.tables.items():
        if events and isinstance(events[-1], (HandFinished, HandAmended)):
            hand = hand_doc(step.room.tables[number], with_contest=True)
            _add_hand(change, hand, step.now, events[-1])


def _add_hand(change: Change, hand: HandDoc, at: float, event: TableEvent) -> None:
    row = {"room": change.room_id, "number": hand.number, "table_number": hand.table}
    change.hands[hand.number] = row | {"document": write_document(hand)}
    if isinstance(event, HandFinished):
        change.hands_finished += 1
        key = {"session": change.room_id, "number": hand.number, "at": at}
        people = ((player, guest) for player, guest in enumerate(hand.guests) if guest)
        change.history += [key | {"guest": guest, "player": player} for player, guest in people]
