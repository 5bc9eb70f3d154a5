"""`hbj join --bot`, in a thread. A person's screen is driven by the same visit."""

import asyncio
import io
import threading
from contextlib import closing

import pytest
from rich.console import Console

from holdem_blackjack.bots.seating import seat_bot
from holdem_blackjack.cli.join import client
from holdem_blackjack.cli.join.bot_screen import BotScreen
from holdem_blackjack.cli.join.kinds import CashKind
from holdem_blackjack.cli.join.visit import Visit
from holdem_blackjack.protocol.messages import Act, Sit
from holdem_blackjack.server.room.actor import RoomActor
from holdem_blackjack.store.db.errors import StoreError
from tests.server.live import TIMEOUT, LiveServer, Program
from tests.server.operating import call_down, eventually, outage


def carries(command, kind):
    return isinstance(command, kind) and command.id is not None


@pytest.fixture
def north(tmp_path):
    with LiveServer(tmp_path) as server:
        north = Program(server, "North")
        north.host(seats=2, sit=True, start=True, pace="instant")
        yield north


@pytest.fixture
def seat_a_bot(north):
    """Returns what it has printed."""
    printed = io.StringIO()
    room = client.RoomClient(f"{north.server.url}/r/{north.room}", is_bot=True)
    room.token = Program(north.server, "Caller").token

    def stay():
        visit = Visit(room, CashKind(watch=False))
        with closing(room), seat_bot("caller") as seat:
            room.enter()
            with BotScreen(Console(file=printed), seat, 0.05, visit) as screen:
                visit.run(screen)

    thread = threading.Thread(target=stay, daemon=True)
    yield lambda: thread.start() or printed
    north.do("end", now=True)
    thread.join(TIMEOUT)


def test_a_bot_is_told_of_an_outage_and_answers_again_after_it(north, seat_a_bot, monkeypatch):
    submit, may_act = RoomActor.submit, threading.Event()

    async def held_back(actor, guest, command, *more):
        while carries(command, Act) and guest != host and not may_act.is_set():
            await asyncio.sleep(0.01)
        await submit(actor, guest, command, *more)

    host = north.server.services.guests.with_token(north.token).id
    monkeypatch.setattr(RoomActor, "submit", held_back)
    printed = seat_a_bot()
    north.act("cc")
    with outage(north.server, "writing"):
        may_act.set()
        eventually(lambda: "on hold" in printed.getvalue())
    north.wait_for(lambda view: view["decision"])
    call_down(north)
    assert printed.getvalue().count("Play goes on.") == 1
    assert not north.view["seats"][1]["sitting_out"]


def test_a_bot_whose_own_node_is_in_trouble_connects_again(north, seat_a_bot, monkeypatch):
    submit, refused = RoomActor.submit, []

    async def refuse_once(actor, guest, command, *more):
        if carries(command, Sit) and not refused:
            refused.append(command)
            raise StoreError("unavailable", "no route to the database")
        await submit(actor, guest, command, *more)

    monkeypatch.setattr(RoomActor, "submit", refuse_once)
    monkeypatch.setattr(client, "_HEALTH_SECONDS", 0.2)
    printed = seat_a_bot()
    north.wait_for(lambda view: view["hand"])
    assert "Play goes on." in printed.getvalue()
