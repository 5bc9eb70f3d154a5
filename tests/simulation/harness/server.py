"""One `hbj serve` process, from its socket route down, and the proxy in front of them all."""

import asyncio
import itertools
from collections import Counter
from collections.abc import Iterator
from random import Random
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, cast

from starlette.requests import HTTPConnection
from starlette.websockets import WebSocket

from holdem_blackjack.engine.dealer import Dealer
from holdem_blackjack.model.actions import Action
from holdem_blackjack.rooms.machine import BotTurn
from holdem_blackjack.rooms.step import Chance
from holdem_blackjack.server import limits
from holdem_blackjack.server.background import Worker
from holdem_blackjack.server.cluster.node import ClusterNode
from holdem_blackjack.server.dependencies import Dependencies
from holdem_blackjack.server.http import guards
from holdem_blackjack.server.room.node import Node
from holdem_blackjack.server.room.open_rooms import OpenRooms
from holdem_blackjack.server.services import Services
from holdem_blackjack.server.ws import endpoint as sockets
from holdem_blackjack.server.ws.open_sockets import OpenSockets
from holdem_blackjack.store.db.errors import StoreError
from holdem_blackjack.store.people.guests import Guest

from .link import Backend, Link
from .loop import Loop

if TYPE_CHECKING:
    from .wire import Wire

_DRAIN_SECONDS = 2
_RESTART_SECONDS = 1
_RESTARTING, _BROKEN = 1012, 1006

# These go by the real clock.
_NO_LIMIT: Any = SimpleNamespace(spend=lambda key: True, refund=lambda key, cost: None)


class _Services(Services):
    """Only what a socket needs."""

    def __init__(self, link: Any, deps: Dependencies) -> None:
        self.deps, self.node = deps, (ClusterNode if link.is_shared else Node)(link, link, deps)
        self.messages = self.chat = _NO_LIMIT
        self.sockets, self.worker = Counter(), Worker()
        self.open_rooms, self._tasks = OpenRooms(self.node), []
        self.open_sockets = OpenSockets(link, link)

    async def start(self) -> None:
        await self.open_rooms.start()

    async def guest(self, request: HTTPConnection) -> Guest:
        return cast(Guest, request.scope["guest"])


class Server:
    def __init__(self, backend: Backend, machine: int, name: str, latency: float) -> None:
        self.machine, self._backend = machine, backend
        self._rng = rng = Random(backend.rng.random())
        self.loop = Loop(backend.clock, rng, latency)
        skew = rng.choice([0, 3, -40, 7200]) if backend.database.is_shared else 0
        chance = Chance(Dealer(rng.getrandbits(64)).draw, rng.random)
        deps = Dependencies(
            lambda: backend.database.now() + skew,
            self.loop.time,
            chance,
            self._think,
            new_node_id=(f"{name}.{count}" for count in itertools.count()).__next__,
        )
        self.link = Link(backend, machine, self.loop)
        self.services = _Services(self.link, deps)
        metrics = SimpleNamespace(refused=lambda code: None)
        self._app = SimpleNamespace(state=SimpleNamespace(services=self.services, metrics=metrics))
        self.is_listening = False
        self.wires: list[Wire] = []

    @property
    def is_healthy(self) -> bool:
        """What `/healthz` would say."""
        faults = self._backend.faults
        is_cut_off = any(faults.active(f"database {x}", self.machine) for x in ("away", "silent"))
        is_frozen = self._backend.clock.now < self.loop.frozen_until
        return self.is_listening and self.services.node.is_up and not (is_cut_off or is_frozen)

    async def start(self) -> None:
        while not self.is_listening:
            try:
                await self.services.start()
                self.is_listening = True
            except StoreError:
                await asyncio.sleep(_RESTART_SECONDS)

    def accept(self, wire: "Wire") -> None:
        if not self.is_listening:
            wire.close_from_server(_BROKEN)
            return
        scope = {
            "type": "websocket",
            "app": self._app,
            "guest": wire.guest,
            "query_string": b"record=1" if wire.wants_record else b"",
            "extensions": {"websocket.http.response": {}},
            guards._RATE_LIMIT_KEY: limits.UNLIMITED,
        }
        self.wires.append(wire)
        socket = WebSocket(scope, wire.receive, wire.send)
        self.loop.create_task(sockets.room_socket(socket, wire.room_id))

    def kill(self, is_silent: bool = False) -> None:
        """Silent if the power fails, so that nobody is told."""
        self.loop.is_dead, self.is_listening = True, False
        for wire in () if is_silent else self.wires:
            wire.close_from_server(_BROKEN)

    async def drain(self) -> None:
        self.is_listening = False
        await asyncio.wait(
            [asyncio.create_task(self.services.stop_rooms())], timeout=_DRAIN_SECONDS
        )
        for wire in self.wires:
            wire.close_from_server(_RESTARTING)
        await asyncio.sleep(0.1)
        await self.services.stop_rooms()
        self.kill()

    def _think(self, turn: BotTurn) -> Action:
        return self._rng.choice([*turn.legal.choices, turn.legal.on_timeout])


class Cluster:
    def __init__(self, backend: Backend, machines: int, latency: float) -> None:
        self._backend, self._latency = backend, latency
        self.all_so_far: list[Server] = []
        self.servers: list[Server] = []
        self._machines = machines
        self.turns: Iterator[int] = itertools.cycle(range(machines))

    def start(self) -> None:
        self.servers = [self._start(machine) for machine in range(self._machines)]

    def next_server(self) -> Server:
        """Round robin, with no regard to health."""
        return self.servers[next(self.turns)]

    def restart(self, old: Server) -> None:
        if self.servers[old.machine] is old:
            old.kill()
            self.servers[old.machine] = self._start(old.machine)

    def _start(self, machine: int) -> Server:
        server = Server(self._backend, machine, f"n{len(self.all_so_far)}", self._latency)
        server.loop.create_task(server.start())
        self.all_so_far.append(server)
        return server
