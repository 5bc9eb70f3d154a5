"""The views share what is public between viewers, and nothing else."""

import contextlib
import json
import random
from dataclasses import replace

import pytest

from holdem_blackjack import Dealer, GameError
from holdem_blackjack.bots import make_bot
from holdem_blackjack.engine.hand import own_view
from holdem_blackjack.engine.view import price_of_call
from holdem_blackjack.protocol import messages as msg
from holdem_blackjack.protocol.encoding import encode
from holdem_blackjack.rooms import commands as c
from holdem_blackjack.server.views.state import public_state, state_for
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
def test_one_viewers_state_leaves_nothing_in_the_next_ones(play):
    def compare(step):
        people = [member for member in step.room.members.values() if member.guest]
        for number, table in step.room.tables.items():
            moment = (step.room, table, step.tables.get(number, ()), 1, 1, step.now)
            public = public_state(*moment)
            in_turn = [state_for(public, member, step.events, True) for member in people]
            assert in_turn == [
                state_for(public_state(*moment), m, step.events, True) for m in people
            ]
            assert public == public_state(*moment)

    play(0, compare)


def test_the_price_of_a_call_is_what_the_engine_asks_on_that_players_turn():
    prices = set()

    def compare(step):
        if (hand := step.room.table.live_hand) and not hand.legal.drawing:
            assert price_of_call(hand.view(hand.actor)) == hand.legal.call
            prices.add(hand.legal.call)

    for seed in range(3):
        play_cash(seed, compare)
    assert len(prices) > 5


def test_a_spectators_view_with_ones_own_cards_is_ones_own_view():
    def compare(step):
        if hand := step.room.table.hand:
            for player in range(len(hand.stacks)):
                assert own_view(hand, hand.view(), player) == hand.view(player)

    play_cash(0, compare)


def test_a_ledger_past_64_bits_is_sent_exactly():
    game = Driver("A", "B").do("A", msg.Chat("hello"))
    game.room.members["m1"] = member = replace(game.room.members["m1"], bought=2**70 + 1)
    message = encode(state_for(public_state(game.room, game.table, [], 0, 0, game.now), member))
    assert json.loads(message)["view"]["people"][0]["bought"] == 2**70 + 1


def test_a_player_is_told_how_long_until_they_may_stand_in():
    game = Driver("A", "B", start=False).do("C", c.Arrive("C"))
    assert game.view("B")["you"]["stand_in_ms"] is None
    game.do("A", c.Depart()).wait(100)
    assert [game.view(name)["you"]["stand_in_ms"] for name in "BC"] == [80_000, None]
    assert game.wait(100).view("B")["you"]["stand_in_ms"] == 0
