import json
import sqlite3
import subprocess
import tempfile
from contextlib import closing

import pytest

from holdem_blackjack import SettingsError
from holdem_blackjack.cli.serve.house_bots import house_bots
from holdem_blackjack.server.room.house_bots import HouseBots
from tests.bots.samples import eventually, sample
from tests.server.live import LiveServer, Program, rigged
from tests.server.process import ServerProcess


def play_a_hand(program):
    number = program.wait_for(lambda view: view["decision"])["hand"]["number"]
    while not (hand := program.view["hand"])["result"] and hand["number"] == number:
        if decision := program.view["decision"]:
            action = "stand" if "hit" in decision["legal"] else "cc"
            program.send("act", decision=decision["id"], action=action)
        program.receive()


def test_a_listed_bot_is_offered_by_its_label_and_plays(tmp_path, monkeypatch):
    monkeypatch.setenv("DIARY", str(diary := tmp_path / "diary"))
    with ServerProcess("--db", tmp_path / "db", "--bot", f"Mine={sample('Diarist')}") as server:
        north = Program(server, "North")
        defaults = north.http.get("/defaults")
        assert defaults.json()["bots"][-1]["name"] == "mine"
        made = north.http.post("/rooms", json={"kind": "tournament", "fill_with": "mine"})
        assert made.status_code == 200
        north.host(seats=3, bots=["mine"], sit=True, pace="instant")
        play_a_hand(north.do("add_bot", bot="MINE").do("start"))
        eventually(lambda: diary.read_text().count("ended") >= 2)
        assert [seat["bot"] for seat in north.view["seats"]].count("mine") == 2
        assert {seat["name"] for seat in north.view["seats"]} == {"North", "mine", "mine 2"}
        assert north.ask("add_bot", bot="fake=odds") == "unknown_bot"
        assert "samples" not in "".join([defaults.text, *north.received])


def test_a_listed_bot_gets_other_ids_in_another_room(tmp_path):
    seen = set()

    class Learner:
        def act(self, view):
            self.hand_over(view)
            return view.legal.on_timeout

        def hand_over(self, view):
            seen.add(frozenset(player.id for player in view.players))

    with (
        closing(HouseBots({"mine": lambda _: Learner()})) as bots,
        LiveServer(tmp_path, bots=bots) as server,
    ):
        for name in ("North", "South"):
            host = Program(server, name)
            host.host(seats=2, bots=["mine"], sit=True, start=True, pace="instant")
            play_a_hand(host)
        eventually(lambda: len(seen) > 1)
    assert len(seen) == 2 and len(frozenset.union(*seen)) == 4


def test_visitors_can_never_make_it_load_code(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "evil.py").write_text("open('loaded', 'w')\n")
    with (
        house_bots([f"mine={sample('Calm')}"], 5) as bots,
        LiveServer(tmp_path, bots=bots) as server,
    ):
        started = []
        monkeypatch.setattr(subprocess.Popen, "__init__", lambda *args, **_: started.append(args))
        cash, tournament = Program(server, "North"), Program(server, "South")
        cash.host()
        tournament.host(kind="tournament")
        for name in ("evil.py:Bot", "evil:Bot", "cmd:touch loaded", sample("Calm"), "remote"):
            filled, http = {"fill_with": name}, cash.http
            replies = [
                http.post("/rooms", json={"bots": [name], "sit": True, "start": True}),
                http.post("/rooms", json={"kind": "tournament", "bots": [name]}),
                http.post("/rooms", json={"kind": "tournament", **filled}),
                http.post("/structures/plan", json=filled),
                http.post("/structures/write", json=filled),
                http.post("/structures/read", content=f"fill_with = {json.dumps(name)}"),
                http.put("/me/structures", json={"name": "Mine", "settings": filled}),
            ]
            codes = [reply.json()["code"] for reply in replies]
            codes += [host.ask("add_bot", bot=name) for host in (cash, tournament)]
            assert {*codes, tournament.ask("configure", settings=filled)} == {"unknown_bot"}
    assert not started and not (tmp_path / "loaded").exists()


@pytest.mark.parametrize("stored", ["mine", "cmd:touch loaded"])
def test_a_stored_room_whose_bot_is_not_listed_plays_on(stored, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with house_bots(["mine=caller"], 5) as bots, LiveServer(tmp_path, bots=bots) as server:
        north = Program(server, "North")
        room = north.host(seats=2, bots=["mine"], sit=True, pace="instant")
    with closing(sqlite3.connect("rooms.db")) as database, database:
        change = "UPDATE parts SET document = replace(document, '\"mine\"', ?)"
        database.execute(change, [json.dumps(stored)])
    with LiveServer(tmp_path) as server:
        north = Program(server, "North", north.token).enter(room).do("start")
        [notice] = [seat["bot_notice"] for seat in north.view["seats"] if seat["bot"] == stored]
        assert notice["kind"] == "stand_in" and "odds plays for it" in notice["text"]
        play_a_hand(north)
    assert not (tmp_path / "loaded").exists()


def test_a_forfeit_is_logged_without_its_cards_and_the_hand_goes_on(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    draw = rigged("As 5s", "As 9d")
    with house_bots([f"mine={sample('Raises')}"], 5) as bots:
        with LiveServer(tmp_path, draw, bots=bots) as server:
            north = Program(server, "North")
            north.host(seats=2, decks=2, bots=["mine"], sit=True, start=True, pace="instant")
            play_a_hand(north)
        [record] = tmp_path.glob("forfeit-*.hbj")
    assert f"forfeited (raised). To repeat it: hbj advise {record}" in caplog.text
    assert "ZeroDivisionError" in record.read_text() and "Division" not in caplog.text


@pytest.mark.parametrize(
    ("listing", "message"),
    [
        (["my_bot.py:MyBot"], "needs a label"),
        (["cmd:bot --depth=3"], "needs a label"),
        (["<b>=odds"], "must be a letter"),
        (["regular=caller"], "is taken"),
        (["remote=caller"], "is taken"),
        (["a=odds", "A=caller"], "is taken"),
        (["a=b=odds"], "two labels"),
        (["a=nowhere.py:Bot"], "there is no file"),
    ],
)
def test_a_bad_listing_is_refused_before_the_room_opens(listing, message):
    with pytest.raises(SettingsError, match=message), house_bots(listing, 5):
        pass
