"""Opening a database, and how it fails."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import insert, text

from holdem_blackjack.store.db import migrations, schema
from holdem_blackjack.store.db.database import Database
from holdem_blackjack.store.db.errors import StoreError
from holdem_blackjack.store.db.migrations import VERSIONS, migrate
from tests.store.games import run_sql


def why_not(where, **options):
    with pytest.raises(StoreError) as caught:
        Database(str(where), **options)
    assert caught.value.code == "cannot_open"
    return caught.value.message


def show(transaction, setting):
    with transaction as connection:
        return connection.scalar(text(setting))


def test_the_migrations_make_todays_tables(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    scripts = ScriptDirectory(migrations.__path__[0]).walk_revisions()
    assert tuple(script.revision for script in scripts) == VERSIONS[::-1]


def test_a_commit_is_on_disk_whatever_the_default(sqlite, postgres, postgres_url):
    assert show(sqlite.writing(), "PRAGMA journal_mode") == "wal"
    assert show(sqlite.writing(), "PRAGMA synchronous") == 2
    assert show(sqlite.writing(), "PRAGMA fullfsync") == 1
    with closing(Database(f"{postgres_url}&options=-csynchronous_commit%3Doff")) as database:
        assert show(database.writing(), "SHOW synchronous_commit") == "on"


def test_nodes_that_start_together_migrate_once(postgres_url):
    waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
    with closing(Database(postgres_url, as_is=True)) as first, ThreadPoolExecutor() as pool:
        with first.writing(no_timeouts=True) as connection:
            migrate(connection)
            others = [pool.submit(Database, postgres_url) for _ in range(2)]
            while not show(first.reading(), waiting) and not others[0].done():
                pass
        for other in others:
            other.result().close()
        assert show(first.reading(), "SELECT count(*) FROM alembic_version") == 1


def test_a_file_has_one_server_until_that_is_killed(tmp_path):
    path, alias = tmp_path / "rooms.db", tmp_path / "alias.db"
    alias.symlink_to(path)
    script = (
        "import sys; from holdem_blackjack.store.db.database import Database;"
        "held = Database(sys.argv[1], exclusive=True); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, path], **pipes) as server:
        assert server.stdout.readline()
        assert "another `hbj serve` is using it" in why_not(alias, exclusive=True)
        Database(str(path), as_is=True).close()
        server.kill()
    for _ in range(2):
        Database(str(path), exclusive=True).close()


@pytest.mark.parametrize("tables", [["recipes"], ["alembic_version", "recipes"]])
def test_another_programs_database_is_refused_untouched(db_url, tmp_path, tables):
    (tmp_path / "rooms.db").touch()
    with closing(Database(db_url, as_is=True)) as other:
        for table in tables:
            run_sql(other, f"CREATE TABLE {table} AS SELECT '2' AS version_num")
        before = {file: file.read_bytes() for file in tmp_path.iterdir()}
        assert "another program's tables" in why_not(db_url, exclusive=True)
        assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before
        with pytest.raises(StoreError, match="guests"):
            run_sql(other, "SELECT * FROM guests")


def test_a_postgresql_that_will_not_do_is_explained(postgres, postgres_url, monkeypatch):
    latin = postgres.new_database("ENCODING LATIN1 TEMPLATE template0")
    assert "its encoding is LATIN1, not UTF8" in why_not(latin)
    assert 'database "typo" does not exist' in why_not(postgres.url("typo"))
    postgres.execute("CREATE ROLE visitor LOGIN")
    postgres.execute("REVOKE CREATE ON SCHEMA public FROM PUBLIC", postgres_url)
    assert "permission denied" in why_not(postgres_url.replace("hbj@", "visitor@"))
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "the extra `postgres`" in why_not(postgres_url)


@pytest.mark.parametrize(
    ("where", "message"),
    [
        ("postgres://me:secret@/x?host={}", "cannot open postgresql://me@/x?host="),
        ("postgresql+psycopg:///x?host={}&password=secret&sslpassword=secret", "No such file"),
        ("postgresql:///x?host={}&password=a&secret=b", "an option that PostgreSQL lacks"),
        ("postgresql://me:a@secret@/x?host={}", "%40"),
        ("postgresql://me:secret/x?host={}", "neither a file nor"),
        ("postgresql:/me:secret@/x", "as a URL"),
        ("host={} password=secret", "as a URL"),
        ("mysql://me:secret@/x", "not in mysql"),
    ],
)
def test_a_password_is_never_repeated(where, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = why_not(where.format("/no/such/folder"))
    assert message in said and "secret" not in said
    assert list(tmp_path.iterdir()) == []


def test_a_statement_at_fault_is_rejected_without_quoting_its_row(database):
    row = {"id": "As Kd", "name": "As Kd", "created_at": 0}
    statements = [
        insert(schema.guests).values([row, row]),
        insert(schema.guests).values(row | {"name": "As Kd \ud800"}),
        insert(schema.memberships).values(guest="As Kd", room="", member=2**64),
    ]
    if database.is_shared:
        statements += [
            text("SELECT 'As Kd'::int"),
            insert(schema.guests).values(row | {"id": "\0"}),
        ]
    for statement in statements:
        with pytest.raises(StoreError) as caught, database.writing() as connection:
            connection.execute(statement)
        assert caught.value.code == "rejected" and "Kd" not in caught.value.message


def test_an_outage_is_told_from_a_lost_commit_and_then_forgotten(postgres, postgres_url):
    with closing(Database(postgres_url)) as database:
        database.check()
        try:
            with pytest.raises(StoreError) as in_doubt, database.writing() as connection:
                connection.execute(text("INSERT INTO nodes VALUES ('n', 0)"))
                postgres.kill()
            with pytest.raises(StoreError) as away:
                run_sql(database, "DELETE FROM nodes")
        finally:
            postgres.restart()
        assert (in_doubt.value.code, away.value.code) == ("unconfirmed", "unavailable")
        assert show(database.reading(), "SELECT count(*) FROM nodes") == 0


def test_a_read_only_database_is_written_to_as_soon_as_it_allows(postgres, postgres_url):
    with closing(Database(postgres_url)) as database:
        name = show(database.reading(), "SELECT current_database()")
    postgres.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    assert "it is read-only" in why_not(postgres_url)
    with closing(Database(postgres_url, as_is=True)) as database:
        with pytest.raises(StoreError) as refused:
            run_sql(database, "DELETE FROM nodes")
        assert refused.value.code == "unavailable"
        postgres.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")
        run_sql(database, "DELETE FROM nodes")


def test_only_a_servers_write_is_cut_off_if_it_freezes(postgres_url):
    limit = "SHOW idle_in_transaction_session_timeout"
    with closing(Database(postgres_url)) as database:
        assert show(database.writing(no_timeouts=True), limit) == "0"
        assert show(database.writing(), limit) == "3s"
        assert show(database.reading(), limit) == "0"
