"""Which faults a run has, how often, and when."""

from random import Random

from .link import Backend
from .server import Cluster, Server

_OF_THE_NETWORK = {
    "message lost": 0.15,
    "message repeated": 0.3,
    "message delayed": 0.05,
    "socket dropped": 0.3,
    "player stalls": 0.2,
    "notification lost": 1.0,
    "notification late": 0.5,
}
_OF_COMMITS = ("commit fails", "commit hangs", "commit answered late", "commit unconfirmed")
_OF_THE_DATABASE = ("database away", "database silent", "disk full")
_OF_NODES = ("node killed", "node frozen", "node drained")
_OF_SHARING = ("journal emptied", "node forgotten")


class FaultInjector:
    """Each run has only some kinds of fault, so that common ones do not hide the rare."""

    def __init__(self, backend: Backend, cluster: Cluster, rng: Random, seconds: float) -> None:
        self._backend, self._cluster, self._rng = backend, cluster, rng
        self._clock, self._faults = backend.clock, backend.faults
        rates = {fault: most * rng.random() for fault, most in _OF_THE_NETWORK.items()}
        self._faults.rates = {fault: rate for fault, rate in rates.items() if rng.random() < 0.5}
        self._clock.after(seconds, self._faults.rates.clear)
        kinds = [*_OF_COMMITS, *_OF_THE_DATABASE, *_OF_NODES, "node killed"]
        kinds += _OF_SHARING if backend.database.is_shared else ()
        chosen = rng.sample(kinds, rng.randint(1, 5))
        for _ in range(rng.randint(1, 6)):
            self._clock.after(rng.uniform(1, seconds), self._inject, rng.choice(chosen))

    def _inject(self, fault: str) -> None:
        rng, faults = self._rng, self._faults
        server = rng.choice(self._cluster.servers)
        seconds = rng.uniform(0, *rng.choices([3, 12, 45], [10, 10, 1]))
        where = rng.choice([None, server.machine])
        if fault in _OF_COMMITS:
            faults.begin(fault, where, seconds, rng.uniform(0.1, 0.9))
        elif fault == "disk full":
            faults.begin(fault, None, seconds)
            faults.begin("heartbeat fails", None, seconds, rng.choice([0, 0.5, 1]))
        elif fault in _OF_THE_DATABASE:
            faults.begin(fault, where, seconds)
        elif fault == "journal emptied":
            faults.counts[fault] += 1
            for moment in range(300):
                self._clock.after(moment / 100, self._backend.database.empty_the_journal)
        elif server.is_listening:
            faults.counts[fault] += 1
            self._inject_into_node(fault, server, seconds)

    def _inject_into_node(self, fault: str, server: Server, seconds: float) -> None:
        if fault == "node forgotten":
            seconds = 0
            self._backend.database.leave(server.services.node.id)
        elif fault == "node frozen":
            server.loop.frozen_until = max(server.loop.frozen_until, self._clock.now + seconds)
        else:
            if fault == "node killed":
                server.kill(is_silent=self._rng.random() < 0.3)
            else:
                server.loop.create_task(server.drain())
            self._clock.after(seconds, self._cluster.restart, server)
        self._faults.begin(fault, server.machine, seconds)
