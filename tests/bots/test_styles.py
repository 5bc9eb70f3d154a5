"""Each style shows in what a watcher could count."""

import subprocess
import sys
from collections import defaultdict
from functools import cache
from statistics import fmean

import pytest

from holdem_blackjack import CALL, FOLD, HIT, STAND, Dealer, Hand, Phase
from holdem_blackjack.arena import run_match
from holdem_blackjack.bots import make_bot, play_hand
from tests.helpers import TO_DRAW, TO_ROUND_3, play


@cache
def situations(seats):
    """The turns that come up among `odds` bots, so that every style is asked the same things."""
    odds, dealer, views = make_bot("odds", 0), Dealer(0), []

    class Watched:
        def act(self, view):
            views.append(view)
            return odds.act(view)

    for _ in range(240 // seats):
        play_hand(Hand([2000] * seats), [Watched()] * seats, dealer.draw)
    return [view for view in views if not view.legal.drawing]


@cache
def rates(name, seats):
    bot, chances = make_bot(name), defaultdict(list)
    for view in situations(seats):
        policy = bot.policy(view)
        raises = sum(chance for action, chance in policy.items() if action.kind == "raise")
        if view.phase is not Phase.ROUND_3 and view.legal.call:
            chances["enters"].append(1 - policy.get(FOLD, 0))
        if view.legal.raise_to:
            chances["raises"].append(raises)
        if view.phase is Phase.ROUND_3 and view.score.strength < 17 and not view.legal.call:
            chances["bluffs"].append(raises)
    return {habit: fmean(values) for habit, values in chances.items()}


@pytest.mark.parametrize("seats", [2, 6])
def test_each_style_differs_from_odds_as_its_name_says(seats):
    odds, beginner, tight, loose, bluffer = (
        rates(name, seats) for name in ("odds", "beginner", "tight", "loose", "bluffer")
    )
    assert tight["enters"] + 0.1 < odds["enters"] < min(loose["enters"], beginner["enters"]) - 0.05
    assert 2 * beginner["raises"] < odds["raises"] < bluffer["raises"] / 1.25
    assert 0 == beginner["bluffs"] < 2 * tight["bluffs"] < odds["bluffs"] < bluffer["bluffs"] / 2


def test_the_beginner_beats_caller_and_loses_to_odds():
    for better, worse in (("beginner", "caller"), ("odds", "beginner")):
        result = run_match([better, worse], hands=1000, seed=0).results[0]
        assert result.mbb_per_hand > result.ci95


@pytest.mark.parametrize(("rival", "action"), [("Kd 5d", STAND), ("5d Kd", HIT)])
def test_the_beginner_reads_an_up_card_as_a_dealers(rival, action):
    assert make_bot("beginner").policy(play(TO_DRAW, ["Ks 5s", rival]).view(0)) == {action: 1}


def test_the_beginner_calls_with_20_and_folds_a_bust():
    made = play(f"{TO_ROUND_3}, bet 200", ["Kd 9d", "Ks Qs"])
    bust = play(f"{TO_DRAW}, stand, hit, stand, bet 40", ["Kd 9d", "Ks 6s Qs"])
    assert [make_bot("beginner").policy(h.view(1)) for h in (made, bust)] == [{CALL: 1}, {FOLD: 1}]


def test_regular_is_another_name_for_odds():
    assert type(make_bot(" Regular")) is type(make_bot("odds"))


def test_only_the_expert_needs_numpy():
    script = """
import sys
from holdem_blackjack.bots import BOT_NAMES, make_bot
bots = [make_bot(name) for name in BOT_NAMES if name != "expert"]
sys.exit("numpy" in sys.modules or "numba" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
