import statistics

import pytest

from holdem_blackjack import CALL, FOLD, HIT, STAND, Hand, Rules, SettingsError
from holdem_blackjack.arena import run_match
from holdem_blackjack.arena.scoring import DuplicateDeal
from holdem_blackjack.arena.stats.intervals import SampleSums
from holdem_blackjack.bots import play_hand
from holdem_blackjack.probability.intervals import student_975


class Folder:
    def act(self, view):
        return STAND if view.legal.drawing else FOLD


class Drawer:
    def __init__(self, hits):
        self.hits = hits

    def act(self, view):
        if not view.legal.drawing:
            return CALL
        return HIT if self.hits and view.legal.hit else STAND


@pytest.mark.parametrize("seed", range(30))
def test_one_seats_hits_do_not_shift_the_others_cards(seed):
    deal = DuplicateDeal(9, Rules(), str(seed))
    greedy, shy = (
        play_hand(Hand([2000] * 9), [Drawer(first)] + [Drawer(True)] * 8, deal.draw)
        for first in (True, False)
    )
    assert greedy.cards[1:] == shy.cards[1:]
    assert greedy.cards[0][:2] == shy.cards[0]


def test_a_bot_that_always_folds_loses_exactly_its_antes_and_blinds():
    folder, caller = run_match([Folder(), "caller"], hands=20, seed=0, scoring="plain").results
    assert (folder.bot, folder.mbb_per_hand, folder.ci95) == ("Folder", -1000, 0)
    assert caller.mbb_per_hand == 1000


def test_rotation_cancels_the_luck_of_the_cards():
    match = run_match(["caller", "caller"], hands=60, seed=0, seats=6)
    assert [(r.seats, r.mbb_per_hand, r.ci95) for r in match.results] == [(1, 0, 0), (5, 0, 0)]


def test_results_sum_to_zero_and_depend_on_the_seed_alone():
    first, again, other = (
        run_match(["odds", "caller", "random"], hands=50, seed=seed, seats=4) for seed in (1, 1, 2)
    )
    assert first == again != other
    assert first.hands == 52
    assert sum(r.mbb_per_hand * r.seats for r in first.results) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("rival", ["caller", "random"])
def test_odds_beats_the_yardsticks(rival):
    odds = run_match(["odds", rival], hands=600, seed=0).results[0]
    assert odds.mbb_per_hand - odds.ci95 > 600


def test_the_interval_covers_the_truth_about_95_times_in_100():
    results = [run_match(["random"] * 2, hands=120, seed=seed).results[0] for seed in range(100)]
    assert 88 <= sum(abs(result.mbb_per_hand) <= result.ci95 for result in results) <= 99


def test_the_interval_is_students():
    samples, sums = [3, -8, 15, 0, 4, 9, -2, 7, 1, 1, 20], SampleSums()
    for sample in samples:
        sums.add(sample)
    assert sums.ci95 == pytest.approx(2.2281 * statistics.stdev(samples) / 11**0.5, rel=1e-3)
    assert [student_975(n) for n in (6, 30)] == pytest.approx([2.4469, 2.0423], abs=0.01)


@pytest.mark.parametrize(("bots", "seats"), [(1, None), (33, None), (2, 1), (2, 10)])
def test_the_bots_must_fit_the_seats(bots, seats):
    with pytest.raises(SettingsError):
        run_match(["caller"] * bots, hands=10, seed=0, seats=seats)
