import pickle
import warnings
from functools import partial

import pytest

from holdem_blackjack import NotationError, Refused, SettingsError
from holdem_blackjack.envs.pettingzoo import env

with warnings.catch_warnings(action="ignore"):  # It imports its own deprecated modules.
    from pettingzoo.test import api_test, render_test, seed_test

pytestmark = pytest.mark.filterwarnings(
    "error::UserWarning",
    "error::DeprecationWarning",
    # Before 1.28, it expects an observation with an action mask only from its own environments.
    "ignore:Observation space for each agent probably should be",
    "ignore:Observation is not a NumPy array",
)


@pytest.mark.parametrize("players", [2, 6, 9])
def test_pettingzoos_own_checks_pass(players):
    for _ in range(3):
        api_test(env(players=players), num_cycles=1000)
    seed_test(partial(env, players=players))


def test_pettingzoos_render_check_passes():
    render_test(env)


def test_only_the_agent_to_act_has_choices_and_each_sees_its_own_cards():
    table = env(players=3, stack=[100, 200, 300], render_mode="ansi")
    table.reset(seed=1)
    assert table.agent_selection == "player_2"
    for agent in table.agents:
        seen, view = table.observe(agent), table.view(agent)
        assert seen["action_mask"].any() == (agent == "player_2")
        assert (seen["observation"] == table.encoding.observe(view)).all()
        assert view.players[view.player].starting_stack == 100 * (view.player + 1)
    [card] = table.view("player_2").cards
    assert table.render().endswith(f"Face down: you {card.replace('T', '10')}.\n")


def test_a_copy_carries_on_as_the_original_does():
    table = env()
    table.reset()
    twin = pickle.loads(pickle.dumps(table))
    for each in table, twin:
        each.step(1)
        each.step(1)
    assert table.view("player_0") == twin.view("player_0")


def test_misuse_is_explained():
    table = env()
    with pytest.raises(Refused, match=r"call reset\(\)"):
        table.step(1)
    table.reset()
    for wrong in (None, 1.0, "call"):
        with pytest.raises(NotationError, match="a whole number from 0 to 12"):
            table.step(wrong)
    with pytest.raises(Refused, match="player_0 to player_1"):
        table.observe("player_2")
    for action in (0, None, 1):
        table.step(action)
    with pytest.raises(Refused, match=r"call reset\(\)"):
        table.step(None)
    with pytest.raises(SettingsError, match='"ansi", "human" or None'):
        env(render_mode="rgb_array")
