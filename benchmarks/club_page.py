"""Whether a club's page gets slower as the club grows: 200 members and 500 games against a tenth.

    python -m benchmarks.club_page

Chromium opens the page of each club and each of its tabs, to find every request that they make.
Those that are not for static files are then sent in turn and timed, on a small and a large server
that take turns. The whole visit is timed in Chromium too, until the standings are on the screen.
All the games are in one season, and a fifth of them are cash games. Every member has replied
to the next date of a weekly game.
"""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import httpx
from playwright.sync_api import Browser, Page, sync_playwright

from devtools.chromium import launch
from holdem_blackjack.clubs.joining import Join
from holdem_blackjack.clubs.schedule.editing import AddSchedule
from holdem_blackjack.clubs.schedule.replies import Answer
from holdem_blackjack.clubs.seasons.games import Game, Pot, Result, cash_result
from holdem_blackjack.clubs.state import ClubMember
from holdem_blackjack.protocol.clubs.schedule import SchedulePlan
from holdem_blackjack.store.clubs.games import record_game
from holdem_blackjack.store.clubs.store import transact
from holdem_blackjack.store.db.database import Database

from .loading.servers import Server, serving

_STANDINGS = ".season-table"


@dataclass
class ServedClub:
    id: str
    server: Server
    http: httpx.Client
    page: Page
    opening: Sequence[str] = ()
    """The addresses that the page asks for as it opens."""
    with_tabs: Sequence[str] = ()

    @property
    def url(self) -> str:
        return str(self.http.base_url.join(f"c/{self.id}"))


def _game(number: int, players: list[ClubMember], rng: random.Random) -> Game:
    at, name = time.time() - 86400 * number, f"Game {number}"
    if number % 5 == 0:
        wins = [rng.randint(-50, 50) * 20 for _ in players]
        nets = [won - lost for won, lost in zip(wins, wins[1:] + wins[:1], strict=True)]
        night = (cash_result(p.name, p.id, 2000, 2000 + nets.pop(), 20) for p in players)
        return Game(
            id=name, kind="cash", name=name, played_at=at, results=tuple(night), big_blind=20
        )
    results = tuple(
        Result(name=p.name, member=p.id, place=place, biggest_pot=Pot(1, rng.randint(40, 900), 20))
        for place, p in enumerate(players, 1)
    )
    return Game(id=name, kind="tournament", name=name, played_at=at, results=results)


def _fill(database: Database, club_id: str, members: int, games: int, field: int) -> None:
    rng = random.Random(0)
    with transact(database, club_id, time.time()) as transaction:
        for number in range(1, members):
            transaction.apply(f"guest {number}", Join(transaction.club.code, f"Player {number}"))
        day = (datetime.now(UTC) + timedelta(days=2)).date().isoformat()
        weekly = SchedulePlan(kind="tournament", day=day, time="19:30", zone="UTC", repeat="weekly")
        schedule = transaction.apply(transaction.club.owner.guest, AddSchedule(weekly))
        for member in transaction.club.roster:
            transaction.apply(member.guest, Answer(schedule, day, "yes"))
        for number in range(games):
            record_game(transaction, _game(number, rng.sample(transaction.club.roster, field), rng))


@contextmanager
def _served(browser: Browser, members: int, games: int, field: int) -> Iterator[ServedClub]:
    with ExitStack() as stack:
        file = f"{stack.enter_context(tempfile.TemporaryDirectory())}/rooms.db"
        [server] = stack.enter_context(serving(file))
        root = f"http://127.0.0.1:{server.port}/"
        http = stack.enter_context(httpx.Client(base_url=root, trust_env=False))
        http.post("api/v1/guests", json={"name": "Owner"}).raise_for_status()
        club_id = http.post("api/v1/clubs", json={"name": "Fridays"}).json()["id"]
        with closing(Database(file)) as database:
            _fill(database, club_id, members, games, field)
        context = stack.enter_context(browser.new_context(viewport={"width": 390, "height": 844}))
        context.add_cookies([{"name": k, "value": v, "url": root} for k, v in http.cookies.items()])
        yield ServedClub(club_id, server, http, context.new_page())


def _visit(club: ServedClub) -> None:
    club.page.goto(club.url)
    club.page.wait_for_function(f"() => document.querySelector('{_STANDINGS}')", polling=20)


def _requests(club: ServedClub) -> tuple[list[str], list[str]]:
    """Those of the page as it opens, and those of all its tabs."""
    urls: list[str] = []
    club.page.on("request", lambda request: urls.append(request.url))

    def so_far() -> list[str]:
        club.page.wait_for_timeout(1000)
        return [url for url in dict.fromkeys(urls) if "/static/" not in url]

    _visit(club)
    opening = so_far()
    for tab in club.page.get_by_role("tab").all():
        tab.click()
    everything = so_far()
    club.page.goto("about:blank")  # So that it does not poll.
    return opening, everything


def _fetch(club: ServedClub, urls: Sequence[str]) -> None:
    for url in urls:
        club.http.get(url).raise_for_status()


def _compare(
    name: str, rounds: int, clubs: list[ServedClub], work: Callable[[ServedClub], object]
) -> None:
    """The server's CPU time is given too, since on a busy computer waiting hides a difference."""
    seconds: list[list[float]] = [[], []]
    before = [club.server.cpu_seconds() for club in clubs]
    for _ in range(rounds):
        for taken, club in zip(seconds, clubs, strict=True):
            began = time.perf_counter()
            work(club)
            taken.append(time.perf_counter() - began)
    cpu = [(c.server.cpu_seconds() - at) / rounds for c, at in zip(clubs, before, strict=True)]
    for label, (small, large) in (name, map(statistics.median, seconds)), ("  its CPU", cpu):
        ratio = f"{large / small:7.2f}" if small else ""
        print(f"{label:<48}{1000 * small:9.1f}{1000 * large:9.1f}{ratio}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--rounds", type=int, default=41)
    parser.add_argument("--visits", type=int, default=3, help="in Chromium")
    parser.add_argument("--fields", type=int, nargs=2, default=[9, 45], help="players in a game")
    options = parser.parse_args()
    with sync_playwright() as playwright, ExitStack() as stack:
        browser = stack.enter_context(launch(playwright))
        sizes = zip((20, 200), (50, 500), options.fields, strict=True)
        clubs = [stack.enter_context(_served(browser, *size)) for size in sizes]
        print(f"{'milliseconds':<48}{'small':>9}{'large':>9}{'ratio':>7}")
        name = "working out the standings, once for each change"
        _compare(name, 1, clubs, lambda club: _fetch(club, [f"api/v1/clubs/{club.id}/seasons/1"]))
        for club in clubs:
            club.opening, club.with_tabs = _requests(club)
        name = f"the page, {len(clubs[1].opening)} requests"
        _compare(name, options.rounds, clubs, lambda club: _fetch(club, club.opening))
        name = f"the page and all its tabs, {len(clubs[1].with_tabs)} requests"
        _compare(name, options.rounds, clubs, lambda club: _fetch(club, club.with_tabs))
        if options.visits:
            _compare("the page in Chromium", options.visits, clubs, _visit)


if __name__ == "__main__":
    main()
