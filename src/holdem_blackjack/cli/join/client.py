"""A room's socket, from the client's side."""

import contextlib
import random
import secrets
import time
from collections import deque

import httpx
import msgspec
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from ...model.errors import GameError
from .api import NO_SERVER, TIMEOUT_SECONDS, Json, RoomApi, read_reply

_HANDSHAKE_SECONDS = 4
_RETRY_SECONDS = 0.5
_HEALTH_SECONDS = 2
_LONGEST_GAP_SECONDS = 1
_UNAUTHORIZED = 401
_FINAL_CLOSE_CODES = {
    4403: "you are no longer in this game",
    4409: "you have too many other connections",
}


class RoomClient(RoomApi):
    """Once entered, it reconnects by itself, and sends again whatever was not answered.

    It adds two types of message: "disconnected", and "notice" for the player to read. The error
    `unavailable` comes as an "outage", since either lasts until the next state. Any other error
    gains the key "answers", with the type of the command that was refused.
    """

    def __init__(self, url: str, is_bot: bool = False) -> None:
        super().__init__(url, is_bot)
        self.inbox: deque[Json] = deque()
        self.is_current = False
        """Whether the latest state is fresh, and shows the outcome of all that was sent again."""
        self.unanswered: dict[str, Json] = {}
        """Commands by their ids."""
        self._must_resend = True
        self._socket: ClientConnection | None = None
        self._polled_at = _clocks()
        self._retry_at = 0.0
        self._was_lost = False
        self._ask_health_at: float | None = None

    def enter(self) -> None:
        url = f"{self.server.replace('http', 'ws', 1)}api/v1/rooms/{self.room}/socket?record=1"
        url += "&bot=1" if self.is_bot else ""
        try:
            self._socket = connect(
                url,
                additional_headers=self._headers(),
                max_queue=None,
                open_timeout=_HANDSHAKE_SECONDS,
                ping_interval=TIMEOUT_SECONDS,
                ping_timeout=TIMEOUT_SECONDS,
                close_timeout=1,
            ).__enter__()
        except InvalidStatus as refusal:
            if refusal.response.status_code not in NO_SERVER:
                self.describe_room()
            if refusal.response.status_code == _UNAUTHORIZED:
                reason = "the server does not know your login any more; join again"
                raise GameError("signed_out", reason) from None
            raise self._unreachable(refusal) from None
        except (OSError, WebSocketException) as error:
            raise self._unreachable(error) from None
        self._polled_at = _clocks()

    def send(self, kind: str, **keys: object) -> None:
        """The command is carried out once, whatever becomes of the connection."""
        # Random rather than counted, since the room remembers the ids of earlier runs.
        command_id = secrets.token_hex(8)
        command = self.unanswered[command_id] = {"type": kind, "id": command_id, **keys}
        if not self._must_resend:
            self._write(command)

    def poll(self, seconds: float = 0.0) -> None:
        """Move what has arrived into `inbox`, waiting that long for the first of it."""
        if self._socket is None:
            time.sleep(seconds)
            self._reconnect()
            return
        if not self._receive(self._socket, seconds):
            self._drop_socket()
            self._report_loss()
        elif self._has_fallen_behind() or self._has_a_better_server():
            self.close()
            self._receive(self._socket, 0.0)
            self._drop_socket()
        self._polled_at = _clocks()

    def close(self) -> None:
        if self._socket:
            self._socket.close()

    def _receive(self, socket: ClientConnection, seconds: float) -> bool:
        """Whether it is still open."""
        try:
            while True:
                self._take(read_reply(socket.recv(seconds)))
                seconds = 0.0
        except TimeoutError:
            return True
        except ConnectionClosed as closed:
            if closed.rcvd and closed.rcvd.code in _FINAL_CLOSE_CODES:
                raise GameError("closed", _FINAL_CLOSE_CODES[closed.rcvd.code]) from None
            return False

    def _take(self, message: Json) -> None:
        if message["type"] == "error" and message["code"] == "unavailable":
            message = message | {"type": "outage"}
        if message["type"] == "outage":
            self._ask_health_at = self._ask_health_at or time.monotonic() + _HEALTH_SECONDS
            self.is_current, self._must_resend = False, True
        elif message["type"] in ("ack", "error"):
            command = self.unanswered.pop(message.get("id", ""), {})
            message = message | {"answers": command.get("type")}
        elif message["type"] == "pong":
            self.is_current = not self._must_resend
        elif message["type"] == "state":
            if self._was_lost:
                self.inbox.append({"type": "notice", "message": "Connected again."})
            self._was_lost, self._ask_health_at = False, None
            if self._must_resend:
                self._resend(message["view"]["decision"])
        self.inbox.append(message)

    def _resend(self, decision: Json | None) -> None:
        self.unanswered = {
            command_id: command
            for command_id, command in self.unanswered.items()
            if command["type"] != "act" or (decision and command["decision"] == decision["id"])
        }
        self.is_current, self._must_resend = not self.unanswered, False
        if self.unanswered:
            for command in self.unanswered.values():
                self._write(command)
            self._write({"type": "ping"})  # Its pong shows that they have all been answered.

    def _write(self, message: Json) -> None:
        if self._socket:
            with contextlib.suppress(ConnectionClosed):
                self._socket.send(msgspec.json.encode(message).decode())

    def _drop_socket(self) -> None:
        self._socket = self._ask_health_at = None
        self.is_current, self._must_resend = False, True
        self.inbox.append({"type": "disconnected"})

    def _report_loss(self) -> None:
        if not self._was_lost:
            self.inbox.append({"type": "notice", "message": "Connection lost. Reconnecting..."})
        self._was_lost = True

    def _has_fallen_behind(self) -> bool:
        """After Ctrl-Z or a sleep, what was waiting is of unknown age and the socket may be dead.

        A new connection begins with a fresh state.
        """
        gaps = (now - then for now, then in zip(_clocks(), self._polled_at, strict=True))
        return max(gaps) > _LONGEST_GAP_SECONDS

    def _has_a_better_server(self) -> bool:
        """In an outage, it may be only our server that has lost the database."""
        if self._ask_health_at is None or time.monotonic() < self._ask_health_at:
            return False
        with (
            contextlib.suppress(httpx.HTTPError),
            httpx.stream("GET", f"{self.server}healthz", timeout=_HANDSHAKE_SECONDS) as health,
        ):
            if health.is_success:
                return True
        self._ask_health_at = time.monotonic() + _HEALTH_SECONDS
        return False

    def _reconnect(self) -> None:
        if time.monotonic() < self._retry_at:
            return
        self._retry_at = time.monotonic() + _RETRY_SECONDS * random.uniform(0.75, 1.25)
        try:
            self.enter()
        except GameError as error:
            if error.code in ("barred", "no_such_room", "signed_out"):
                raise
            self._report_loss()


def _clocks() -> tuple[float, float]:
    """On some systems, only the wall clock moves during a sleep."""
    return time.monotonic(), time.time()
