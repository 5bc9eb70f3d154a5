"""A real server in a thread, and a program to play on it."""

import asyncio
import json
import threading
import time
from concurrent.futures import Future

import httpx
from websockets.sync.client import connect

from holdem_blackjack import DECK, Card, Dealer
from holdem_blackjack.bots.expert import warmup
from holdem_blackjack.rooms.step import Chance
from holdem_blackjack.server.dependencies import Dependencies
from holdem_blackjack.server.http.addresses import Addresses, checked_public_url
from holdem_blackjack.server.ops.serving import RoomServer, listen
from holdem_blackjack.server.services import Services
from holdem_blackjack.store.db.database import Database

TIMEOUT = 20


def rigged(*piles):
    """A `draw` that gives player 0, 1, ... these cards in every hand, and random ones beyond."""
    piles = [[Card(card) for card in pile.split()] for pile in piles]
    reserved, dealer = {card for pile in piles for card in pile}, Dealer(0)

    def draw(hand):
        player = hand.dealing_to
        if player < len(piles) and len(hand.cards[player]) < len(piles[player]):
            return piles[player][len(hand.cards[player])]
        cards = (dealer.draw(hand) for _ in range(100 * len(DECK)))
        return next(card for card in cards if card not in reserved)

    return draw


class LiveServer:
    """Use it with `with`. To restart it, make another with the same `where` and `port`.

    `where` is a database's URL, or a folder for a SQLite file.
    """

    def __init__(self, where, draw=None, public_url=None, port=0, lan=None, **deps):
        if draw:
            deps["chance"] = Chance(draw, lambda: 0.5)
        addresses = Addresses(public_url and checked_public_url(public_url), lan)
        database = Database(where if isinstance(where, str) else str(where / "rooms.db"))
        self._moved = {"now": 0.0, "monotonic": 0.0}
        deps.setdefault("now", lambda: time.time() + self._moved["now"])
        deps.setdefault("monotonic", lambda: time.monotonic() + self._moved["monotonic"])
        self.services = Services(database, addresses, Dependencies(**deps))
        self._listener = listen(port)
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.programs = []

    def __enter__(self):
        ready = threading.Event()

        def on_ready():
            self._loop = asyncio.get_running_loop()
            ready.set()

        self._server = RoomServer(self.services, on_ready)
        self._thread = threading.Thread(target=self._server.run, args=[[self._listener]])
        self._thread.start()
        assert ready.wait(TIMEOUT)
        return self

    def move_clocks(self, now, monotonic=0.0, times=1):
        """Move the time of day and the monotonic clock, as a stoppage does."""

        async def move():
            for _ in range(times):
                self.services.node.delays.seconds_stopped()
                self._moved["now"] += now
                self._moved["monotonic"] += monotonic

        asyncio.run_coroutine_threadsafe(move(), self._loop).result(TIMEOUT)

    def run_for(self, seconds):
        """Let that long pass with the server running. Timers that are set are not hurried."""
        self.move_clocks(1, 1, times=seconds)

    def __exit__(self, *_):
        self._server.should_exit = True
        self._thread.join()
        for program in self.programs:
            program.disconnect()


class Program:
    """One guest, speaking the protocol. `server` needs only `url` and a list `programs`."""

    def __init__(self, server, name, token=None):
        self.server, self.name = server, name
        self.http = httpx.Client(base_url=f"{server.url}/api/v1", verify=False, trust_env=False)
        self.token = token or self.http.post("/guests", json={"name": name}).json()["token"]
        self.http.headers["Authorization"] = f"Bearer {self.token}"
        self.socket = self.room = self.state = None
        self.received = []
        server.programs.append(self)

    @property
    def view(self):
        return self.state["view"]

    @property
    def member(self):
        return self.view["you"]["member"]

    def host(self, **settings):
        """Make a room and enter it. Returns its id."""
        reply = self.http.post("/rooms", json=settings)
        assert reply.status_code == 200, reply.text
        self.enter(reply.json()["id"])
        return self.room

    def open_socket(self, room, query="", **options):
        url = f"{self.server.url.replace('http', 'ws', 1)}/api/v1/rooms/{room}/socket{query}"
        headers = {"Authorization": f"Bearer {self.token}"}
        options = {"additional_headers": headers, "max_queue": None, "close_timeout": 1} | options
        return connect(url, proxy=None, **options).__enter__()

    def enter(self, room, query=""):
        self.room, self.socket = room, self.open_socket(room, query)
        self.receive()
        return self

    def move_to(self, server):
        """Reconnect, to another node."""
        self.disconnect()
        self.server, self.http.base_url = server, f"{server.url}/api/v1"
        server.programs.append(self)
        return self.enter(self.room)

    def disconnect(self):
        if self.socket:
            self.socket.close()

    def send(self, kind, **keys):
        self.socket.send(json.dumps({"type": kind, **keys}))

    def receive(self):
        self.received.append(self.socket.recv(TIMEOUT))
        message = json.loads(self.received[-1])
        if message["type"] == "state":
            self.state = message
        return message

    def catch_up(self):
        """Read all that has been sent so far. Returns the last error among it, if any."""
        self.send("ping")
        error = None
        while (message := self.receive())["type"] != "pong":
            error = message if message["type"] == "error" else error
        return error

    def ask(self, kind, **keys):
        """Send a message and wait for its outcome: None, or the error's code."""
        self.send(kind, **keys)
        error = self.catch_up()
        return error and error["code"]

    def do(self, kind, **keys):
        code = self.ask(kind, **keys)
        assert code is None, code
        return self

    def wait_for(self, condition):
        """Read until the view meets the condition."""
        while not condition(self.view):
            self.receive()
        return self.view

    def wait_until_told(self, kind):
        while (message := self.receive())["type"] != kind:
            pass
        return message

    def act(self, action):
        """Wait for a turn, and take it."""
        self.catch_up()
        decision = self.wait_for(lambda view: view["decision"])["decision"]
        return self.do("act", decision=decision["id"], action=action)


def hold_up_expert(monkeypatch):
    """It is loading until the test sets the result: whether it has loaded."""
    loading = Future()
    loading.set_running_or_notify_cancel()
    monkeypatch.setattr(warmup, "readiness", lambda: loading)
    return loading


def ask_coach(program, method, path, status=200, **options):
    """One of the coach's routes."""
    reply = program.http.request(method, f"{program.server.url}/api/coach/{path}", **options)
    assert reply.status_code == status, reply.text
    return reply if path == "export" else reply.json()
