"""A watched file's log is checkpointed by hand, which must neither lag nor look like damage."""

import shutil

import pytest

from holdem_blackjack.store.db.errors import StoreError
from tests.store.games import run_sql


def write_megabytes(database, count):
    for _ in range(count):
        run_sql(database, "INSERT INTO progress VALUES (hex(randomblob(9)), zeroblob(1000000))")


def test_the_log_stays_short_and_a_copy_from_before_a_checkpoint_is_noticed(sqlite, tmp_path):
    write_megabytes(sqlite, 6)
    shutil.copy(sqlite.file, older := tmp_path / "older.db")
    write_megabytes(sqlite, 8)
    sqlite.check()
    assert sqlite.file.with_name(f"{sqlite.file.name}-wal").stat().st_size < 6_000_000
    shutil.copyfile(older, sqlite.file)
    with pytest.raises(StoreError, match="overwritten"):
        write_megabytes(sqlite, 1)
