"""A message that is put together from parts already written is the same as one built afresh."""

import contextlib
import json
import random
from dataclasses import replace

import pytest

from holdem_blackjack import Dealer, GameError
from holdem_blackjack.bots import make_bot
from holdem_blackjack.engine.view import with_own_cards
from holdem_blackjack.protocol import messages as msg
from holdem_blackjack.rooms import commands as c
from holdem_blackjack.server.views import Broadcast
from tests.rooms.driver import Driver
from tests.rooms.test_any_sequence import GUESTS, any_command
from tests.rooms.tournament.driver import TournamentDriver
from tests.rooms.tournament.test_any_tournament import answer_a_person, any_settings, disturb


def play_cash(seed, on_step, turns=300):
    rng, player = random.Random(seed), make_bot("random", seed)
    game = Driver(*GUESTS[:4], draw=Dealer(seed).draw, buy_in=300, min_buy_in=20, max_buy_in=600)
    game.on_step = on_step
    for _ in range(turns):
        if (roll := rng.random()) < 0.5:
            answer_a_person(rng, game, player)
        elif roll < 0.7:
            game.wait(rng.choice([1, 3, 10, 25]))
        else:
            guest = rng.choice([*GUESTS, *[game.room.members[game.room.host].guest] * 3])
            with contextlib.suppress(GameError):
                game.do(guest, any_command(rng, game.room))


def play_tournament(seed, on_step, turns=300):
    rng, player = random.Random(seed), make_bot("random", seed)
    game = TournamentDriver(6, seed, False, Dealer(seed).draw, **any_settings(rng, 9))
    game.on_step = on_step
    game.start()
    for _ in range(turns):
        if (roll := rng.random()) < 0.1:
            with contextlib.suppress(GameError):
                disturb(rng, game, 6)
        elif roll < 0.8:
            answer_a_person(rng, game, player)
        elif not game.run_next() and game.room.status == "paused":
            game.start()


@pytest.mark.parametrize("play", [play_cash, play_tournament])
def test_a_backdrop_is_used_again_only_while_it_is_true(play):
    backdrops, reused = {}, []

    def compare(step):
        people = [member for member in step.room.members.values() if member.guest]
        for number, table in step.room.tables.items():
            state = (step.room, table, step.tables.get(number, ()), 1, 1, step.now)
            fresh, thrifty = Broadcast(*state), Broadcast(*state, backdrops.get(number))
            reused.append(thrifty.backdrop is backdrops.get(number))
            backdrops[number] = thrifty.backdrop
            for member in people:
                assert thrifty.message_for(member) == fresh.message_for(member)

    for seed in range(3):
        backdrops.clear()
        play(seed, compare)
    assert sum(reused) > 100 < len(reused) - sum(reused)


def test_a_spectators_view_with_ones_own_cards_is_ones_own_view():
    def compare(step):
        if hand := step.room.table.hand:
            for player in range(len(hand.stacks)):
                assert with_own_cards(hand.view(), hand._state, player) == hand.view(player)

    play_cash(0, compare)


def test_a_ledger_past_64_bits_is_sent_exactly():
    game = Driver("A", "B").do("A", msg.Chat("hello"))
    game.room.members["m1"] = member = replace(game.room.members["m1"], bought=2**70 + 1)
    message = Broadcast(game.room, game.table, [], 0, 0, game.now).message_for(member)
    assert json.loads(message)["view"]["people"][0]["bought"] == 2**70 + 1


def test_a_player_is_told_how_long_until_they_may_stand_in():
    game = Driver("A", "B", start=False).do("C", c.Arrive("C"))
    assert game.view("B")["you"]["stand_in_ms"] is None
    game.do("A", c.Depart()).wait(100)
    assert [game.view(name)["you"]["stand_in_ms"] for name in "BC"] == [80_000, None]
    assert game.wait(100).view("B")["you"]["stand_in_ms"] == 0
