"""One step as a document, from which another node makes the same step without the machine."""

from collections.abc import Sequence

from ...rooms.state import Member, Room, RoomTable
from ...rooms.step import AnyStep, Chance, Step
from ...rooms.tournament.state import Entry, Tournament, put_entry
from . import snapshots
from .documents import read_document, read_events, write_document


def write_step(
    at: float, head: str | None, parts: Sequence[tuple[str, int, str | None]], events: str | None
) -> str:
    """`parts` are kinds, numbers and documents, with None for one that is gone."""
    return write_document({"at": at, "head": head, "parts": parts, "events": events})


def read_step(text: str, before: Room, chance: Chance) -> AnyStep | None:
    """None if this node's rules disagree with it."""
    document = read_document(text, "this game")
    step = Step(before, document["at"], chance)
    if document["head"]:
        vars(step.room).update(snapshots.read_head(document["head"]))
    for kind, number, part in document["parts"]:
        value = snapshots.read_part(kind, part, before) if part else None
        if part and value is None:
            return None
        _put(step, kind, number, value)
    if document["events"]:
        step.events, at_tables = read_events(document["events"])
        step.tables.update(at_tables)
    if isinstance(step.room, Tournament) and any(_has_new_players(step, n) for n in step.tables):
        step.room.index_stacks()
    return step


def _put(step: AnyStep, kind: str, number: int, value: RoomTable | Member | Entry | None) -> None:
    if isinstance(value, RoomTable):
        step.put_table(value)
    elif kind == "table":
        step.close_table(number)
    elif isinstance(value, Member):
        step.put_member(value.id, value)
    elif kind == "member":
        step.forget_member(f"m{number}")
    else:
        put_entry(step, number, value)  # type: ignore[arg-type]


def _has_new_players(step: AnyStep, number: int) -> bool:
    old, new = step.before.tables.get(number), step.room.tables.get(number)
    return (old and old.players) != (new and new.players)
