"""What `hbj join` reads: a server's replies, and its file of logins."""

import json
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import httpx
from rich.console import Console

from holdem_blackjack import Action
from holdem_blackjack.cli.join import client, launch
from holdem_blackjack.cli.join.logins import Login, Logins
from holdem_blackjack.cli.terminal.line_screen import LineScreen
from holdem_blackjack.cli.terminal.scene import Scene
from holdem_blackjack.protocol.messages import Chat, End, Start
from holdem_blackjack.rooms.machine import AnySettings
from holdem_blackjack.rooms.step import AnyStep

from .messages import CASH, TOURNAMENT, lines_of, lobby_of, message_for, simulated
from .oracle import check_printable, checked_output
from .target import Target, sample


class _Server:
    """In place of the network: it gives these lines, first as replies and then as messages."""

    def __init__(self, lines: list[bytes]) -> None:
        self._lines, self._is_due = iter(lines), False

    def stream(self, method: str, url: str, **keys: object) -> nullcontext[httpx.Response]:
        httpx.Request(method, url, headers=keys.get("headers"))  # type: ignore[arg-type]
        line = next(self._lines, b"")
        return nullcontext(httpx.Response(403 if b'"code"' in line else 200, content=line))

    def connect(self, url: str, additional_headers: dict[str, str], **_: object) -> "_Server":
        httpx.Headers(additional_headers)
        return self

    def __enter__(self) -> "_Server":
        return self

    def recv(self, seconds: float) -> bytes:
        self._is_due = not self._is_due
        if not self._is_due:
            raise TimeoutError  # So that each message is acted on before the next comes.
        if (line := next(self._lines, None)) is None:
            raise KeyboardInterrupt
        return line

    def send(self, text: str) -> None: ...

    def close(self) -> None: ...


class _Screen(LineScreen):
    """Its player always takes the quietest action."""

    def choose(self, scene: Scene, error_text: str | None) -> Action:
        assert scene.view.legal is not None
        self._answer = str(scene.view.legal.on_timeout)
        return super().choose(scene, error_text)

    def idle(self, status: str, is_in_hand: bool) -> None:
        self.announce(status)

    def _next_line(self) -> str:
        return self._answer


def replies(folder: Path) -> Target:
    def read(data: bytes) -> None:
        server = _Server(data.split(b"\n"))
        screen = nullcontext(_Screen(console, is_person=False))
        with (
            patch.object(httpx, "stream", server.stream),
            patch.object(client, "connect", server.connect),
            patch.object(launch, "Logins", lambda: Logins(path)),
            patch.object(launch, "Terminal", lambda _: terminal),
            patch.object(launch, "_open_screen", lambda *_: screen),
            checked_output(),
        ):
            path.unlink(missing_ok=True)
            launch.join_room("localhost/r/a", name="host", watch=False, plain=True, color=False)

    path = folder / "logins.json"
    console = Console(color_system=None, markup=False, highlight=False, emoji=False)
    terminal = SimpleNamespace(console=console, is_person=False)
    return Target(read, [*_visits_to(CASH), *_visits_to(TOURNAMENT)], 2**20)


def _visits_to(settings: AnySettings) -> Iterator[bytes]:
    def seen(step: AnyStep | None) -> bytes:
        assert step is not None
        return message_for("host", step).encode()

    game = simulated(lobby_of(settings))
    room = {"name": "Game", "stakes": "10/20", "kind": game.room.KIND, "barred": None}
    opening = lines_of([room, {"token": "abc", "name": "host"}, room])
    first, turn = seen(game.do("host", Chat("Hello"))), seen(game.do("host", Start()))
    while not json.loads(turn)["view"]["decision"]:
        turn = seen(game.run_next())
    result = turn
    while not json.loads(result)["view"]["hand"]["result"]:
        result = seen(game.run_next())
    last = seen(game.do("host", End(now=True)))
    error = lines_of([{"type": "error", "code": "stale", "message": "Too late."}])
    lobby = lines_of([{"standings": [{"name": "host", "place": 1}]}])
    for messages in ([first], [turn, error], [result], [last, lobby]):
        yield b"\n".join([opening, *messages])


def logins(folder: Path) -> Target:
    def read(data: bytes) -> None:
        path.write_bytes(data)
        if login := Logins(path).find(server, None):
            httpx.Headers({"Authorization": "Bearer " + login.token})
            check_printable(login.token)
            assert isinstance(login.name, str)
        Logins(path).remember(new := Login(server, "South", "second"))
        assert Logins(path).find(server, "South") == new

    path, server = folder / "logins.json", "http://127.0.0.1:8021/"
    return Target(read, [sample("logins-1.json")])
