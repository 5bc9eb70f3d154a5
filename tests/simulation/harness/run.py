"""One seed: faults are injected, then play must go on without them, then all must come to rest."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from random import Random
from unittest.mock import patch

from holdem_blackjack.server.room import viewers
from holdem_blackjack.store.rooms.changes import Change

from . import behaviour
from .checkers.answers import Answers
from .checkers.base import Checkers
from .checkers.chips import Chips
from .checkers.clocks import Clocks
from .checkers.progress import Progress
from .checkers.replica import Replica
from .checkers.secrecy import Secrecy
from .client import Client
from .database import MemoryDatabase
from .faults import Faults
from .injector import FaultInjector
from .link import Backend
from .loop import Clock, Violation
from .scenario import Scenario, scenario
from .server import Cluster

_FAULT_SECONDS = (8, 20)
_IDLE_SECONDS = 6
_SECONDS_TO_REST = 120


class Run:
    def __init__(
        self,
        seed: int,
        plan: Scenario | None = None,
        new_database: Callable[[Clock, bool], MemoryDatabase] = MemoryDatabase,
    ) -> None:
        self._rng = rng = Random(seed)
        self.plan, self.clock = plan or scenario(rng), Clock()
        self.faults = Faults(self.clock, rng)
        self.database = new_database(self.clock, self.plan.is_shared)
        self.database.on_write = self._apply
        self.backend = Backend(self.clock, self.faults, self.database, rng)
        self.cluster = Cluster(self.backend, self.plan.machines, self.plan.latency)
        self.clients: list[Client] = []
        self.replicas = replicas = {game.id: Replica() for game in self.plan.games}
        self._progress = Progress(replicas, self.database, self.clients)
        self.checkers = Checkers()
        self.checkers.all = [
            *(checker(replicas) for checker in (Chips, Answers, Secrecy)),
            self._progress,
            Clocks(replicas, self.backend, self.clients),
        ]
        self._written_at = 0.0

    def play(self, script: Callable[["Run"], None] | None = None) -> None:
        """Raises `Violation`. A test may script its own faults."""
        try:
            with (
                _logged_errors_raised(self.clock),
                _as_if_crowded() if self.plan.is_crowded else nullcontext(),
            ):
                self._open_the_rooms()
                (script or Run._inject_faults)(self)
                self._play_on()
                self._come_to_rest()
                self.checkers.at_the_end()
        finally:
            for server in self.cluster.all_so_far:
                server.loop.finish()

    def totals(self) -> Counter[str]:
        all_counters = [server.services.node.counters for server in self.cluster.all_so_far]
        counts = {
            "steps": sum(replica.seq for replica in self.replicas.values()),
            "hands": sum(len(replica.finished) for replica in self.replicas.values()),
            "tournaments": sum(
                "chips_in_play" in replica.head for replica in self.replicas.values()
            ),
            "seconds": round(self.clock.now),
            "lost races": sum(counters.lost_races for counters in all_counters),
            "reloads": sum(counters.reloads for counters in all_counters),
        }
        return Counter(counts) + self.faults.counts

    def _apply(self, change: Change) -> None:
        self._written_at = self.clock.now
        self.replicas[change.room_id].apply(change, self.database.now())
        self.clock.soon(self.checkers.on_commit, self.replicas[change.room_id])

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

    def _inject_faults(self) -> None:
        seconds = self._rng.uniform(*_FAULT_SECONDS)
        FaultInjector(self.backend, self.cluster, self._rng, seconds)
        for client in self.clients:
            if client.person.leaves_early:
                self.clock.after(self._rng.uniform(0, seconds), client.leave_for_good)
        self.clock.run(seconds)

    def _play_on(self) -> None:
        while not self.faults.is_clear:
            self.clock.run(0.1)
        self._set_mode("playing")
        self._progress.note_end_of_faults()
        while not self._progress.has_play_gone_on():
            self.clock.run(0.25)

    def _come_to_rest(self) -> None:
        """Long enough for every socket that was dropped unseen to close, and its news to spread."""
        self._set_mode("pausing")
        give_up_at, self._written_at = self.clock.now + _SECONDS_TO_REST, self.clock.now
        while self.clock.now < self._written_at + _IDLE_SECONDS or self._is_anything_running():
            self._progress.require(self.clock.now < give_up_at, "the rooms never come to rest")
            if not self._is_anything_running():
                self._set_mode("silent")
            self.clock.run(0.5)

    def _is_anything_running(self) -> bool:
        return any(replica.head["status"] == "running" for replica in self.replicas.values())

    def _set_mode(self, mode: behaviour.Mode) -> None:
        for client in self.clients:
            client.mode = mode


@contextmanager
def _as_if_crowded() -> Iterator[None]:
    with patch.multiple(viewers, _FEW_VIEWERS=0, _SECONDS_PER_VIEWER=0.2):
        yield


@contextmanager
def _logged_errors_raised(clock: Clock) -> Iterator[None]:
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
