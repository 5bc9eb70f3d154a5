"""The essence of each fault that the simulation has found. Its checkers watch these too."""

from unittest.mock import patch

import pytest

from holdem_blackjack.store.db.errors import StoreError
from holdem_blackjack.store.people.guests import Guest
from tests.simulation.harness.client import Client
from tests.simulation.harness.loop import Violation
from tests.simulation.harness.scenario import Person
from tests.simulation.scenes import (
    CLOCK,
    actor,
    call,
    first_turn,
    send_everyone_to,
    set_mode,
    stored,
    table,
    until,
)


def another_device(run, person, machine):
    send_everyone_to(run, machine)
    run.clients.append(client := Client(person, "room", run.cluster, run.backend, run.checkers))
    client.mode = "silent"
    return client


def check_the_turn_waits_for(client, run):
    client.leave_for_good()
    run.clock.run(3 * CLOCK)
    back = another_device(run, client.person, 0)
    assert until(run, lambda: actor(run)) is back


def test_an_arrival_that_was_saved_but_not_confirmed_leaves_no_ghost():
    def script(run):
        send_everyone_to(run, 0)
        first_turn(run)
        commit = (link := run.cluster.servers[1].link).commit

        def lose_the_database(changes):
            commit(changes)
            run.faults.begin("database away", 1, 1)
            raise StoreError("unconfirmed", "the connection broke")

        visitor = another_device(run, Person(Guest("visitor", "visitor")), 1)
        with patch.object(link, "commit", lose_the_database):
            until(run, lambda: stored(run, visitor))
        visitor.leave_for_good()
        set_mode(run, "playing")
        run.clock.run(4)
        assert stored(run, visitor)["nodes"] == []

    table(2).play(script)


@pytest.mark.parametrize("machines", [1, 2])
def test_a_turn_that_began_in_a_commit_that_hung_gets_its_whole_clock(machines):
    def script(run):
        client = first_turn(run)
        send_everyone_to(run, machine := client.wire.server.machine)
        run.faults.begin("commit hangs", machine, CLOCK + 2)
        call(client)
        set_mode(run, "playing")
        run.clock.run(CLOCK + 4)
        assert run.faults.counts["commit hangs"]

    table(machines).play(script)


def test_a_lone_server_that_was_frozen_times_nobody_out():
    def script(run):
        client = first_turn(run)
        client.wire.server.loop.frozen_until = run.clock.now + CLOCK + 1
        run.faults.begin("node frozen", 0, CLOCK + 1)
        run.clock.run(CLOCK + 2)
        assert not stored(run, client)["timed_out"]

    table(1).play(script)


def test_a_node_knows_of_its_freeze_whichever_timer_wakes_first():
    def script(run):
        client = first_turn(run)
        server = client.wire.server
        server.loop.frozen_until = run.clock.now + CLOCK + 1
        run.faults.begin("node frozen", 0, CLOCK + 1)
        run.clock.run(CLOCK + 0.5)
        assert server.services.node.delays.is_recent

    table(1).play(script)


def test_whoever_gives_up_on_a_slow_node_is_waited_for():
    def script(run):
        client = first_turn(run)
        run.faults.begin("commit answered late", 0, 3)
        client.wire.ask({"type": "chat", "text": "line 0."})
        run.clock.run(1)
        check_the_turn_waits_for(client, run)

    table(1).play(script)


def test_nobody_is_timed_out_by_another_node_while_their_own_cannot_save():
    def script(run):
        client = first_turn(run)
        send_everyone_to(run, machine := client.wire.server.machine)
        run.faults.begin("commit fails", machine, 12)
        call(client)
        run.clock.run(12)
        assert not stored(run, client)["timed_out"]

    table(2).play(script)


@pytest.mark.parametrize("seed", [0, 1])
def test_whoever_loses_their_node_in_a_turns_last_moment_gets_a_fresh_clock(seed):
    def script(run):
        client = first_turn(run)
        server = client.wire.server
        run.clock.run(CLOCK - 0.7)
        send_everyone_to(run, 1 - server.machine)
        server.kill()
        run.faults.begin("node killed", server.machine, 0)
        run.clock.run(CLOCK)
        assert actor(run) is client

    table(2, seed=seed).play(script)


def test_whoever_loses_their_socket_in_an_outage_is_waited_for():
    def script(run):
        client = first_turn(run)
        run.faults.begin("disk full", None, 2)
        check_the_turn_waits_for(client, run)

    table(1).play(script)


def test_chatting_on_two_nodes_does_not_put_off_a_time_out():
    def script(run):
        client = first_turn(run)
        another_device(run, client.person, 1 - client.wire.server.machine)
        for line in range(2 * CLOCK):
            client.wire.ask({"type": "chat", "text": f"line {line}."})
            run.clock.run(1)

    with pytest.raises(Violation, match="was timed out"):
        table(2).play(script)
