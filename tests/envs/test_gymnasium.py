import copy
import pickle
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import holdem_blackjack.envs.gymnasium  # noqa: F401
from holdem_blackjack import Refused, SettingsError
from holdem_blackjack.bots import BOT_NAMES
from tests.bots.samples import sample

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "error::DeprecationWarning")
make = partial(gymnasium.make, "HoldemBlackjack-v0")


class Folder:
    def __init__(self):
        self.seats, self.endings = set(), 0

    def act(self, view):
        self.seats.add(view.player)
        return view.legal.on_timeout

    def hand_over(self, view):
        self.endings += 1


def rewards(env, seed, hands):
    env.reset(seed=seed)
    env.action_space.seed(seed)
    won = []
    while len(won) < hands:
        observation, reward, over, _, _ = env.step(env.action_space.sample())
        assert observation in env.observation_space
        if over:
            won.append(reward)
            env.reset()
    return won


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"opponents": "random"},
        {"players": 6, "opponents": "caller"},
        {"players": 9, "opponents": "random", "strict": False},
    ],
)
def test_gymnasiums_own_check_passes(settings):
    check_env(make(**settings).unwrapped)


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_seed_repeats_play_against_every_shipped_bot(name):
    env = make(opponents=name)
    assert rewards(env, 3, hands=3) == rewards(env, 3, hands=3)


def test_opponents_sit_in_order_from_the_learners_left():
    left, right = Folder(), Folder()
    rewards(make(opponents=[left, right], position=1), 0, hands=5)
    assert (left.seats, right.seats, left.endings) == ({2}, {0}, 5)


def test_the_learner_takes_every_position():
    env, positions = make(players=3, opponents="caller").unwrapped, set()
    for seed in range(20):
        env.reset(seed=seed)
        positions.add(env.view().player)
    assert positions == {0, 1, 2}


def test_a_hand_won_without_a_turn_still_pays():
    env = make(opponents=Folder(), position=1)
    _, info = env.reset()
    assert info["action_mask"].nonzero()[0].tolist() == [0, 1, 4]
    with pytest.raises(Refused, match="is masked"):
        env.step(2)
    assert env.step(0)[1:4] == (0.75, True, False)
    with pytest.raises(Refused, match=r"call reset\(\)"):
        env.step(1)


def test_when_not_strict_a_masked_action_is_a_timeout():
    env = make(position=0, strict=False)
    env.reset()
    assert env.step(2)[1:3] == (-0.75, True)


def test_a_bot_in_a_file_is_an_opponent_and_its_faults_are_warnings(tmp_path):
    file = tmp_path / "mine.py"
    file.write_text("class Broken:\n    def act(self, view):\n        return 1 / 0\n")
    with make(opponents=f"{file}:Broken", position=1) as env:
        with pytest.warns(RuntimeWarning, match="Broken"):
            env.reset()
        assert env.step(1)[1] == 0.75


def test_it_runs_in_a_vector_with_masks():
    envs = gymnasium.make_vec("HoldemBlackjack-v0", 3, opponents="random")
    _, info = envs.reset(seed=0)
    envs.action_space.seed(0)
    ended = 0
    for _ in range(30):
        _, _, over, _, info = envs.step(envs.action_space.sample(tuple(info["action_mask"])))
        ended += over.sum()
    assert ended > 5


def test_it_renders_what_the_learner_saw(capsys):
    make(position=0, render_mode="human").reset(seed=0)
    text = capsys.readouterr().out
    assert "You post the small blind of 10." in text and "p2" not in text.split("Face down")[1]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"opponents": "ods"}, 'did you mean "odds"'),
        ({"opponents": []}, "room for 1 opponent, not 0"),
        ({"opponents": ["odds"] * 3, "players": 3}, "room for 2 opponents, not 3"),
        ({"opponents": 5}, "an object with act"),
        ({"position": 2}, "position must be at most 1"),
    ],
)
def test_impossible_tables_are_explained(settings, message):
    with pytest.raises(SettingsError, match=message):
        make(**settings)


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("opponent", ["odds", sample("Chancy")], ids=["shipped", "file"])
def test_a_copy_plays_on_as_the_original_does(opponent, monkeypatch):
    monkeypatch.setenv("TOKEN", "not-for-a-pickle")
    table = make(opponents=opponent)
    table.reset(seed=1)
    saved = pickle.dumps(table.unwrapped)
    assert b"not-for-a-pickle" not in saved
    seen = []
    for each in [copy.deepcopy(table), table, pickle.loads(saved)]:
        seen.append([])
        with each:  # Closing one must not stop another's bot.
            for _ in range(40):
                observation, reward, is_over, *_ = each.step(
                    np.flatnonzero(each.unwrapped.action_masks())[-1]
                )
                seen[-1].append((observation.tolist(), reward))
                if is_over:
                    each.reset()
    assert seen[0] == seen[1] == seen[2]


def test_settings_may_be_numpy_integers():
    settings = {"players": np.int64(3), "position": np.int8(1), "stack": np.array([100, 200, 300])}
    table = gymnasium.make("HoldemBlackjack-v0", **settings, raise_step=np.int64(10)).unwrapped
    table.reset(seed=1)
    assert [player.starting_stack for player in table.view().players] == [100, 200, 300]
