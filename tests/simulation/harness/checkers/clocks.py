"""Nobody is timed out for the server's faults, and clocks and bots outlive their node."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from holdem_blackjack.rooms import machine
from holdem_blackjack.server.cluster.node import GRACE_SECONDS
from holdem_blackjack.store.rooms.store import StoredRoom

from ..link import Backend
from .base import Checker
from .replica import Replica

if TYPE_CHECKING:
    from ..client import Client

TAKEOVER_SECONDS = 5
_LATENESS = 1.5
"""A node that misses a notification takes up to a second to learn that it has something to do."""
_ABSENCES = ("node killed", "node drained", "node frozen")


class Clocks(Checker):
    NAME = "clocks"

    def __init__(
        self, replicas: dict[str, Replica], backend: Backend, clients: Sequence["Client"]
    ) -> None:
        super().__init__(replicas)
        self._backend, self._clients = backend, clients
        self._loaded: dict[str, StoredRoom | None] = {}
        backend.clock.after(TAKEOVER_SECONDS, self._look)

    def on_commit(self, replica: Replica) -> None:
        prompt = {client.person.guest.id for client in self._clients if client.person.is_prompt}
        for member in replica.members.values():
            is_unfair = member["timed_out"] and member["guest"] in prompt
            self.require(
                not is_unfair, f"{member['guest']} was timed out, and always answered in time"
            )

    def _look(self) -> None:
        self._backend.clock.after(0.25, self._look)
        now = self._backend.database.now()
        for room_id, replica in self.replicas.items():
            if not self._should_be_running(room_id):
                continue
            for number, changed_at in replica.changed_at.items():
                if now - changed_at > _LATENESS and (due := self._due(room_id, number)):
                    late = now - max(due, changed_at)
                    self.require(late < _LATENESS, f"table {number} is {late:.1f} s late")

    def _due(self, room_id: str, number: int) -> float | None:
        """When the table should move on by itself."""
        stored = self._loaded.get(room_id)
        if stored is None or stored.seq != self.replicas[room_id].seq:
            stored = self._loaded[room_id] = self._backend.database.load(room_id)
        assert stored
        turn = machine.bot_turn(stored.room, number)
        due = turn.due if turn else machine.deadline(stored.room, number, stored.updated_at)
        actor = due and stored.room.actor_at(stored.room.tables[number])
        return due and due + GRACE_SECONDS if actor and len(actor.nodes) > 1 else due

    def _should_be_running(self, room_id: str) -> bool:
        """For five seconds someone has been on a sound node, and no other has newly failed."""
        since = self._backend.clock.now - TAKEOVER_SECONDS
        absent = set()
        for period in self._backend.faults.periods:
            if period.end > since:
                if period.fault not in _ABSENCES or period.start > since:
                    return False
                absent.add(period.machine)
        wires = (client.wire for client in self._clients if client.room_id == room_id)
        return any(
            wire.greeted_at < since and wire.is_open_there and wire.server.machine not in absent
            for wire in wires
            if wire and wire.greeted_at and not wire.server.loop.is_dead
        )
