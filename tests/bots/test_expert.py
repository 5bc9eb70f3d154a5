"""`expert` two-handed. Its play at larger tables is tested in `general`."""

import os
import random
import subprocess
import sys
from dataclasses import replace

import pytest

from holdem_blackjack import CALL, FOLD, HIT, STAND, Dealer, Hand, raise_to
from holdem_blackjack.bots import make_bot
from holdem_blackjack.bots.expert.headsup import SolvedSpot
from holdem_blackjack.engine.view import Contest
from holdem_blackjack.records import load, replay
from holdem_blackjack.solver.mixing import tolerance
from holdem_blackjack.solver.sure_pots import keeping_a_sure_pot
from tests.helpers import DATA, play

TO_THE_DRAW = "cc, cc, cc, cc"


def advice(script, cards, stacks=None, **rules):
    hand = play(script, cards, stacks, **rules)
    return make_bot("expert").advise(hand.view(hand.actor))


def test_a_bet_of_137_is_answered_as_a_bet_of_137():
    script = f"{TO_THE_DRAW}, stand, stand, cbr 137"
    beaten = advice(script, ["?? Ts", "2d 2c"])
    assert beaten.ev[CALL] == pytest.approx(-137, abs=0.5) and CALL not in beaten.policy
    assert all(137 + 40 <= a.amount <= 137 + 200 for a in beaten.ev if a.kind == "raise")
    assert FOLD not in advice(script, ["?? Ts", "Ad Kc"]).policy


def test_it_draws_by_what_it_holds():
    for cards, action in (("5d 6c", HIT), ("Kd Qc", STAND)):
        drawing = advice(TO_THE_DRAW, [cards, "?? 7s"])
        assert drawing.policy == {action: 1.0} and max(drawing.ev, key=drawing.ev.get) == action


@pytest.mark.parametrize("name", ["hit-a-certain-winner", "certain-win-below-the-pot"])
def test_the_solution_itself_answers_a_line_that_it_would_never_play(name):
    [record] = load(DATA / "faults" / f"{name}.hbj")
    view = replay(record).view(1)
    expert = make_bot("expert")
    assert SolvedSpot(expert.fit(view), view).analyse() == expert.analyse(view)


def test_a_certain_winner_stands_and_is_worth_the_pot():
    told = advice("cc, cbr 40, cc, cbr 40, cc, stand, hit", ["?? 9s", "5d 6c Kd"])
    assert told.exact and told.policy == {STAND: 1.0} and told.ev[STAND] >= 170


def test_the_rivals_range_allows_for_its_own_hidden_cards():
    script = "cc, cbr 40, cc, cbr 40, cc, stand, hit, hit, hit"
    for line in (script, f"{script}, stand, cc"):
        totals = make_bot("expert").analyse(play(line, ["?? Ts", "As 7d Ac Ad Ah"]).view(1)).rivals
        assert 21 not in totals[0] and totals[0][20] > 0.3


def test_the_rivals_forecast_follows_the_solutions_draw():
    view = play("cc, cbr 40, cc, cbr 40", ["?? Ts", "5d 6c"]).view(1)
    totals = make_bot("expert").analyse(view).rivals[0]
    assert totals[15] + totals[16] > 0.05 and sum(totals.values()) == pytest.approx(1)


def test_only_the_solved_game_is_called_exact():
    assert advice("", ["Ks", "??"]).exact
    assert advice("", ["Ks", "??"], [9000, 10**9], ante=25, small_blind=50, big_blind=100).exact
    assert not advice("", ["Ks", "??"], [2000, 600]).exact
    assert not advice("", ["Ks", "??"], [200, 200]).exact
    assert not advice("", ["Ks", "??"], charlie=5).exact
    assert not advice("", ["??", "??", "Ks"]).exact


def test_two_left_in_a_tournament_play_for_chips_but_two_among_more_do_not():
    view, bot = play("", ["Ks", "??"]).view(0), make_bot("expert")
    assert bot.advise(replace(view, contest=Contest((), (70, 30)))).exact
    assert not bot.advise(replace(view, contest=Contest((500,), (70, 30)))).exact


def test_values_scale_with_the_stakes():
    small = advice("cc, cc", ["Ks 9d", "?? 5c"])
    large = advice(
        "cc, cc", ["Ks 9d", "?? 5c"], [20_000] * 2, ante=50, small_blind=100, big_blind=200
    )
    assert large.ev[raise_to(400)] == pytest.approx(10 * small.ev[raise_to(40)])


@pytest.mark.parametrize("seed", range(4))
def test_whatever_has_happened_it_has_a_legal_mix_and_a_value_for_every_action(seed):
    rng, dealer, expert = random.Random(seed), Dealer(seed), make_bot("expert", seed)
    for _ in range(12):
        hand = Hand([rng.choice([2000, rng.randint(400, 1100)]) for _ in range(2)])
        while not hand.is_over:
            if (legal := hand.legal) is None:
                hand, _ = hand.deal(dealer.draw(hand))
                continue
            told = expert.advise(view := hand.view(hand.actor))
            assert told.policy == expert.policy(view)
            assert sum(told.policy.values()) == pytest.approx(1)
            assert set(told.policy) <= set(told.ev) and all(action in legal for action in told.ev)
            assert {a.kind for a in told.ev} == {a.kind for a in legal.choices}
            assert all(abs(chips) < 2200 for chips in told.ev.values())
            if solved := SolvedSpot(expert.fit(view), view).analyse():
                assert told == keeping_a_sure_pot(view, solved).advice
                assert set(told.error) == set(told.ev)
                behind = max(told.ev.values()) - min(told.ev[action] for action in told.policy)
                assert behind <= tolerance(view.pot, 20) + 0.01
                assert told.ev.get(CALL, told.ev.get(STAND)) >= -legal.call
            action = rng.choice([a for a in legal.choices if a != FOLD])
            hand, _ = hand.apply(
                raise_to(rng.randint(*legal.raise_to)) if action.kind == "raise" else action
            )


def test_against_itself_it_gives_up_next_to_nothing_by_its_own_values():
    dealer, expert, lost = Dealer(1), make_bot("expert", 1), 0.0
    for _ in range(hands := 20):
        hand = Hand([2000, 2000])
        while not hand.is_over:
            if hand.legal is None:
                hand, _ = hand.deal(dealer.draw(hand))
                continue
            told = expert.advise(view := hand.view(hand.actor))
            lost += max(told.ev.values()) - sum(p * told.ev[a] for a, p in told.policy.items())
            hand, _ = hand.apply(expert.act(view))
    assert lost / hands / 20 < 0.04


def test_kernels_compile_with_nowhere_to_cache_them(tmp_path):
    # Files stand where each cache's folder would be made, which stops even root.
    (tmp_path / "__pycache__").touch()
    (tmp_path / "kernel.py").write_text(
        "from holdem_blackjack.kernels.compiling import compiled\n"
        "@compiled\ndef double(x):\n    return 2 * x\n"
        "print(double(21))"
    )
    blocked = str(tmp_path / "__pycache__" / "cache")
    environment = os.environ | dict.fromkeys(["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], blocked)
    assert (
        subprocess.check_output([sys.executable, tmp_path / "kernel.py"], env=environment)
        == b"42\n"
    )
