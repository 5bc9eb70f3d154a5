"""Which node fires a room's timers and runs its bots. Each works out the same answer alone."""

from hashlib import blake2s

from ...rooms import clock
from ...rooms.state import Room

GRACE_SECONDS = 3.5
"""How long the other nodes wait for the leader. If it is dead, they know before then."""


def is_leader(node: str, room_id: str, room: Room) -> bool:
    if len(room.nodes) < 2:
        return not room.nodes or node in room.nodes
    # The hash differs from room to room, which spreads the work.
    return node == max(room.nodes, key=lambda one: blake2s(f"{one} {room_id}".encode()).digest())


def timer_grace(node: str, room_id: str, room: Room, table: int | None) -> float:
    """A person is timed out by their own node, which alone knows if it kept them waiting."""
    if len(room.nodes) < 2:
        return 0.0
    player = room.actor_at(room.tables[table]) if table in room.tables else None
    if player is None or not player.nodes:
        return 0.0 if is_leader(node, room_id, room) else GRACE_SECONDS
    if node not in player.nodes:
        return clock.RETURN_SECONDS
    # Someone who is listed on two nodes may have just reconnected from one that has died.
    return GRACE_SECONDS if len(player.nodes) > 1 else 0.0
