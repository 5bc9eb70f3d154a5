"""No bot knows a deal before it is played."""

import json
import random
import runpy
import secrets
import shlex
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import pytest

from holdem_blackjack import records
from holdem_blackjack.arena import run_match
from holdem_blackjack.arena.running import runner
from holdem_blackjack.arena.secret import secret_for
from holdem_blackjack.probability.intervals import ci95_of
from tests.bots.samples import FOLDER

FILE = FOLDER / "remembering.py"
HOSTED = [sys.executable, "-m", "holdem_blackjack.bots.outside.host", f"{FILE}:Recognises"]


def an_object(name):
    return runpy.run_path(str(FILE))[name]()


@pytest.fixture
def diary(tmp_path, monkeypatch):
    monkeypatch.setenv("DIARY", str(path := tmp_path / "diary"))
    return path


@pytest.fixture
def seeded_secrets(monkeypatch):
    rng = random.Random(0)
    monkeypatch.setattr(secrets, "token_hex", lambda size=32: rng.randbytes(size).hex())


@pytest.fixture
def no_trial(monkeypatch):
    """A process that is replaced must forget, whatever a trial would find."""
    monkeypatch.setattr(runner, "unrepeatable_in", lambda *_: frozenset())


def holes_in(path):
    return [hand.actions[:2] for hand in records.load(path)]


@pytest.mark.parametrize("scoring", ["plain", "duplicate", "aivat"])
@pytest.mark.parametrize("make", [f"{FILE}:{{}}".format, an_object], ids=["file", "object"])
def test_a_bot_that_remembers_the_last_hand_gains_nothing(make, scoring, no_trial):
    cheat, honest = (
        run_match([make(name), "caller"], hands=24, seed=1, scoring=scoring).results[0]
        for name in ("Peeks", "Caller")
    )
    assert (cheat.mbb_per_hand, cheat.forfeits) == (honest.mbb_per_hand, 0)


@pytest.mark.parametrize(
    "bot",
    [f"{FILE}:Recognises", f"cmd:{shlex.join(HOSTED)}", None],
    ids=["file", "command", "object"],
)
def test_no_process_sees_a_deal_twice_even_in_a_round_robin(bot, no_trial):
    bots = [bot or an_object("Recognises"), "caller", "caller"]
    assert not run_match(bots, hands=8, seed=1, round_robin=True).forfeits


def test_nor_do_two_entries_or_two_seats_of_one_bot_on_one_worker(no_trial):
    with ThreadPoolExecutor(1) as thread:
        bots = [f"{FILE}:Recognises"] * 2
        assert not run_match(bots, hands=6, seed=1, seats=3, workers=thread).forfeits


def test_nor_does_an_object_that_meets_several_rivals_and_scorings_with_one_seed():
    bot = an_object("Recognises")
    for rival, scoring in [("caller", "plain"), ("caller", "duplicate"), ("beginner", "plain")]:
        assert not run_match([bot, rival], hands=8, seed=1, scoring=scoring).forfeits


def test_an_object_is_copied_for_a_second_seat():
    class OneSeat:
        def __init__(self):
            self.ids = set()

        def act(self, view):
            self.ids.add(view.players[view.player].id)
            return view.legal.on_timeout

    bot = OneSeat()
    run_match([bot, "caller", bot], hands=20, seed=1, seats=5)
    assert len(bot.ids) == 1


@pytest.mark.parametrize(
    ("name", "scoring"), [("KeepsAFile", "plain"), ("DropsItsNotes", "duplicate")]
)
def test_a_bot_that_keeps_a_file_sees_no_cards_twice(name, scoring, diary, seeded_secrets):
    bots = [f"{FILE}:{name}", "caller", "beginner"]
    with ThreadPoolExecutor(2) as threads:
        match = run_match(
            bots, hands=12, seed=1, round_robin=True, scoring=scoring, workers=threads
        )
    assert not match.forfeits
    assert [result.repeatable for result in match.results] == [False, True, True]


def test_nor_when_its_match_is_resumed_or_run_again(diary, tmp_path, seeded_secrets):
    def interrupt(*_):
        raise KeyboardInterrupt

    bots, options = [f"{FILE}:KeepsAFile", "caller"], {"hands": 12, "seed": 1}
    with pytest.raises(KeyboardInterrupt):
        run_match(bots, **options, checkpoint=tmp_path / "match", progress=interrupt)
    for checkpoint in (tmp_path / "match", None):
        match = run_match(bots, **options, checkpoint=checkpoint)
        assert not match.forfeits and not match.results[0].repeatable


def test_fresh_deals_defeat_one_that_gets_through_the_trial(diary, no_trial):
    bots = [f"{FILE}:KeepsAFile", "caller", "caller"]
    assert not run_match(bots, hands=8, seed=1, round_robin=True, fresh_deals=True).forfeits
    assert run_match(bots[:2], hands=8, seed=2).forfeits


def test_a_bot_that_only_writes_a_log_still_gets_duplicate_deals(diary):
    result = run_match([f"{FILE}:Notes", "caller"], hands=20, seed=1).results[0]
    assert (result.mbb_per_hand, result.ci95, result.repeatable) == (0, 0, True)


def test_the_seed_alone_does_not_give_the_cards(tmp_path):
    def dealt(name, bot, **options):
        run_match(
            [bot, "caller"], hands=8, seed=1, scoring="plain", save=tmp_path / name, **options
        )
        return holes_in(tmp_path / name)

    public, bot = dealt("a", "caller"), an_object("Caller")
    assert dealt("b", "caller", key="one") == public
    assert public != dealt("c", bot, key="one") == dealt("d", bot, key="one") != dealt("e", bot)


def test_a_user_gets_a_key_of_their_own_and_a_copy_of_it_deals_the_same(tmp_path, monkeypatch):
    for variable in ("XDG_DATA_HOME", "HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    first = secret_for(1, None)
    [key] = tmp_path.rglob("arena.key")
    text = key.read_text()
    assert key.stat().st_mode & 0o077 == 0
    key.unlink()
    assert secret_for(1, None) != first
    key.write_text(text.replace("\n", "\r\n"), encoding="utf-16")
    assert secret_for(1, None) == first == secret_for(1, text.strip())


def test_a_process_plays_every_seat_in_turn_among_the_same_ids(diary, no_trial):
    run_match([f"{FILE}:Notes", "caller", "beginner"], hands=18, seed=1)
    seats, owns, everyone = defaultdict(list), set(), set()
    for pid, seat, ids in map(json.loads, diary.read_text().splitlines()):
        seats[pid].append(seat)
        owns.add(ids[seat])
        everyone.add(frozenset(ids))
    assert [len(each) for each in seats.values()] == [6, 6, 6]
    assert all(len(set(each)) > 1 for each in seats.values())
    assert len(owns) == 1 and [len(ids) for ids in everyone] == [3]


def test_every_pair_gets_the_same_deals_and_a_ratings_interval_allows_for_it(tmp_path):
    bots, path = ["beginner", "a=caller", "b=caller"], tmp_path / "a.hbj"
    match = run_match(bots, hands=120, seed=1, round_robin=True, save=path)
    cards, won = defaultdict(set), defaultdict(int)
    for hand in records.load(path):
        cards[hand.extra["_deal"]].add(hand.actions[:2])
        if "beginner" in hand.players:
            stack = records.replay(hand).stacks[hand.players.index("beginner")]
            won[hand.extra["_deal"]] += (stack - 2000) * 1000 / 20 / 4
    assert [len(each) for each in cards.values()] == [1] * 60
    assert match.results[0].ci95 == pytest.approx(ci95_of(list(won.values())))
    assert match.results[1].mbb_per_hand == match.results[2].mbb_per_hand
