"""A cash table of six players, each on a socket of their own.

The driver shares the computer with the server, so it parses only the states that it acts on.
"""

import asyncio
import contextlib
import random
import re
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import httpx
import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

Mix = Mapping[str, float]
"""A weight for each kind of choice."""

PLAYERS = 6
USUAL: Mix = {"fold": 30, "check": 70, "call": 55, "bet": 30, "raise": 15, "hit": 45, "stand": 55}
MOSTLY_FOLDS: Mix = {**USUAL, "fold": 500}

_TIMEOUT_SECONDS = 20
_STATE = re.compile(rb'\{"type":"state","seq":(\d+)')


class Stuck(Exception):
    """The table cannot go on. The cause has been counted among its errors."""


class Seat:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket, self.state, self.seq, self.heard_at = socket, b"", 0, 0.0
        self.has_seen_action = False

    @property
    def view(self) -> Any:
        return msgspec.json.decode(self.state)["view"]

    @property
    def is_to_act(self) -> bool:
        return b'"decision":{' in self.state


class Table:
    def __init__(self, number: int, ports: Sequence[int], seed: int = 0) -> None:
        self.errors: Counter[str] = Counter()
        self.tokens: list[str] = []
        self.room, self.hands = "", 0
        self._number, self._ports, self._rng = number, ports, random.Random(f"{seed}/{number}")
        # The server believes a proxy on its own computer, so each table has an address's limits.
        self._address = {"X-Forwarded-For": f"10.0.{number // 250}.{number % 250 + 1}"}
        self._seats: list[Seat] = []
        self._readers: list[asyncio.Task[None]] = []
        self._waiting: tuple[Callable[[], bool], asyncio.Future[None]] | None = None

    async def open(self, http: httpx.AsyncClient, tokens: Sequence[str] = ()) -> None:
        """Make the room and start its game, with those guests or else new ones."""
        self.tokens = list(tokens)
        while len(self.tokens) < PLAYERS:
            guest = {"name": f"Player {self._number}-{len(self.tokens) + 1}"}
            self.tokens.append((await self._post(http, "guests", guest, self._address))["token"])
        # Without the pauses meant for people, so that there is always a turn to take.
        settings = {"kind": "cash", "seats": PLAYERS, "pace": "instant"}
        self.room = (await self._post(http, "rooms", settings, self.headers(0)))["id"]
        await self.connect()
        for seat in self._seats:
            await self._ask(seat, {"type": "sit"})
        await self._ask(self._seats[0], {"type": "start"})

    def headers(self, player: int) -> dict[str, str]:
        return self._address | {"Authorization": f"Bearer {self.tokens[player]}"}

    async def connect(self, players: int = PLAYERS) -> None:
        """Connect those of the first `players` who are not yet, and wait for their states."""
        for player in range(len(self._seats), players):
            port = self._ports[(self._number + player) % len(self._ports)]
            socket = await connect(
                f"ws://127.0.0.1:{port}/api/v1/rooms/{self.room}/socket",
                additional_headers=self.headers(player),
                proxy=None,
                ping_interval=None,
                open_timeout=_TIMEOUT_SECONDS,
            )
            self._seats.append(Seat(socket))
            self._readers.append(asyncio.create_task(self._read(self._seats[-1])))
            await self._until(self._is_agreed, "no first state")

    async def disconnect(self) -> None:
        for reader in self._readers:
            reader.cancel()
        await asyncio.gather(*(seat.socket.close() for seat in self._seats))
        self._seats, self._readers = [], []

    async def act(self, mix: Mix = USUAL) -> float:
        """Take the turn that is due. Returns the seconds until the last player had heard of it."""
        actor, view = await self._next_turn()
        decision, self.hands = view["decision"], view["hand"]["number"]
        message = {"type": "act", "decision": decision["id"], "action": self._choose(decision, mix)}
        actor.has_seen_action = False
        seconds = await self._ask(actor, message)
        await self._until(lambda: actor.has_seen_action, "action not played")
        return seconds

    async def _next_turn(self) -> tuple[Seat, Any]:
        while True:
            await self._until(lambda: self._is_agreed() and self._has_work(), "no turn came")
            actor = next((seat for seat in self._seats if seat.is_to_act), None)
            view = (actor or self._seats[0]).view
            states = [seat["state"] for seat in view["seats"]]
            if "out_of_chips" in states:
                await self._ask(self._seats[states.index("out_of_chips")], {"type": "sit"})
            elif actor:
                return actor, view

    def _is_agreed(self) -> bool:
        return all(0 < seat.seq == self._seats[0].seq for seat in self._seats)

    def _has_work(self) -> bool:
        has_turn = any(seat.is_to_act for seat in self._seats)
        return has_turn or b'"state":"out_of_chips"' in self._seats[0].state

    def _choose(self, decision: Any, mix: Mix) -> str:
        is_free = decision["legal"].get("call") == 0
        choices = [c for c in decision["choices"] if not (is_free and c["kind"] == "fold")]
        [choice] = self._rng.choices(choices, [mix[c["kind"]] for c in choices])
        if choice["kind"] in ("bet", "raise") and decision["presets"]:
            return f"cbr {self._rng.choice(decision['presets'])['amount']}"
        return str(choice["action"])

    async def _ask(self, sender: Seat, message: Mapping[str, object]) -> float:
        seats, seq, sent_at = self._seats, sender.seq, time.perf_counter()
        for seat in seats:
            seat.heard_at = 0.0
        with contextlib.suppress(ConnectionClosed):  # Its reader counts that.
            await sender.socket.send(msgspec.json.encode(message), text=True)
        await self._until(lambda: all(seat.seq > seq for seat in seats), f"{message['type']} lost")
        return max(seat.heard_at for seat in seats) - sent_at

    async def _until(self, condition: Callable[[], bool], failure: str) -> None:
        if condition():
            return
        self._waiting = (condition, asyncio.get_running_loop().create_future())
        try:
            await asyncio.wait_for(self._waiting[1], _TIMEOUT_SECONDS)
        except TimeoutError:
            self.errors[failure] += 1
            raise Stuck(failure) from None

    async def _read(self, seat: Seat) -> None:
        with contextlib.suppress(ConnectionClosed):
            while True:
                self._hear(seat, await seat.socket.recv(decode=False))
        self.errors["socket dropped"] += 1

    def _hear(self, seat: Seat, message: bytes) -> None:
        if not (state := _STATE.match(message)):
            keys = msgspec.json.decode(message)
            self.errors[keys.get("code", keys["type"])] += 1
            return
        if int(state[1]) > seat.seq:
            seat.heard_at = seat.heard_at or time.perf_counter()
        seat.state, seat.seq = message, int(state[1])
        seat.has_seen_action = seat.has_seen_action or b'"type":"acted"' in message
        if self._waiting and not self._waiting[1].done() and self._waiting[0]():
            self._waiting[1].set_result(None)

    async def _post(
        self, http: httpx.AsyncClient, path: str, body: object, headers: dict[str, str]
    ) -> Any:
        url = f"http://127.0.0.1:{self._ports[self._number % len(self._ports)]}/api/v1/{path}"
        return (await http.post(url, json=body, headers=headers)).raise_for_status().json()
