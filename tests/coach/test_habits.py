from typing import get_args

import pytest

from holdem_blackjack import Phase
from holdem_blackjack.coach import review
from holdem_blackjack.coach.habits.costs import Mistake, ReviewedHand, losses_in, mistakes_in
from holdem_blackjack.coach.habits.kinds import HABITS, HabitName, habit_for
from holdem_blackjack.records import HandRecord
from tests.helpers import TO_DRAW, TO_ROUND_3, play

FACING = f"{TO_ROUND_3}, cc, cbr 100"
CASES = [
    ("", "Ts", "call", "fold", "loose"),
    ("cc, cc", "Ts 6s", "raise", "fold", "loose"),
    ("", "Ts", "fold", "raise", "tight"),
    ("", "Ts", "call", "raise", "passive"),
    ("", "Ts", "raise", "call", "aggressive"),
    (TO_DRAW, "Ts 2s", "stand", "hit", "early-stand"),
    (TO_DRAW, "Ts 9s", "hit", "stand", "extra-hit"),
    (FACING, "Ts 7s", "call", "fold", "light-call"),
    (FACING, "Ts Js", "fold", "raise", "big-fold"),
    (TO_ROUND_3, "Ts 7s", "call", "raise", "missed-value"),
    (TO_ROUND_3, "Ts 6s", "call", "raise", "missed-bluff"),
    (TO_ROUND_3, "Ts 7s", "raise", "call", "thin-bet"),
    (FACING, "Ts 6s", "raise", "fold", "bad-bluff"),
    (TO_ROUND_3, "Ts Js", "raise", "raise", "bet-size"),
]


@pytest.mark.parametrize(("script", "cards", "played", "better", "habit"), CASES)
def test_a_habit_follows_from_the_round_the_hand_and_the_two_actions(
    script, cards, played, better, habit
):
    assert habit_for(play(script, [cards, "Kd 9d"]).view(0), played, better) == habit


def test_every_habit_has_its_words_and_can_arise():
    assert set(HABITS) == set(get_args(HabitName)) == {case[-1] for case in CASES}


@pytest.mark.parametrize(
    ("script", "cards", "habit"),
    [
        (f"{TO_ROUND_3}, cc, cbr 200, f", "As Ks", "big-fold"),
        (f"{TO_DRAW}, hit, stand, stand, cc, cbr 200, cc", "Ts 6s Kc", "light-call"),
    ],
)
def test_a_reviewed_blunder_is_filed_under_its_habit(script, cards, habit):
    verdicts = review(HandRecord.of(play(script, [cards, "Kd 9d"])), 0)
    assert list(mistakes_in(verdicts))[-1] == Mistake(Phase.ROUND_3, habit, verdicts[-1].loss_bb)


def hands(count, *mistakes, position="Button"):
    return [ReviewedHand(position, mistakes)] * count


CALL, STAND = Mistake(Phase.ROUND_3, "light-call", 6.0), Mistake(Phase.DRAW, "early-stand", 0.5)


def test_habits_rank_by_what_they_cost_over_all_hands_and_the_parts_sum_to_the_whole():
    losses = losses_in(hands(2, CALL, STAND) + hands(38, STAND, position="Big blind") + hands(160))
    figures = [
        (h.name, h.cost.mistakes, h.cost.bb_per_100, h.cost.meaningful) for h in losses.habits
    ]
    assert figures == [("early-stand", 40, 10, True), ("light-call", 2, 6, False)]
    assert (losses.total.hands, losses.total.bb_per_100) == (200, 16)
    assert [part.cost.bb_per_100 for part in losses.rounds] == [0, 0, 10, 6]
    by_position = [(part.name, part.cost.hands, part.cost.bb_per_100) for part in losses.positions]
    assert by_position == [("Big blind", 38, 50), ("Button", 162, 8.02)]


def test_few_hands_give_no_interval_and_no_trend():
    losses = losses_in(hands(29, CALL))
    assert (losses.total.ci95, losses.total.meaningful) == (None, False)
    assert (losses.trend, losses.change) == ((), None)
    assert losses_in([]).total.bb_per_100 == 0


def test_the_trend_covers_every_hand_and_claims_a_change_only_beyond_chance():
    bad, good = (hands(1, CALL) + hands(1)) * 25, hands(1, CALL) + hands(50)
    losses = losses_in(bad + good)
    assert [period.hands for period in losses.trend] == [33, 34, 34]
    assert sum(period.mistakes for period in losses.trend) == 26
    changes = [losses_in(played).change for played in (bad + good, good + bad, good + hands(51))]
    assert changes == ["better", "worse", "unclear"]
