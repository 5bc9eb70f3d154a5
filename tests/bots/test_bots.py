import pytest
from hypothesis import given, settings

from holdem_blackjack import CALL, FOLD, HIT, STAND, Refused, SettingsError
from holdem_blackjack.bots import BOT_NAMES, make_bot
from tests.helpers import TO_DRAW, TO_ROUND_3, any_playthrough, play


def policy(bot, script, cards=None, **settings):
    hand = play(script, cards, **settings)
    return make_bot(bot).policy(hand.view(hand.actor))


def raises(policy):
    return sum(chance for action, chance in policy.items() if action.kind == "raise")


@pytest.mark.parametrize("name", BOT_NAMES)
@settings(max_examples=30)
@given(any_playthrough())
def test_a_policy_is_a_distribution_over_legal_actions(name, states):
    bot = make_bot(name, seed=0)
    for hand in states:
        if hand.legal:
            view = hand.view(hand.actor)
            chances = bot.policy(view)
            assert all(action in hand.legal and chance > 0 for action, chance in chances.items())
            assert sum(chances.values()) == pytest.approx(1)
            assert bot.act(view) in chances
            assert name == "random" or hand.legal.call or FOLD not in chances


def test_a_seed_repeats_a_bots_choices():
    view = play(TO_ROUND_3).view(0)
    first, again, other = (make_bot("random", seed) for seed in (1, 1, 2))
    choices = [[bot.act(view) for _ in range(20)] for bot in (first, again, other)]
    assert choices[0] == choices[1] != choices[2]


def test_a_bot_refuses_a_view_that_is_not_its_turn():
    with pytest.raises(Refused, match="not this player's turn"):
        make_bot("odds").act(play("").view(1))


def test_an_unknown_bot_is_named_with_the_nearest():
    with pytest.raises(SettingsError, match='no bot "od"; did you mean "odds"'):
        make_bot("od")


@pytest.mark.parametrize(("cards", "action"), [("Ks 6s", HIT), ("Ks 7s", STAND), ("As 6s", STAND)])
def test_caller_hits_to_17_and_stands_on_soft_17(cards, action):
    assert policy("caller", TO_DRAW, [cards, "Kd 9d"]) == {action: 1}


def test_caller_calls_anything():
    assert policy("caller", f"{TO_ROUND_3}, bet 200", ["Ks Qs", "2d 3d"]) == {CALL: 1}


def test_random_lists_a_bounded_number_of_sizes_at_any_stakes():
    chances = policy("random", TO_ROUND_3, stacks=[10**12] * 2, big_blind=10**9)
    assert 100 < len(chances) <= 1002
    assert raises(chances) == pytest.approx(1 / 3)


def test_odds_bets_21_and_never_folds_it():
    assert raises(policy("odds", TO_ROUND_3, ["As Ks", "Kd 9d"])) > 0.6
    assert FOLD not in policy("odds", f"{TO_ROUND_3}, bet 200", ["Kd 9d", "As Ks"])


def test_odds_hits_11_and_stands_on_20():
    assert policy("odds", TO_DRAW, ["5s 6s", "Kd 9d"]) == {HIT: 1}
    assert policy("odds", TO_DRAW, ["Ks Qs", "Kd 9d"]) == {STAND: 1}


def test_odds_takes_a_free_card_for_a_charlie():
    assert policy("odds", f"{TO_DRAW}, hit, hit, hit, hit", ["As Ad 2s 2d Ac 3s", "Kd 9d"]) == {
        HIT: 1
    }


def test_odds_never_calls_with_a_bust_against_a_pat_hand():
    script = f"{TO_DRAW}, stand, hit, stand, bet 40"
    assert CALL not in policy("odds", script, ["Ks Qs", "Kd 6d 9c"])


def test_odds_sometimes_bluffs_a_bust_and_sometimes_stands_pat():
    bust = policy("odds", f"{TO_DRAW}, hit, stand, hit, stand", ["Ks 5s 9c", "Kd 6d 2c"])
    assert 0.02 < raises(bust) < 0.7
    assert 0.02 < policy("odds", TO_DRAW, ["5s Ks", "Kd 6d"])[STAND] < 0.7


def test_odds_does_not_bluff_a_player_who_is_all_in():
    script = "cc, cc, cc, cc, cc, hit, stand, stand, stand"
    cards = ["Ks 5s 9c", "Kd 6d", "Kc 4c"]
    assert policy("odds", script, cards, stacks=[2000, 2000, 25]) == {CALL: 1}


def test_odds_reads_the_draw_and_weighs_the_price():
    def folds(draw, bet):
        script = f"{TO_DRAW}, {draw}, stand, bet {bet}"
        return policy("odds", script, ["?? Qs ??", "Kd 9d"]).get(FOLD, 0)

    assert folds("hit, stand", 200) < folds("stand", 200)
    assert folds("hit, stand", 40) < folds("hit, stand", 200)
