from dataclasses import replace

import pytest

from devtools.verdicts import NAMES, erratic_verdicts, faults_in
from holdem_blackjack import CALL, FOLD, HIT, STAND, Contest, raise_to
from holdem_blackjack.bots import make_bot
from holdem_blackjack.coach import review
from holdem_blackjack.coach.assessing import Assessment
from holdem_blackjack.coach.assumptions import assumption
from holdem_blackjack.coach.phrases import about, holding
from holdem_blackjack.coach.reviewing import second_try
from holdem_blackjack.coach.rivals import rivals_of
from holdem_blackjack.coach.verdicts import assessment_of, is_mistake, judge
from holdem_blackjack.records import HandRecord, RecordError, load
from holdem_blackjack.server.views.verdicts import verdict_view
from holdem_blackjack.solver.advice import Advice, Analysis
from tests.helpers import DATA, TO_DRAW, TO_ROUND_3, play

THREE_TO_ROUND_3 = "cc, cc, cc, cc, cc, cc, stand, stand, stand"
FACING_200 = play(f"{TO_ROUND_3}, cc, cbr 200", ["Ks 9s", "?? Td"])


def judged(hand, played, values, rivals, *, mix=None, error=0.0, contest=None):
    """On a made-up analysis in big blinds, so that no retraining can change the answer."""
    view = replace(hand.view(hand.actor), contest=contest)
    values = values if HIT in values else {FOLD: 0.0, **values}
    errors = error if isinstance(error, dict) else dict.fromkeys(values.keys() - {FOLD}, error)
    advice = Advice(
        mix or {max(values, key=values.get): 1.0},
        {action: 20 * value for action, value in values.items()},
        False,
        {action: 20 * each for action, each in errors.items()},
    )
    spot = Assessment(view, Analysis(advice, rivals, {}), dict.fromkeys(rivals, "expert"))
    verdict = judge(spot, played, 1, NAMES)
    assert faults_in(verdict) == []
    return verdict


def last_verdicts(name):
    """On the last decision in each hand of a file."""
    for record in load(DATA / "faults" / f"{name}.hbj"):
        *_, last = verdicts = review(record)
        assert [fault for verdict in verdicts for fault in faults_in(verdict)] == []
        yield last


@pytest.mark.parametrize("seed", range(24))
def test_after_erratic_play_every_sentence_agrees_with_its_grade_and_its_values(seed):
    verdicts = list(erratic_verdicts(seed))
    assert [(fault, v.why) for v in verdicts for fault in faults_in(v)] == []


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"grade": "fine", "loss_bb": 0}, "called fine"),
        ({"best": CALL}, "called best"),
        (("wins 10%", "wins 86%"), "points away"),
        (("showdowns", "showdowns, counting side pots"), "side pot"),
        (("5.50 BB", "1.50 BB"), "the gap"),
    ],
)
def test_the_check_finds_a_verdict_that_argues_with_itself(change, fault):
    verdict = judged(FACING_200, CALL, {CALL: -5.5}, {1: {18: 0.1, 20: 0.9}})
    changes = change if isinstance(change, dict) else {"why": verdict.why.replace(*change)}
    assert fault in " ".join(faults_in(replace(verdict, **changes)))


def test_the_chance_that_is_quoted_counts_everyone_still_in():
    for verdict in last_verdicts("reasons-against-verdicts"):
        assert f"against all {len(verdict.totals)} others" in verdict.why
        assert verdict.best == FOLD and is_mistake(verdict) and "side pot" not in verdict.why


def test_calling_all_in_with_a_bust_that_cannot_win_costs_the_call():
    [verdict] = last_verdicts("call-a-certain-loss")
    assert (verdict.grade, verdict.best) == ("blunder", FOLD)
    assert verdict.loss_bb == pytest.approx(41 / 20) and "cannot win" in verdict.why


def test_a_fold_is_best_only_near_the_highest_value():
    [verdict] = last_verdicts("best-but-a-blunder-behind")
    behind = max(verdict.values_bb.values())
    assert verdict.played == FOLD and behind <= {"best": 0.3, "fine": 0.6}.get(verdict.grade, 99)


def test_a_review_near_the_prizes_has_the_values_of_the_advice_there():
    [verdict] = last_verdicts("bubble-fold")
    view = assessment_of(verdict).view
    assert view.contest == Contest((300,), (65, 35))
    assert verdict.values_bb[CALL] * 400 == pytest.approx(make_bot("expert").advise(view).ev[CALL])
    assert (verdict.best, verdict.grade) == (FOLD, "best")


@pytest.mark.parametrize(
    ("call", "error", "mix", "grade", "words"),
    [
        (1.7, 0.5, None, "blunder", "is worth 1.70 BB more than folding"),
        (1.7, 0.5, {CALL: 0.97, FOLD: 0.03}, "unclear", "the coach sometimes prefers folding"),
        (1.7, 3.0, None, "unclear", "could be out by 3.00 BB"),
        (0.1, 3.0, None, "unclear", "hard to tell"),
        (0.6, 0.2, None, "mistake", "0.60 BB more"),
        (0.2, 0.1, None, "inaccuracy", "0.20 BB more"),
        (0.2, 0.5, None, "fine", "about the same"),
        (0.2, 0.1, {CALL: 0.5, FOLD: 0.5}, "best", "the coach does both"),
    ],
)
def test_a_fold_is_graded_by_the_value_lost_and_how_sure_that_is(call, error, mix, grade, words):
    wins = (10 + call) / 22.5
    rivals = {1: {18: wins, 20: 1 - wins}}
    verdict = judged(FACING_200, FOLD, {CALL: call}, rivals, mix=mix, error=error)
    assert verdict.grade == grade and words in verdict.why
    assert verdict.loss_bb == pytest.approx(call * is_mistake(verdict))


def test_the_commonest_action_is_not_best_if_it_is_well_behind():
    mix, rivals = {FOLD: 0.9, CALL: 0.1}, {1: {18: 0.5, 20: 0.5}}
    assert judged(FACING_200, CALL, {CALL: 1.25}, rivals, mix=mix, error=1).best == CALL


def test_an_error_that_two_actions_share_does_not_hide_the_gap_between_them():
    values = {CALL: 6.0, raise_to(40): 6.6}
    verdict = judged(play("", ["As", "??"]), CALL, values, {1: {17: 0.6, 20: 0.4}}, error=1)
    assert verdict.grade == "mistake"


def test_a_fold_is_a_mistake_if_a_call_is_sure_to_beat_it_however_unsure_a_raise_is():
    values, errors = {CALL: 4.0, raise_to(400): 5.0}, {CALL: 0.3, raise_to(400): 9.0}
    verdict = judged(FACING_200, FOLD, values, {1: {18: 0.62, 20: 0.38}}, error=errors)
    assert (verdict.grade, verdict.loss_bb) == ("blunder", 5.0)


def test_a_call_that_cannot_win_is_a_mistake_however_cheap_common_or_unsure():
    hand = play(f"{TO_ROUND_3}, cc, cbr 40", ["Ks 9s", "?? Td"], stacks=[26, 2000])
    mix = {CALL: 0.9, FOLD: 0.1}
    verdict = judged(hand, CALL, {CALL: -0.05}, {1: {20: 1.0}}, mix=mix, error=5)
    assert (verdict.grade, verdict.best) == ("inaccuracy", FOLD)


def test_a_good_price_is_quoted_beside_a_bad_call_only_with_what_outweighs_it():
    ahead, values = {18: 0.8, 20: 0.2}, {CALL: -2.0, raise_to(400): -9.0}
    hand = play(f"{THREE_TO_ROUND_3}, cbr 200", ["?? Td", "Ks 9s", "?? 8d"])
    assert "But a raise from Cy" in judged(hand, CALL, values, {0: ahead, 2: ahead}).why
    bubble = Contest((300,), (65, 35))
    assert "But near the prizes" in judged(FACING_200, CALL, values, {1: ahead}, contest=bubble).why
    assert "%" not in judged(FACING_200, CALL, values, {1: ahead}).why


def test_ties_and_side_pots_count_for_their_part_of_the_pot():
    cards, stacks = ["?? Td", "?? 8d", "Ks 9s"], [125, 2000, 2000]
    hand = play(f"{THREE_TO_ROUND_3}, cbr 100, cbr 200", cards, stacks)
    verdict = judged(hand, CALL, {CALL: -5.0}, {0: {21: 1.0}, 1: {19: 1.0}})
    # Nothing of the main pot of 375, and half of the side pot of 200.
    assert "wins 17% of showdowns against both others, counting split pots and side" in verdict.why


def test_a_forecast_that_the_values_contradict_is_neither_quoted_nor_drawn():
    hand, forecast = play(TO_DRAW, ["2s 2d", "?? 6d"]), {1: {-2: 0.56, 18: 0.44}}
    verdict = judged(hand, STAND, {HIT: 1.2, STAND: 0.0}, forecast)
    assert "%" not in verdict.why and verdict_view(verdict, NAMES).rivals == []


def test_hitting_20_names_the_pat_ace_that_makes_it_right():
    hand = play(f"{TO_DRAW}, stand", ["?? Ad", "Ks Qs"])
    verdict = judged(hand, HIT, {HIT: 0.2, STAND: 0.0}, {0: {21: 0.97, 19: 0.03}})
    assert "After standing pat, with an ace showing, Ana beats you about 97%" in verdict.why


def test_folding_19_before_the_draw_names_the_rival_who_will_beat_it():
    hand = play("cc, cc, cbr 40", ["?? Ad", "Ks 9s"])
    verdict = judged(hand, CALL, {CALL: -1.0}, {0: {21: 0.9, 18: 0.1}})
    assert "an ace showing, Ana will beat you about 90%" in verdict.why


def test_standing_on_a_low_total_names_the_bust_or_the_bluff_that_makes_it_right():
    hand, values = play(f"{TO_DRAW}, hit, stand", ["?? 6d ??", "Ks 3s"]), {HIT: 1.0, STAND: 1.6}
    assert "Ana will be bust about 70%" in judged(hand, STAND, values, {0: {-3: 0.7, 21: 0.3}}).why
    assert "standing looks strong" in judged(hand, STAND, values, {0: {17: 1.0}}).why


def test_a_bettor_who_never_bluffs_is_not_thought_bust_and_the_verdict_moves():
    hand = play(f"{TO_DRAW}, stand, hit, stand, cc, cbr 40, cc", ["Ks 8s", "?? 6d ??"])
    record = HandRecord.of(hand.view(0), extra={"_bots": ["", "beginner"]})
    honest, bluffed = review(record, 0)[-1], review(record, 0, "bluffs too much")[-1]
    assert honest.against == {1: "beginner"} and honest.totals[1]["Bust"] < 0.05
    assert honest.best == FOLD and is_mistake(honest)
    assert bluffed.best != FOLD and bluffed.values_bb[CALL] > 0
    assert second_try(record, 0, honest.action, CALL) == honest


def test_a_chance_and_its_opposite_are_rounded_alike():
    chances = (1e-9, 0.001, 0.999, 1 - 1e-9)
    assert list(map(about, chances)) == ["0%", "under 1%", "over 99%", "100%"]


def test_a_final_total_does_not_read_as_another_card():
    view = play(f"{TO_DRAW}, stand, stand", ["3h 3c", "?? 6d"]).view(0)
    assert holding(view, signs=False) == "3h 3c, total 6"


def test_people_and_unknown_bots_get_the_style_that_is_asked_for():
    extra = {"_bots": ["Regular", "", "my_bot.py:Mine"]}
    record = HandRecord.of(play("cc", ["As", "2s", "3s"]), extra=extra)
    styles = rivals_of(record, "never bluffs")
    assert styles == {0: "odds", 1: "never bluffs", 2: "never bluffs"}
    assert assumption(styles, NAMES) == (
        "Assumes that Ana plays like the Regular (odds) bot, and that Bo and Cy never bluff."
    )


@pytest.mark.parametrize(
    "extra", [{"_bots": "odds"}, {"_bots": ["odds"]}, {"_bots": [1, 2]}, {"_prizes": [1]}]
)
def test_a_malformed_key_is_refused_by_name(extra):
    with pytest.raises(RecordError, match=r"(_bots|_other_stacks) must"):
        review(HandRecord.of(play("cc"), extra=extra))
