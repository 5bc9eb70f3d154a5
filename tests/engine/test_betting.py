import pytest

from holdem_blackjack import CALL, FOLD, STAND, Legal, Phase, Refused, Returned
from tests.helpers import TO_DRAW, TO_ROUND_3, play

THREE = [2000, 2000, 2000]


def refusal(hand, action, **who):
    with pytest.raises(Refused) as caught:
        hand.apply(action, **who)
    return caught.value


def test_everyone_antes_and_the_blinds_sit_left_of_the_button():
    hand = play("", stacks=THREE)
    assert (hand.stacks, hand.pot, hand.actor) == ((1985, 1975, 1995), 45, 2)


def test_with_two_players_the_buttons_opponent_opens_every_round():
    assert [play(script).actor for script in ("", "cc, cc", TO_DRAW, TO_ROUND_3)] == [0, 0, 0, 0]


def test_the_house_rule_gives_the_button_the_small_blind_and_only_round_1():
    house = {"button_posts_small_blind": True}
    assert (play("", **house).stacks, play("", **house).actor) == ((1975, 1985), 1)
    assert play("cc, cc", **house).actor == 0
    assert play("", stacks=THREE, **house).stacks == play("", stacks=THREE).stacks


def test_each_round_has_its_own_size_of_bet():
    limits = [play(script).legal.raise_to for script in ("", "cc, cc", TO_ROUND_3)]
    assert limits == [(40, 40), (40, 40), (40, 200)]


def test_the_big_blind_may_raise_when_nobody_has():
    assert play("cc").legal == Legal(call=0, raise_to=(40, 40))


def test_round_1_stops_at_four_big_blinds():
    hand = play("raise 40, raise 60, raise 80")
    assert refusal(hand, "raise 100").reason == "the round is capped at one bet and 3 raises"


def test_a_later_round_allows_one_bet_and_three_raises():
    assert play("cc, cc, bet 40, raise 80, raise 120").legal.raise_to == (160, 160)
    assert play("cc, cc, bet 40, raise 80, raise 120, raise 160").legal.raise_to is None


def test_no_raises_still_allows_the_opening_bet():
    assert play("", max_raises=0).legal.raise_to is None
    assert play("cc, cc", max_raises=0).legal.raise_to == (40, 40)


def test_a_round_3_raise_ignores_the_one_before_unless_the_house_says_so():
    assert play(f"{TO_ROUND_3}, bet 150").legal.raise_to == (190, 350)
    assert play(f"{TO_ROUND_3}, bet 150", raise_at_least_last=True).legal.raise_to == (300, 350)


def test_a_refusal_speaks_the_games_words():
    hand = play(f"{TO_ROUND_3}, bet 40")
    assert str(refusal(hand, "raise 241")) == (
        "p2 cannot raise to 241: the most you can raise to is 240"
    )
    assert refusal(hand, "raise 79").reason == "the least you can raise to is 80"
    assert refusal(hand, "hit").code == "not_the_draw"
    assert refusal(hand, "call", player=0).reason == "it is p2's turn"
    assert refusal(play("fold"), "call").code == "hand_over"
    assert refusal(play(TO_DRAW), "fold").code == "no_betting_in_draw"


def test_folding_is_allowed_when_checking_is_free():
    assert play("cc, fold").stacks == (2025, 1975)


def test_the_last_player_takes_the_pot_and_shows_nothing():
    hand = play("raise 40, fold")
    assert hand.stacks == (2025, 1975)
    assert Returned(0, 20) in hand.history
    assert hand.view(1).players[0].cards == (None,)


def test_a_short_stack_posts_the_ante_before_its_blind():
    big_blind = play("", stacks=[2000, 12, 2000]).view().players[1]
    assert (big_blind.in_pot, big_blind.bet, big_blind.all_in) == (12, 7, True)


def test_a_short_big_blind_does_not_lower_the_price():
    assert play("", stacks=[2000, 12, 2000]).legal == Legal(call=20, raise_to=(40, 40))


def test_nobody_pays_more_than_an_opponent_could_match():
    hand = play("", stacks=[20, 12, 2000])
    assert hand.legal == Legal(call=15)
    assert refusal(hand, "raise 40").code == "nobody_to_raise"


def test_nobody_is_asked_who_owes_nothing_against_all_ins():
    assert play("", stacks=[2000, 12]).phase is Phase.DRAW


def test_an_all_in_may_be_less_than_the_minimum():
    assert play("cc, cc", stacks=[32, 2000]).legal.raise_to == (7, 7)


@pytest.mark.parametrize(
    ("all_in", "third_may_raise_to", "first_may"),
    [(55, 80, Legal(call=15)), (60, 100, Legal(call=20, raise_to=(100, 100)))],
)
def test_the_half_bet_rule(all_in, third_may_raise_to, first_may):
    stacks, script = [2000, 25 + all_in, 2000], f"cc, cc, cc, bet 40, raise {all_in}"
    assert play(script, stacks=stacks).legal.raise_to == (third_may_raise_to,) * 2
    assert play(f"{script}, call", stacks=stacks).legal == first_may


def test_two_small_all_ins_add_up_to_a_full_bet():
    hand = play("cc, cc, cc, cc, bet 40, raise 50, raise 61, call", stacks=[2000, 75, 86, 2000])
    assert hand.legal == Legal(call=21, raise_to=(101, 101))


def test_a_check_is_not_reopened_by_a_tiny_all_in():
    hand = play("cc, cc, cc, check, bet 19, call", stacks=[2000, 44, 2000])
    assert refusal(hand, "raise 40").code == "not_reopened"


def test_running_out_of_time_checks_if_free_otherwise_folds_and_stands_in_the_draw():
    assert [play(script).legal.on_timeout for script in ("", "cc", TO_DRAW)] == [FOLD, CALL, STAND]


def test_an_absent_all_in_player_is_never_folded():
    hand = play("call", stacks=[20, 2000])
    while not hand.is_over:
        hand, _ = hand.apply(hand.legal.on_timeout)
    assert hand.stacks == (40, 1980)
