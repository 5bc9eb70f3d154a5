import io
import re
import signal
import subprocess
import threading
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest
from rich.console import Console

from holdem_blackjack import CALL, FOLD
from holdem_blackjack.bots import stopwatch
from holdem_blackjack.bots.seating import seat_bot
from holdem_blackjack.cli.join import bot_screen
from holdem_blackjack.cli.join.logins import Logins
from holdem_blackjack.cli.terminal.scene import Scene
from tests.bots.samples import sample
from tests.helpers import HBJ, play
from tests.server.live import LiveServer, Program, rigged

PILES = ("Ks Qs", "Kd Qd", "Kc Qc")


@contextmanager
def joined(server, room, bot):
    command = [*HBJ, "join", f"{server.url}/r/{room}", "--bot", bot, "--bot-time", "0.1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def call_until(program, condition):
    while not condition(program.view):
        if decision := program.view["decision"]:
            action = "stand" if "hit" in decision["legal"] else "cc"
            program.send("act", decision=decision["id"], action=action)
        program.receive()


def the_bot(view):
    return next((person for person in view["people"] if person["bot"]), {})


def test_it_is_labelled_rebuys_and_survives_a_restart(tmp_path):
    with ExitStack() as running:
        with LiveServer(tmp_path, rigged(*PILES)) as server:
            north = Program(server, "North")
            room = north.host(seats=2, sit=True, pace="instant")
            bot = running.enter_context(joined(server, room, sample("Calm")))
            me = the_bot(north.wait_for(lambda view: the_bot(view).get("stack")))
            assert (me["name"], north.view["seats"][me["seat"]]["bot"]) == ("Calm", "remote")
            north.do("adjust_stack", member=me["member"], chips=-2000)
            north.wait_for(lambda view: the_bot(view)["stack"] == 2000)
            call_until(north.do("start"), lambda view: view["hand"] and view["hand"]["number"] > 1)
        with LiveServer(tmp_path, rigged(*PILES), port=server.port) as server:
            north = Program(server, "North", north.token).enter(room)
            back_at = north.wait_for(lambda view: the_bot(view)["connected"])["hand"]["number"]
            call_until(north, lambda view: view["hand"]["number"] > back_at + 3)
            assert "Calm,remote," in north.http.get(f"/rooms/{room}/ledger.csv").text
            bot.send_signal(signal.SIGINT)
            told, _ = bot.communicate()
            call_until(north, lambda view: the_bot(view)["seat"] is None)
    for line in (
        "The bot will rebuy for 2,000.",
        "Connected again.",
        f"Hand {back_at + 2}: ",
        "You have left",
    ):
        assert line in told
    assert Logins().find(f"{server.url}/", None) is None, "its author would be signed in as it"


def test_it_plays_a_tournament_to_the_end_and_sees_the_prizes(tmp_path, monkeypatch):
    monkeypatch.setenv("DIARY", str(tmp_path / "diary"))
    levels = [{"big_blind": 100, "minutes": 10}]
    with LiveServer(tmp_path) as server:
        north = Program(server, "North")
        terms = {"players": 2, "stack": 400, "levels": levels, "pace": "instant"}
        room = north.host(kind="tournament", bots=["caller"], **terms)
        with joined(server, room, sample("Diarist")) as bot:
            north.wait_for(lambda view: view["tournament"]["entries"] == 2)
            north.do("start")
            told, _ = bot.communicate()
        standings = north.http.get(f"/rooms/{room}/lobby").json()["standings"]
    assert (bot.returncode, "The tournament is over" in told) == (0, True)
    assert {entry["bot"] for entry in standings} == {"caller", "remote"}
    diary = (tmp_path / "diary").read_text()
    assert len(set(re.findall(r"id='(\w+)'", diary))) == 2
    assert "contest=Contest(other_stacks=(), prizes=(" in diary and "\nended" in diary


@pytest.mark.parametrize(("mood", "action"), [("quick", CALL), ("raises", FOLD), ("hangs", FOLD)])
def test_a_turn_lasts_the_same_whatever_the_bot_does(mood, action, monkeypatch):
    now, freed, asked = [0.0], threading.Event(), threading.Event()

    class Bot:
        def act(self, view):
            asked.set()
            if mood == "hangs":
                freed.wait()
            assert mood != "raises"
            return CALL

    def sleep(seconds):
        asked.wait()
        if mood != "hangs":
            screen._thread.submit(int).result()
        now[0] += seconds

    for module in (bot_screen, stopwatch):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: now[0], sleep=sleep))
    monkeypatch.setattr(bot_screen, "explained", lambda forfeit: forfeit.summary)
    room = SimpleNamespace(check_for_news=lambda: None, is_late=lambda: False)
    console = Console(file=io.StringIO())
    with bot_screen.BotScreen(console, seat_bot(Bot()), 2.0, room) as screen:
        chosen = screen.choose(Scene(play("").view(0), ("You", "North"), (0, 1), 1), None)
        freed.set()
    assert (chosen, now[0]) == (action, pytest.approx(2.0))
