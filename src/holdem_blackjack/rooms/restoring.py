"""Telling a room that it has been taken back to a backup."""

from datetime import UTC, datetime

from . import hand_loop
from .commands import Restored
from .state import Restore
from .step import AnyStep


def note_restore(step: AnyStep, restore: Restored) -> None:
    """A hand in progress is called off, because its cards may have been shown since."""
    room = step.room
    playing = {table.hand_number: table.number for table in room.tables.values() if table.live_hand}
    for number in playing.values():
        hand_loop.call_off(step, number)
    last = next((n for n in range(room.hands_dealt, 0, -1) if n not in playing), 0)
    room.restored = Restore(restore.at, restore.backup_at, last, bool(playing))
    made = datetime.fromtimestamp(restore.backup_at, UTC)
    point = f"the end of hand {last}" if last else "before the first hand"
    step.say(
        f"This game was restored from a backup made on {made.day} {made:%b %Y at %H:%M} UTC. "
        f"It goes on from {point}; anything later is undone."
        + (" The hand that was being played is called off." if playing else "")
    )
