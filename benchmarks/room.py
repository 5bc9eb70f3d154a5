"""Seconds until a player sees their cards, in Chromium against the real `hbj serve`.

Run it as `python -m benchmarks.room`. A phone is imitated by a CPU slowed fourfold and 50 ms of
latency on each HTTP request.
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable

from playwright.sync_api import Browser, sync_playwright

from devtools.chromium import launch

MY_CARD = ".seat.mine .card"
KEEP_SOCKETS = """
    window.sockets = [];
    window.states = 0;
    window.WebSocket = class extends WebSocket {
        constructor(url) {
            super(url);
            sockets.push(this);
            this.addEventListener("message", () => states += this === sockets.at(-1) && !this.dead);
        }
    };"""
# What a locked phone or a new network leaves behind: a socket that looks open and is not.
SLEEP_AND_WAKE = """
    sockets.at(-1).send = sockets.at(-1).onmessage = () => {};
    sockets.at(-1).dead = true;
    states = 0;
    document.dispatchEvent(new Event("visibilitychange"));"""


def one_visit(browser: Browser, url: str) -> dict[str, float]:
    context = browser.new_context(viewport={"width": 390, "height": 844})
    context.add_init_script(KEEP_SOCKETS)
    page = context.new_page()
    devtools = context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", {"latency": 50, **unlimited})

    def seconds(step: Callable[[], object], until: str) -> float:
        start = time.perf_counter()
        step()
        page.wait_for_function(f"() => {until}", polling=10)
        return time.perf_counter() - start

    has_cards = f"document.querySelector('{MY_CARD}')"
    figures = {
        "first_page": seconds(lambda: page.goto(url), "document.querySelector('.home')"),
        "play_now": seconds(page.get_by_role("button", name="Play now").click, has_cards),
        "refresh": seconds(page.reload, has_cards),
        "dead_socket": seconds(lambda: page.evaluate(SLEEP_AND_WAKE), "states > 0"),
    }
    context.close()
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=9)
    args = parser.parse_args()
    samples: defaultdict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        options = ["--port", "0", "--db", f"{folder}/rooms.db", "--no-browser"]
        command = [sys.executable, "-m", "holdem_blackjack", "serve", *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                urls = (re.search(r"http://\S+", line) for line in server.stdout or ())
                url, browser = next(filter(None, urls))[0], launch(playwright)
                for _ in range(args.visits):
                    for name, taken in one_visit(browser, url).items():
                        samples[name].append(taken)
            finally:
                server.kill()
    summary = {
        name: {"median": round(statistics.median(taken), 2), "worst": round(max(taken), 2)}
        for name, taken in samples.items()
    }
    print(json.dumps(summary))


if __name__ == "__main__":
    main()
