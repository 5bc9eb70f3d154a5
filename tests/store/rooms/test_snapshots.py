"""What is written of a step can be read back by a server that follows the room."""

import random
from dataclasses import replace

from holdem_blackjack import Dealer
from holdem_blackjack.protocol import messages as msg
from holdem_blackjack.store.documents.events import read_events, write_events
from holdem_blackjack.store.rooms import snapshots
from tests.rooms.driver import Driver
from tests.rooms.tournament.driver import TournamentDriver


def assert_is_read_back(step):
    events, tables = read_events(write_events(step.events, step.tables))
    assert events == step.events
    assert tables == {number: happened for number, happened in step.tables.items() if happened}
    head = snapshots.read_head(snapshots.write_head(step.room))
    assert "settings" in head and head.items() <= vars(step.room).items()
    for kind, number in snapshots.all_keys(step.room):
        part = snapshots.find_part(step.room, kind, number)
        text = snapshots.write_part(part)
        assert snapshots.read_part(kind, text) == part
        assert snapshots.read_part(kind, text, step.before) == part


def play(game, steps):
    rng = random.Random(1)
    game.on_step = assert_is_read_back
    for _ in range(steps):
        if table := next((t for t in game.room.tables.values() if t.live_hand), None):
            action = str(rng.choice(table.hand.legal.choices))
            game.do(game.room.actor_at(table).guest, msg.Act(table.decision_id, action))
        else:
            game.run_next()


def test_a_cash_games_steps_are_read_back():
    game = Driver("A", "Zoë", "C")
    play(game, 60)
    game.do("A", msg.Chat('"♠" \\ 🂡'))
    assert game.room.hands_dealt > 3


def test_a_tournaments_steps_are_read_back():
    game = TournamentDriver(4, seats=2, stack=60, draw=Dealer(0).draw)
    play(game, 60)
    assert game.room.entries_placed


def test_a_hand_that_the_rules_disagree_with_is_not_read():
    table = Driver("A", "B").play("cbr 40").table
    text = snapshots.write_part(table)
    assert snapshots.read_part("table", text.replace('"raise",30,40', '"raise",31,41')) is None


def test_sums_past_64_bits_are_stored_exactly():
    member = Driver("A", "B").room.members["m1"]
    rich = replace(member, bought=2**70 + 1)
    assert snapshots.read_part("member", snapshots.write_part(rich)) == rich


def test_a_lone_surrogate_is_dropped_before_it_reaches_a_document():
    game = Driver("A", "B").do("A", msg.Chat("good\ud800 luck"))
    assert game.stored().chat[-1].text == "good luck"
