import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from sqlalchemy import insert, select

from holdem_blackjack.store.admin.audit import audit
from holdem_blackjack.store.admin.expiry import IDLE_DAYS, expire
from holdem_blackjack.store.db import schema
from holdem_blackjack.store.db.database import Database
from holdem_blackjack.store.people.guests import GuestStore, Link
from holdem_blackjack.store.people.practice import PracticeStore
from tests.rooms.driver import Driver
from tests.store.games import cash_game, contents, keep, run_sql

IDLE = IDLE_DAYS * 24 * 3600


def add_guests(database, ids):
    with database.writing() as connection:
        rows = [{"id": guest, "name": guest, "created_at": 0} for guest in ids]
        connection.execute(insert(schema.guests), rows)


def ids_in(database, table):
    with database.reading() as connection:
        return set(connection.scalars(select(table.c.id)))


def test_only_what_nobody_would_miss_expires(database):
    guests = GuestStore(database)
    add_guests(database, ["A", "B", "C", "learner", "planner"])
    keep(database, "played", cash_game(1).steps)
    PracticeStore(database).choose("learner", {"tutorial": "done"})
    run_sql(database, "INSERT INTO structures VALUES ('planner', 'mine', '')")
    worth_keeping = contents(database)

    add_guests(database, ["host"])
    keep(database, "unplayed", Driver("host", start=False).steps)
    visitor, token = guests.create("Visitor", 1000)
    guests.create_link(Link(visitor.id, None, None), 1000, 600)
    run_sql(database, "INSERT INTO drills VALUES ('host', 'x', NULL, 't', 'new', 0, 0, 0, '')")
    run_sql(database, "INSERT INTO nodes VALUES ('dead', 1000)")
    run_sql(database, "INSERT INTO journal VALUES ('played', 1, 1000, '')")

    assert not any(expire(database, 1500).values())
    assert +Counter(expire(database, IDLE)) == {"links": 1, "journal": 1, "nodes": 1}
    assert +Counter(expire(database, IDLE + 2000)) == {"rooms": 1, "guests": 2}
    assert contents(database) == worth_keeping
    assert guests.with_token(token) is None


def test_a_visit_keeps_a_guest(database):
    guests, now = GuestStore(database), time.time()
    (regular, token), _ = guests.create("Regular", now - IDLE), guests.create("Gone", now - IDLE)
    assert guests.with_token(token) == regular
    expire(database, now + IDLE / 2)
    assert ids_in(database, schema.guests) == {regular.id}


def test_nodes_share_the_work_and_spare_a_room_that_is_being_written(postgres_url):
    with closing(Database(postgres_url)) as database, ThreadPoolExecutor() as pool:
        add_guests(database, map(str, range(450)))
        for room in ("idle", "woken"):
            keep(database, room, Driver("host", start=False).steps)
        with database.writing(no_timeouts=True) as connection:
            connection.execute(schema.rooms.update().filter_by(id="woken").values(updated_at=IDLE))
            counts = list(pool.map(expire, [database] * 3, [IDLE + 2000] * 3))
        assert sum(map(Counter, counts), Counter()) == {"rooms": 1, "guests": 450}
        assert ids_in(database, schema.rooms) == {"woken"}
        assert audit(database).faults == []
