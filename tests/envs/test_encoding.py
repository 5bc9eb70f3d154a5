import subprocess
import sys

import pytest
from hypothesis import given, settings

from holdem_blackjack import Refused, Rules, SettingsError, raise_to
from holdem_blackjack.envs import Encoding
from tests.helpers import ROOT, TO_ROUND_3, any_playthrough, play


def test_each_field_holds_what_the_page_says():
    script = "raise 40, call, fold, check, bet 40, call, hit, stand, stand, bet 50, raise 130"
    hand = play(script, ["As 2s 4d", "7c", "Kd 5h"], [2000, 1000, 500])
    encoding = Encoding(3, stack=[2000, 1000, 500])
    seen = encoding.observe(hand.view(0))
    fields = {name: seen[places].tolist() for name, places in encoding.fields.items()}
    assert fields == {
        "phase": [0, 0, 0, 1, 0],
        "position": [1, 0, 0],
        "cards": [1, 1, 0, 1, 0, 0, 0, 0, 0, 0],
        "total": [total == 17 for total in range(2, 32)],
        "soft": 1,
        "pot": 18.75,
        "call": 4,
        "raise_to": [8.5, 16.5],
        "sizes": [2.5, 6.5, 0, 0, 0, 0],
        "live": [1, 0, 1],
        "stack": [93.25, 48.75, 14.25],
        "up_card": [[points == up for points in range(1, 11)] for up in (2, None, 5)],
        "drew": [1, 0, 0],
        "paid": [[2, 2, 2.5], [1, 0, 0], [2, 2, 6.5]],
        "raises": [[0, 0, 1], [0, 0, 0], [1, 1, 1]],
    }
    places = [place for field in encoding.fields.values() for place in field.flat]
    assert places[0] == 0 and sorted(places) == list(range(encoding.observation_size))
    stacks = encoding.observe(hand.view(2))[encoding.fields["stack"]]
    assert stacks.tolist() == [14.25, 93.25, 48.75]
    page = (ROOT / "docs" / "bot-writers" / "environments.md").read_text()
    assert [name for name in fields if f"`{name}`" not in page] == []


@settings(max_examples=25)
@given(any_playthrough())
def test_any_hand_stays_within_the_bounds_and_the_menu(states):
    stacks, rules = states[0].starting_stacks, states[0].rules
    encoding = Encoding(len(stacks), stack=stacks, rules=rules, raise_step=1)
    for hand in states:
        view = hand.view(hand.actor or 0)
        seen = encoding.observe(view)
        assert (seen >= 0).all() and (seen <= encoding._layout.high).all()
        assert seen[encoding.fields["pot"]] == pytest.approx(view.pot / rules.big_blind)
        if view.legal and view.legal.raise_to:
            least, most = view.legal.raise_to
            assert encoding.mask(view)[4:].sum() == most - least + 1


def test_an_encoding_serves_at_other_stakes_and_with_fewer_players():
    usual = play(TO_ROUND_3).view(0)
    tenfold = play(TO_ROUND_3, stacks=[20_000] * 2, ante=50, small_blind=100, big_blind=200).view(0)
    encoding = Encoding(6)
    assert encoding.observe(tenfold).tolist() == encoding.observe(usual).tolist()
    assert encoding.observe(usual)[encoding.fields["live"]].tolist() == [1, 1, 0, 0, 0, 0]
    assert encoding.action(tenfold, 5) == raise_to(600)


def test_a_wide_spread_is_cut_to_the_stacks():
    assert Encoding(stack=400, rules=Rules(spread=(2, 10**9))).action_count == 4 + 21


def test_views_that_it_cannot_describe_are_refused():
    hand = play("", stacks=[2000] * 3)
    with pytest.raises(SettingsError, match="for 2 players cannot describe a hand of 3"):
        Encoding(2).observe(hand.view(0))
    with pytest.raises(Refused, match="needs a player's view"):
        Encoding(3).observe(hand.view())
    with pytest.raises(Refused, match="not this player's turn"):
        Encoding(3).action(hand.view(0), 1)


@pytest.mark.parametrize(
    ("wrong", "message"),
    [({"stack": [1, 2, 3]}, "one number or 2 of them"), ({"rules": {"ante": 0}}, "such as Rules")],
)
def test_settings_of_the_wrong_shape_are_explained(wrong, message):
    with pytest.raises(SettingsError, match=message):
        Encoding(**wrong)


def test_without_the_extra_the_batch_loads_and_the_others_say_what_to_install():
    script = """
import importlib, sys
sys.modules.update(gymnasium=None, pettingzoo=None, pyspiel=None)
for name in ("batched", "gymnasium", "pettingzoo", "openspiel"):
    try:
        importlib.import_module(f"holdem_blackjack.envs.{name}")
    except ImportError as error:
        print(name, error)
"""
    lines = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert [line.split()[0] for line in lines] == ["gymnasium", "pettingzoo", "openspiel"]
    assert all(line.endswith('pip install ".[rl]"') for line in lines)
