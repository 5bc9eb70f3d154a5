"""What the coach finds to fault in each bot, how sure its values are, and how quick it is.

python -m benchmarks.coach [--hands N] [verdicts] [terminal] [server]
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path

import httpx
from websockets.sync.client import connect

from holdem_blackjack import Dealer, Hand
from holdem_blackjack.arena.stats.intervals import SampleSums
from holdem_blackjack.bots import make_bot, play_hand
from holdem_blackjack.bots.expert.warmup import warm_up
from holdem_blackjack.coach import Verdict, review
from holdem_blackjack.coach.assessing import Assessment
from holdem_blackjack.records import HandRecord, dumps
from holdem_blackjack.solver.multiway import advisor

HBJ = [sys.executable, "-m", "holdem_blackjack"]
SEATS = (2, 6)


def session_of(bot: str, seats: int, hands: int, seed: int = 1) -> list[HandRecord]:
    """Against `odds`, from each seat in turn, as that bot saw it."""
    player, rival, dealer, records = make_bot(bot, seed), make_bot("odds", seed), Dealer(seed), []
    for number in range(hands):
        bots = [player if seat == number % seats else rival for seat in range(seats)]
        hand = play_hand(Hand([2000] * seats), bots, dealer.draw)
        records.append(HandRecord.of(hand.view(number % seats)))
    return records


def measure_verdicts(hands: int) -> None:
    solved: list[Verdict] = []
    for seats, bot in product(SEATS, ("expert", "odds", "caller", "random")):
        lost, all_verdicts = SampleSums(), []
        for verdicts in map(review, session_of(bot, seats, hands)):
            lost.add(round(1000 * sum(verdict.loss_bb for verdict in verdicts)))
            all_verdicts += verdicts
        faults = sum(verdict.loss_bb > 0 for verdict in all_verdicts)
        print(
            f"{seats} seats, {bot}: loses {lost.mean:.0f} ± {lost.ci95:.0f} mBB a hand, "
            f"in {faults} of {len(all_verdicts)} decisions"
        )
        solved += [v for v in all_verdicts if v.exact and v.grade != "forced"]
    agreed = sum(v._spot.error_bb == v._spot.usual_error_bb for v in solved)
    print(f"Exact values agree with the mix, within the error, in {agreed} of {len(solved)}")
    judge_the_estimates(solved)


def judge_the_estimates(solved: list[Verdict]) -> None:
    """Ask the self-play player too, in spots where the solution gives the answer."""
    is_faulted = defaultdict[str, list[bool]](list)
    for verdict in solved:
        estimate = Assessment(verdict._spot.view, advisor.analyse(verdict._spot.view, {}))
        is_faulted[verdict.grade].append(estimate.loss_of(verdict.played) > 0)
    for grade, results in sorted(is_faulted.items()):
        print(f"An estimate faults {sum(results)} of {len(results)} that are really {grade}")


def measure_terminal(files: dict[int, str]) -> None:
    for seats, text in files.items():
        with tempfile.TemporaryDirectory() as folder:
            (file := Path(folder, "hands.hbj")).write_text(text)
            started = time.perf_counter()
            with subprocess.Popen([*HBJ, "review", file, "--json"], stdout=subprocess.PIPE) as hbj:
                times = [time.perf_counter() - started for _ in hbj.stdout or ()]
        print(f"hbj review, {seats} seats: first hand {times[0]:.2f} s, all {times[-1]:.1f} s")


@contextmanager
def serving() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        options = ["--port", "0", "--no-browser", "--db", str(Path(folder, "rooms.db"))]
        with subprocess.Popen([*HBJ, "serve", *options], stdout=subprocess.PIPE, text=True) as hbj:
            try:
                words = (word for line in hbj.stdout or () for word in line.split())
                yield next(word for word in words if word.startswith("http")).rstrip("/")
            finally:
                hbj.terminate()


def guest_of(url: str) -> httpx.Client:
    client = httpx.Client(base_url=f"{url}/api", trust_env=False, timeout=60)
    token = client.post("/v1/guests", json={"name": "Learner"}).json()["token"]
    client.headers["Authorization"] = f"Bearer {token}"
    return client


@contextmanager
def live_table(url: str) -> Iterator[list[float]]:
    """Somebody plays a bot meanwhile. Gives the milliseconds until each move was confirmed."""
    player, delays, is_done = guest_of(url), list[float](), threading.Event()
    settings = {"seats": 2, "sit": True, "start": True, "bots": ["caller"], "pace": "instant"}
    room = player.post("/v1/rooms", json=settings).json()["id"]
    address = f"{url.replace('http', 'ws', 1)}/api/v1/rooms/{room}/socket"
    headers = {"Authorization": player.headers["Authorization"]}

    def play() -> None:
        with connect(address, additional_headers=headers, proxy=None) as socket:
            view = json.loads(socket.recv())["view"]
            while not is_done.is_set():
                if not (decision := view["decision"]):
                    view = json.loads(socket.recv())["view"]
                    continue
                time.sleep(0.1)
                action, sent = "cc" if "call" in decision["legal"] else "stand", time.perf_counter()
                socket.send(
                    json.dumps({"type": "act", "decision": decision["id"], "action": action})
                )
                view = json.loads(socket.recv())["view"]
                delays.append(1000 * (time.perf_counter() - sent))

    thread = threading.Thread(target=play)
    thread.start()
    yield delays
    is_done.set()
    thread.join()


def spread_of(delays: list[float]) -> str:
    return f"median {statistics.median(delays):.0f} ms, worst {max(delays):.0f}"


def measure_server(files: dict[int, str]) -> None:
    with serving() as url:
        learner = guest_of(url)
        learner.post("/coach/warm-up")  # As the coach's pages do.
        time.sleep(5)
        with live_table(url) as delays:
            time.sleep(4)
        print(f"A live table, alone: {spread_of(delays)}")
        for seats, text in files.items():
            with live_table(url) as delays:
                started, times = time.perf_counter(), []
                session = learner.post("/coach/uploads", content=text).json()
                for hand in session["list"]:
                    path = f"/coach/sessions/{session['id']}/hands/{hand['number']}/review"
                    learner.get(path).raise_for_status()
                    times.append(time.perf_counter() - started)
            print(
                f"An upload, {seats} seats: first hand {times[0]:.2f} s, all {times[-1]:.1f} s; "
                f"the live table: {spread_of(delays)}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["verdicts", "terminal", "server"])
    parser.add_argument("--hands", type=int, default=300, help="for each bot's verdicts")
    options = parser.parse_args()
    warm_up()
    if "verdicts" in options.parts:
        measure_verdicts(options.hands)
    files = {seats: dumps(session_of("odds", seats, 100)) for seats in SEATS}
    if "terminal" in options.parts:
        measure_terminal(files)
    if "server" in options.parts:
        measure_server(files)


if __name__ == "__main__":
    main()
