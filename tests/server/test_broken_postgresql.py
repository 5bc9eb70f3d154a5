"""A PostgreSQL database that answers, but cannot keep a game."""

from urllib.parse import urlsplit

import pytest

from holdem_blackjack.store.db.errors import StoreError
from tests.server.broken import (
    as_restarted,
    check_nothing_is_taken,
    check_play_goes_on,
    told_of,
)
from tests.server.live import LiveServer
from tests.server.operating import two_at_a_table
from tests.store.admin.test_backups import hbj_db

DISCONNECT = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND pid != pg_backend_pid()
"""
FAULTS = {
    "read_only": (
        f"ALTER ROLE {{name}} SET default_transaction_read_only = on; COMMIT; {DISCONNECT}",
        "ALTER ROLE {name} RESET ALL",
        "it is read-only",
    ),
    "forbidden": (
        "REVOKE INSERT ON hands FROM {name}",
        "GRANT INSERT ON hands TO {name}",
        "not allowed to use its database",
    ),
    "dropped": (
        "ALTER TABLE hands RENAME TO feet",
        "ALTER TABLE feet RENAME TO hands",
        '"hands" does not exist',
    ),
    "upgraded": (
        "UPDATE alembic_version SET version_num = version_num || '0'",
        "UPDATE alembic_version SET version_num = left(version_num, -1)",
        "from a newer version",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named_stops_play_and_a_start_and_can_be_mended(postgres, postgres_url, fault):
    name, (cause, cure, at_the_start) = urlsplit(postgres_url).path[1:], FAULTS[fault]
    postgres.execute(f"CREATE ROLE {name} LOGIN; ALTER DATABASE {name} OWNER TO {name}")
    url = postgres_url.replace("hbj@", f"{name}@")
    with LiveServer(url) as server:
        north, south = two_at_a_table(server)
        postgres.execute(cause.format(name=name), postgres_url)
        told_of(north, fault)
        check_nothing_is_taken(north, fault)
        with pytest.raises(StoreError, match=at_the_start):
            LiveServer(url)
        postgres.execute(cure.format(name=name), postgres_url)
        check_play_goes_on(north, south)


def test_a_dropped_database_is_named_and_play_goes_on_from_a_backup(
    postgres, postgres_url, tmp_path
):
    with LiveServer(postgres_url) as server:
        north, south = two_at_a_table(server)
        hbj_db("backup", backup := tmp_path / "backup.db", "--db", postgres_url)
        postgres.drop_database(postgres_url)
        assert "restores a backup" in told_of(south, "dropped")
        check_nothing_is_taken(north, "dropped")
        postgres.execute(f"CREATE DATABASE {urlsplit(postgres_url).path[1:]}")
        hbj_db("restore", backup, "--db", postgres_url)
        south.wait_for(lambda view: view["room"]["restored"] and view["hand"])
        assert as_restarted(server, north)["room"]["restored"]
