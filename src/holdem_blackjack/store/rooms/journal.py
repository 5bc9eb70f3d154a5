"""Each recent step as a document, from which other nodes repeat it without running the command."""

from collections.abc import Sequence

from ...rooms.state import Member, Room, RoomTable
from ...rooms.step import AnyStep, Chance, Step
from ...rooms.tournament.state import put_entry
from ..documents.codec import Doc, read_document, write_document
from ..documents.events import read_events
from . import snapshots
from .changes import Change, change_of


class StepDoc(Doc):
    """The documents that the step wrote, as text."""

    at: float
    head: str | None
    parts: list[tuple[str, int, str | None]]
    events: str | None


def add_journal(change: Change, steps: Sequence[AnyStep]) -> None:
    for seq, step in enumerate(steps, change.read_seq + 1):
        own = change if len(steps) == 1 else change_of(change.room_id, seq - 1, [step])
        parts = [(kind, number, text) for (kind, number), text in own.parts.items()]
        events = own.events[0]["document"] if own.events else None
        document = write_document(StepDoc(step.now, own.head, parts, events))
        row = {"room": change.room_id, "seq": seq, "at": step.now, "document": document}
        change.journal.append(row)


def read_step(text: str, before: Room, chance: Chance) -> AnyStep | None:
    """None if this node's rules disagree with it."""
    doc = read_document(text, StepDoc)
    step = Step(before, doc.at, chance)
    if doc.head:
        vars(step.room).update(snapshots.read_head(doc.head))
    for kind, number, written in doc.parts:
        part = snapshots.read_part(kind, written, before) if written else None
        if written and part is None:
            return None
        _put(step, kind, number, part)
    if doc.events:
        step.events, at_tables = read_events(doc.events)
        step.tables.update(at_tables)
    if any(_has_new_players(step, number) for number in step.tables):
        step.room.index_stacks()
    return step


def _put(step: AnyStep, kind: str, number: int, part: snapshots.Part | None) -> None:
    if isinstance(part, RoomTable):
        step.put_table(part)
    elif kind == "table":
        step.close_table(number)
    elif isinstance(part, Member):
        step.put_member(part.id, part)
    elif kind == "member":
        step.forget_member(f"m{number}")
    else:
        put_entry(step, number, part)  # type: ignore[arg-type]


def _has_new_players(step: AnyStep, number: int) -> bool:
    old, new = step.before.tables.get(number), step.room.tables.get(number)
    return (old and old.players) != (new and new.players)
