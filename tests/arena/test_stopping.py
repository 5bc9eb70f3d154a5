import random

import pytest

from holdem_blackjack import SettingsError
from holdem_blackjack.arena import run_match
from holdem_blackjack.arena.stats.intervals import SampleSums, confidence_sequence


def test_it_holds_under_constant_looking_at_skewed_samples_where_students_interval_fails():
    misses = students_misses = 0
    for seed in range(60):
        rng, sums, missed, student_missed = random.Random(seed), SampleSums(), False, False
        for _ in range(12):
            for _ in range(50):
                sums.add(rng.choice([0, 2]) if rng.random() < 0.99 else -99)
            low, high = confidence_sequence(sums, -100, 100, 0.05)
            missed |= not low <= 0 <= high
            student_missed |= abs(sums.mean) > sums.ci95
        misses, students_misses = misses + missed, students_misses + student_missed
    assert misses <= 3 and students_misses > 30


def test_in_the_long_run_it_is_about_twice_as_wide_as_students():
    sums = SampleSums(10**6, 0, 25 * 10**6, -5, 5)
    low, high = confidence_sequence(sums, -50, 50, 0.05)
    assert sums.ci95 < high == -low < 2.1 * sums.ci95


def test_a_match_stops_once_one_bot_is_better():
    match = run_match(["random", "caller"], hands=100_000, seed=1, margin=10)
    [pair] = match.pairs
    assert pair.verdict == "worse" and pair.low < pair.mbb_per_hand < pair.high < 0
    assert match.hands < 1500


def test_equal_bots_are_level_only_once_a_rare_big_loss_is_ruled_out():
    match = run_match(["caller", "caller"], hands=100_000, seed=1, margin=100, stack=200)
    [pair] = match.pairs
    assert pair.verdict == "level" and -100 <= pair.low < 0 < pair.high <= 100
    assert 600 < match.hands < 1500


def test_the_hands_are_a_limit():
    match = run_match(["caller", "caller"], hands=150, seed=1, margin=10)
    assert (match.hands, match.pairs[0].verdict) == (150, "open")


def test_each_pair_of_a_round_robin_stops_when_it_is_settled():
    bots = ["caller", "caller", "random"]
    same, *others = run_match(bots, hands=800, seed=1, margin=1, stack=200, round_robin=True).pairs
    assert (same.verdict, same.hands) == ("open", 800)
    assert all(pair.verdict == "better" and pair.hands < 800 for pair in others)


@pytest.mark.parametrize("margin", [0, -1, float("nan"), float("inf"), "10"])
def test_a_margin_must_be_a_positive_number(margin):
    with pytest.raises(SettingsError, match="margin"):
        run_match(["caller"] * 2, hands=10, seed=0, margin=margin)
