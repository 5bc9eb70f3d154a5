import math
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from holdem_blackjack import CALL, FOLD, HIT, STAND, Dealer, Hand, Refused, Rules, raise_to
from holdem_blackjack.arena import run_match
from holdem_blackjack.bots import MixedBot, make_bot
from holdem_blackjack.engine.view import Contest
from holdem_blackjack.solver.multiway.advisor import analyse
from holdem_blackjack.solver.multiway.tournaments import risk_aversions
from tests.helpers import TO_DRAW, TO_ROUND_3, play, with_other_hidden_cards
from tests.kernels.agreement import random_start

THREE_TO_DRAW = "cc, cc, cc, cc, cc, cc"


def advise(view):
    return analyse(view, {}).advice


def policy(view):
    return advise(view).policy


class General(MixedBot):
    def policy(self, view):
        return policy(view)


def to_act(hand, contest=None):
    return replace(hand.view(hand.actor), contest=contest)


def wild_decisions(seed):
    """Every decision of a hand under any rules, played at random with few folds."""
    rng, dealer = random.Random(seed), Dealer(seed)
    hand = random_start(rng)
    while not hand.is_over and len(hand.history) < 150:
        if hand.legal is None:
            hand, _ = hand.deal(dealer.draw(hand))
            continue
        yield hand
        choices = hand.legal.choices
        [action] = rng.choices(choices, [1 if a == FOLD else 4 for a in choices])
        if action.kind == "raise":
            action = raise_to(rng.randint(*hand.legal.raise_to))
        hand, _ = hand.apply(action)


def test_advice_is_legal_and_whole_whatever_has_happened():
    for seed in range(30):
        blind = random_start(random.Random(seed)).rules.big_blind
        contest = None if seed % 4 else Contest((3 * blind,) * (seed % 30), (50, 30, 20))
        for hand in wild_decisions(seed):
            advice, legal = advise(to_act(hand, contest)), hand.legal
            assert sum(advice.policy.values()) == pytest.approx(1)
            assert advice.policy.keys() <= advice.ev.keys()
            assert all(action in legal and math.isfinite(ev) for action, ev in advice.ev.items())
            assert {action.kind for action in advice.ev} == {a.kind for a in legal.choices}
            assert legal.drawing or advice.ev[FOLD] == 0
            assert legal.call or FOLD not in advice.policy


def test_hidden_cards_and_threads_change_nothing():
    hands = [hand for seed in range(3) for hand in wild_decisions(seed)]
    twins = [with_other_hidden_cards(h, h.actor, random.Random(0)) or h for h in hands]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(advise, map(to_act, twins))) == [advise(to_act(h)) for h in hands]


def test_suits_and_court_cards_change_nothing():
    one = play(f"{TO_ROUND_3}, cbr 137", ["Ks 9s", "Td 8d"])
    other = play(f"{TO_ROUND_3}, cbr 137", ["Jh 9c", "Qs 8h"])
    assert advise(to_act(one)) == advise(to_act(other))


def test_it_must_be_the_viewers_turn():
    with pytest.raises(Refused):
        make_bot("expert").policy(play("").view(1))


@pytest.mark.parametrize("cards", [["Ks Qs", "Ad Kd"], ["Ks Qs", "Ad Kd", "9c Tc"]])
def test_an_unbeatable_hand_is_never_folded(cards):
    calls, stands = ["cc"] * 2 * len(cards), ["stand"] * len(cards)
    advice = advise(to_act(play(", ".join([*calls, *stands, "cbr 200"]), cards)))
    assert FOLD not in advice.policy
    assert advice.ev[CALL] > 0


def test_a_bust_never_calls_a_player_who_stood_pat():
    hand = play(f"{TO_DRAW}, stand, hit, stand, cbr 40", ["2s 3s", "Kd 2d Qd"])
    advice = advise(to_act(hand))
    assert CALL not in advice.policy
    assert advice.ev[CALL] == -40


def test_a_bust_may_call_for_a_side_pot_when_the_main_pot_is_lost():
    script = "cc, cc, cc, cbr 40, cc, hit, hit, stand, hit, stand, stand, cbr 40"
    hand = play(script, ["Ks 2s 4s Qs", "Kd 2d Qd", "Kc Qc"], [2000, 2000, 25])
    assert advise(to_act(hand)).ev[CALL] > -40


@pytest.mark.parametrize(("cards", "right"), [("Ks Qs", STAND), ("As Ks", STAND), ("2s 9s", HIT)])
def test_plain_draws(cards, right):
    advice = advise(to_act(play(THREE_TO_DRAW, [cards, "5d 6d", "4c 7c"])))
    assert advice.policy == {right: 1.0}
    assert max(advice.ev, key=advice.ev.get) == right


def test_a_free_shot_at_a_charlie_is_taken():
    hand = play(f"{TO_DRAW}, hit, hit", ["As 2s 3s 4s", "Kd Ad"], charlie=5)
    assert policy(to_act(hand)) == {HIT: 1.0}


def test_a_long_raising_war_is_followed():
    raises = [f"cbr {40 * count}" for count in range(1, 100)]
    hand = play(", ".join([TO_ROUND_3, *raises]), stacks=[10**6] * 2, max_raises=1000)
    assert all(map(math.isfinite, advise(to_act(hand)).ev.values()))


def test_the_bubble_makes_calling_for_a_stack_worth_less():
    hand = play(f"{TO_ROUND_3}, cbr 175", ["Ks 9s", "Td 9d"], [400, 200])
    bubble = Contest(other_stacks=(20, 400), prizes=(100, 100, 100))
    assert advise(to_act(hand, bubble)).ev[CALL] < advise(to_act(hand)).ev[CALL] - 10


def test_risk_aversion_is_least_for_the_big_stack_and_nil_when_the_winner_takes_all():
    view = Hand([900, 300, 300], Rules()).view(0)
    big, *others = risk_aversions(replace(view, contest=Contest((50,), (50, 30, 20))))
    assert 0 < big < min(others)
    assert risk_aversions(replace(view, contest=Contest((50,), (100,)))) == pytest.approx(
        [0] * 3, abs=1e-6
    )


def test_a_large_field_is_most_risk_averse_on_the_bubble():
    view = Hand([300] * 6, Rules()).view(0)
    prizes = tuple(1000 + 20_000 // place for place in range(1, 151))
    far, near = (Contest((300,) * others, prizes) for others in (994, 145))
    assert (
        risk_aversions(replace(view, contest=near))[0]
        > 2 * risk_aversions(replace(view, contest=far))[0]
    )


@pytest.mark.parametrize(("rival", "seats", "stack"), [("caller", 6, 2000), ("random", 2, 200)])
def test_it_beats_the_baselines(rival, seats, stack):
    match = run_match([General(1), rival], hands=120, seed=1, seats=seats, stack=stack)
    assert match.results[0].mbb_per_hand > match.results[0].ci95
