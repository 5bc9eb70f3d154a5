"""A restore tells each game that it takes back."""

import time

import pytest

from tests.server.broken import as_restarted
from tests.server.live import LiveServer, Program
from tests.server.operating import call_down, two_at_a_table
from tests.server.process import ServerProcess
from tests.server.test_tournaments import seated
from tests.store.admin.test_backups import hbj_db


def notices_in(view):
    return [line["text"] for line in view["chat"] if "restored from a backup" in line["text"]]


def test_open_pages_and_latecomers_are_told_and_a_seen_hand_is_not_played_again(db_url, tmp_path):
    with LiveServer(db_url) as server:
        north, south = two_at_a_table(server)
        call_down(north, south)
        (idle := Program(server, "Idle")).host()
        hbj_db("backup", backup := tmp_path / "backup.db", "--db", db_url)
        made = time.time()
        call_down(north, south)
        south.disconnect()
        hbj_db("restore", backup, "--replace", "--db", db_url)

        view = north.wait_for(lambda view: view["room"]["restored"] and view["hand"])
        assert view["hand"]["number"] == 3
        for told in (view, as_restarted(server, south)):
            assert (told["room"]["restored"]["hand"], told["room"]["restored"]["called_off"]) == (
                1,
                True,
            )
            assert told["room"]["restored"]["backup_at"] == pytest.approx(made - 30, abs=50)
            [notice] = notices_in(told)
            assert "the end of hand 1" in notice
        untouched = as_restarted(server, idle)
        assert (untouched["room"]["restored"], notices_in(untouched)) == (None, [])
    assert "no faults" in hbj_db("check", "--db", db_url)


def test_a_restored_or_served_backup_tells_a_tournament_and_a_copy_does_not(tmp_path):
    with LiveServer(tmp_path) as server:
        north, _ = seated(server, ["North", "South"])
    hbj_db("backup", backup := tmp_path / "backup.db", "--db", tmp_path / "rooms.db")
    hbj_db("copy", tmp_path / "copied" / "rooms.db", "--db", backup)
    hbj_db("restore", backup, "--db", restored := tmp_path / "restored" / "rooms.db")
    with LiveServer(tmp_path / "copied") as server:
        assert as_restarted(server, north)["room"]["restored"] is None
    with LiveServer(restored.parent) as server:
        north = Program(server, "North", north.token).enter(north.room)
        assert "before the first hand" in notices_in(north.view)[0]
        assert north.wait_for(lambda view: view["hand"])["hand"]["number"] == 2
    assert "no faults" in hbj_db("check", "--db", restored)
    with ServerProcess("--db", backup) as server:
        assert len(notices_in(as_restarted(server, north))) == 1
