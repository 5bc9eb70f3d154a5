"""A label names a bot wherever it plays, and an id stands for each of its rivals."""

import json
from itertools import islice

import gymnasium
import pytest

import holdem_blackjack.envs.gymnasium  # noqa: F401
from holdem_blackjack import SettingsError, records
from holdem_blackjack.arena import run_match
from holdem_blackjack.bots import BOT_NAMES
from holdem_blackjack.bots.catalog import shipped_name
from holdem_blackjack.bots.names import checked_name, checked_names
from holdem_blackjack.bots.seating import seat_bot
from holdem_blackjack.cli.advise import advise_files
from holdem_blackjack.cli.join.launch import _short_name
from holdem_blackjack.model.labels import BUILT_IN
from holdem_blackjack.rooms.texts import bot_names
from tests.bots.samples import FOLDER
from tests.helpers import hbj, play

NOTES = f"{FOLDER / 'remembering.py'}:Notes"


@pytest.fixture
def ids_seen(tmp_path, monkeypatch):
    """For each hand that the bot `Notes` finished, its own id and everyone's."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DIARY", str(diary := tmp_path / "diary"))
    lines = lambda: map(json.loads, diary.read_text().splitlines())  # noqa: E731
    return lambda: [(ids[seat], ids) for _, seat, ids in lines()]


@pytest.mark.parametrize(
    ("typed", "checked"),
    [
        (" Ada Byron = Regular ", "Ada Byron=odds"),
        ("odds=odds", "odds=odds"),
        ("cmd:bot --depth=3", "cmd:bot --depth=3"),
        ("deep=cmd:bot --depth=3", "deep=cmd:bot --depth=3"),
        ("lr=3.py:Bot", "./lr=3.py:Bot"),
        ("a=lr=3.py:Bot", "a=./lr=3.py:Bot"),
    ],
)
def test_an_equals_sign_in_a_command_or_a_path_is_no_label(typed, checked, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lr=3.py").touch()
    assert checked_name(typed) == checked


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["=odds"], "a label goes before"),
        (["mine="], "a label goes before"),
        (["a=b=odds"], "two labels"),
        ([f"{'x' * 25}=odds"], "at most 24"),
        (["a\x1b[2J=odds"], "printable"),
        (["Expert=caller"], "name of a built-in bot"),
        (["a=odds", "a=caller"], "both called"),
    ],
)
def test_a_bad_label_is_explained(names, message):
    with pytest.raises(SettingsError, match=message):
        checked_names(names)


def test_only_a_bot_without_a_label_sits_as_an_animal():
    def first_two(kind, *taken):
        return list(islice(bot_names(kind, taken), 2))

    assert set(map(shipped_name, BUILT_IN)) == set(BOT_NAMES) <= BUILT_IN
    assert first_two("odds") == first_two("bot.py:Bot") == ["Heron", "Badger"]
    assert first_two("mine") == first_two("mine=odds") == ["mine", "mine 2"]
    assert first_two("ian", "Ian") == ["ian 2", "ian 3"]
    assert first_two("you=odds") == ["you 2", "you 3"]
    assert first_two(f"{'x' * 24}=odds")[1] == f"{'x' * 22} 2"


def test_a_label_changes_nothing_else():
    plain, labelled = (run_match([n, "caller"], hands=20, seed=1) for n in ("random", "a=random"))
    assert (labelled.results[0].bot, labelled.results[1]) == ("a", plain.results[1])
    assert _short_name(seat_bot("Ada=caller")) == "Ada"


@pytest.mark.parametrize("game", [[], ["--tournament"]], ids=["cash", "tournament"])
def test_at_the_terminal_bots_sit_under_their_labels_among_the_same_ids(game, ids_seen):
    bots = ("--bot", f"Ada={NOTES}", "--bot", "bo=caller", "--bot", "bo=caller")
    options = ("--opponents", 3, "--hands", 4, "--seed", 1, "--save", "a.hbj")
    run = hbj("play", *game, *bots, *options, stdin="fold\ncall\nstand\n" * 30)
    assert "forfeit" not in run.stderr
    hand = records.load("a.hbj")[0]
    kinds = dict(zip(hand.players, hand.extra["_bots"], strict=True))
    assert kinds == {"You": "", "Ada": "", "bo": "caller", "bo 2": "caller"}
    hands = ids_seen()
    assert len({(own, frozenset(ids)) for own, ids in hands}) == 1
    assert len(set(hands[0][1])) == len({ids.index(own) for own, ids in hands}) == 4


def test_a_simulated_tournament_takes_labels_and_gives_ids(ids_seen):
    bots = ("--bot", f"Ada={NOTES}", "--bot", "bo=random", "--bot", "random")
    run = hbj("tournament", "simulate", *bots, "--players", 3, "--minutes", 5, "--json")
    players = {(entry["player"], entry["bot"]) for entry in json.loads(run.stdout)["standings"]}
    assert players == {("Ada", "Ada"), ("bo", "bo"), ("Heron", "random")}
    assert len({own for own, _ in ids_seen()}) == 1
    assert len({each for _, ids in ids_seen() for each in ids}) == 3


def test_an_environment_gives_the_learner_and_its_opponent_the_same_ids(ids_seen):
    learners = []
    with gymnasium.make("HoldemBlackjack-v0", opponents=[f"a={NOTES}", "b=caller"]) as table:
        for seed in range(6):
            table.reset(seed=seed)
            view = table.unwrapped.view()
            learners.append((view.players[view.player].id, [player.id for player in view.players]))
            while not table.step(table.unwrapped.action_masks().argmax())[2]:
                pass
    assert [ids for _, ids in learners] == [ids for _, ids in ids_seen()]
    assert len({own for own, _ in learners + ids_seen()}) == 2


def test_a_record_gives_back_its_ids_or_else_one_for_each_seat(ids_seen, tmp_path):
    hands = [
        records.HandRecord.of(play("f"), extra={"_player": 0} | extra)
        for extra in ({"_ids": ["x", "y"]}, {"_ids": [1]})
    ]
    for number, hand in enumerate(hands):
        (tmp_path / f"{number}.hbj").write_text(records.dumps(hand))
    advise_files(["0.hbj", "1.hbj"], f"a={NOTES}", [], 5, as_json=False)
    (_, recorded), (_, made) = ids_seen()
    assert recorded == ["x", "y"] and len(set(made)) == 2
