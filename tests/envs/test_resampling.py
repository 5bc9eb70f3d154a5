import random
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

from holdem_blackjack import Phase
from holdem_blackjack.envs.resampling import resampled_ranks
from tests.envs.test_openspiel import after

CALL, HIT, STAND = 1, 2, 3
ACE, TWO, THREE, FIVE, NINE, TEN = 0, 1, 2, 4, 8, 9


def states_of(game, rng):
    """A hand in which nobody is quick to fold or to stand."""
    state = after(game)
    while not state.is_terminal():
        yield state
        legal = state.legal_actions()
        usual = [a for a in (CALL, HIT) if a in legal and state.is_player_node()]
        state = state.child(rng.choice(legal + usual * 5))
    yield state


@pytest.mark.parametrize(
    ("game", "hands"),
    [
        ("holdem_blackjack", 8),
        ("holdem_blackjack_tiny", 8),
        ("holdem_blackjack(players=4,decks=2,stack=100)", 3),
        ("holdem_blackjack(players=9)", 1),
    ],
)
def test_it_keeps_all_that_the_player_knows(game, hands):
    rng, changed = random.Random(0), 0
    for state in (state for _ in range(hands) for state in states_of(game, rng)):
        player = rng.randrange(state.num_players())
        twin = state.resample_from_infostate(player, rng.random)
        assert twin.information_state_string(player) == state.information_state_string(player)
        assert twin.information_state_tensor(player) == state.information_state_tensor(player)
        assert (twin.current_player(), twin.returns()) == (state.current_player(), state.returns())
        if state.current_player() == player:
            assert twin.legal_actions() == state.legal_actions()
        changed += twin.history() != state.history()
        # The real hidden cards have no say in the result.
        again = [each.resample_from_infostate(player, lambda: 0.5) for each in (state, twin)]
        assert again[0].history() == again[1].history()
    assert changed > 20


def posterior(state, player):
    """By brute force: the chance of each deal that leaves the player's information as it is."""
    steps, wanted, found = state.full_history(), state.information_state_string(player), Counter()
    cards = state.hand.view(player).players

    def follow(now, chance):
        if (done := len(now.history())) == len(steps):
            assert now.information_state_string(player) == wanted
            found[tuple(step.action for step in now.full_history() if step.player < 0)] = chance
        elif now.is_chance_node():
            to = now.hand.dealing_to
            is_seen = cards[to].cards[len(now.hand.cards[to])]
            for face, odds in now.chance_outcomes():
                if face == steps[done].action or not is_seen:
                    follow(now.child(face), chance * odds)
        elif steps[done].action in now.legal_actions():
            follow(now.child(steps[done].action), chance)

    follow(state.get_game().new_initial_state(), 1.0)
    return {deal: chance / sum(found.values()) for deal, chance in found.items()}


def test_hidden_cards_have_the_chances_that_the_rules_give_them():
    # Two rivals hit twice behind a ten, so they compete for the few low cards.
    to_draw = (ACE, TWO, TEN, CALL, CALL, CALL, TEN, TEN, TEN, CALL, CALL, CALL)
    draws = (HIT, ACE, HIT, TEN, STAND, HIT, NINE, HIT)
    game = "holdem_blackjack(players=3,deck=AA299TTTTTTTT)"
    state = after(game, *to_draw, *draws)
    assert state.hand.phase is Phase.DRAW and state.is_chance_node()
    exact, rng, tries = posterior(state, 2), random.Random(1), 6000
    view, deck = state.hand.view(2), state.get_game()._shoe.copies
    drawn = Counter(tuple(resampled_ranks(view, deck, rng)) for _ in range(tries))
    assert set(drawn) <= set(exact) and len(exact) > 30
    chi_squared = sum((drawn[deal] - tries * p) ** 2 / (tries * p) for deal, p in exact.items())
    assert chi_squared < len(exact) + 4 * (2 * len(exact)) ** 0.5


def test_it_copes_when_several_rivals_must_hold_the_lowest_cards():
    to_draw = (ACE, TWO, THREE, NINE, *[CALL] * 4, *[TEN] * 4, *[CALL] * 4)
    hits = [(ACE, TWO, TWO, FIVE, TEN), (ACE, TWO, THREE, THREE, TEN), (ACE, THREE, 3, TEN)]
    draws = [step for own in hits for step in (*(a for face in own for a in (HIT, face)), STAND)]
    state = after("holdem_blackjack(players=4)", *to_draw, *draws)
    twin = state.resample_from_infostate(3, random.Random(0).random)
    assert twin.information_state_string(3) == state.information_state_string(3)


@pytest.mark.parametrize("players", [2, 3])
def test_openspiels_is_mcts_plays_a_hand(players):
    state, rng = after(f"holdem_blackjack(players={players})"), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(state.get_game(), mcts.RandomRolloutEvaluator(1, rng), 4.0, 10)
    while not state.is_terminal():
        legal = state.legal_actions()
        action = rng.choice(legal) if state.is_chance_node() else bot.step(state)
        assert action in legal
        state.apply_action(CALL if state.is_player_node() and CALL in legal else action)
    assert sum(state.returns()) == pytest.approx(0)


def test_is_mcts_stands_on_twenty():
    state = after("holdem_blackjack", TEN, FIVE, CALL, CALL, TEN, NINE, CALL, CALL)
    rng = np.random.RandomState(0)
    rollouts = mcts.RandomRolloutEvaluator(1, rng)
    bot = ismcts.ISMCTSBot(state.get_game(), rollouts, 20.0, 300, random_state=rng)
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, sampler))
    assert bot.step(state) == STAND
