"""One person's device: it stays connected, as the page does, and sends what they want said."""

from random import Random

from . import behaviour
from .checkers.base import Checker, Json
from .link import Backend
from .scenario import Person
from .server import Cluster
from .wire import Wire

_REPLY_SECONDS = 4
_HEALTH_SECONDS = 1
_FINAL_CLOSE_CODES = (4403, 4409)
_GIVEN_IDS = ("act", "chat", "add_chips")


class Client:
    def __init__(
        self, person: Person, room_id: str, cluster: Cluster, backend: Backend, checker: Checker
    ) -> None:
        self.person, self.room_id = person, room_id
        self.rng = Random(backend.rng.random())
        self.mode: behaviour.Mode = "random"
        self.wire: Wire | None = None
        self.state: Json | None = None
        """The last that came on this connection."""
        self.knows_of_outage = False
        self._cluster, self._backend, self._checker = cluster, backend, checker
        self._clock, self._faults = backend.clock, backend.faults
        self.has_left = False
        self._waiting_since: float | None = None
        self._answering: str | None = None
        self._unanswered: dict[int, Json] = {}
        """Commands that have an `id`, which are sent again on the next connection."""
        self._clock.after(self.rng.uniform(0, 0.5 if person.plays else 8), self._connect)
        self._clock.after(self.rng.uniform(0.6, 1.5), self._tick)

    def leave_for_good(self) -> None:
        self.has_left = True
        self._disconnect()

    def on_message(self, message: Json) -> None:
        self._waiting_since = None
        self._unanswered.pop(message.get("id", 0), None)
        if message["type"] == "state":
            is_first, self.state, self.knows_of_outage = not self.state, message, False
            self._consider(message["view"])
            if is_first and self.mode != "silent":
                for command in self._unanswered.values():
                    self._faults.counts["message resent"] += 1
                    self._send(command)
                self._say(behaviour.command_to_play(self.person, message["view"]))
        elif message["type"] == "outage" or message.get("code") == "unavailable":
            self._answering = None
            # As the page does; but a program may just wait for the next state.
            if not self.knows_of_outage and (self.person.is_prompt or self.rng.random() < 0.5):
                self._clock.after(_HEALTH_SECONDS, self._look_for_health, self.wire)
            self.knows_of_outage = True

    def on_close(self, code: int) -> None:
        self.has_left |= code in _FINAL_CLOSE_CODES
        self._reconnect()

    def _connect(self) -> None:
        if not self.has_left:
            self.wire = Wire(self, self._cluster.next_server(), self._backend, self._checker)
            self._expect_a_reply()

    def _disconnect(self, unnoticed_for: float = 0.0) -> None:
        if self.wire:
            self.wire.close_from_client(unnoticed_for)
        self.wire = self.state = self._waiting_since = self._answering = None
        self.knows_of_outage = False

    def _reconnect(self, away_for: float = 0.0, unnoticed_for: float = 0.0) -> None:
        self._disconnect(unnoticed_for)
        self._clock.after(away_for + self.rng.uniform(0.1, 0.5), self._connect)

    def _look_for_health(self, wire: Wire | None) -> None:
        if wire is self.wire and self.knows_of_outage:
            if self._cluster.next_server().is_healthy:
                self._reconnect()
            else:
                self._clock.after(self.rng.uniform(0.5, 1.5), self._look_for_health, wire)

    def _expect_a_reply(self) -> None:
        if self._waiting_since is None:
            self._waiting_since = self._clock.now
            self._clock.after(_REPLY_SECONDS, self._give_up, self._waiting_since)

    def _give_up(self, waiting_since: float) -> None:
        if self._waiting_since == waiting_since:
            self._reconnect()

    def _say(self, command: Json | None) -> None:
        if self.wire and command:
            if command["type"] in _GIVEN_IDS and self.rng.random() < 0.5:
                command["id"] = self.rng.randrange(1, 2**40)
                self._unanswered[command["id"]] = command
            self._send(command)

    def _send(self, command: Json | None) -> None:
        if self.wire:
            self.wire.ask(command)
            self._expect_a_reply()

    def _consider(self, view: Json) -> None:
        if (decision := view["decision"]) and decision["id"] != self._answering:
            self._answering = decision["id"]
            seconds = self.rng.uniform(0.01, 1.5 if self.rng.random() < 0.1 else 0.2)
            if not self.person.is_prompt and self._faults.triggers_on_network(
                "player stalls", self.rng
            ):
                seconds = self.rng.uniform(3, 8)
            self._clock.after(seconds, self._act, decision, self.wire)

    def _act(self, decision: Json, wire: Wire | None) -> None:
        if wire is self.wire:
            self._answering = None
            self._say(None if self.mode == "silent" else behaviour.answer(decision, self.rng))

    def _tick(self) -> None:
        """Every few seconds. A prompt person's network never fails them."""
        if self.has_left:
            return
        rng = self.rng
        self._clock.after(rng.uniform(0.5, 4), self._tick)
        if not (self.wire and self.state) or self.mode == "silent":
            return
        if not self.person.is_prompt and self._faults.triggers_on_network("socket dropped", rng):
            self._reconnect(rng.choice([0, 0, 3]), rng.choice([0, rng.uniform(0, 5)]))
        elif command := behaviour.next_command(self.person, self.state["view"], self.mode, rng):
            self._say(command)
        else:
            self._send(None)
        if self.state:
            self._consider(self.state["view"])  # In case the answer was lost.
