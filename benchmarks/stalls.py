"""How long everyone else waits while one person asks for heavy work.

python -m benchmarks.stalls [--runs N] [LOAD ...]
"""

import argparse
import json
import socket
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import httpx
from websockets.sync.client import connect

from holdem_blackjack.records import dumps

from .coach import guest_of, session_of
from .loading.servers import Server

_SLOW_HAND = Path(__file__).parents[1] / "tests" / "data" / "slow-to-review.hbj"
_UPLOADS, _MOST_GUESTS = 5, 30
_SECONDS_TO_ARRIVE, _SECONDS_MEASURED = 0.5, 3


@dataclass(frozen=True)
class Load:
    route: str
    requests: int
    is_abandoned: bool = False
    guests: int = 1
    address: str = "127.0.0.1"
    """Everyone else is at 127.0.0.1."""


LOADS = {
    "none": Load("export", 0),
    "6-exports-abandoned": Load("export", 6, is_abandoned=True),
    "6-exports": Load("export", 6),
    "5-reviews-abandoned": Load("review", 5, is_abandoned=True),
    "205-reviews-abandoned": Load("review", 205, is_abandoned=True),
    "205-reviews": Load("review", 205),
    "30-guests": Load("review", _MOST_GUESTS, guests=_MOST_GUESTS),
    "30-guests-elsewhere": Load("review", _MOST_GUESTS, guests=_MOST_GUESTS, address="192.0.2.1"),
}


@dataclass(frozen=True)
class Learner:
    authorization: str
    review: str
    """The path that reviews their hand."""


def new_learner(url: str, texts: list[str]) -> Learner:
    guest = guest_of(url)
    sessions = [guest.post("/coach/uploads", content=text).json() for text in texts]
    review = f"/api/coach/sessions/{sessions[0]['id']}/hands/1/review"
    return Learner(guest.headers["Authorization"], review)


@contextmanager
def running(server: Server) -> Iterator[str]:
    """With `expert` loaded. It is killed afterwards, since it may have a backlog."""
    server.start()
    try:
        url = f"http://127.0.0.1:{server.port}"
        while not httpx.post(f"{url}/api/coach/warm-up", trust_env=False).json()["ready"]:
            time.sleep(0.2)
        yield url
    finally:
        server.kill()


@contextmanager
def applied(load: Load, port: int, askers: list[Learner]) -> Iterator[None]:
    with ExitStack() as connections:
        for number in range(load.requests):
            asker = askers[number % load.guests]
            path = asker.review if load.route == "review" else "/api/coach/export"
            head = f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: {asker.authorization}"
            head += f"\r\nX-Forwarded-For: {load.address}"
            connection = connections.enter_context(socket.create_connection(("127.0.0.1", port)))
            connection.sendall(f"{head}\r\n\r\n".encode())
        time.sleep(_SECONDS_TO_ARRIVE)
        if load.is_abandoned:
            connections.close()
        yield


@contextmanager
def table_with_a_bot(url: str) -> Iterator[Callable[[], bool]]:
    """Gives a function that makes a move, and waits until the bot has answered it."""
    player = guest_of(url)
    settings = {"seats": 2, "sit": True, "start": True, "bots": ["caller"], "pace": "instant"}
    room = player.post("/v1/rooms", json=settings).json()["id"]
    address = f"{url.replace('http', 'ws', 1)}/api/v1/rooms/{room}/socket"
    headers = {"Authorization": player.headers["Authorization"]}
    with connect(address, additional_headers=headers, proxy=None) as table:
        states = (json.loads(message)["view"]["decision"] for message in table)
        decisions = filter(None, states)
        decision = next(decisions)

        def move() -> bool:
            nonlocal decision
            action, taken = "cc" if "call" in decision["legal"] else "stand", decision["id"]
            table.send(json.dumps({"type": "act", "decision": taken, "action": action}))
            decision = next(each for each in decisions if each["id"] != taken)
            return True

        yield move


def timings(ask: Callable[[], bool]) -> list[tuple[float, bool]]:
    """Milliseconds for each try, and whether it succeeded."""
    tries, end = [], time.monotonic() + _SECONDS_MEASURED
    while (began := time.monotonic()) < end:
        has_succeeded = ask()
        tries.append((1000 * (time.monotonic() - began), has_succeeded))
        time.sleep(0.1)
    return tries


def measure(
    server: Server, load: Load, askers: list[Learner], other: Learner
) -> dict[str, list[tuple[float, bool]]]:
    with running(server) as url, table_with_a_bot(url) as move, ThreadPoolExecutor(4) as threads:
        http = httpx.Client(base_url=url, trust_env=False, timeout=None)
        as_other = {"Authorization": other.authorization}
        probes: dict[str, Callable[[], bool]] = {
            "sign-in": lambda: http.post("/api/v1/guests", json={"name": "West"}).is_success,
            "move and bot's turn": move,
            "/healthz": lambda: http.get("/healthz").is_success,
            "another's review": lambda: http.get(other.review, headers=as_other).is_success,
        }
        probes["another's review"]()
        with applied(load, server.port, askers):
            return dict(zip(probes, threads.map(timings, probes.values()), strict=True))


def report(name: str, runs: list[dict[str, list[tuple[float, bool]]]]) -> None:
    """A stalled try leaves time for few others, so each run's mean is taken first."""
    means, failures = defaultdict[str, list[float]](list), defaultdict[str, int](int)
    for run in runs:
        for probe, tries in run.items():
            means[probe].append(statistics.fmean(ms for ms, _ in tries))
            failures[probe] += sum(not has_succeeded for _, has_succeeded in tries)
    figures = (
        f"{probe} {statistics.median(ms):,.0f} ms"
        + (f" ({failures[probe]} refused)" if failures[probe] else "")
        for probe, ms in means.items()
    )
    print(f"{name}: {'; '.join(figures)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loads", nargs="*", default=list(LOADS), help=", ".join(LOADS))
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    hands, slow = session_of("odds", 6, 1000), _SLOW_HAND.read_text()
    with tempfile.TemporaryDirectory() as folder:
        with running(server := Server(f"{folder}/rooms.db")) as url:
            # Each at a table of its own, since copies of a hand are left out.
            files = ([replace(h, extra={"table": n}) for h in hands] for n in range(_UPLOADS))
            askers = [new_learner(url, [slow, *map(dumps, files)])]
            askers += [new_learner(url, [slow]) for _ in range(1, _MOST_GUESTS)]
            other = new_learner(url, [dumps(hands[:1])])
        for name in options.loads:
            report(name, [measure(server, LOADS[name], askers, other) for _ in range(options.runs)])


if __name__ == "__main__":
    main()
