"""Firefox and WebKit as Debian ships them, driven by the W3C's protocols.

Playwright needs builds of its own, and Selenium needs geckodriver, which Debian lacks.
"""

import itertools
import json
import os
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from devtools import programs
from devtools.chromium import LAN_HOST
from tests.server.live import TIMEOUT
from tests.server.operating import eventually

_FIREFOX_PREFERENCES = {
    # Under automation Firefox switches off most background requests. These stop the rest.
    "network.dns.disabled": True,
    "network.dns.localDomains": LAN_HOST,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # More processes only cost time here.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}


class Firefox:
    """Speaks WebDriver BiDi, which is built in."""

    host = LAN_HOST

    def __init__(self, connection):
        self._socket, self._ids = connection, itertools.count()
        self._send("session.new", capabilities={})
        self._context = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv(TIMEOUT))
        assert reply["type"] == "success", reply["message"]
        return reply["result"]

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self._context, viewport=viewport)

    def go(self, url):
        self._send("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, expression):
        reply = self._send(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._context},
            awaitPromise=False,
        )
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return json.loads(reply["result"]["value"])

    def perform(self, source):
        self._send("input.performActions", context=self._context, actions=[source])


class WebKit:
    """Speaks classic WebDriver, through WebKitWebDriver. It makes no requests of its own."""

    host = "127.0.0.1"

    def __init__(self, http):
        self._http = http
        self._session = "/session"
        self._session += "/" + self._send("POST", "", capabilities={})["sessionId"]

    def _send(self, method, path, **body):
        reply = self._http.request(method, self._session + path, json=body or None)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def resize(self, width, height):
        """Of the window, which has a toolbar and is at least 447 pixels wide."""
        self._send("POST", "/window/rect", width=width, height=height)

    def go(self, url):
        self._send("POST", "/url", url=url)

    def evaluate(self, expression):
        return self._send("POST", "/execute/sync", script=f"return ({expression})", args=[])

    def perform(self, source):
        self._send("POST", "/actions", actions=[source])

    def quit(self):
        self._send("DELETE", "")


@contextmanager
def firefox(folder):
    lines = (f'user_pref("{k}", {json.dumps(v)});\n' for k, v in _FIREFOX_PREFERENCES.items())
    (folder / "user.js").write_text("".join(lines))
    flags = ["--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
    # Without this, a release ignores the address given for its remote settings.
    with _running([programs.firefox(), *flags], folder, MOZ_REMOTE_SETTINGS_DEVTOOLS="1"):
        announcement = folder / "WebDriverBiDiServer.json"
        eventually(lambda: announcement.exists() and announcement.stat().st_size)
        url = "ws://{ws_host}:{ws_port}/session".format_map(json.loads(announcement.read_bytes()))
        with connect(url, proxy=None, max_size=None) as connection:
            yield Firefox(connection)


@contextmanager
def webkit(folder):
    if sys.platform != "linux":
        pytest.skip("WebKitGTK runs only on Linux")
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    with (
        _display() as display,
        _running(
            ["WebKitWebDriver", f"--port={port}"],
            folder,
            DISPLAY=display,
            GDK_BACKEND="x11",
            NO_AT_BRIDGE="1",
            # Without a graphics card, compositing takes three quarters of its time.
            WEBKIT_DISABLE_COMPOSITING_MODE="1",
        ),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=TIMEOUT, trust_env=False) as http,
    ):
        eventually(lambda: _answers(http))
        browser = WebKit(http)
        try:
            yield browser
        finally:
            browser.quit()


def _answers(http):
    try:
        return http.get("/status").is_success
    except httpx.ConnectError:
        return False


@contextmanager
def _display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def _running(command, folder, **variables):
    """What it would keep in the user's home goes in `folder`."""
    homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
    env = os.environ | homes | {"HOME": str(folder)} | variables
    with subprocess.Popen(command, env=env) as process:
        try:
            yield
        finally:
            process.terminate()
