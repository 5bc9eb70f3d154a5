import pytest

from holdem_blackjack import Awarded, Hand, Phase, Pot, Refused, Rules, SettingsError
from tests.helpers import TO_DRAW, TO_ROUND_3, play, showdown

CHARLIE = "As Ad 2s 2d 3s 3d 4s"


def winners(hand):
    return [event.winners for event in hand.history if isinstance(event, Awarded)]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("As Js", "2h 2s Td 7c", (0, 1)),
        ("Ks Qs 3c", "Kd Qd 2c", (1,)),
        ("2s 2d", "Kd Qd 2c", (0,)),
        (CHARLIE, "Ah Kh", (0,)),
        (CHARLIE, "Ah Ac 2h 2c 3h 4c 8c", (0, 1)),
        ("Ah Ac 2h 2c 3h 4c Kc", "2s 2d", (1,)),
    ],
    ids=["21s tie", "22 beats 23", "4 beats a bust", "Charlie", "Charlies tie", "seven-card bust"],
)
def test_the_best_hand_wins(first, second, expected):
    assert winners(showdown(first, second)) == [expected]


def test_a_bust_cannot_hit_but_must_stand_and_may_win_by_bluffing():
    cards = ["Ks Qs 5c", "Kd Qd"]
    bust = play(f"{TO_DRAW}, hit", cards)
    with pytest.raises(Refused, match="p1 cannot hit: the hand is bust"):
        bust.apply("hit")
    assert winners(play(f"{TO_DRAW}, hit, stand, stand, bet 200, fold", cards)) == [(0,)]


def test_another_seat_is_refused_in_the_same_words_whether_or_not_the_actor_is_bust():
    messages = set()
    for card in ("Ac", "5c"):
        with pytest.raises(Refused) as caught:
            play(f"{TO_DRAW}, hit", [f"Ks Qs {card}", "Kd Qd"]).apply("hit", player=1)
        messages.add(str(caught.value))
    assert messages == {"p2 cannot act: it is p1's turn"}


def test_hitting_on_21_is_legal():
    assert play(TO_DRAW, ["As Ks", "Kd Qd"]).legal.hit


def test_a_hand_holds_no_more_cards_than_a_charlie():
    hand = play(f"{TO_DRAW}, hit, hit, hit", [CHARLIE, "Kd Qd"], charlie=5)
    with pytest.raises(Refused, match="at most 5 cards"):
        hand.apply("hit")


def test_a_card_comes_once_from_each_deck():
    with pytest.raises(Refused, match="As has already been dealt"):
        play("", ["As", "As"])
    assert play("", ["As", "As"], decks=2).cards == (("As",), ("As",))
    with pytest.raises(Refused, match="2 times"):
        play("", ["As", "As", "As"], decks=2)


def test_a_bust_can_win_the_side_pot_while_20_wins_the_main_pot():
    hand = showdown("Ks Qs 2s", "Kd Qd 3d", "Kc Qc", stacks=[2000, 2000, 15])
    assert winners(hand) == [(2,), (0,)]
    assert hand.stacks == (1995, 1975, 45)


def test_a_fold_starts_no_new_pot():
    hand = play("cc, cc, cc, bet 40, call, fold", stacks=[2000, 2000, 2000])
    assert hand.view().pots == (Pot(155, (0, 1)),)


def test_odd_chips_go_one_each_from_the_buttons_left():
    hand = showdown("Ks 9s", "Kd Qd", "Kc Qc", "Kh Qh", "2s 3s")
    assert hand.stacks == (1975, 2017, 2017, 2016, 1975)


def test_all_in_hands_stay_hidden_until_the_showdown():
    hand = play("call, stand", stacks=[20, 20])
    assert hand.view(1).players[0].cards == (None, "Qs")
    with pytest.raises(Refused, match="hidden until the showdown"):
        hand.show(0)


def test_an_uncontested_winner_may_show_and_a_folded_player_may_not():
    hand = play("raise 40, fold")
    assert hand.show(0)[0].view(1).players[0].cards == ("Ks",)
    with pytest.raises(Refused, match="folded"):
        hand.show(1)


def test_a_showdown_waits_for_unknown_cards():
    hand = play(f"{TO_ROUND_3}, cc, cc", ["Ks 9s", "?? Qd"])
    assert hand.phase is Phase.SHOWDOWN
    assert winners(hand.show(1, "Kd Qd")[0]) == winners(hand.show(1, "QdKd")[0]) == [(1,)]


@pytest.mark.parametrize(
    ("shown", "message"),
    [
        ("Kd Qd", "has 4 cards"),
        ("Kd Jd 2c 3c", "was dealt"),
        ("Ks Qd Ac 3c", "already been dealt"),
        ("?? Qd 2c 3c", "shown whole"),
        ("Kd Qd 2c 3c", "bust before its last hit"),
    ],
)
def test_shown_cards_must_fit_what_was_dealt(shown, message):
    hand = play(f"{TO_DRAW}, stand, hit, hit, stand, cc, cc", ["Ks 9s", "?? Qd ?? ??"])
    with pytest.raises(Refused, match=message):
        hand.show(1, shown)


@pytest.mark.parametrize("stacks", [[100], [100] * 10, [100, 0], [100, 1.5], [100, True]])
def test_a_hand_needs_two_to_nine_players_with_chips(stacks):
    with pytest.raises(SettingsError):
        Hand(stacks, Rules())
