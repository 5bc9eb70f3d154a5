import pickle
import random

import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.observation import make_observation

from holdem_blackjack import Refused, Rules, SettingsError
from holdem_blackjack.envs.recall import remembered
from tests.envs.drivers import OpenSpiel, openspiel_game, turns
from tests.helpers import with_other_hidden_cards

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "error::DeprecationWarning")


def after(game, *actions):
    state = pyspiel.load_game(game).new_initial_state()
    for action in actions:
        state.apply_action(action)
    return state


@pytest.mark.parametrize(
    ("game", "hands"),
    [
        ("holdem_blackjack", 15),
        ("holdem_blackjack_tiny", 15),
        ("holdem_blackjack(players=6,stack=150,decks=2,raise_step=1)", 1),
        ("holdem_blackjack(players=9,max_raises=1,raise_at_least_last=True)", 1),
    ],
)
def test_openspiels_own_check_passes(game, hands):
    pyspiel.random_sim_test(pyspiel.load_game(game), hands, serialize=True, verbose=False)


def test_openspiels_cfr_converges_on_the_tiny_game():
    game = pyspiel.load_game("holdem_blackjack_tiny")
    solver, distances = pyspiel.CFRPlusSolver(game), []
    for iterations in (3, 27):
        for _ in range(iterations):
            solver.evaluate_and_update_policy()
        distances.append(pyspiel.exploitability(game, solver.average_policy()))
    assert distances[1] < min(0.02, distances[0] / 10)


def test_strings_and_tensors_tell_apart_just_what_a_player_remembers():
    found = set()

    def visit(state, memories):
        if state.is_player_node():
            player = state.current_player()
            seats = state.hand.view(player).players
            cards = tuple(tuple(card and card.points for card in seat.cards) for seat in seats)
            actions = tuple(step.action for step in state.full_history() if step.player >= 0)
            string, tensor = state.information_state_string(), state.information_state_tensor()
            found.add(((player, cards, actions), string, tuple(tensor), memories[player]))
        for action in state.legal_actions():
            later = list(memories)
            if state.is_player_node():
                later[player] += ((string, action),)
            visit(state.child(action), later)

    visit(after("holdem_blackjack_tiny"), [(), ()])
    assert len(found) > 400
    # No way of naming a position merges two of them, and each has but one past.
    assert [len({each[way] for each in found}) for way in range(3)] == [len(found)] * 3


def test_the_tensor_remembers_the_order_of_cards_and_of_bets():
    to_draw = (1, 2, 1, 1, 3, 4, 1, 1)
    hits = [after("holdem_blackjack", *to_draw, 2, a, 2, b) for a, b in [(0, 5), (5, 0)]]
    to_round_3 = (*to_draw, 3, 3)
    bets = [after("holdem_blackjack", *to_round_3, a, b, 4) for a, b in [(4, 6), (6, 4)]]
    for one, other in hits, bets:
        assert one.information_state_tensor(0) != other.information_state_tensor(0)
        assert one.information_state_string(0) != other.information_state_string(0)
    assert hits[0].observation_tensor(0) == hits[1].observation_tensor(0)


def test_information_states_hold_no_hidden_card():
    driver, rng, compared = OpenSpiel(players=3), random.Random(0), 0
    for turn in turns(driver, hands=3):
        player, twin = rng.randrange(3), driver.state.clone()
        if hand := with_other_hidden_cards(turn.hand, player, rng):
            twin.hand = hand
            compared += remembered(hand, None) != str(driver.state)
            for kind in ("information_state", "observation"):
                for form in (f"{kind}_string", f"{kind}_tensor"):
                    assert getattr(twin, form)(player) == getattr(driver.state, form)(player)
    assert compared > 20


def test_chance_follows_the_cards_that_are_left():
    state = after("holdem_blackjack(players=5)", 0, 0, 0, 0)
    assert state.chance_outcomes() == [*[(face, 4 / 48) for face in range(1, 9)], (9, 16 / 48)]
    with pytest.raises(Refused, match="no card for outcome 0"):
        state.apply_action(0)
    tens = after("holdem_blackjack(players=9,decks=2)", *[9] * 9, *[1] * 9, *[9] * 8)
    assert tens.chance_outcomes()[-1] == (9, 15 / 87)


def test_the_stated_limits_are_those_of_the_dearest_hand():
    game = openspiel_game(players=3, rules=Rules(max_raises=2))
    state, cards = game.new_initial_state(), iter([9, 1, 2, 9, 1, 2])
    while not state.is_terminal():
        state.apply_action(next(cards) if state.is_chance_node() else state.legal_actions()[-1])
    assert state.returns() == [game.max_utility(), game.min_utility(), game.min_utility()]


def test_a_state_survives_cloning_and_serialisation_with_its_settings():
    state = after("holdem_blackjack(players=3,big_blind=50,stack=700)", 0, 9, 4, 4)
    text = pyspiel.serialize_game_and_state(state.get_game(), state)
    game, restored = pyspiel.deserialize_game_and_state(text)
    for twin in state.clone(), restored, pickle.loads(pickle.dumps(state)):
        assert (twin.hand, twin.history()) == (state.hand, [0, 9, 4, 4])
        twin.apply_action(4)
        assert str(twin) == "[A T 5] / raise 100 raise 150"
    assert str(state) == "[A T 5] / raise 100"
    assert pickle.loads(pickle.dumps(game)).new_initial_state().hand.starting_stacks == (700,) * 3


def test_it_runs_in_openspiels_learning_environment():
    env = rl_environment.Environment("holdem_blackjack")
    step = env.reset()
    while not step.last():
        step = env.step([step.observations["legal_actions"][step.current_player()][-1]])
    assert sum(step.rewards) == 0
    assert len(step.observations["info_state"][0]) == env.observation_spec()["info_state"][0]


def test_observers_are_the_default_one_or_are_refused():
    game = pyspiel.load_game("holdem_blackjack")
    assert list(make_observation(game).dict) == ["observation"]
    everyone = pyspiel.PrivateInfoType.ALL_PLAYERS
    with pytest.raises(SettingsError, match="one player's cards"):
        make_observation(game, pyspiel.IIGObservationType(True, False, everyone))


@pytest.mark.parametrize(
    ("deck", "message"),
    [("TTTTT", "could run out"), ("AAAAATTTTTT", "has 5 of A"), ("KQJ", "written with")],
)
def test_a_deck_that_cannot_serve_is_refused(deck, message):
    with pytest.raises(SettingsError, match=message):
        pyspiel.load_game(f"holdem_blackjack(deck={deck})")
