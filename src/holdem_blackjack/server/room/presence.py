"""Keeping the room's record of who is connected to this node equal to its open sockets."""

from collections.abc import Iterable, Iterator

from ...rooms.commands import Arrive, Depart
from ...rooms.state import Room
from ..ws.outbox import REMOVED, TRY_AGAIN
from .node import Node
from .viewers import Viewers


class Presence:
    def __init__(self, viewers: Viewers, node: Node) -> None:
        self._viewers, self._node = viewers, node

    def guests_here(self, room: Room) -> list[str]:
        """Those who have a socket on this node, and those who the room says have one."""
        listed = (m.guest for m in room.members.values() if self._node.id in m.nodes)
        return list(dict.fromkeys([*self._viewers.guests, *filter(None, listed)]))

    def reconcile(self, room: Room, guests: Iterable[str]) -> Iterator[str]:
        """Disconnect guests who are no longer members, and yield those who need a `command`."""
        for guest in guests:
            if (member := room.member_of(guest)) is None or member.removed:
                for outbox in self._viewers.outboxes_of(guest):
                    # A guest with no member has had their seat moved to another device.
                    outbox.close(REMOVED if member else TRY_AGAIN)
            elif self.command(room, guest):
                yield guest

    def command(
        self, room: Room, guest: str | None, is_stalled: bool = False
    ) -> Arrive | Depart | None:
        """What would correct the room's record of that guest, if it is wrong."""
        node, member = self._node, room.member_of(guest)
        # A node that is draining leaves people listed, as a crash would, so they are waited for.
        if guest is None or member is None or member.removed or node.is_draining:
            return None
        is_here = any(outbox.close_code is None for outbox in self._viewers.outboxes_of(guest))
        if is_here == (node.id in member.nodes):
            return None
        if is_here:
            return Arrive(member.name)
        return Depart(is_cut_off=is_stalled or node.delays.is_recent)
