"""One socket between a client and a node. Like TCP, it keeps messages in order."""

import asyncio
from collections import deque
from collections.abc import Callable, Mapping
from random import Random
from typing import TYPE_CHECKING, Any

import msgspec

from .checkers.base import Asked, Checker, Json
from .link import Backend
from .server import Server

if TYPE_CHECKING:
    from .client import Client

_PING = {"type": "websocket.receive", "text": '{"type":"ping"}'}
_BARRED, _BROKEN = 4403, 1006


class Wire:
    def __init__(
        self, client: "Client", server: Server, backend: Backend, checker: Checker
    ) -> None:
        person = client.person
        self.guest, self.room_id, self.wants_record = (
            person.guest,
            client.room_id,
            person.is_program,
        )
        self.server = server
        self.greeted_at: float | None = None
        self.is_open_here = self.is_open_there = True
        """At the client, and at the node."""
        self._client, self._checker = client, checker
        self._clock, self._faults = backend.clock, backend.faults
        # Its own, since a node writes to its sockets in no fixed order.
        self._rng = Random(client.rng.random())
        self._inbox: asyncio.Queue[Json] = asyncio.Queue()
        self._inbox.put_nowait({"type": "websocket.connect"})
        self._unanswered: deque[Asked | None] = deque()
        self._last_arrival = {"up": 0.0, "down": 0.0}
        self._carry("up", server.accept, self)

    def ask(self, command: Json | None) -> None:
        """A ping follows it, so its answer is whatever comes before the pong."""
        if command and self._triggers_on_network("message lost"):
            return
        for _ in range(1 + bool(command and self._triggers_on_network("message repeated"))):
            self._carry("up", self._arrive, command)

    def close_from_client(self, unnoticed_for: float = 0.0) -> None:
        self.is_open_here = False
        self._clock.after(unnoticed_for, self._carry, "up", self._hang_up)

    def close_from_server(self, code: int) -> None:
        if self.is_open_there:
            self._hang_up()
            self._carry("down", self._tell, self._client.on_close, code)

    async def receive(self) -> Json:
        return await self._inbox.get()

    async def send(self, frame: Mapping[str, Any]) -> None:
        if not self.is_open_there:
            raise OSError("the socket has closed")
        if frame["type"] == "websocket.send":
            self._clock.soon(self._leave, frame["text"])
        elif frame["type"] == "websocket.close":
            self._clock.soon(self.close_from_server, frame["code"])
        elif frame["type"] == "websocket.http.response.start":
            self._clock.soon(self.close_from_server, _BARRED if frame["status"] == 403 else _BROKEN)

    def _arrive(self, command: Json | None) -> None:
        if self.is_open_there and not self.server.loop.is_dead:
            asked = command and Asked(self.room_id, self.guest.id, command)
            self._unanswered.append(asked or None)
            if asked:
                self._checker.on_asked(asked)
                text = msgspec.json.encode(command).decode()
                self._inbox.put_nowait({"type": "websocket.receive", "text": text})
            self._inbox.put_nowait(_PING)

    def _leave(self, text: str) -> None:
        """The checkers see a message as it leaves the node, the soonest that a client could."""
        message = msgspec.json.decode(text)
        asked = self._unanswered[0] if self._unanswered else None
        if message["type"] == "error" and asked:
            asked.error = message["code"]
        elif message["type"] == "pong":
            self._unanswered.popleft()
            if asked and not asked.error:
                asked.is_acknowledged = True
                self._checker.on_acknowledged(asked)
        elif message["type"] == "state":
            self.greeted_at = self.greeted_at or self._clock.now
        if message["type"] != "pong":
            self._checker.on_message(self.room_id, self.guest.id, text, message)
        self._carry("down", self._tell, self._client.on_message, message)

    def _hang_up(self) -> None:
        self.is_open_there = False
        self._inbox.put_nowait({"type": "websocket.disconnect", "code": _BROKEN})

    def _tell(self, hear: Callable[[Any], None], news: object) -> None:
        if self.is_open_here:
            hear(news)

    def _carry(self, way: str, call: Callable[..., object], *args: object) -> None:
        seconds = self._rng.uniform(
            0.001, 3 if self._triggers_on_network("message delayed") else 0.03
        )
        arrival = self._last_arrival[way] = max(self._last_arrival[way], self._clock.now + seconds)
        self._clock.at(arrival, call, *args)

    def _triggers_on_network(self, fault: str) -> bool:
        return not self._client.person.is_prompt and self._faults.triggers_on_network(
            fault, self._rng
        )
