"""`expert`'s advice holds to arithmetic at any table, however the hand has been played."""

import json

import pytest

from devtools.erratic import erratic_hand, faults_in
from holdem_blackjack import CALL, FOLD, HIT, STAND, SettingsError
from holdem_blackjack.bots import make_bot
from holdem_blackjack.records import loads, replay
from tests.helpers import DATA, TO_DRAW, TO_ROUND_3, hbj, play


def analysis_at(hand, rivals="expert"):
    return make_bot("expert").analyse(hand.view(hand.actor), rivals)


def fault_case(name):
    return analysis_at(replay(loads((DATA / "faults" / f"{name}.hbj").read_text())[0])).advice


def bust_chance(totals):
    return sum(chance for strength, chance in totals.items() if strength < 0)


@pytest.mark.parametrize(
    ("rivals", "seeds"),
    [("expert", range(30)), ("beginner", range(30, 34)), ("bluffs too much", range(34, 38))],
)
def test_advice_after_erratic_play_is_sound(rivals, seeds):
    expert = make_bot("expert")
    for seed in seeds:
        for _, view, _ in erratic_hand(seed):
            assert not list(faults_in(view, expert.analyse(view, rivals))), (seed, view.history[-1])


def test_it_plays_the_mix_that_it_advises():
    expert = make_bot("expert")
    for _, view, _ in (turn for seed in range(4) for turn in erratic_hand(seed)):
        assert expert.policy(view) == expert.advise(view).policy


def test_it_stands_on_a_certain_winner():
    assert fault_case("hit-a-certain-winner").policy == {STAND: 1.0}


def test_a_certain_winner_is_worth_the_pot():
    assert fault_case("certain-win-below-the-pot").ev[STAND] >= 170


def test_an_all_in_call_cannot_lose_more_than_it_costs():
    assert fault_case("all-in-loses-more-than-it-risks").ev[CALL] >= -41


def test_it_does_not_hit_when_every_card_left_is_a_bust():
    advice = fault_case("hit-a-certain-bust")
    assert advice.policy == {STAND: 1.0} and advice.ev[HIT] == 0


def test_a_range_allows_for_the_viewers_hidden_cards():
    script = "cc, cc, cc, cc, cc, cc, stand, stand, hit, hit"
    with_aces = analysis_at(play(script, ["?? Ts", "?? Ah", "As 5c Ad Ac"]))
    without = analysis_at(play(script, ["?? Ts", "?? Ah", "2s 5c 2d 2c"]))
    assert 21 not in with_aces.rivals[0] and without.rivals[0][21] > 0


def test_a_check_raise_into_four_players_is_read_as_strong():
    script = ["cc"] * 10 + ["hit", "stand"] * 4 + ["stand", "cc", "cbr 100", "cc", "cc", "cc"]
    cards = ["?? 6s ??", "8h 5h 7h", "?? 4c ??", "?? 3d ??", "?? Td"]
    totals = analysis_at(play(", ".join([*script, "cbr 300"]), cards)).rivals[0]
    assert bust_chance(totals) < 0.3 and totals[21] > 0.4


@pytest.mark.parametrize("cards", ["Kd 4d", "Kd 5d", "9d 7d", "7d Kd"])
def test_a_pat_hand_behind_a_2_is_punished_at_a_table_of_three(cards):
    script = "cc, cc, cc, cc, cc, f, stand"
    advice = analysis_at(play(script, ["?? 2s", cards, "?? 9c"])).advice
    assert advice.policy == {STAND: 1.0} and advice.ev[STAND] >= max(75, advice.ev[HIT])


BET_AFTER_A_HIT = f"{TO_DRAW}, hit, stand, stand, cbr 50"


@pytest.mark.parametrize(
    ("rival", "most_bust", "reply"), [("beginner", 0.01, FOLD), ("never bluffs", 0.01, FOLD)]
)
def test_a_rival_who_never_bluffs_is_believed(rival, most_bust, reply):
    analysis = analysis_at(play(BET_AFTER_A_HIT, ["?? 6s ??", "Kd 7d"]), rival)
    assert bust_chance(analysis.rivals[0]) < most_bust
    assert analysis.advice.policy == {reply: 1.0}


def test_a_rival_who_bluffs_too_much_is_not_folded_to():
    hand = play(BET_AFTER_A_HIT, ["?? 6s ??", "Kd 7d"])
    loose, usual = analysis_at(hand, "bluffs too much"), analysis_at(hand)
    assert bust_chance(loose.rivals[0]) > bust_chance(usual.rivals[0])
    assert FOLD not in loose.advice.policy


def test_the_best_reply_to_a_caller_bets_the_most_with_a_winner_and_never_bluffs():
    script = f"{TO_DRAW}, stand, hit, stand"
    winner = analysis_at(play(script, ["As Ks", "?? 6d ??"]), "caller").advice
    assert [action.amount for action in winner.policy] == [200]
    loser = analysis_at(play(TO_ROUND_3, ["2s 3s", "?? Td"]), "caller").advice
    assert loser.policy == {CALL: 1.0}


def test_an_unknown_rival_or_seat_is_refused():
    with pytest.raises(SettingsError, match="never bluffs"):
        analysis_at(play(""), "never bluff")
    with pytest.raises(SettingsError, match="no player"):
        analysis_at(play(""), {5: "odds"})


def test_advise_takes_rivals_by_name_and_by_seat():
    path = DATA / "faults" / "all-in-loses-more-than-it-risks.hbj"
    run = hbj("advise", path, "--json", "--against", "random", "--against", "p3=Never-Bluffs")
    hand = replay(loads(path.read_text())[0])
    advice = analysis_at(hand, dict.fromkeys(range(6), "random") | {2: "never bluffs"}).advice
    assert json.loads(run.stdout)["ev"]["cc"] == pytest.approx(advice.ev[CALL], abs=0.01)
    assert "two styles" in hbj("advise", path, "--against", "odds", "--against", "tight").stderr
    assert "no player" in hbj("advise", path, "--against", "p9=odds").stderr
