"""Played games, put into a database."""

import sqlite3
from contextlib import closing

from sqlalchemy import select, text

from holdem_blackjack.protocol import messages as msg
from holdem_blackjack.store.db import schema
from holdem_blackjack.store.rooms.changes import change_of
from holdem_blackjack.store.rooms.store import RoomStore
from tests.helpers import DATA
from tests.rooms.driver import Driver
from tests.rooms.tournament.driver import RESULT, TournamentDriver


def keep(database, room_id, steps, seq=0):
    assert RoomStore(database).commit([change_of(room_id, seq, steps)]) == [True]
    return seq + len(steps)


def cash_game(hands=3):
    """That many are finished, and the next is under way. B has had a correction."""
    game = Driver("A", "B", "C")
    game.do("A", msg.AdjustStack(game.id("B"), -100))
    for _ in range(hands):
        game.next_hand()
    return game


def finished_tournament():
    game = TournamentDriver(3, payouts=[70, 30], buy_in=100, stack=40)
    for loser in ("P3", "P2"):
        while game.entry(loser).state == "playing":
            game.play_out(1, loser).wait(RESULT)
    assert game.room.status == "ended"
    return game


def run_sql(database, statement, **values):
    with database.writing() as connection:
        return connection.execute(text(statement), values).rowcount


def contents(database):
    """Every row, but for how far each room's and club's count of steps has got."""
    with database.reading() as connection:
        return {
            name: sorted(map(repr, connection.execute(select(*_columns_of(table)))))
            for name, table in schema.metadata.tables.items()
        }


def _columns_of(table):
    return [column for column in table.columns if str(column) not in ("rooms.seq", "clubs.seq")]


def sample(version, path):
    """Make that version's sample database. Returns its text, whose first line has a token."""
    name = f"rooms-{version}.sql" if isinstance(version, int) else f"{version}.sql"
    script = (DATA / "formats" / name).read_text()
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return script
