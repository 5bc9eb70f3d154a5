"""HTTP requests to every route, parsed as the server parses them and put to the real application.

The database is SQLite, or the one that FUZZ_DB names. Use a throwaway.
"""

import asyncio
import json
import os
import re
import warnings
from collections.abc import Iterator
from ipaddress import IPv4Address
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import h11
from sqlalchemy import Engine, event
from starlette.types import Message

from holdem_blackjack import GameError
from holdem_blackjack.bots.expert.warmup import warm_up
from holdem_blackjack.server.app import create_app
from holdem_blackjack.server.http.addresses import Addresses
from holdem_blackjack.server.services import Services
from holdem_blackjack.store.db.database import Database

from .messages import CASH_KEYS, TOURNAMENT_KEYS
from .oracle import check_refusal, check_storable
from .target import Target, sample

_LOOPBACK = IPv4Address("127.1.0.0")
_BODIES: dict[str, list[object]] = {
    "/guests": [{"name": "North"}],
    "/v1/me": [{"name": "South"}],
    "/lan": [{"host": "10.0.0.7"}],
    "/links": [{"room": "$cash", "member": "m1"}],
    "/claims": [{"code": "$claim", "replace": True}],
    "/me/key": [{"replace": True}],
    "/sign-in": [{"key": "$key", "merge": True}],
    "/rooms": [
        CASH_KEYS | {"bots": ["odds"], "sit": True},
        TOURNAMENT_KEYS | {"kind": "tournament", "sit": True, "start": True},
    ],
    "/plan": [TOURNAMENT_KEYS],
    "/write": [TOURNAMENT_KEYS],
    "/read": [sample("structure-1.toml")],
    "/me/structures": [{"name": "Mine", "settings": TOURNAMENT_KEYS}],
    "/uploads": [sample("hands-1.hbj")],
    "/sessions/{session_id}": [{"player": "North"}],
    "/retry": [{"decision": 5, "action": "fold"}],
    "/drills": [{"theme": "mixed", "seats": 2}, {"habit": "loose", "position": "Button"}],
    "/{drill_id}": [{"action": "call"}],
    "/coach/me": [{"tutorial": "done", "hints": False}],
}
_QUERY = {"mine": "true", "ready": "false", "before": "9", "session": "$session", "name": "a.hbj"}
_QUERY |= {"cards": "T+9", "against": "K", "stand_on": "17", "skip": "round+2"}
_QUERY |= {"only": "5"}
_QUERY |= {"seats": "6", "opponents": "people", "position": "Button", "depth": "deep"}
_A_SPOT = "&line=cc,cbr+40&up=T,6&stacks=300,400&spread=1,4&rivals=odds&held=5&prizes=7,3"
_HEADERS = "Host: localhost:80\nOrigin: http://localhost\nAuthorization: Bearer $token"
_BROWSERS = "Host: [::1]:8021\nAccept: text/html\nCookie: hbj_token=$token\nRange: bytes=0-9"
_ASKS_THE_EXPERT = re.compile(r"/(review|retry|drills|hint|explorer|chart|warm-up)\b")
_PLACEHOLDER = re.compile(rb"\$(token|cash|cup|claim|key|session|share|drill)")
_ONLY_FOR_THE_HOST = (b"GET /metrics", b"PUT /api/v1/lan")
OF_A_CLUB = re.compile(r"/(club|night)")
_A_TOURNAMENTS = re.compile(r"/(lobby|results|early-finish|rematch)")


def rooms(folder: Path) -> Target:
    server = Server(folder, with_expert=False)
    pages = (f"GET {path}\n{_BROWSERS}\n\n" for path in ("/static/icon.svg", "/api/v1/me"))
    seeds = [
        seed
        for path, seed in server.seeds()
        if not (_ASKS_THE_EXPERT.search(path) or OF_A_CLUB.search(path))
    ]
    return Target(server.read, [*seeds, *map(str.encode, pages)], 2**18)


def coach(folder: Path) -> Target:
    warm_up()
    server = Server(folder, with_expert=True)
    seeds = [seed for path, seed in server.seeds() if _ASKS_THE_EXPERT.search(path)]
    return Target(server.read, seeds)


class Server:
    def __init__(self, folder: Path, with_expert: bool) -> None:
        self._loop, self._visitors = asyncio.new_event_loop(), count()
        self._with_expert = with_expert
        self._app = self._loop.run_until_complete(self._start(folder))
        event.listen(Engine, "before_cursor_execute", lambda *args: check_storable(args[3]))
        self._names: dict[str, str] = {}

    async def _start(self, folder: Path) -> Any:
        app = create_app(self._services(os.environ.get("FUZZ_DB") or str(folder / "rooms.db")))
        self._lifespan = app.router.lifespan_context(app)
        await self._lifespan.__aenter__()
        return app

    def _services(self, where: str) -> Services:
        return Services(Database(where), Addresses())

    def routes(self) -> dict[str, Any]:
        with warnings.catch_warnings(action="ignore"):
            return dict(self._app.openapi()["paths"])

    def seeds(self) -> Iterator[tuple[str, bytes]]:
        """From the application's own list of routes, so that a new one is never missed."""
        for route, methods in self.routes().items():
            room = "$cup" if _A_TOURNAMENTS.search(route) else "$cash"
            path = route.replace("{room_id}", room).replace("{number}", "2")
            path = path.replace("/static/{name}", "/static/icon.svg")
            path = re.sub(r"{(\w+?)(_id)?}", r"$\1", path)
            bodies = next((_BODIES[end] for end in _BODIES if route.endswith(end)), [b""])
            for method in sorted(methods.keys() - {"head"}):
                keys = [
                    p["name"] for p in methods[method].get("parameters", []) if p["in"] == "query"
                ]
                values = _QUERY | ({"people": "never+bluffs"} if "/coach/" in path else {})
                query = "&".join(f"{key}={values.get(key, 1)}" for key in keys)
                query += _A_SPOT * ("/explorer" in path)
                head = f"{method.upper()} {path}?{query}\n{_HEADERS}\n\n".encode()
                for body in [b""] if method == "get" else bodies:
                    text = body if isinstance(body, bytes) else json.dumps(body).encode()
                    yield route, head + text

    def read(self, data: bytes) -> None:
        """Accepted means that a route took the request in, whatever the game then said."""
        data = _PLACEHOLDER.sub(lambda found: self._name(found[1].decode()).encode(), data)
        status, headers, body = self._send(data)
        assert status < 500, f"status {status}: {body[:300]!r}"
        if status == 200 and data.startswith(b"DELETE /api/coach"):
            self._forget("session", "share", "drill", "cash", "cup")
        elif status == 200 and b"/me/key" in data:
            self._forget("key")
        elif status == 200 and data.startswith(b"DELETE /api/v1/me/devices"):
            self._forget("claim")
        elif status == 200 and data.startswith(
            (b"POST /api/v1/claims", b"POST /api/coach/drills/")
        ):
            self._forget("claim", "drill")
        if body and headers.get(b"content-type") == b"application/json":
            check_storable(reply := json.loads(body))
            if status >= 400:
                check_refusal(refusal := GameError(reply["code"], reply["message"]))
                is_too_early = refusal.code == "no_such_hand" and b"/tip?" in data
                if status != 409 and not is_too_early and not data.startswith(_ONLY_FOR_THE_HOST):
                    raise refusal

    def _forget(self, *names: str) -> None:
        self._names = {name: value for name, value in self._names.items() if name not in names}

    def _name(self, name: str) -> str:
        """Something that a request can refer to, made when it is first needed."""
        if name not in self._names:
            self._names[name] = self._made(name)
        return self._names[name]

    def _made(self, name: str) -> str:
        if name == "token":
            return self._post("v1/guests", {"name": "North"}, "token", token="")
        if name in ("cash", "cup"):
            kind = "cash" if name == "cash" else "tournament"
            keys = {"kind": kind, "bots": ["caller"], "sit": True, "start": True}
            return self._post("v1/rooms", keys, "id")
        if name == "claim":
            return self._post("v1/me/links", {}, "url").partition("=")[2]
        if name == "key":
            return self._post("v1/me/key", {"replace": True}, "phrase")
        if name == "session":
            return self._post("coach/uploads", sample("hands-1.hbj"), "id")
        if name == "share":
            path = f"coach/sessions/{self._name('session')}/hands/2/shares"
            return self._post(path, {}, "url").rpartition("/")[2]
        return self._post("coach/drills", {}, "id") if self._with_expert else "none"

    def _post(self, path: str, body: object, key: str, token: str | None = None) -> str:
        headers = _HEADERS.replace("$token", self._name("token") if token is None else token)
        text = body if isinstance(body, bytes) else json.dumps(body).encode()
        status, _, reply = self._send(f"POST /api/{path}\n{headers}\n\n".encode() + text)
        assert status == 200, reply
        return str(json.loads(reply)[key])

    def _send(self, data: bytes) -> tuple[int, dict[bytes, bytes], bytes]:
        head, _, body = data.partition(b"\n\n")
        # Each comes from a new address, so that no rate limit shields a route.
        scope = _scope_of(head) | {"client": (str(_LOOPBACK + next(self._visitors)), 1)}
        sent: list[Message] = []
        unread = [{"type": "http.request", "body": body}]

        async def receive() -> Message:
            return unread.pop() if unread else await self._loop.create_future()

        async def send(message: Message) -> None:
            sent.append(message)

        self._loop.run_until_complete(self._app(scope, receive, send))
        start, *blocks = sent
        h11.Response(status_code=start["status"], headers=start["headers"])  # It checks them.
        return start["status"], dict(start["headers"]), b"".join(b["body"] for b in blocks)


def _scope_of(head: bytes) -> dict[str, Any]:
    parser = h11.Connection(h11.SERVER)
    parser.receive_data(head[: 2**16].replace(b"\n", b" HTTP/1.1\n", 1) + b"\n\n")
    try:
        request = parser.next_event()
    except h11.RemoteProtocolError:
        request = h11.NEED_DATA
    if not isinstance(request, h11.Request):
        raise GameError("not_http", "the web server refuses this itself")
    path, _, query = request.target.partition(b"?")
    return {
        "type": "http",
        "method": request.method.decode(),
        "scheme": "http",
        "path": unquote(path.decode()),
        "raw_path": path,
        "query_string": query,
        "headers": list(request.headers),
    }
