from contextlib import closing

import pytest

from holdem_blackjack.store.db.database import Database


@pytest.fixture
def database(db_url):
    """Of each kind."""
    with closing(Database(db_url)) as database:
        yield database


@pytest.fixture
def sqlite(tmp_path):
    with closing(Database(str(tmp_path / "a folder" / "100% rooms?.db"))) as database:
        yield database
