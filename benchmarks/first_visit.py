"""A friend opens an invitation on a slow phone: seconds, requests and bytes until the door shows.

Run it as `python -m benchmarks.first_visit`. Chromium is limited to 1.6 Mbit/s, with 150 ms added
to each request, against the real `hbj serve` on plain http. The second visit is a new tab of the
same profile. Setting up connections costs nothing here, and takes further round trips on a real
network.
"""

import argparse
import statistics
from typing import Any

import httpx
from playwright.sync_api import BrowserContext, sync_playwright

from devtools.chromium import launch

from .loading.servers import serving

NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
# The page's own clock starts with the navigation. The door counts once it has been painted.
NOTE_THE_DOOR = """
    new MutationObserver((_, observer) => {
        if (!document.querySelector("input[autocomplete=nickname]")) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => (window.doorAt = performance.now())));
    }).observe(document, { childList: true, subtree: true });"""


def visit(context: BrowserContext, url: str, slowdown: float) -> dict[str, float]:
    page = context.new_page()
    devtools = context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", NETWORK)
    kinds: dict[str, str] = {}
    sizes: dict[str, float] = {}

    def note_kind(event: dict[str, Any]) -> None:
        kinds[event["requestId"]] = event["type"]

    def note_size(event: dict[str, Any]) -> None:
        if event["encodedDataLength"]:  # Nothing is sent for what comes from the cache.
            sizes[event["requestId"]] = event["encodedDataLength"]

    devtools.on("Network.responseReceived", note_kind)
    devtools.on("Network.loadingFinished", note_size)
    page.goto(url, wait_until="networkidle")
    seconds = page.wait_for_function("() => window.doorAt").json_value() / 1000
    page.close()
    return {
        "seconds": seconds,
        "requests": len(sizes),
        "scripts": sum(kinds[request] == "Script" for request in sizes),
        "kB": sum(sizes.values()) / 1000,
    }


def invitations(root: str) -> dict[str, str]:
    with httpx.Client(base_url=f"{root}/api/v1", trust_env=False) as host:
        host.post("/guests", json={"name": "Host"}).raise_for_status()
        return {
            "game": host.post("/rooms", json={}).json()["url"],
            "club": host.post("/clubs", json={"name": "Fridays"}).json()["url"],
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5)
    parser.add_argument("--slowdown", type=float, default=1, help="of Chromium's CPU")
    options = parser.parse_args()
    with serving(None) as [server], sync_playwright() as playwright, launch(playwright) as browser:
        for name, url in invitations(f"http://127.0.0.1:{server.port}").items():
            visits: dict[str, list[dict[str, float]]] = {"first": [], "second": []}
            for _ in range(options.visits):
                with browser.new_context(viewport={"width": 390, "height": 844}) as context:
                    context.add_init_script(NOTE_THE_DOOR)
                    for runs in visits.values():
                        runs.append(visit(context, url, options.slowdown))
            for which, runs in visits.items():
                medians = (
                    f"{statistics.median(r[key] for r in runs):.3g} {key}" for key in runs[0]
                )
                worst = max(run["seconds"] for run in runs)
                print(f"{name}, {which} visit: {', '.join(medians)}; at worst {worst:.3g} seconds")


if __name__ == "__main__":
    main()
