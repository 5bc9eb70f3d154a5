"""When a room needs `Recover`, the one command that follows a crash, an outage or a freeze."""

from collections.abc import Iterable

from ...rooms.commands import Command, Recover, Tick
from ...rooms.state import Room
from ...store.rooms.store import StoredRoom
from .node import Node


def needs_recovery_when_loaded(stored: StoredRoom, node: Node) -> bool:
    # A room that was not open here can list this node only if it has come from a backup.
    return stored.updated_at < node.outage_ended_at or node.id in stored.room.nodes


def has_gone_back(old: StoredRoom, new: StoredRoom) -> bool:
    """Whether a backup has been restored. Nodes' clocks may differ, by less than a second."""
    return new.updated_at < old.updated_at - 1


class Recovery:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._given_back = self._being_given_back = node.seconds_stopped()
        """How much of the node's `seconds_stopped` is already left out of the room's clocks."""

    def is_due(self, room: Room) -> bool:
        has_stopped = not room.is_idle and self._node.seconds_stopped() != self._given_back
        return has_stopped or not room.nodes.keys() <= self._node.alive

    def command(
        self,
        stored: StoredRoom,
        waiting: Iterable[Command | None],
        dead: frozenset[str],
        is_stalled: bool,
        now: float,
    ) -> Recover | None:
        """What must be applied before the `waiting` commands, if anything."""
        node, room = self._node, stored.room
        # Read later than `now` was, so that no stoppage before `now` goes uncounted.
        self._being_given_back = node.seconds_stopped()
        stoppage = 0.0 if room.is_idle else self._being_given_back - self._given_back
        since = now - stoppage if stoppage and not is_stalled else stored.updated_at
        is_unfair = any(self._ends_a_delayed_turn(command, room) for command in waiting)
        was_stalled = is_stalled or is_unfair or bool(stoppage) or node.may_seem_dead
        return Recover(dead, since, was_stalled) if was_stalled or dead else None

    def note_committed(self) -> None:
        self._given_back = self._being_given_back

    def _ends_a_delayed_turn(self, command: Command | None, room: Room) -> bool:
        """A player must not be timed out of a turn in which this node kept them waiting."""
        number = command.table if isinstance(command, Tick) else None
        began = room.tables[number].turn_began if number in room.tables else None
        return began is not None and began < self._node.delays.last_at
