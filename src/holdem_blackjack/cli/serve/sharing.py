"""`hbj serve --share`: keep a tunnel open for as long as the room is."""

import logging
import threading
from collections.abc import Callable

from ...model.errors import GameError
from ...server.http.addresses import Addresses
from .cloudflared import QuickTunnel, find_cloudflared

log = logging.getLogger(__name__)

# A new name reaches the DNS a few seconds after the tunnel connects. A router that asks too soon
# remembers for half an hour that there is no such name.
SECONDS_FOR_DNS = 4.0
# Even a first failure waits, because Ctrl-C may end cloudflared before we have noticed it.
FIRST_PAUSE, _LONGEST_PAUSE = 1.0, 60.0


class Sharing:
    def __init__(self, port: int) -> None:
        """The tunnel's visitors are sent to this port of 127.0.0.1."""
        self._program, self._local_url = find_cloudflared(), f"http://127.0.0.1:{port}"
        self.failure: GameError | None = None
        """Why the first tunnel did not open."""
        self._tunnel: QuickTunnel | None = None
        self._starting = threading.Lock()
        self._stopping = threading.Event()

    def start(
        self,
        addresses: Addresses,
        on_first: Callable[[], object],
        on_new: Callable[[str], object],
        on_failure: Callable[[], object],
    ) -> None:
        """A thread keeps `addresses.public` up to date, and calls these.

        If the first tunnel does not open, that is a failure. A later one is tried until it does.
        """

        def run() -> None:
            try:
                addresses.public = self._open()
            except GameError as error:
                if not self._stopping.wait(FIRST_PAUSE):
                    self.failure = error
                    on_failure()
                return
            on_first()
            while self._tunnel:
                cause = self._tunnel.wait_for_end()
                addresses.public = None
                if not (address := self._reopen(cause)):
                    return
                addresses.public = address
                on_new(address)

        threading.Thread(target=run, name="tunnel", daemon=True).start()

    def stop_reopening(self) -> None:
        """The tunnel itself stays, to carry the room's last messages."""
        self._stopping.set()

    def close(self) -> None:
        self._stopping.set()
        with self._starting:
            if self._tunnel:
                self._tunnel.close()

    def _open(self) -> str:
        with self._starting:
            self._check_not_stopping(0)
            if self._tunnel:
                self._tunnel.close()
            self._tunnel = QuickTunnel(self._program, self._local_url)
        address = self._tunnel.wait_for_address()
        self._check_not_stopping(SECONDS_FOR_DNS)
        return address

    def _reopen(self, cause: str) -> str | None:
        """None if the room closes first."""
        pause, told = FIRST_PAUSE, ""
        while not self._stopping.wait(pause):
            if cause != told:
                message = "friends on the internet are cut off until a new tunnel opens: %s"
                log.warning(message, told := cause, extra={"event": "tunnel_lost"})
            try:
                return self._open()
            except GameError as error:
                cause, pause = str(error), min(2 * pause, _LONGEST_PAUSE)
        return None

    def _check_not_stopping(self, seconds: float) -> None:
        if self._stopping.wait(seconds):
            raise GameError("no_tunnel", "the room is closing")
