import gc
import json
import sqlite3
import threading
from contextlib import closing

import pytest
from typer.testing import CliRunner

from holdem_blackjack.cli.app import app
from holdem_blackjack.store.admin import backups
from holdem_blackjack.store.admin.audit import audit
from holdem_blackjack.store.db.database import Database
from holdem_blackjack.store.db.errors import StoreError
from holdem_blackjack.store.people.guests import GuestStore
from holdem_blackjack.store.rooms.changes import change_of
from holdem_blackjack.store.rooms.store import RoomStore
from tests.store.games import cash_game, contents, finished_tournament, keep, run_sql, sample


def hbj_db(*arguments, status=0, **options):
    result = CliRunner().invoke(
        app, ["db", *map(str, arguments)], catch_exceptions=False, **options
    )
    assert result.exit_code == status, result.output
    return result.output


def refusal(*arguments):
    with pytest.raises(StoreError) as caught:
        hbj_db(*arguments)
    return caught.value.message


def records_in(database):
    """All but the tables in which a restore leaves its notice."""
    return {k: v for k, v in contents(database).items() if k not in ("rooms", "parts", "events")}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups"


def test_a_backup_is_one_private_file_that_can_be_served(database, db_url, folder):
    keep(database, "cash", cash_game().steps)
    keep(database, "cup", finished_tournament().steps)
    GuestStore(database).create("Zoë\\N \t🂡", 1.5)
    before = contents(database)
    run_sql(database, "INSERT INTO nodes VALUES ('n', 1)")
    run_sql(database, "INSERT INTO journal VALUES ('cash', 1, 1, '{}')")
    run_sql(database, "UPDATE rooms SET held_by = 'n', held_until = 9")
    file = folder / "b.db"
    assert "Saved 2 rooms" in hbj_db("backup", file, env={"HBJ_DB": db_url})
    assert (list(folder.iterdir()), file.stat().st_mode & 0o777) == ([file], 0o600)
    assert "is there already" in refusal("backup", file, "--db", db_url)
    assert "No such file" in refusal("backup", folder / "no" / "b.db", "--db", db_url)
    with closing(Database(str(file), exclusive=True)) as served:
        assert contents(served) == before


def test_a_backup_is_of_one_moment_while_play_goes_on(database, folder, monkeypatch):
    steps, insert_rows = cash_game().steps, backups.insert_rows
    seq = keep(database, "cash", steps[:12])

    def insert_and_play_on(*arguments):
        nonlocal seq
        insert_rows(*arguments)
        if steps[seq:]:
            seq = keep(database, "cash", steps[seq : seq + 5], seq)

    monkeypatch.setattr(backups, "insert_rows", insert_and_play_on)
    assert backups.back_up(database, folder / "b.db")["hands"] == 0
    assert audit(database).hands == 3
    assert "no faults" in hbj_db("check", "--db", folder / "b.db")


def test_a_full_disk_leaves_no_backup_and_an_unharmed_database(sqlite, folder, monkeypatch, caplog):
    keep(sqlite, "cash", cash_game(1).steps)
    before, insert_rows = contents(sqlite), backups.insert_rows
    with closing(Database(str(big := folder.parent / "big.db"))) as bigger:
        keep(bigger, "cash", cash_game(30).steps)

    def insert_with_no_room(writer, *arguments):
        writer.exec_driver_sql("PRAGMA max_page_count = 1")  # SQLite's own way to be full.
        insert_rows(writer, *arguments)

    monkeypatch.setattr(backups, "insert_rows", insert_with_no_room)
    full = "database or disk is full"
    assert f"b.db was not written: {full}" in refusal("backup", folder / "b.db", "--db", big)
    assert f"is as it was: {full}" in refusal("restore", big, "--db", sqlite.file, "--replace")
    assert (list(folder.iterdir()), contents(sqlite)) == ([], before)
    gc.collect()
    assert not caplog.records


def test_a_backup_clears_what_a_killed_one_left_and_nothing_else(sqlite, folder, monkeypatch):
    for place in (folder / ".hbj-killed.partial", mine := folder / "mine"):
        place.mkdir()
        (place / "rooms.db").touch()
    (folder / ".hbj-link.partial").symlink_to(mine)
    (folder / ".hbj-starting.partial").mkdir()

    def start_another(*_):
        monkeypatch.undo()
        backups.back_up(sqlite, folder / "second.db")

    monkeypatch.setattr(backups, "insert_rows", start_another)
    backups.back_up(sqlite, folder / "first.db")
    left = {path.name for path in folder.iterdir()}
    assert left == {"first.db", "second.db", "mine", ".hbj-link.partial", ".hbj-starting.partial"}
    assert list(mine.iterdir()) == [mine / "rooms.db"]


def test_a_restore_goes_back_and_no_server_can_commit_on_what_it_had(database, db_url, folder):
    steps, store = cash_game().steps, RoomStore(database)
    early = keep(database, "cash", steps[:20])
    before, members = records_in(database), store.load("cash").room.members
    hbj_db("backup", file := folder / "b.db", "--db", db_url)
    late = keep(database, "cash", steps[early:-1], early)
    keep(database, "cup", finished_tournament().steps)
    run_sql(database, "INSERT INTO nodes VALUES ('n', 1)")
    assert "add --replace" in refusal("restore", file, "--db", db_url)
    assert store.load("cash").seq == late

    assert "Restored 1 room" in hbj_db("restore", file, "--db", db_url, "--replace")
    assert (records_in(database), store.load("cash").room.members) == (before, members)
    assert store.commit([change_of("cash", late, steps[-1:])]) == [False]
    assert store.load("cash").seq > late
    assert audit(database).faults == []


def test_a_restore_gives_way_to_a_writer_that_locks_in_another_order(postgres_url, sqlite):
    keep(sqlite, "cash", cash_game().steps)
    arguments = ("restore", sqlite.file, "--db", postgres_url, "--replace")
    restoring = threading.Thread(target=hbj_db, args=arguments)
    with closing(Database(postgres_url)) as database:
        with database.writing(no_timeouts=True) as connection:
            connection.exec_driver_sql("INSERT INTO progress VALUES ('A', '')")
            restoring.start()
            while restoring.is_alive() and not connection.exec_driver_sql(_WAITING).first():
                pass
            connection.exec_driver_sql("DELETE FROM guests")
        restoring.join()
        assert records_in(database) == records_in(sqlite)


def test_a_restore_waits_for_a_vacuum_without_holding_up_play(postgres_url, sqlite):
    arguments = ("restore", sqlite.file, "--db", postgres_url, "--replace")
    restoring = threading.Thread(target=hbj_db, args=arguments)
    with closing(Database(postgres_url)) as database:
        with database.writing(no_timeouts=True) as vacuum:
            vacuum.exec_driver_sql("LOCK events IN SHARE UPDATE EXCLUSIVE MODE")
            restoring.start()
            wanted = None
            while restoring.is_alive() and not wanted:
                wanted = vacuum.exec_driver_sql(_WAITING).scalar()
            GuestStore(database).create("Meanwhile", 0)
        restoring.join()
        assert (wanted, contents(database)) == ("ShareUpdateExclusiveLock", contents(sqlite))


_WAITING = "SELECT mode FROM pg_locks WHERE NOT granted"


def test_a_damaged_backup_is_refused_with_nothing_lost(database, db_url, folder):
    keep(database, "cash", cash_game().steps)
    hbj_db("backup", file := folder / "b.db", "--db", db_url)
    GuestStore(database).create("Since", 0)
    whole, before = file.read_bytes(), contents(database)
    for data, reason in [
        (whole[: len(whole) // 2], "malformed"),
        (whole[:-8192] + bytes(8192), "damaged|malformed"),
        (whole.replace(b'"stacks":[', b'"stacks":{'), "is damaged"),
        (whole.replace(b'"cards":[', b'"cards":\xff'), "cannot read"),
        (b"", "is empty"),
        (b"Dear diary" * 99, "not a database"),
    ]:
        file.write_bytes(data)
        with pytest.raises(StoreError, match=reason) as caught:
            hbj_db("restore", file, "--db", db_url, "--replace")
        assert "starting_stacks" not in caught.value.message
    assert contents(database) == before


def test_an_older_database_is_read_without_being_upgraded(db_url, folder):
    sample(1, old := folder / "old.db")
    before = old.read_bytes()
    assert "1 hand in" in hbj_db("check", "--db", old)
    hbj_db("backup", folder / "b.db", "--db", old)
    with closing(Database(str(folder / "b.db"), as_is=True)) as backup:
        assert backup.version == "1"
    hbj_db("restore", old, "--db", db_url)
    assert old.read_bytes() == before
    assert json.loads(hbj_db("check", "--db", db_url, "--json"))["hands"] == 1


def test_a_copy_goes_to_postgresql_and_back_but_only_into_an_empty_one(postgres_url, folder):
    sample(2, first := folder / "first.db")
    with closing(Database(str(first))) as database:
        GuestStore(database).create("Zoë\\N \t🂡", 0.1 + 0.2)
        before = contents(database)
    said = hbj_db("copy", f"{postgres_url}&password=secret", "--db", first)
    assert "Play since the copy began is not in it" in said and "secret" not in said
    assert "only into an empty" in refusal("copy", postgres_url, "--db", first)
    assert "only into an empty" in refusal("copy", first, "--db", first)
    hbj_db("copy", folder / "second.db", "--db", postgres_url)
    with closing(Database(str(folder / "second.db"))) as database:
        assert contents(database) == before


def test_a_newer_database_is_refused_by_the_server_and_every_command(database, db_url, folder):
    keep(database, "cash", cash_game().steps)
    hbj_db("backup", file := folder / "b.db", "--db", db_url)
    run_sql(database, "UPDATE alembic_version SET version_num = '99'")
    GuestStore(database).create("Since", 0)
    before = contents(database)
    with pytest.raises(StoreError, match="from a newer version"):
        Database(db_url, exclusive=True)
    for command in (["check"], ["backup", folder / "c"], ["copy", folder / "c"]):
        assert "from a newer version" in refusal(*command, "--db", db_url)
    assert "from a newer version" in refusal("restore", file, "--replace", "--db", db_url)
    assert "from a newer version" in refusal("copy", db_url, "--db", file)
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript("UPDATE alembic_version SET version_num = '99'")
    assert "from a newer version" in refusal("restore", file, "--db", folder / "c")
    assert (contents(database), list(folder.iterdir())) == (before, [file])


def test_a_mistyped_path_makes_no_database(folder):
    typo = folder / "no" / "room.db"
    for command in (["check"], ["backup", folder / "b"], ["copy", folder / "b"], ["restore", typo]):
        assert "no such file" in refusal(*command, "--db", typo)
    assert list(folder.iterdir()) == []


def test_check_fails_with_each_fault_named(sqlite):
    keep(sqlite, "cash", cash_game().steps)
    run_sql(sqlite, "DELETE FROM ledger WHERE kind = 'correction'")
    assert "room cash, member m2: they have" in hbj_db("check", "--db", sqlite.file, status=1)
    fault = json.loads(hbj_db("check", "--db", sqlite.file, "--json", status=1))["faults"][0]
    assert (fault["kind"], fault["room"], fault["hand"], fault["member"]) == (
        "stack",
        "cash",
        2,
        "m2",
    )
