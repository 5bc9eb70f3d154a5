"""Make docs/screenshot.png: one real hand against bots, on a desktop and on a phone.

Run `make browser`, then `.venv/bin/python -m scripts.screenshot`. The deal is random.
"""

import base64
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from devtools.chromium import launch

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "screenshot.png"
TABLE = {"name": "Friday night", "bots": ["odds", "caller", "odds", "odds", "caller"]}
TABLE_OPTIONS = {"sit": True, "start": True, "pace": "instant"}
FRAME = """
<body style="margin: 0; height: 100vh; display: flex; gap: 24px; align-items: center;
             justify-content: center">
  <img src="{}" style="height: 720px; border-radius: 14px; border: 1px solid #3a464a">
  <img src="{}" style="height: 704px; border-radius: 34px; border: 8px solid #2b3336">
</body>"""


@contextmanager
def card_room() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        options = ["--port", str(port), "--db", f"{folder}/rooms.db", "--no-browser"]
        command = [sys.executable, "-m", "holdem_blackjack", "serve", *options]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
            try:
                while not is_listening(port):
                    if server.poll() is not None:
                        sys.exit("The server did not start.")
                    time.sleep(0.1)
                yield f"http://127.0.0.1:{port}"
            finally:
                server.terminate()


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def play_to_a_good_moment(page: Page) -> None:
    """Play until we hold a strong hand in round 3 and face a bet."""
    call = page.locator(".action.call[aria-disabled=false]")
    rebuy = page.get_by_role("button", name="Rebuy")
    while True:
        call.or_(rebuy).wait_for()
        if rebuy.is_visible():
            rebuy.click()
            page.get_by_role("button", name="Add chips").click()
            call.wait_for()
        total = int(re.sub(r"\D", "", page.locator(".mine .total").inner_text()) or 21)
        if page.locator(".sizer").is_visible():
            facing_bet = call.inner_text().startswith("Call")
            if facing_bet and total in (20, 21) and page.locator(".mine .card").count() > 2:
                return
            page.keyboard.press("f" if facing_bet else "c")
        elif call.inner_text().startswith("Stand"):
            page.keyboard.press("h" if total < 17 else "s")
        else:
            page.keyboard.press("c")


def photograph(page: Page, width: int, height: int) -> str:
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_timeout(1000)
    return "data:image/png;base64," + base64.b64encode(page.screenshot()).decode()


def make_picture(browser: Browser, url: str) -> None:
    page = browser.new_page(device_scale_factor=2, reduced_motion="reduce")
    page.request.post(f"{url}/api/v1/guests", data={"name": "South"})
    page.goto(page.request.post(f"{url}/api/v1/rooms", data=TABLE | TABLE_OPTIONS).json()["url"])
    play_to_a_good_moment(page)
    phone = photograph(page, 390, 800)
    page.keyboard.press("l")
    page.evaluate("document.activeElement.blur()")
    desktop = photograph(page, 1200, 760)
    frame = browser.new_page(viewport={"width": 1530, "height": 726})
    frame.set_content(FRAME.format(desktop, phone))
    frame.screenshot(path=PICTURE, omit_background=True)


if __name__ == "__main__":
    with card_room() as address, sync_playwright() as playwright:
        make_picture(launch(playwright), address)
