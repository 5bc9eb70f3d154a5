import numpy as np
import pytest
from hypothesis import given, settings

from holdem_blackjack import NotationError, Refused, SettingsError
from holdem_blackjack.envs.batched import BatchedEnv
from tests.envs.drivers import Batched, turns
from tests.helpers import any_start


def run(steps, **settings):
    env = BatchedEnv(**settings)
    return [env.reset(seed=5), *(env.step(env.random_actions()) for _ in range(steps))]


@settings(max_examples=60)
@given(any_start())
def test_it_shows_what_the_engine_does_under_any_rules_and_stacks(start):
    stacks = start.starting_stacks
    driver = Batched(players=len(stacks), stack=stacks, rules=start.rules, raise_step=7)
    for observation, mask, hand in turns(driver, hands=3):
        view = hand.view(hand.actor)
        assert observation.tolist() == driver.encoding.observe(view).tolist()
        assert mask.tolist() == driver.encoding.mask(view).tolist()


@pytest.mark.parametrize("threads", [2, 7])
def test_results_do_not_depend_on_threads(threads):
    alone, shared = (run(40, tables=1001, players=6, threads=n) for n in (1, threads))
    for one, other in zip(alone, shared, strict=True):
        assert all(map(np.array_equal, one, other))
    rewards = np.concatenate([batch.rewards for batch in alone])
    assert np.count_nonzero(rewards) > 5000 and np.allclose(rewards.sum(axis=1), 0)


def test_a_finished_table_begins_its_next_hand_in_the_same_step():
    env = BatchedEnv(2)
    first = env.reset(seed=0)
    kept = first.observations.copy()
    batch = env.step([0, 1])
    assert batch.finished.tolist() == [True, False]
    assert batch.rewards.tolist() == [[-0.75, 0.75], [0, 0]]
    assert batch.actors.tolist() == [0, 1]
    assert batch.observations[:, env.encoding.fields["pot"]].tolist() == [2, 2.5]
    assert (first.observations == kept).all()


def test_random_actions_are_the_unmasked_ones_equally_often():
    env = BatchedEnv(3000)
    batch, expected, chosen = env.reset(seed=0), 0, 0
    for _ in range(60):
        actions = env.random_actions()
        expected += (batch.masks / batch.masks.sum(axis=1, keepdims=True)).sum(axis=0)
        chosen += np.bincount(actions, minlength=13)
        batch = env.step(actions)
    assert chosen == pytest.approx(expected, rel=0.15)


def test_one_masked_action_is_named_and_stops_every_table():
    env = BatchedEnv(3)
    env.reset(seed=0)
    with pytest.raises(Refused) as refusal:
        env.step([0, 1, 2])
    allowed = "0 (fold), 1 (call) and 4 (raise)"
    assert str(refusal.value) == f"action 2 (hit) is masked at table 2: the mask allows {allowed}"
    assert env.step([1, 1, 1]).actors.tolist() == [1, 1, 1]


def test_misuse_is_explained():
    env = BatchedEnv(2)
    with pytest.raises(Refused, match=r"call reset\(\)"):
        env.step([1, 1])
    with pytest.raises(SettingsError, match="seed must be at least 0"):
        env.reset(-1)
    env.reset(np.int64(1))
    for wrong in ([1], [1.0, 1.0], [[1], [1]], None):
        with pytest.raises(NotationError, match=r"integers of shape \(2,\)"):
            env.step(wrong)
    with pytest.raises(SettingsError, match="fit a batch"):
        BatchedEnv(10**9)
    with pytest.raises(SettingsError, match="threads must be at least 1"):
        BatchedEnv(1, threads=0)
