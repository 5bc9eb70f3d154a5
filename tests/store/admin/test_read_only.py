"""The commands that only read a database, in a folder that they cannot write to."""

import shutil

import pytest

from tests.helpers import hbj
from tests.server.broken import heed_file_modes
from tests.store.admin.test_backups import hbj_db
from tests.store.games import cash_game, keep


@pytest.mark.parametrize(
    ("left", "command"),
    [("", "check"), ("-wal", "backup"), ("-wal -shm", "copy"), ("a running server", "backup")],
)
def test_every_hand_is_read_and_nothing_is_touched(sqlite, tmp_path, left, command):
    keep(sqlite, "cash", cash_game().steps)
    file, out = sqlite.file, tmp_path / "out.db"
    if left != "a running server":
        if not left:
            sqlite.close()
        file = tmp_path / "kept" / "rooms.db"
        file.parent.mkdir()
        for suffix in ("", *left.split()):
            shutil.copy(f"{sqlite.file}{suffix}", f"{file}{suffix}")
    for path in (*file.parent.iterdir(), file.parent):
        path.chmod(0o500)
    before = {path: path.stat().st_mtime_ns for path in file.parent.iterdir()}

    arguments = [command] if command == "check" else [command, out]
    run = hbj("db", *arguments, "--db", file, preexec_fn=heed_file_modes)

    assert run.returncode == 0 and "3 hands" in run.stdout, run.stderr
    assert {path: path.stat().st_mtime_ns for path in file.parent.iterdir()} == before
    assert command == "check" or "3 hands" in hbj_db("check", "--db", out)


def test_a_backup_there_is_restored_but_a_database_there_is_not_restored_to(sqlite, tmp_path):
    keep(sqlite, "cash", cash_game().steps)
    sqlite.close()
    hbj_db("backup", backup := sqlite.file.with_name("backup.db"), "--db", sqlite.file)
    sqlite.file.parent.chmod(0o500)
    restore = ("db", "restore", backup, "--replace", "--db")
    assert hbj(*restore, tmp_path / "new.db", preexec_fn=heed_file_modes).returncode == 0
    run = hbj(*restore, sqlite.file, preexec_fn=heed_file_modes)
    assert run.returncode == 1 and "is as it was: attempt to write a readonly" in run.stderr
