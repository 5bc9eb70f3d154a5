"""One run of `cloudflared`, Cloudflare's program, as a quick tunnel that needs no account."""

import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator

from ...model.errors import GameError
from ...model.text import printable

SECONDS_TO_CONNECT = 45

_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
_INSTALLERS = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
}
_LOG_LINE = re.compile(r"(?:\d{4}-\S+ (?P<level>[A-Z]{3}) )?(?P<text>.*)")
# It stands alone in a box. Other lines name api.trycloudflare.com, which is not the tunnel.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s+\|")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
# Cloudflare drops a tunnel that was away for long, as when a laptop slept. The program retries it
# for ever.
_EXPIRED = re.compile(r'Register tunnel error from server side error="Unauthorized')
_NO_CONFIGURATION = f"Configuration file {os.devnull} was empty"
_LONGEST_CAUSE = 300


def find_cloudflared() -> str:
    if program := shutil.which("cloudflared"):
        return program
    ways = [f"Download it into a folder on your PATH, from {_DOWNLOADS}"]
    if installer := _INSTALLERS.get(sys.platform):
        ways = [f"Install it with: {installer}", f"Or download it from {_DOWNLOADS}"]
    problem = "--share needs Cloudflare's program cloudflared, which is free and needs no account."
    advice = "Then open a new terminal, and try again. For friends on your Wi-Fi, --lan is enough."
    raise GameError("no_tunnel", "\n".join([problem, *ways, advice]))


class QuickTunnel:
    def __init__(self, program: str, local_url: str) -> None:
        # The host's settings for a tunnel of their own would send visitors somewhere else.
        environment = {k: v for k, v in os.environ.items() if not k.startswith("TUNNEL_")}
        options = ["--config", os.devnull, "--no-autoupdate"]
        options += ["--protocol", "http2"]  # The default is over UDP, which many networks block.
        try:
            # It stays in our process group, so that closing the terminal ends it too.
            self._process = subprocess.Popen(
                [program, "tunnel", *options, "--url", local_url],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env=environment,
                encoding="utf-8",
                errors="replace",
            )
        except OSError as error:
            raise _failure(f"cannot run {program}", error.strerror or "") from None
        self._lines = self._read_lines()

    def wait_for_address(self) -> str:
        """It is printed before it works, so this also waits for the connection."""
        address, cause, is_late = "", "", threading.Event()

        def give_up() -> None:
            is_late.set()
            self.close()

        timer = threading.Timer(SECONDS_TO_CONNECT, give_up)
        timer.daemon = True
        timer.start()
        try:
            for level, text in self._lines:
                if found := _ADDRESS.fullmatch(text):
                    address = f"{found[1]}/"
                elif address and _CONNECTED.match(text):
                    return address
                elif level in (None, "ERR", "FTL") and text != _NO_CONFIGURATION:
                    cause = text
        finally:
            timer.cancel()
        if is_late.is_set():
            raise _failure(f"cloudflared did not connect in {SECONDS_TO_CONNECT} seconds", cause)
        raise _failure("cloudflared could not open a tunnel", cause)

    def wait_for_end(self) -> str:
        """Says why. Its log is not passed on, since a failed request's line holds a game's link."""
        for _, text in self._lines:
            if _EXPIRED.match(text):
                return "Cloudflare has closed the tunnel"
        return "cloudflared has stopped"

    def close(self) -> None:
        self._process.kill()  # Asked politely, it waits up to 30 seconds for open requests.
        self._process.wait()

    def _read_lines(self) -> Iterator[tuple[str | None, str]]:
        """Each line's level and text. The error that ends the program has no level."""
        assert self._process.stdout
        with self._process.stdout as output:
            for line in output:
                if line.strip() and (parts := _LOG_LINE.match(line.strip())):
                    yield parts["level"], parts["text"]


def _failure(what: str, cause: str) -> GameError:
    return GameError("no_tunnel", printable(f"{what}: {cause[:_LONGEST_CAUSE]}" if cause else what))
