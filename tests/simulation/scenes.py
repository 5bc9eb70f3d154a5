"""Small runs whose faults a test brings about by hand."""

import itertools

from holdem_blackjack.protocol.messages import AddBot
from holdem_blackjack.rooms.cash.settings import CashSettings
from holdem_blackjack.store.people.guests import Guest
from tests.simulation.harness.run import Run
from tests.simulation.harness.scenario import Game, Person, Scenario

CLOCK = 5


def table(machines, people=2, bots=0, seed=0):
    """Prompt people with a short clock, who are spread over the nodes."""
    guests = [Guest(f"guest{n}", f"prompt {n}") for n in range(people)]
    settings = CashSettings(name="cash", clock=CLOCK, time_bank=0, pace="fast", min_buy_in=100)
    game = Game("room", settings, [AddBot()] * bots, [Person(g, is_prompt=True) for g in guests])
    return Run(seed, Scenario(machines, machines > 1, 0.001, [game]))


def set_mode(run, mode):
    for client in run.clients:
        client.mode = mode


def until(run, find):
    for _ in range(6000):
        if found := find():
            return found
        run.clock.run(0.005)
    raise AssertionError("it never happened")


def actor(run):
    return next((c for c in run.clients if c.state and c.state["view"]["decision"]), None)


def first_turn(run):
    """Whose it is. Nobody sends anything more until the mode is changed."""
    set_mode(run, "playing")
    client = until(run, lambda: actor(run))
    set_mode(run, "silent")
    return client


def turn_of(run, client):
    set_mode(run, "playing")
    until(run, lambda: actor(run) is client)
    set_mode(run, "silent")


def call(client):
    decision = client.state["view"]["decision"]["id"]
    client.wire.ask({"type": "act", "decision": decision, "action": "cc"})


def send_everyone_to(run, machine):
    run.cluster.turns = itertools.repeat(machine)


def stored(run, client):
    return run.replicas["room"].member_of(client.person.guest.id)
