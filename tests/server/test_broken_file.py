"""A SQLite file that is taken away, changed or locked under a server, or before it starts."""

import os
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest

from holdem_blackjack.store.db.errors import StoreError
from tests.helpers import hbj
from tests.server.broken import (
    as_restarted,
    check_nothing_is_taken,
    check_play_goes_on,
    checkpoint,
    fault_of,
    heed_file_modes,
    scribble_on,
    told_of,
    wait_until_well,
)
from tests.server.live import TIMEOUT, LiveServer, Program
from tests.server.operating import two_at_a_table
from tests.server.process import ServerProcess
from tests.store.admin.test_backups import hbj_db


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games" / "rooms.db"


def why_it_will_not_start(file):
    with pytest.raises(StoreError) as caught:
        LiveServer(file.parent)
    return caught.value.message


def test_a_deleted_file_stops_play_and_is_all_there_after_a_kill(file):
    with ServerProcess("--db", file, stderr=subprocess.PIPE) as server:
        assert "a new database" in server.welcome
        north, south = two_at_a_table(server)
        for part in file.parent.iterdir():
            part.unlink()
        message = told_of(south, "deleted")
        assert "restarts it" in message and str(file.parent) not in message
        check_nothing_is_taken(north, "deleted")
        server.process.kill()
        terminal = server.process.stderr.read()
    assert terminal.count("ERROR") == 1
    assert f"saved in {file}.rescued" in terminal and "start the server again" in terminal
    with ServerProcess("--db", file) as server:
        assert "its games were put back" in server.welcome
        assert as_restarted(server, north)["decision"]["id"] == north.view["decision"]["id"]
        file.unlink()
        server.process.send_signal(signal.SIGINT)
        assert "closed, but the server's database file was deleted" in server.process.stdout.read()
    assert "no faults" in hbj_db("check", "--db", f"{file}.rescued")


def test_a_folder_deleted_an_instant_before_the_server_stops_loses_nothing(file):
    with LiveServer(file.parent) as server:
        north, _ = two_at_a_table(server)
        shutil.rmtree(file.parent)
    with LiveServer(file.parent) as server:
        assert as_restarted(server, north)["decision"]["id"] == north.view["decision"]["id"]


@pytest.mark.parametrize("what", ["file", "folder"])
def test_play_goes_on_when_what_was_moved_is_back(file, tmp_path, what):
    home, away = file if what == "file" else file.parent, tmp_path / "away"
    with LiveServer(file.parent) as server:
        north, south = two_at_a_table(server)
        home.rename(away)
        check_nothing_is_taken(north, "deleted")
        assert "1 room" in hbj_db("check", "--db", away if what == "file" else away / file.name)
        away.rename(home)
        check_play_goes_on(north, south)
    with LiveServer(file.parent) as server:
        assert as_restarted(server, south)["decision"]
    assert not list(tmp_path.rglob("*rescued*"))


@pytest.mark.parametrize("suffix", ["-wal", "-shm"])
def test_a_deleted_log_loses_nothing(file, tmp_path, suffix):
    with LiveServer(file.parent) as server:
        north, south = two_at_a_table(server)
        file.with_name(file.name + suffix).unlink()
        north.act("cc")
        shutil.copytree(file.parent, crashed := tmp_path / "crashed")
    with LiveServer(crashed) as server:
        assert as_restarted(server, south)["decision"]


def test_a_replaced_file_is_left_sound_and_the_saved_games_can_take_its_place(file, tmp_path):
    with LiveServer(file.parent) as server:
        hbj_db("backup", backup := tmp_path / "backup.db", "--db", file)
        north, south = two_at_a_table(server)
        backup.rename(file)
        check_nothing_is_taken(north, "replaced")
        assert "0 rooms" in hbj_db("check", "--db", file)
        file.with_name("rooms.db.rescued").replace(file)
        check_play_goes_on(north, south)


@pytest.mark.parametrize("source", ["backup", "older copy"])
def test_a_file_that_is_copied_over_is_served_unmixed_at_the_restart(file, tmp_path, source):
    other = tmp_path / "other.db"
    with LiveServer(file.parent) as server:
        early = Program(server, "Early")
        early.host()
    hbj_db("backup", other, "--db", file) if source == "backup" else shutil.copy(file, other)
    with LiveServer(file.parent) as server:
        north, _ = two_at_a_table(server)
        shutil.copyfile(other, file)
        check_nothing_is_taken(north, "replaced")
    assert "1 room and 0 hands" in hbj_db("check", "--db", file)


@pytest.mark.parametrize("harm", ["scribbled", "halved", "emptied", "log emptied"])
def test_damage_promises_nothing_and_a_restore_mends_it(file, tmp_path, harm, caplog):
    with LiveServer(file.parent) as server:
        north, south = two_at_a_table(server)
        hbj_db("backup", backup := tmp_path / "backup.db", "--db", file)
        if harm == "log emptied":
            os.truncate(f"{file}-wal", 0)
        elif harm == "scribbled":
            checkpoint(file)
            scribble_on(file, 4096)
        else:
            os.truncate(file, file.stat().st_size // 2 if harm == "halved" else 0)
        check_nothing_is_taken(north, "damaged")
        assert "cannot go on until" in told_of(south, "damaged")
    [advice] = [record.advice for record in caplog.records if record.levelname == "ERROR"]
    assert f"hbj db restore BACKUP --replace --db {file}" in advice
    if harm != "log emptied":  # What is left then is sound, though old.
        assert "it is damaged" in why_it_will_not_start(file)
    hbj_db("restore", backup, "--replace", "--db", file)
    with LiveServer(file.parent) as server:
        assert as_restarted(server, north)["room"]["restored"]


def test_other_programs_that_use_the_file_properly_stop_nothing(file):
    with LiveServer(file.parent) as server:
        north, south = two_at_a_table(server)
        for statement in ("PRAGMA wal_checkpoint(TRUNCATE)", "VACUUM", "ANALYZE"):
            with closing(sqlite3.connect(file, timeout=TIMEOUT)) as connection:
                connection.execute(statement).fetchall()
            file.touch()
            assert fault_of(server) is None
        north.act("cc")
        south.wait_for(lambda view: view["decision"])


def test_a_damaged_game_is_called_so_and_stops_no_other(file):
    with LiveServer(file.parent) as server:
        north, _ = two_at_a_table(server)
    for head in ('\'{"format": 1, "ki\'', "CAST(x'ff' AS TEXT)"):
        with closing(sqlite3.connect(file)) as connection, connection:
            connection.execute(f"UPDATE rooms SET head = {head} WHERE id = ?", [north.room])
        with LiveServer(file.parent) as server:
            visitor = Program(server, "West")
            reply = visitor.http.get(f"/rooms/{north.room}")
            assert (reply.status_code, reply.json()["code"]) == (500, "damaged")
            assert visitor.host() and fault_of(server) is None


def test_a_file_whose_index_alone_is_damaged_can_be_saved_by_a_backup(file, tmp_path):
    with LiveServer(file.parent) as server:
        two_at_a_table(server)
    with closing(sqlite3.connect(file)) as connection:
        pages = connection.execute("SELECT rootpage FROM sqlite_master WHERE name LIKE 'ix_%'")
        pages = pages.fetchall()
    with file.open("r+b") as content:
        for [page] in pages:
            content.seek(4096 * (page - 1))
            content.write(bytes(4096))
    assert "hbj db backup" in why_it_will_not_start(file)
    hbj_db("backup", backup := tmp_path / "backup.db", "--db", file)
    assert "1 room and 0 hands" in hbj_db("check", "--db", backup)


def test_a_log_without_its_file_is_never_thrown_away(file):
    with LiveServer(file.parent) as server:
        two_at_a_table(server)
        log = (path := file.with_name("rooms.db-wal")).read_bytes()
    file.unlink()
    path.write_bytes(log)
    assert "holds some of its games" in why_it_will_not_start(file)
    assert path.read_bytes() == log and not file.exists()


def test_a_read_only_file_stops_play_until_it_is_writable_and_stops_a_start(file):
    with ServerProcess("--db", file, preexec_fn=heed_file_modes) as server:
        north, south = two_at_a_table(server)
        file.chmod(0o400)
        assert "makes it writable" in told_of(south, "read_only")
        check_nothing_is_taken(north, "read_only")
        file.chmod(0o600)
        check_play_goes_on(north, south)
        wait_until_well(server)
    file.chmod(0o400)
    run = hbj("serve", "--port", 0, "--db", file, preexec_fn=heed_file_modes)
    assert run.returncode == 1
    assert f"it is read-only. Let this user read and write: {file}" in run.stderr
