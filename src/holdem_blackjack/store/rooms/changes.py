"""Steps of a room, as the rows that they change."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ...rooms.events import ChipsMoved, Entered, HandAmended, HandFinished, TableEvent
from ...rooms.state import Room
from ...rooms.step import AnyStep
from . import documents, journal, snapshots
from .documents import StoredHand
from .snapshots import Part

Row = dict[str, Any]


@dataclass
class Change:
    """Written whole or not at all, and only on top of `read_seq`, which is 0 for a new room."""

    room_id: str
    read_seq: int
    new_seq: int
    at: float
    head: str | None
    """None if it is as it was."""
    node: str = ""
    is_followed: bool = False
    """Other nodes have people in the room, and are to be told."""
    new_parts: list[Row] = field(default_factory=list)
    changed_parts: list[Row] = field(default_factory=list)
    gone_parts: list[Row] = field(default_factory=list)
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
    parts = {Part("table", number) for number in room.tables} if whole else set()
    for seq, step in enumerate(steps, read_seq + 1):
        parts.update(Part("table", number) for number in step.tables)
        parts.update(Part("entry", number) for number in step.entries)
        parts.update(map(snapshots.member_part, step.members))
        _add_history(change, seq, step)
    for part in sorted(parts) if before else snapshots.parts_of(room):
        _add_part(change, part, before, room)
    return change


def add_journal(change: Change, steps: Sequence[AnyStep]) -> None:
    """Let other nodes follow the change step by step."""
    for seq, step in enumerate(steps, change.read_seq + 1):
        own = change if len(steps) == 1 else change_of(change.room_id, seq - 1, [step])
        rows = (*own.new_parts, *own.changed_parts, *own.gone_parts)
        parts = [(row["of_kind"], row["of_number"], row.get("text")) for row in rows]
        events = own.events[0]["document"] if own.events else None
        document = journal.write_step(step.now, own.head, parts, events)
        key = {"room": change.room_id, "seq": seq}
        change.journal.append(key | {"at": step.now, "document": document})


def _add_part(change: Change, part: Part, before: Room | None, room: Room) -> None:
    old, new = before and snapshots.find_part(before, part), snapshots.find_part(room, part)
    key = {"of_room": change.room_id, "of_kind": part.kind, "of_number": part.number}
    if new:
        rows = change.changed_parts if old else change.new_parts
        rows.append(key | {"text": snapshots.write_part(part.kind, new)})
    elif old:
        change.gone_parts.append(key)


def _add_history(change: Change, seq: int, step: AnyStep) -> None:
    key = {"room": change.room_id, "seq": seq}
    if step.events or any(step.tables.values()):
        document = documents.write_events(step.events, step.tables)
        change.events.append(key | {"at": step.now, "document": document})
    for entry, event in enumerate(step.events):
        if isinstance(event, ChipsMoved):
            moved = {"member": event.member, "kind": event.kind, "chips": event.chips}
            change.ledger.append(key | {"entry": entry} | moved)
        elif isinstance(event, Entered):
            change.memberships[event.guest] = snapshots.member_part(event.member).number
    for number, events in step.tables.items():
        if events and isinstance(events[-1], HandFinished | HandAmended):
            _add_hand(change, documents.stored_hand(step.room.tables[number]), step.now, events[-1])


def _add_hand(change: Change, hand: StoredHand, at: float, event: TableEvent) -> None:
    row = {"room": change.room_id, "number": hand.number, "table_number": hand.table}
    change.hands[hand.number] = row | {"document": documents.write_hand(hand)}
    if isinstance(event, HandFinished):
        change.hands_finished += 1
        key = {"session": change.room_id, "number": hand.number, "at": at}
        people = ((player, guest) for player, guest in enumerate(hand.guests) if guest)
        change.history += [key | {"guest": guest, "player": player} for player, guest in people]
