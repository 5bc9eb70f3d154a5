"""One seed: a storm of faults, then a calm in which play must go on, then a hush."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from random import Random
from unittest.mock import patch

from holdem_blackjack.server.room import viewers
from holdem_blackjack.store.rooms.changes import Change

from . import habits
from .checkers.answers import Answers
from .checkers.base import Checkers
from .checkers.books import Books
from .checkers.chips import Chips
from .checkers.clocks import Clocks
from .checkers.progress import Progress
from .checkers.secrecy import Secrecy
from .client import Client
from .database import MemoryDatabase
from .link import Backend
from .loop import Clock, Violation
from .scenario import Scenario, scenario
from .server import Cluster
from .storm import Storm
from .weather import Weather

_STORM_SECONDS = (8, 20)
_HUSH_SECONDS = 6
_LONGEST_HUSH = 120


class Run:
    def __init__(
        self,
        seed: int,
        plan: Scenario | None = None,
        new_database: Callable[[Clock, bool], MemoryDatabase] = MemoryDatabase,
    ) -> None:
        self._rng = rng = Random(seed)
        self.plan, self.clock = plan or scenario(rng), Clock()
        self.weather = Weather(self.clock, rng)
        self.database = new_database(self.clock, self.plan.is_shared)
        self.database.on_write = self._take_in
        self.backend = Backend(self.clock, self.weather, self.database, rng)
        self.cluster = Cluster(self.backend, self.plan.machines, self.plan.latency)
        self.clients: list[Client] = []
        self.books = books = {game.id: Books() for game in self.plan.games}
        self._progress = Progress(books, self.database, self.clients)
        self.checkers = Checkers()
        self.checkers.all = [
            *(checker(books) for checker in (Chips, Answers, Secrecy)),
            self._progress,
            Clocks(books, self.backend, self.clients),
        ]
        self._written_at = 0.0

    def play(self, storm: Callable[["Run"], None] | None = None) -> None:
        """Raises `Violation`. A test may bring its own storm."""
        try:
            with (
                _mistakes_reported(self.clock),
                _crowds() if self.plan.is_crowded else nullcontext(),
            ):
                self._open_the_rooms()
                (storm or Run._storm)(self)
                self._calm()
                self._hush()
                self.checkers.at_the_end()
        finally:
            for server in self.cluster.all_so_far:
                server.loop.finish()

    def totals(self) -> Counter[str]:
        tallies = [server.services.node.counters for server in self.cluster.all_so_far]
        counts = {
            "steps": sum(books.seq for books in self.books.values()),
            "hands": sum(len(books.finished) for books in self.books.values()),
            "tournaments": sum("chips_in_play" in books.head for books in self.books.values()),
            "seconds": round(self.clock.now),
            "lost races": sum(counters.lost_races for counters in tallies),
            "reloads": sum(counters.reloads for counters in tallies),
        }
        return Counter(counts) + self.weather.struck

    def _take_in(self, change: Change) -> None:
        self._written_at = self.clock.now
        self.books[change.room_id].take_in(change, self.database.now())
        self.clock.soon(self.checkers.on_commit, self.books[change.room_id])

    def _open_the_rooms(self) -> None:
        self.cluster.start()
        self.clock.run(0.5)
        for game in self.plan.games:
            server, host = self.cluster.next_server(), game.people[0].guest
            opening = server.services.open_rooms.create(
                game.id, host.id, host.name, game.settings, game.setup
            )
            server.loop.create_task(opening)
        self.clock.run(0.5)
        for game in self.plan.games:
            for person in game.people:
                for _ in range(person.devices):
                    client = Client(person, game.id, self.cluster, self.backend, self.checkers)
                    self.clients.append(client)

    def _storm(self) -> None:
        seconds = self._rng.uniform(*_STORM_SECONDS)
        Storm(self.backend, self.cluster, self._rng, seconds)
        for client in self.clients:
            if client.person.leaves_early:
                self.clock.after(self._rng.uniform(0, seconds), client.leave_for_good)
        self.clock.run(seconds)

    def _calm(self) -> None:
        while not self.weather.is_clear:
            self.clock.run(0.1)
        self._set_mood("keen")
        self._progress.note_the_calm()
        while not self._progress.has_play_gone_on():
            self.clock.run(0.25)

    def _hush(self) -> None:
        """Long enough for every socket that was dropped unseen to close, and its news to spread."""
        self._set_mood("tired")
        give_up_at, self._written_at = self.clock.now + _LONGEST_HUSH, self.clock.now
        while self.clock.now < self._written_at + _HUSH_SECONDS or self._is_anything_running():
            self._progress.require(self.clock.now < give_up_at, "the rooms never come to rest")
            if not self._is_anything_running():
                self._set_mood("quiet")
            self.clock.run(0.5)

    def _is_anything_running(self) -> bool:
        return any(books.head["status"] == "running" for books in self.books.values())

    def _set_mood(self, mood: habits.Mood) -> None:
        for client in self.clients:
            client.mood = mood


@contextmanager
def _crowds() -> Iterator[None]:
    with patch.multiple(viewers, _FEW_VIEWERS=0, _SECONDS_PER_VIEWER=0.2):
        yield


@contextmanager
def _mistakes_reported(clock: Clock) -> Iterator[None]:
    """The server survives its own exceptions, and only logs them."""

    def fail(error: BaseException | None) -> None:
        raise Violation(f"a node logged {error!r}") from error

    class Handler(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if record.exc_info:
                clock.soon(fail, record.exc_info[1])

    logger, handler = logging.getLogger("holdem_blackjack"), Handler()
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
