import random
from collections import Counter
from statistics import fmean, stdev

import pytest

from holdem_blackjack import DECK, Dealer, Hand, Rules
from holdem_blackjack.arena import run_match
from holdem_blackjack.arena.aivat.any_table import luck_in
from holdem_blackjack.bots import make_bot

TABLES = [
    ([2000, 2000], Rules()),
    ([45, 400, 130, 2000], Rules(decks=2, charlie=5, spread=(1, 3))),
    ([300, 12, 90, 90, 700, 55, 2000, 31, 160], Rules(ante=0, max_raises=1)),
]


def steps(stacks, rules, seed):
    """Each point of a hand between bots that mix, with the mixes so far and the one to come."""
    hand, dealer, rng, mixes = Hand(stacks, rules), Dealer(seed), random.Random(seed), []
    while not hand.is_over:
        if hand.actor is None:
            yield hand, mixes, None
            hand, _ = hand.deal(dealer.draw(hand))
            continue
        mix = make_bot(rng.choice(["random", "beginner"])).policy(hand.view(hand.actor))
        yield hand, mixes, mix
        hand, _ = hand.apply(rng.choices(list(mix), list(mix.values()))[0])
        mixes = [*mixes, mix]


def futures(hand, mixes, mix):
    if mix:
        return [(chance, hand.apply(action)[0], [*mixes, mix]) for action, chance in mix.items()]
    left = Counter(DECK * hand.rules.decks) - Counter(c for cards in hand.cards for c in cards)
    by_points = Counter(card.points for card in left.elements())
    one_of_each = {card.points: card for card in left}.values()
    return [(by_points[c.points] / left.total(), hand.deal(c)[0], mixes) for c in one_of_each]


@pytest.mark.parametrize(("stacks", "rules"), TABLES)
def test_luck_sums_to_zero_and_no_step_is_expected_to_change_it(stacks, rules):
    moved = 0
    for seed in range(24 // len(stacks)):
        for hand, mixes, mix in list(steps(stacks, rules, seed))[1:]:
            now = luck_in(hand, mixes)
            after = [(chance, luck_in(*then)) for chance, *then in futures(hand, mixes, mix)]
            mean = [sum(chance * luck[p] for chance, luck in after) for p in range(len(stacks))]
            assert mean == pytest.approx(now, abs=1e-9)
            assert sum(now) == pytest.approx(0, abs=1e-9)
            moved += after[0][1] != pytest.approx(now)
    assert moved > 20


def test_it_narrows_the_interval_of_the_same_hands():
    duplicate, aivat = (
        run_match(["beginner", "random"], hands=1500, seed=1, scoring=way).results[0]
        for way in ("duplicate", "aivat")
    )
    assert aivat.ci95 < 0.85 * duplicate.ci95
    assert aivat.mbb_per_hand == pytest.approx(duplicate.mbb_per_hand, abs=duplicate.ci95)


def test_a_bot_against_itself_covers_zero_about_95_times_in_100():
    results = [
        run_match(["random"] * 2, hands=60, seed=seed, scoring="aivat").results[0]
        for seed in range(100)
    ]
    assert 89 <= sum(abs(result.mbb_per_hand) <= result.ci95 for result in results) <= 99
    means = [result.mbb_per_hand for result in results]
    assert abs(fmean(means)) < 0.3 * stdev(means)


@pytest.mark.parametrize(
    ("bots", "options", "estimator"),
    [
        ("caller random", {}, "duplicate"),
        ("caller odds", {}, "aivat"),
        ("caller expert", {}, "aivat-solved"),
        ("caller expert", {"stack": 200}, "aivat"),
        ("caller expert", {"seats": 3}, "aivat"),
        ("caller expert", {"scoring": "plain"}, "plain"),
    ],
)
def test_the_estimator_suits_the_table(bots, options, estimator):
    match = run_match(bots.split(), hands=4, seed=1, **options)
    assert match.pairs[0].estimator == estimator
    assert sum(r.mbb_per_hand * r.seats for r in match.results) == pytest.approx(0, abs=1e-6)
