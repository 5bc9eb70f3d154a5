"""Telling the rooms that a restore has taken back, in the restore's own transaction."""

import time

from sqlalchemy import Connection, select

from ...engine.dealer import Dealer, make_rng
from ...rooms import machine
from ...rooms.commands import Restored
from ...rooms.step import Chance
from ..db import schema
from ..db.errors import UNREADABLE
from ..db.rows import streamed
from ..rooms import snapshots, writes
from ..rooms.changes import change_of

Standing = tuple[str, float, int]
"""A room's id, the time of its last step, and a hash of its head."""

_rooms, _parts = schema.rooms, schema.parts


def standing_of_rooms(connection: Connection) -> set[Standing]:
    rows = streamed(connection, select(_rooms))
    return {(row.id, row.updated_at, hash(row.head)) for row in rows}


def tell_rooms(writer: Connection, backup_at: float, before: set[Standing]) -> None:
    """All that are unfinished, but for those that stand as they did `before`."""
    restored = Restored(backup_at=backup_at, at=time.time())
    chance = Chance(Dealer().draw, make_rng(None).random)
    for room_id, _, _ in sorted(standing_of_rooms(writer) - before):
        row = writer.execute(select(_rooms).filter_by(id=room_id)).one()
        parts = select(_parts.c.kind, _parts.c.document).filter_by(room=room_id)
        parts = parts.order_by(_parts.c.kind, _parts.c.number)
        try:
            if snapshots.read_head(row.head)["status"] == "ended":
                continue
            room = snapshots.read_room(row.head, writer.execute(parts).all())
        except UNREADABLE:  # Whoever opens it is told that it is damaged.
            continue
        # At the time of its last step, so that none of its clocks moves.
        step = machine.advance(room, None, restored, row.updated_at, chance)
        writes.write(writer, [change_of(room_id, row.seq, [step], whole=True)])
