import random
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings

from holdem_blackjack import CALL, FOLD, HIT, STAND, Dealer, Hand, Phase, raise_to
from holdem_blackjack.bots import make_bot, play_hand
from holdem_blackjack.coach import review
from holdem_blackjack.coach.phrases import percent
from holdem_blackjack.coach.reasons import argue
from holdem_blackjack.coach.reasons.facts import Bluff
from holdem_blackjack.coach.verdicts import assessment_of
from holdem_blackjack.records import HandRecord, RecordError, loads, replay
from tests.helpers import (
    EXAMPLE,
    TO_DRAW,
    TO_ROUND_3,
    any_playthrough,
    play,
    with_other_hidden_cards,
)

THREE_TO_DRAW = "cc, cc, cc, cc, cc, cc"


def last_verdict(script, *cards, player=0, **rules):
    return review(HandRecord.of(play(script, cards, **rules)), player)[-1]


def percentages(verdict):
    return re.findall(r"(?:under |over )?\d+%", verdict.why)


def hands_of(bot, count, seats=2):
    player, rival, dealer = make_bot(bot, 1), make_bot("odds", 1), Dealer(1)
    for number in range(count):
        bots = [player if seat == number % seats else rival for seat in range(seats)]
        yield play_hand(Hand([2000] * seats), bots, dealer.draw), number % seats


@pytest.mark.parametrize(
    ("script", "cards"),
    [
        ("cc, cbr 40, cc, cbr 40, cc, stand, stand, cc, cbr 200, f", ["As Ks", "?? 9d"]),
        (f"{THREE_TO_DRAW}, stand, stand, stand, cc, cbr 200, f, f", ["As Ks", "?? 9d", "?? 8d"]),
    ],
)
def test_folding_21_is_a_blunder(script, cards):
    verdict = last_verdict(script, *cards)
    assert (verdict.played, verdict.grade, verdict.exact) == (FOLD, "blunder", len(cards) == 2)
    assert verdict.loss_bb == verdict.values_bb[verdict.best] > 10
    pot = {2: 170, 3: 75}[len(cards)] + 400
    assert f"you need to win {200 / pot:.0%} of the time" in verdict.why
    assert "standing pat and betting 200" in verdict.why and "Your 21 wins" in verdict.why


def test_calling_with_a_bust_that_cannot_win_costs_the_call():
    verdict = last_verdict(f"{TO_DRAW}, hit, stand, stand, cc, cbr 200, cc", "Ks 6s Qs", "?? 9d")
    assert (verdict.best, verdict.loss_bb) == (FOLD, pytest.approx(10, abs=0.01))
    assert "Your bust 26 cannot win" in verdict.why


@pytest.mark.parametrize(("script", "others"), [(TO_DRAW, 1), (THREE_TO_DRAW, 2)])
def test_hitting_a_hard_20_is_a_mistake(script, others):
    verdict = last_verdict(f"{script}, hit", "Ks Qs 5c", *["?? 9d", "?? 8d"][:others])
    assert (verdict.played, verdict.best) == (HIT, STAND) and verdict.loss_bb > 1
    unseen = 50 - others
    assert f"{(unseen - 4) / unseen:.0%} of the time" in verdict.why


def test_the_numbers_in_a_sentence_are_those_behind_the_values():
    verdict = last_verdict(f"{TO_DRAW}, stand, hit, stand, cc, cbr 137, cc", "Ks 9s", "?? 6d ??")
    totals, pot = verdict.totals[1], 50 + 2 * 137
    wins = sum(totals[t] for t in ("Bust", "≤14", "15", "16", "17", "18")) + totals["19"] / 2
    assert percentages(verdict)[-2:] == [percent(137 / pot), percent(wins)]
    assert f"is bust {percent(totals['Bust'])}" in verdict.why or totals["Bust"] < 0.005
    assert verdict.values_bb[CALL] == pytest.approx((wins * pot - 137) / 20, abs=0.001)


def test_the_folds_that_a_sentence_promises_are_what_a_hopeless_bluff_is_worth():
    verdict = last_verdict(f"{TO_DRAW}, hit, stand, stand, cbr 200", "Ks 6s Qs", "?? 9d")
    spot = assessment_of(verdict)
    [bluff] = [fact for fact in argue(spot, spot.best).facts if isinstance(fact, Bluff)]
    assert bluff.folds == pytest.approx(1 - sum(spot.callers_of(bluff.bet).values()), abs=0.02)
    assert bluff.needed == pytest.approx(bluff.bet.amount / (50 + bluff.bet.amount), abs=0.02)


def test_a_size_that_was_not_weighed_is_valued_between_its_neighbours():
    values = last_verdict(f"{TO_ROUND_3}, cbr 190", "Ks 7s", "?? Td").values_bb
    below = max(action.amount for action in values if action.amount < 190)
    part = (190 - below) / (200 - below)
    between = (1 - part) * values[raise_to(below)] + part * values[raise_to(200)]
    assert values[raise_to(190)] == pytest.approx(between)


def test_after_a_bet_that_the_solution_seldom_makes_a_poor_fold_is_not_praised():
    verdict = last_verdict("cc, cbr 40, cc, cbr 40, f", "?? Td", "5s Ah", player=1)
    assert verdict.exact and verdict.grade not in ("best", "fine") and FOLD not in verdict.policy


@pytest.mark.parametrize("changed", [{"charlie": 5}, {"stacks": [200, 2000]}])
def test_a_verdict_outside_the_solved_game_is_an_estimate(changed):
    assert not last_verdict("cc", "Ks", "??", **changed).exact


@settings(max_examples=25)
@given(any_playthrough())
def test_cards_that_the_player_never_saw_change_no_verdict(states):
    hand = next(state for state in reversed(states) if state.phase is not Phase.OVER)
    verdicts = review(HandRecord.of(states[-1]), 0)
    told = review(HandRecord.of(hand.view(0)))
    assert told == verdicts[: len(told)] and len(verdicts) - len(told) <= 1
    if other := with_other_hidden_cards(hand, 0, random.Random(0)):
        assert review(HandRecord.of(other), 0) == told
    for verdict in verdicts:
        assert all(sum(t.values()) == pytest.approx(1, abs=1e-3) for t in verdict.totals.values())


def test_the_bots_rank_in_order_of_value_lost_and_the_expert_loses_next_to_nothing():
    lost = [
        sum(v.loss_bb for hand, p in hands_of(bot, 16) for v in review(HandRecord.of(hand), p))
        for bot in ("expert", "odds", "caller", "random")
    ]
    assert lost == sorted(set(lost)) and lost[0] < 0.3


def test_actions_are_counted_from_1_commentary_included():
    [record] = loads(EXAMPLE.replace('"p3 cbr 40"', '"# a note", "p3 cbr 40"'))
    verdicts = review(record)
    assert [v.action for v in verdicts] == [5, 6, 7, 10, 11, 12, 13, 15, 16, 17, 18]
    assert all(
        record.actions[v.action - 1].startswith(f"p{v.player + 1} {v.played}") for v in verdicts
    )


def test_a_rival_can_be_reviewed_once_their_cards_were_shown():
    [whole] = loads(EXAMPLE)
    seen = HandRecord.of(replay(whole).view(0))
    assert {verdict.player for verdict in review(seen)} == {0}
    assert review(seen, 2) == review(whole, 2)
    with pytest.raises(RecordError, match=r"p2's own cards are \?\?"):
        review(seen, 1)


def test_a_hand_cut_short_is_reviewed_but_a_wrong_result_is_refused():
    [record] = loads(EXAMPLE)
    assert len(review(replace(record, actions=record.actions[:5]))) == 2
    with pytest.raises(RecordError, match="finishing_stacks"):
        review(replace(record, finishing_stacks=(2000, 2000, 2000)))
