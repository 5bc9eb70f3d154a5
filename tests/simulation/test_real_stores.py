"""The database in memory answers every call as the real stores do."""

from contextlib import closing

import pytest
from sqlalchemy import Double, delete, literal

from holdem_blackjack.rooms.tournament.settings import TournamentSettings
from holdem_blackjack.store.admin.audit import audit
from holdem_blackjack.store.db import schema
from holdem_blackjack.store.db.database import Database
from holdem_blackjack.store.db.nodes import NodeStore
from holdem_blackjack.store.rooms.store import RoomStore
from tests.simulation.harness.database import MemoryDatabase
from tests.simulation.harness.run import Run


class Mirror:
    """Makes each call on both, and lists those whose answers differ."""

    def __init__(self, database, clock):
        self.memory, self.differences = MemoryDatabase(clock, database.is_shared), []
        self.database, nodes = database, NodeStore(database)
        nodes._clock = lambda: literal(self.memory.now(), Double)
        for name in ("commit", "load", "seqs", "steps_since"):
            self.compare(name, getattr(RoomStore(database), name))
        for name in ("join", "heartbeat", "live_nodes", "leave", "prune"):
            self.compare(name, getattr(nodes, name))
        self.compare("empty_the_journal", self.empty_the_journal)

    def compare(self, name, real):
        in_memory = getattr(self.memory, name)

        def both(*args):
            try:
                answer = real(*args)
            except Exception as error:
                answer = error
            if (expected := in_memory(*args)) != answer:
                self.differences.append((name, expected, answer))
            return expected

        setattr(self.memory, name, both)

    def empty_the_journal(self):
        with self.database.writing() as connection:
            connection.execute(delete(schema.journal))


def an_eventful_seed(is_shared, is_tournament):
    for seed in range(200):
        run = Run(seed)
        has_tournament = any(isinstance(g.settings, TournamentSettings) for g in run.plan.games)
        if (run.plan.is_shared, has_tournament) == (is_shared, is_tournament):
            run.play()
            totals = run.totals()
            if totals["steps"] < 100 and (
                not is_shared or (totals["lost races"] and totals["reloads"])
            ):
                return seed
    raise AssertionError("no seed has races and reloads")


def play_on(database, seed):
    mirrors = []

    def new_database(clock, is_shared):
        mirrors.append(Mirror(database, clock))
        return mirrors[0].memory

    run = Run(seed, new_database=new_database)
    run.play()
    assert mirrors[0].differences == []
    report = audit(database)
    assert report.faults == []
    assert report.hands == run.totals()["hands"]


@pytest.mark.parametrize("is_tournament", [False, True])
def test_a_run_on_the_real_stores_ends_in_a_clean_audit(is_tournament, db_url):
    with closing(Database(db_url)) as database:
        play_on(database, an_eventful_seed(database.is_shared, is_tournament))
