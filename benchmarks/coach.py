"""Whether the coach can be believed, and how quick it is.

python -m benchmarks.coach soundness [--count VERDICTS]  words against grades and values
python -m benchmarks.coach ranking [--count HANDS]       value lost by each bot, beside its matches
python -m benchmarks.coach busts [--count HANDS]         how often `beginner` is said to be bust
python -m benchmarks.coach margins [--count HANDS]       estimated grades against solved ones
python -m benchmarks.coach terminal|server [--count HANDS]   time to the first verdict
"""

import argparse
import itertools
import json
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import httpx
from websockets.sync.client import connect

from devtools.verdicts import erratic_verdicts, faults_in
from holdem_blackjack import Dealer, Hand, Phase
from holdem_blackjack.bots import BOT_NAMES, make_bot, play_hand
from holdem_blackjack.bots.expert.warmup import warm_up
from holdem_blackjack.coach import review
from holdem_blackjack.coach.assessing import assess
from holdem_blackjack.coach.chances import bust_chance
from holdem_blackjack.coach.reasons import argue
from holdem_blackjack.coach.reasons.facts import Bettor
from holdem_blackjack.coach.reviewing import decisions_of
from holdem_blackjack.coach.verdicts import assessment_of, is_mistake, judge
from holdem_blackjack.probability.intervals import ci95_of
from holdem_blackjack.records import HandRecord, dumps
from holdem_blackjack.solver.multiway import advisor
from holdem_blackjack.solver.processes import on_every_core

HBJ = [sys.executable, "-m", "holdem_blackjack"]
SEATS = (2, 6)
_MATCHES = Path(__file__).parents[1] / "docs/bot-writers/built-in-bots.md"
_HANDS_AT_ONCE = 16


def hand_of(bot: str, rival: str, seats: int, number: int) -> tuple[Hand, int]:
    """With the bot's seat, which moves on. Every bot gets the same seat and cards for a number."""
    hero = number % seats
    bots = [make_bot(bot if s == hero else rival, f"{number} {s}") for s in range(seats)]
    return play_hand(Hand([2000] * seats), bots, Dealer(number).draw), hero


def session_of(bot: str, seats: int, hands: int, first: int = 0) -> list[HandRecord]:
    """Against `odds`, as `hbj play --save` would write them."""
    records = []
    for number in range(first, first + hands):
        hand, hero = hand_of(bot, "odds", seats, number)
        bots = ["odds" * (seat != hero) for seat in range(seats)]
        records.append(HandRecord.of(hand.view(hero), extra={"_bots": bots}))
    return records


def _checked(seed: int) -> list[tuple[str, list[str]]]:
    return [
        (v.grade, [f"hand {seed}, turn {v.action}: {fault}: {v.why}" for fault in faults_in(v)])
        for v in erratic_verdicts(seed)
    ]


def soundness(count: int, first: int) -> None:
    grades, faults = Counter[str](), 0
    with on_every_core(2) as each:
        for start in itertools.count(first, _HANDS_AT_ONCE):
            hands = each(_checked, range(start, start + _HANDS_AT_ONCE))
            for grade, found in itertools.chain.from_iterable(hands):
                grades[grade], faults = grades[grade] + 1, faults + bool(found)
                for line in found:
                    print(line, flush=True)
            if grades.total() >= count:
                break
    shares = ", ".join(f"{grade} {n / grades.total():.1%}" for grade, n in grades.most_common())
    print(f"{faults} faulty verdicts in {grades.total():,}: {shares}")


def _lost(job: tuple[str, int, int]) -> tuple[float, int, int]:
    """In one hand among experts: the loss, the decisions, and those of them that are unclear."""
    bot, seats, number = job
    hand, hero = hand_of(bot, "expert", seats, number)
    verdicts = [v for v in review(HandRecord.of(hand.view(hero)), hero) if v.grade != "forced"]
    unclear = sum(verdict.grade == "unclear" for verdict in verdicts)
    return sum(verdict.loss_bb for verdict in verdicts), len(verdicts), unclear


def match_results() -> dict[tuple[str, int], str]:
    """What the manual says that `expert` wins from each bot, with stacks of 100 big blinds."""
    row = r"^\| `(\w+)` \| 100 \| ([^|]+) \|[^|]+\| ([^|]+) \|"
    rows = re.findall(row, _MATCHES.read_text(encoding="utf-8"), re.MULTILINE)
    return {(bot, n): won for bot, *both in rows for n, won in zip(SEATS, both, strict=True)}


def ranking(count: int, first: int) -> None:
    matches = match_results()
    with on_every_core(4) as each:
        for seats in SEATS:
            rows = []
            for bot in BOT_NAMES:
                hands = list(each(_lost, [(bot, seats, n) for n in range(first, first + count)]))
                lost, decisions, unclear = map(sum, zip(*hands, strict=True))
                rate = lost / decisions
                # Decisions in one hand are not independent, so the interval is over whole hands.
                ci95 = ci95_of([loss - rate * n for loss, n, _ in hands]) * count / decisions
                rows.append((rate, ci95, lost / count, unclear / decisions, bot))
            print(
                f"{seats} seats: mBB lost a decision, and a hand; unclear; won from it in matches"
            )
            for rate, ci95, a_hand, doubtful, bot in sorted(rows):
                print(
                    f"  {bot:<9}{1000 * rate:6,.0f} ± {1000 * ci95:<5,.0f}{1000 * a_hand:7,.0f}"
                    f"{doubtful:6.0%}   {matches.get((bot, seats), '')}",
                    flush=True,
                )


def _busts(job: tuple[int, int]) -> list[tuple[str, float, bool]]:
    """At each turn of a `caller` in round 3: whose chance it is, the chance, and the truth."""
    hand, hero = hand_of("caller", "beginner", *job)
    found = []
    for _, view, played in decisions_of(HandRecord.of(hand), hero):
        if view.phase is Phase.ROUND_3:
            spot = assess(view, "beginner")
            facts = argue(spot, played).facts
            said = [("a bettor", f.player, f.bust) for f in facts if isinstance(f, Bettor)]
            said += [("any rival", s, bust_chance(t)) for s, t in spot.analysis.rivals.items()]
            found += [(who, chance, hand.view(seat).score.bust) for who, seat, chance in said]
    return found


def busts(count: int, first: int) -> None:
    with on_every_core(4) as each:
        for seats in SEATS:
            groups = defaultdict[str, list[tuple[float, bool]]](list)
            hands = each(_busts, [(seats, number) for number in range(first, first + count)])
            for who, chance, is_bust in itertools.chain.from_iterable(hands):
                groups[who].append((chance, is_bust))
            for who, rows in sorted(groups.items()):
                said, real = map(statistics.fmean, zip(*rows, strict=True))
                print(f"{seats} seats, {who}: said {said:.1%}, bust {real:.1%} of {len(rows):,}")


def _judged_twice(number: int) -> list[tuple[str, str, bool, bool]]:
    """The phase, the solved grade, whether an estimate faults it, and whether its margin holds."""
    hand, hero = hand_of(("beginner", "loose", "bluffer")[number % 3], "expert", 2, number)
    found: list[tuple[str, str, bool, bool]] = []
    for solved in review(HandRecord.of(hand.view(hero)), hero):
        if solved.exact and solved.grade != "forced":
            truth = assessment_of(solved)
            spot = replace(truth, analysis=advisor.analyse(truth.view, {}))
            versus, estimate = spot.question(solved.played), judge(spot, solved.played, 0, "AB")
            miss = abs(truth.value_of(versus.higher) - truth.value_of(versus.lower) - versus.gap_bb)
            found.append(
                (truth.view.phase, solved.grade, is_mistake(estimate), miss <= versus.margin_bb)
            )
    return found


def margins(count: int, first: int) -> None:
    faulted, held = defaultdict[str, list[bool]](list), defaultdict[str, list[bool]](list)
    with on_every_core(4) as each:
        hands = each(_judged_twice, range(first, first + count))
        for phase, grade, is_faulted, holds in itertools.chain.from_iterable(hands):
            faulted[grade].append(is_faulted)
            held[phase].append(holds)
    for grade, each_one in sorted(faulted.items()):
        print(f"An estimate faults {sum(each_one)} of {len(each_one)} that are really {grade}")
    for phase, each_one in sorted(held.items()):
        print(f"{phase}: the solved gap is within the margin in {sum(each_one)} of {len(each_one)}")


def sessions(count: int, first: int) -> dict[int, str]:
    return {seats: dumps(session_of("loose", seats, count, first)) for seats in SEATS}


def terminal(count: int, first: int) -> None:
    for seats, text in sessions(count, first).items():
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


def server(count: int, first: int) -> None:
    files = sessions(count, first)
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
    checks = {
        soundness: 20_000,
        ranking: 400,
        busts: 400,
        margins: 400,
        terminal: 20,
        server: 20,
    }
    by_name = {check.__name__: check for check in checks}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("check", choices=by_name)
    parser.add_argument("--count", type=int)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    warm_up()
    check = by_name[options.check]
    check(options.count or checks[check], options.seed * 10**6)


if __name__ == "__main__":
    main()
