"""No bot knows a deal before it is played."""

import json
import runpy
import shlex
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import pytest

from holdem_blackjack import records
from holdem_blackjack.arena import run_match
from holdem_blackjack.probability.intervals import ci95_of
from tests.bots.samples import FOLDER
from tests.helpers import hbj

FILE = FOLDER / "remembering.py"
HOSTED = [sys.executable, "-m", "holdem_blackjack.bots.outside.host", f"{FILE}:Recognises"]


def an_object(name):
    return runpy.run_path(str(FILE))[name]()


@pytest.fixture
def diary(tmp_path, monkeypatch):
    monkeypatch.setenv("DIARY", str(path := tmp_path / "diary"))
    return path


def holes_in(path):
    return [hand.actions[:2] for hand in records.load(path)]


@pytest.mark.parametrize("scoring", ["plain", "duplicate", "aivat"])
@pytest.mark.parametrize("make", [f"{FILE}:{{}}".format, an_object], ids=["file", "object"])
def test_a_bot_that_remembers_the_last_hand_gains_nothing(make, scoring):
    cheat, honest = (
        run_match([make(name), "caller"], hands=24, seed=1, scoring=scoring).results[0]
        for name in ("Peeks", "Caller")
    )
    assert (cheat.mbb_per_hand, cheat.forfeits) == (honest.mbb_per_hand, 0)


@pytest.mark.parametrize(
    "bot",
    [f"{FILE}:Recognises", "remembering:Recognises", f"cmd:{shlex.join(HOSTED)}", None],
    ids=["file", "module", "command", "object"],
)
def test_no_process_sees_a_deal_twice_even_in_a_round_robin(bot, monkeypatch):
    monkeypatch.syspath_prepend(FOLDER)
    bots = [bot or an_object("Recognises"), "caller", "caller"]
    assert not run_match(bots, hands=8, seed=1, round_robin=True).forfeits


def test_nor_do_two_entries_or_two_seats_of_one_bot_on_one_worker():
    with ThreadPoolExecutor(1) as thread:
        bots = [f"{FILE}:Recognises"] * 2
        assert not run_match(bots, hands=6, seed=1, seats=3, workers=thread).forfeits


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


def test_fresh_deals_defeat_even_a_bot_that_keeps_a_file(diary):
    bots = [f"{FILE}:KeepsAFile", "caller", "caller"]
    assert not run_match(bots, hands=8, seed=1, round_robin=True, fresh_deals=True).forfeits
    assert run_match(bots[:2], hands=8, seed=2).forfeits


def test_a_named_bot_still_gets_duplicate_deals():
    result = run_match([f"{FILE}:Caller", "caller"], hands=20, seed=1).results[0]
    assert (result.mbb_per_hand, result.ci95) == (0, 0)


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
    def dealt(name):
        args = (f"{FILE}:Caller", "caller", "--hands", 4, "--seed", 1, "--save", tmp_path / name)
        assert hbj("arena", *args).returncode == 0
        return holes_in(tmp_path / name)

    for variable in ("XDG_DATA_HOME", "HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    first = dealt("a")
    [key] = tmp_path.rglob("arena.key")
    text = key.read_text()
    assert key.stat().st_mode & 0o077 == 0
    key.unlink()
    assert dealt("b") != first
    key.write_text(text.replace("\n", "\r\n"), encoding="utf-16")
    assert dealt("c") == first


def test_a_process_plays_every_seat_in_turn_among_the_same_ids(diary):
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
