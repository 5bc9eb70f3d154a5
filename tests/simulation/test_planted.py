"""Each checker catches faults that are planted in the production code."""

import asyncio
from dataclasses import replace

import pytest

from holdem_blackjack.engine.hand import Hand
from holdem_blackjack.engine.table import Table
from holdem_blackjack.model.errors import Refused
from holdem_blackjack.narration.cards import card_face
from holdem_blackjack.protocol.messages import Chat
from holdem_blackjack.rooms import hand_loop, resending
from holdem_blackjack.rooms.cash import seating
from holdem_blackjack.server.cluster.node import ClusterNode
from holdem_blackjack.server.room.actor import RoomActor
from holdem_blackjack.server.room.jobs import Job
from holdem_blackjack.server.room.open_rooms import OpenRooms
from holdem_blackjack.server.room.storage import Storage
from holdem_blackjack.server.room.viewers import Viewers
from holdem_blackjack.server.ws import endpoint as sockets
from holdem_blackjack.server.ws import outbox
from holdem_blackjack.store.db.errors import StoreError
from tests.simulation.harness.loop import Violation
from tests.simulation.harness.run import Run
from tests.simulation.scenes import (
    CLOCK,
    call,
    first_turn,
    send_everyone_to,
    set_mode,
    table,
    turn_of,
)


@pytest.fixture
def plant(monkeypatch):
    """Put a function in place of another, which it is given first."""

    def plant(owner, name, faulty):
        sound = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args, **keys: faulty(sound, *args, **keys))

    return plant


def is_caught(words, script=None, run=None):
    """By that run, or else by one of the first few seeds."""
    with pytest.raises(Violation, match=words):
        for each in [run] if run else map(Run, range(40)):
            each.play(script)


def test_a_chip_made_by_a_hand(plant):
    def finish_hand(sound, before, hand):
        return sound(before, hand).add_chips(before.dealt_in[0], 1)

    plant(Table, "finish_hand", finish_hand)
    is_caught("chips: the tables hold")


def test_a_chip_made_in_a_view(plant):
    plant(outbox, "encode", lambda sound, *a: sound(*a).replace(b'"pot":4', b'"pot":5'))
    is_caught("chips: a view of a hand")


def test_announcing_before_the_commit(plant):
    async def commit(sound, storage, room_id, seq, *rest):
        saving = asyncio.create_task(sound(storage, room_id, seq, *rest))
        return True if seq else await saving

    plant(Storage, "commit", commit)
    is_caught("answers: a state came unsaved")


def test_a_commit_that_ignores_seq(plant):
    async def commit(sound, storage, room_id, seq, *rest):
        return await sound(storage, room_id, (await storage.load(room_id)).seq, *rest)

    def script(run):
        host, guest = run.clients
        turn_of(run, guest)
        plant(Storage, "commit", commit)
        run.faults.rates["notification lost"] = 1
        call(guest)
        run.clock.run(0.05)
        host.wire.ask({"type": "pause"})

    is_caught("answers: hand . differs from its stored events", script, table(2))


def test_a_commit_that_is_tried_again_when_unconfirmed(plant):
    async def submit(sound, actor, guest, command, *rest):
        try:
            await sound(actor, guest, command, *rest)
        except StoreError:
            await asyncio.sleep(0.1)
            await sound(actor, guest, command, *rest)

    plant(RoomActor, "submit", submit)
    is_caught("answers: .'chat'.* is stored 2 times", chat_unconfirmed, table(1))


def test_an_error_for_a_commit_that_may_have_been_made(monkeypatch):
    monkeypatch.setattr(sockets, "_UNCONFIRMED", "never")
    is_caught("answers: .'chat'.* is stored 1 times", chat_unconfirmed, table(1))


def chat_unconfirmed(run):
    client = first_turn(run)
    for line in range(4):
        run.faults.begin("commit unconfirmed", None, 0.05)
        client.wire.ask({"type": "chat", "text": f"line {line}."})
        set_mode(run, "playing")
        run.clock.run(1.5)


@pytest.mark.parametrize(("times", "words"), [(0, "and lost"), (2, "too often")])
def test_a_top_up_that_is_not_applied_once(plant, times, words):
    def add_chips(sound, step, member, chips):
        for _ in range(times if chips == 1 else 1):
            sound(step, step.member(member.id), chips)

    def script(run):
        first_turn(run).wire.ask({"type": "add_chips", "chips": 1})

    plant(seating, "add_chips", add_chips)
    is_caught(f"answers: .'top-up'.*{words}", script, table(1))


def test_a_command_that_is_acknowledged_and_dropped(plant):
    def apply(sound, job, command, *rest):
        sound(job, None if isinstance(command, Chat) else command, *rest)

    plant(Job, "apply", apply)
    is_caught("answers: .* is not stored")


def test_a_resent_command_that_is_applied_again(monkeypatch):
    monkeypatch.setattr(resending, "is_done", lambda member, message: False)
    is_caught("answers: .* too often")


def test_a_hole_card_in_a_spectators_view(plant):
    def view(sound, hand, player=None):
        return replace(sound(hand, player), players=sound(hand, 0).players)

    plant(Hand, "view", view)
    is_caught("secrecy: .* was sent")


def test_a_hole_card_in_an_error(plant):
    def act(sound, step, at, member, *rest):
        if member and at and at.live_hand:
            raise Refused("no", f"beware of the {card_face(at.hand.cards[at.hand.actor - 1][0])}")
        sound(step, at, member, *rest)

    plant(hand_loop, "act", act)
    is_caught("secrecy: .* was sent")


def test_a_room_that_cannot_be_loaded_after_a_restart(monkeypatch):
    def script(run):
        first_turn(run)
        monkeypatch.setattr(Storage, "load", lambda self, room_id: asyncio.sleep(0))
        run.cluster.restart(run.cluster.servers[0])

    is_caught("progress: .* finished no new hand", script, table(1))


def test_a_node_that_relies_on_notifications(monkeypatch):
    def script(run):
        turn_of(run, host := run.clients[0])
        assert len({client.wire.server for client in run.clients}) == 2
        run.faults.rates["notification lost"] = 1
        host.wire.ask({"type": "end", "now": True})

    monkeypatch.setattr(OpenRooms, "_poll", lambda self: asyncio.sleep(0))
    is_caught("progress: guest1 has a stale view", script, table(2))


def test_an_exception_while_a_message_is_read(monkeypatch):
    monkeypatch.setattr(sockets, "Ack", None)
    is_caught("a node logged TypeError")


def test_a_departure_that_is_not_recorded(monkeypatch):
    monkeypatch.setattr(RoomActor, "detach", lambda self, outbox: None)

    def script(run):
        first_turn(run)
        run.clients[0].wire.ask({"type": "end", "now": True})
        run.clock.run(1)
        run.clients[1].leave_for_good()

    is_caught("progress: guest1 is on .., not", script, table(2))


def test_an_outage_whose_end_is_not_announced(monkeypatch):
    monkeypatch.setattr(Viewers, "end_outage", lambda self: None)
    monkeypatch.setattr("tests.simulation.harness.client._HEALTH_SECONDS", 1000)

    def script(run):
        first_turn(run)
        run.clients[0].wire.ask({"type": "end", "now": True})
        run.clock.run(1)
        run.faults.begin("database away", None, 1)

    is_caught("progress: .* still waits for an outage to end", script, table(2))


def test_no_fresh_clock_after_an_outage(monkeypatch):
    def script(run):
        first_turn(run)
        monkeypatch.setattr(hand_loop, "restart_clocks", lambda step: None)
        run.faults.begin("database away", None, CLOCK + 1)
        set_mode(run, "playing")

    is_caught("clocks: .* was timed out", script, table(1))


def test_no_takeover_of_a_dead_nodes_timers(monkeypatch):
    async def nobody(node, nodes):
        return frozenset()

    def script(run):
        first_turn(run)
        set_mode(run, "playing")
        room = run.database.load("room").room
        [server] = [s for s in run.cluster.servers if s.services.node.runs_bots_of("room", room)]
        send_everyone_to(run, 1 - server.machine)
        server.kill()
        run.faults.begin("node killed", server.machine, 0)

    monkeypatch.setattr(ClusterNode, "dead_among", nobody)
    monkeypatch.setattr("holdem_blackjack.server.cluster.node.GRACE_SECONDS", 20)
    is_caught("clocks: table 1 is .* late", script, table(2, bots=2))
