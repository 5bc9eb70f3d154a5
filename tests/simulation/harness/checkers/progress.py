"""Once the faults stop, play goes on, and everyone comes to see what is stored."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

import msgspec

from holdem_blackjack.protocol.encoding import encode
from holdem_blackjack.server.views.state import public_state, state_for

from ..database import MemoryDatabase
from .base import Checker, Json
from .replica import Replica

if TYPE_CHECKING:
    from ..client import Client

LONGEST_WAIT = 150
"""Seconds for a whole hand, in which some may have gone for good and must be waited for."""


class Progress(Checker):
    NAME = "progress"

    def __init__(
        self, replicas: dict[str, Replica], database: MemoryDatabase, clients: Sequence["Client"]
    ) -> None:
        super().__init__(replicas)
        self._database, self._clients = database, clients
        self._dealt: dict[str, int] = {}
        self._deadline = 0.0

    def note_end_of_faults(self) -> None:
        self._dealt = {key: replica.head["hands_dealt"] for key, replica in self.replicas.items()}
        self._deadline = self._database.now() + LONGEST_WAIT

    def has_play_gone_on(self) -> bool:
        """Whether every room has ended, or has dealt and finished a hand since the faults ended."""
        stuck = [
            room_id
            for room_id, replica in self.replicas.items()
            if replica.head["status"] != "ended"
            and max(replica.finished, default=0) <= self._dealt[room_id]
        ]
        self.require(self._database.now() < self._deadline, f"{stuck} finished no new hand")
        return not stuck

    def at_the_end(self) -> None:
        for room_id, replica in self.replicas.items():
            clients = [c for c in self._clients if c.room_id == room_id and not c.has_left]
            nodes = defaultdict(set)
            for client in clients:
                who = client.person.guest.id
                self.require(client.state, f"{who} cannot get in")
                self.require(not client.knows_of_outage, f"{who} still waits for an outage to end")
                assert client.wire and client.state
                nodes[who].add(client.wire.server.services.node.id)
                self._compare(client, client.state["view"])
            for member in replica.members.values():
                stored, true = member["nodes"], sorted(nodes[member["guest"]])
                self.require(stored == true, f"{member['guest']} is on {true}, not {stored}")

    def _compare(self, client: "Client", seen: Json) -> None:
        stored, person = self._database.load(client.room_id), client.person
        member = stored and stored.room.member_of(person.guest.id)
        assert stored and member
        table = stored.room.tables.get(seen.get("table", 1))
        afresh = public_state(stored.room, table, (), stored.seq, 0, self._database.now())
        true = _timeless(
            msgspec.json.decode(encode(state_for(afresh, member, (), person.is_program)))["view"]
        )
        seen = _timeless(seen)
        wrong = [key for key in true if true[key] != seen[key]]
        self.require(not wrong, f"{person.guest.id} has a stale view of {wrong}")


def _timeless(view: Json) -> Json:
    """Without what changes as time passes, or differs from node to node."""
    blank = dict.fromkeys(("clock", "version", "stand_in_ms", "waiting_for"))
    parts = {key: part | blank if isinstance(part, dict) else part for key, part in view.items()}
    seats = [s if not s or s["connected"] else s | {"state": None} for s in view["seats"]]
    waiting = [p | {"held_ms": p["held_ms"] is not None} for p in view.get("waiting_list", ())]
    return parts | {"seats": seats, "waiting_list": waiting}
