"""The faults that users of card-game environments report most, looked for in each of ours."""

import copy
import random

import numpy as np
import pytest

from holdem_blackjack import Acted, GameError, Phase, Refused, Rules, SettingsError, raise_to
from tests.envs.drivers import DRIVERS, lively_choice, turns
from tests.helpers import with_other_hidden_cards

HOUSE = Rules(
    ante=1,
    small_blind=2,
    big_blind=6,
    decks=2,
    max_raises=5,
    spread=(1, 7),
    charlie=5,
    raise_at_least_last=True,
    button_posts_small_blind=True,
)
SETTINGS = {
    "standard": {},
    "house rules": {"stack": 130, "rules": HOUSE, "raise_step": 5},
    "nine short stacks": {"players": 9, "stack": 290},
}

pytestmark = pytest.mark.parametrize("make", DRIVERS)
under_each_setting = pytest.mark.parametrize("settings", SETTINGS.values(), ids=SETTINGS)


def at_round_3(make, hits=0, **settings):
    """A driver whose next decision is the first of its own in round 3, with nothing bet."""
    driver = make(**settings)
    for seed in range(100):
        driver.reset(seed)
        while (turn := driver.turn()).hand.phase is not Phase.ROUND_3:
            wants_more = len(turn.hand.cards[turn.hand.actor]) < 2 + hits
            driver.step(1 if turn.mask[1] else 2 if turn.mask[2] and wants_more else 3)
        if len(turn.hand.cards[turn.hand.actor]) == 2 + hits:
            return driver
    raise AssertionError("no hand took that many cards")


def branch(driver):
    shared = [driver.encoding, *getattr(driver, "bots", ())]
    return copy.deepcopy(driver, {id(part): part for part in shared})


@under_each_setting
def test_every_unmasked_action_applies(make, settings):
    driver, tried = make(**settings), set()
    for turn in turns(driver, hands=12):
        view = turn.hand.view(turn.hand.actor)
        offered = {index: driver.encoding.action(view, index) for index in turn.mask.nonzero()[0]}
        assert len(set(offered.values())) == len(offered)
        assert set(view.legal.choices) <= set(offered.values())
        if (kind := (view.phase, *offered)) in tried:
            continue
        tried.add(kind)
        for index, action in offered.items():
            other = branch(driver)
            end = other.step(index)
            done = (end[1] if end else other.turn().hand).history[len(view.history)]
            assert isinstance(done, Acted) and (done.player, done.action) == (view.player, action)
    assert {phase for phase, *_ in tried} >= {Phase.ROUND_1, Phase.DRAW, Phase.ROUND_3}


@under_each_setting
def test_a_masked_action_raises_and_changes_nothing(make, settings):
    driver = make(**settings)
    for turn in turns(driver, hands=3):
        for index in np.flatnonzero(turn.mask == 0):
            with pytest.raises(Refused, match=rf"action {index} \(\w+\) is masked.*mask allows"):
                driver.step(index)
        after = driver.turn()
        assert after.hand == turn.hand and (after.observation == turn.observation).all()


@pytest.mark.parametrize("index", [-2, 13, 10**9])
def test_a_number_that_is_not_on_the_menu_raises(make, index):
    driver = make()
    driver.reset(0)
    with pytest.raises(GameError, match=f"a whole number from 0 to 12, not {index}"):
        driver.step(index)


@under_each_setting
def test_observations_follow_from_the_view_and_hold_no_hidden_card(make, settings):
    driver, rng, changed = make(**settings), random.Random(0), 0
    for number, (observation, mask, hand) in enumerate(turns(driver, hands=8)):
        player = hand.actor
        if number % 4 == 0 and (twin := with_other_hidden_cards(hand, player, rng)):
            changed += twin.cards != hand.cards
            hand = twin
        assert observation.tolist() == driver.encoding.observe(hand.view(player)).tolist()
        assert mask.tolist() == driver.encoding.mask(hand.view(player)).tolist()
    assert changed > 5


def test_observations_keep_bet_sizes(make):
    driver = at_round_3(make, raise_step=1)
    for chips in (40, 41, 133, 200):
        other = branch(driver)
        ending = other.step(4 + chips - 40)
        # Against a bot that calls, the next thing that the learner sees is the end.
        seen = other.observation if ending else other.turn().observation
        sizes, paid = (seen[other.encoding.fields[name]] for name in ("sizes", "paid"))
        assert sizes.tolist() == pytest.approx([chips / 20, 0, 0, 0, 0])
        assert paid[1, 2] == pytest.approx(chips / 20)


@pytest.mark.parametrize("hits", [0, 1, 2])
def test_observations_keep_draw_counts(make, hits):
    driver = at_round_3(make, hits, players=3)
    observation, _, hand = driver.turn()
    drew = [len(hand.cards[(hand.actor + seat) % 3]) - 2 for seat in range(3)]
    assert observation[driver.encoding.fields["drew"]].tolist() == drew
    assert drew[0] == hits


@under_each_setting
def test_rewards_are_winnings_in_big_blinds_and_sum_to_zero(make, settings):
    driver, rng, seen = make(**settings), random.Random(2), set()
    for number in range(15):
        driver.reset(None if number else 2)
        while not (end := driver.step(lively_choice(driver.turn().mask, rng))):
            pass
        rewards, hand = end
        won = np.subtract(hand.stacks, hand.starting_stacks) / hand.rules.big_blind
        assert rewards == {player: won[player] for player in rewards}
        assert sum(rewards.get(p, won[p]) for p in range(len(won))) == pytest.approx(0)
        seen |= set(rewards.values())
    assert min(seen) < 0 < max(seen)


def test_seeding_repeats(make):
    def played(driver, seed):
        return [turn.observation.tolist() for turn in turns(driver, hands=4, seed=seed)]

    used = make(players=3)
    first = played(used, 7)
    assert played(used, 8) != first
    assert played(used, 7) == first == played(make(players=3), 7)


def test_reset_keeps_the_settings(make):
    driver, deals = make(players=4, stack=130, rules=HOUSE, raise_step=5), set()
    for turn in turns(driver, hands=5):
        assert (turn.hand.rules, turn.hand.starting_stacks) == (HOUSE, (130,) * 4)
        fields = driver.encoding.fields
        chips = turn.observation[fields["stack"]].sum() + turn.observation[fields["pot"]]
        assert (chips, len(turn.mask)) == (pytest.approx(4 * 130 / 6), 13)
        deals.add(tuple(cards[0] for cards in turn.hand.cards))
    assert len(deals) == 5


@pytest.mark.parametrize(
    ("settings", "sizes"),
    [
        ({}, range(40, 201, 20)),
        ({"raise_step": 1}, range(40, 201)),
        ({"raise_step": 70}, [40, 110, 180, 200]),
        ({"stack": 100}, [40, 60, 75]),
        ({"stack": 50}, [25]),
    ],
)
def test_the_menu_can_be_set_to_reach_every_bet_size(make, settings, sizes):
    driver = at_round_3(make, **settings)
    turn = driver.turn()
    assert turn.mask.nonzero()[0].tolist() == [0, 1, *range(4, 4 + len(sizes))]
    for index, chips in enumerate(sizes, 4):
        other = branch(driver)
        end = other.step(index)
        hand = end[1] if end else other.turn().hand
        assert hand.history[len(turn.hand.history)].action == raise_to(chips)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"players": 10}, "players must be at most 9"),
        ({"players": 1}, "players must be at least 2"),
        ({"stack": -5}, "stack must be at least 1"),
        ({"raise_step": -1}, "raise_step must be at least 1"),
        ({"raise_step": 1, "rules": Rules(big_blind=10**6)}, "take a larger step"),
    ],
)
def test_impossible_settings_are_explained(make, settings, message):
    with pytest.raises(SettingsError, match=message):
        make(**settings)
