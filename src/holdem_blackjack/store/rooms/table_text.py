"""A table's document. Each action writes it whole, but little of it is new, so the rest is kept."""

from dataclasses import fields
from typing import Any, NamedTuple

from orjson import Fragment

from ...engine.table import Table
from ...rooms.state import DealtIn, RoomTable
from .compact import compact_json
from .documents import events_json, stored_hand, write_document

_FIELDS = [field.name for field in fields(RoomTable) if field.name != "hand"]
_PLAYED = ("stacks", "cards", "history")
# Beside the fields, so that it passes to the table's copies and goes when the room does.
_KEPT = "_written"


class _Written(NamedTuple):
    seating: Table
    lineup: tuple[DealtIn, ...]
    """Those that the rest was written for. Each hand has a lineup of its own."""
    table_keys: dict[str, Fragment]
    hand_keys: dict[str, Fragment]
    events: int = 0
    history: str = ""
    """That many events, each after a comma."""


def write_table(table: RoomTable) -> str:
    keys: dict[str, Any] = {name: getattr(table, name) for name in _FIELDS}
    if (hand := table.hand) is None:
        return write_document(keys)
    kept: _Written | None = vars(table).get(_KEPT)
    if kept is None or kept.seating is not table.seating or kept.lineup is not table.lineup:
        kept = _begin(table)
    if new := hand.history[kept.events :]:
        history = f"{kept.history},{compact_json(events_json(new))[1:-1]}"
        kept = _Written(*kept[:4], len(hand.history), history)
    vars(table)[_KEPT] = kept
    played = {
        "stacks": hand.stacks,
        "cards": hand.cards,
        "history": Fragment(f"[{kept.history[1:]}]"),
    }
    return write_document({**keys, **kept.table_keys, "hand": kept.hand_keys | played})


def _begin(table: RoomTable) -> _Written:
    table_keys = {"seating": table.seating, "lineup": table.lineup}
    hand_keys = {k: v for k, v in vars(stored_hand(table)).items() if k not in _PLAYED}
    return _Written(table.seating, table.lineup, _fragments(table_keys), _fragments(hand_keys))


def _fragments(keys: dict[str, Any]) -> dict[str, Fragment]:
    return {name: Fragment(compact_json(value)) for name, value in keys.items()}
