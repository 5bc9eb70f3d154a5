"""The audit, backups, expiry and the terminal's commands, on a club."""

import io
import json
import time
import zipfile
from contextlib import closing

import pytest
from typer.testing import CliRunner

from holdem_blackjack import GameError
from holdem_blackjack.cli import db as commands
from holdem_blackjack.clubs.joining import Join, found
from holdem_blackjack.clubs.roster import Leave, RemoveMember
from holdem_blackjack.clubs.seasons.games import Game, Result, cash_result
from holdem_blackjack.store.admin import owners
from holdem_blackjack.store.admin.audit import audit
from holdem_blackjack.store.admin.backups import back_up, open_games
from holdem_blackjack.store.admin.expiry import IDLE_DAYS, expire
from holdem_blackjack.store.admin.restoring import restore
from holdem_blackjack.store.clubs import store
from holdem_blackjack.store.clubs.games import record_game
from holdem_blackjack.store.clubs.listings import log_of
from holdem_blackjack.store.clubs.rooms import add_room
from holdem_blackjack.store.db import schema
from holdem_blackjack.store.db.urls import url_of
from holdem_blackjack.store.rooms.deleting import delete_if_alone
from tests.rooms.driver import Driver
from tests.server.clubs.club import LiveClub
from tests.server.live import LiveServer, Program
from tests.store.admin.test_expiry import add_guests, ids_in
from tests.store.games import contents, keep, run_sql

IDLE = IDLE_DAYS * 24 * 3600
CASH = (cash_result("Olive", "m1", 100, 150, 20), cash_result("Ann", "m2", 100, 50, 20))
CUP = (Result(name="Ann", member="m2", place=1), Result(name="Olive", member="m1", place=2))


def record_games(transaction):
    for kind, results in ("cash", CASH), ("tournament", CUP):
        record_game(transaction, Game(id=kind, kind=kind, name="", played_at=1.0, results=results))


def add_club(database, club_id, with_games=True):
    owner, ann = f"{club_id} owner", f"{club_id} ann"
    add_guests(database, [owner, ann])
    with database.writing() as connection:
        store.insert_club(connection, found(club_id, "code", "Fridays", owner, "Olive", 0))
    with store.transact(database, club_id, 0) as transaction:
        transaction.apply(ann, Join("code", "Ann"))
        transaction.log.append("It began.")
        if with_games:
            record_games(transaction)


PLANTED = {
    "": "DELETE FROM nodes",
    "club one: it cannot be read": "UPDATE clubs SET document = '{}'",
    "club one: it is missing, but has 4 rows in club_results": "DELETE FROM clubs",
    "it has 0 owners": """UPDATE clubs SET document = replace(document, '"owner"', '"member"')""",
    "club_guests do not match": "UPDATE club_guests SET standing = 'past'",
    "club one, member m2: their guest is missing": "DELETE FROM guests WHERE id = 'one ann'",
    "member m9: they have results": "UPDATE club_results SET member = 'm9' WHERE line = 1",
    "game cash is missing, but has results": "DELETE FROM club_games WHERE id = 'cash'",
    "game cash has buy-ins of 202, but cash-outs of 200": "UPDATE club_results SET bought = 101",
    "game tournament has a gap": "UPDATE club_results SET place = 3 WHERE place = 2",
    "is in season 2": "UPDATE club_games SET season = 2",
    "game cash cannot be read": "UPDATE club_games SET document = 'x'",
}


def test_each_fault_of_a_club_is_named(database):
    for expected, statement in PLANTED.items():
        with database.writing() as connection:
            store.delete_club(connection, "one")
            connection.execute(schema.guests.delete())
        add_club(database, "one")
        run_sql(database, statement)
        found = "\n".join(map(str, audit(database).faults))
        assert expected in found and bool(found) == bool(expected)


def test_a_restore_takes_a_club_back_and_says_so(database, db_url, tmp_path):
    for club_id in ("changed", "same"):
        add_club(database, club_id)
    before = contents(database)
    back_up(database, tmp_path / "backup.db")
    with store.transact(database, "changed", 5) as transaction:
        transaction.apply("changed owner", RemoveMember("m2"))
    with closing(open_games(tmp_path / "backup.db")) as backup:
        assert restore(backup, url_of(db_url), replace=True)["clubs"] == 2
    after = contents(database)
    assert {name for name in before if before[name] != after[name]} == {"clubs", "club_log"}
    with database.reading() as connection:
        stored = store.load(connection, "changed")
    assert stored.club.member_of("changed ann") and stored.seq > transaction.seq
    news, _ = log_of(database, "changed", 0).lines
    assert "went back to a backup" in news.text and len(log_of(database, "same", 0).lines) == 1


def test_only_an_unused_club_expires_and_only_then_its_members(database):
    for club_id in ("played", "visited", "unused"):
        add_club(database, club_id, with_games=club_id == "played")
    with store.transact(database, "played", 0) as transaction:
        transaction.apply("played ann", Leave())
    run_sql(database, "UPDATE guests SET seen_at = :at WHERE id = 'visited ann'", at=IDLE)
    expire(database, IDLE + 1000)
    assert ids_in(database, schema.clubs) == {"played", "visited"}
    assert ids_in(database, schema.guests) == {"played owner", "visited owner", "visited ann"}
    assert audit(database).faults == []


def test_deleting_ones_own_data_spares_a_clubs_game(sqlite):
    add_club(sqlite, "one")
    keep(sqlite, "tonight", Driver("host", start=False).steps)
    with store.transact(sqlite, "one", 0) as transaction:
        add_room(transaction, "tonight")
    assert not delete_if_alone(sqlite, "host", "tonight")


def test_a_club_is_found_by_its_id_or_link_or_else_its_name(sqlite):
    add_club(sqlite, "one")
    for typed in ("one", "http://my-host/c/one-code#members", " fridays "):
        assert owners.find_club(sqlite, typed).id == "one"
    add_club(sqlite, "two")
    with pytest.raises(GameError, match=r"one \(owned by Olive\) or two"):
        owners.find_club(sqlite, "Fridays")


def test_the_terminal_restores_an_owner_while_the_server_runs(db_url):
    def run(*words):
        return CliRunner().invoke(commands.app, [*words, "--db", db_url], catch_exceptions=False)

    with LiveServer(db_url) as server:
        club = LiveClub(server)
        ann = club.join("Ann")
        assert run("clubs").stdout == f"{club.id}  Fridays, owned by Olive, 2 members\n"
        earlier = run("restore-owner", "fridays").stdout.splitlines()[1].partition("#claim=")[2]
        link = run("restore-owner", "fridays", "--public-url", "https://example.org/cards")
        address, _, code = link.stdout.splitlines()[1].partition("#claim=")
        assert address == f"https://example.org/cards/c/{club.id}"
        assert ann.http.post("/claims", json={"code": earlier}).json()["code"] == "bad_link"
        asked = ann.http.post("/claims", json={"code": code, "replace": False})
        assert asked.json()["code"] == "would_replace" and "no faults" in run("check").stdout
        assert club.id_of(club.owner) == "m1" and club.do(ann, "GET", "log")["lines"] == []
        claimed = Program(server, "Guest").http.post("/claims", json={"code": code}).json()
        olive = Program(server, "", claimed["token"])
        assert club.do(olive, "GET")["me"]["role"] == "owner"
        assert club.ask(club.owner, "GET").status_code == 404

        run("restore-owner", club.id, "--to", "ann")
        assert [club.do(p, "GET")["me"]["role"] for p in (olive, ann)] == ["member", "owner"]
        assert all("terminal" in line["text"] for line in club.do(ann, "GET", "log")["lines"])
        assert "and 1 club in" in run("check").stdout

        with store.transact(server.services.database, club.id, time.time()) as transaction:
            record_games(transaction)
        export = zipfile.ZipFile(io.BytesIO(ann.http.get(f"{server.url}/api/coach/export").content))
        [own] = json.loads(export.read("progress.json"))["clubs"]
        assert (own["club"], own["member"], own["role"]) == ("Fridays", "m2", "owner")
        assert [(r["place"], r["net_bb"]) for r in own["results"]] == [(None, -2.5), (1, 0)]
