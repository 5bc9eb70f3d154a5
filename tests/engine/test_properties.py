import copy
import pickle
import random

import pytest
from hypothesis import given, settings

from holdem_blackjack import CALL, FOLD, HIT, STAND, Dealer, Dealt, Phase, Refused, raise_to
from tests.helpers import any_playthrough, play, with_other_hidden_cards


@settings(max_examples=500)
@given(any_playthrough())
def test_chips_are_conserved_after_every_step_and_every_hand_ends(states):
    for hand in states:
        view = hand.view()
        assert sum(hand.stacks) + hand.pot == sum(hand.starting_stacks)
        assert all(type(stack) is int and stack >= 0 for stack in hand.stacks)
        assert sum(pot.chips for pot in view.pots) + sum(p.bet for p in view.players) == hand.pot
        assert [hand.actor, hand.dealing_to].count(None) == 1 + hand.is_over
    assert states[-1].pot == 0


@given(any_playthrough())
def test_nobody_wins_more_from_a_player_than_they_could_lose_to_them(states):
    starts, ends = states[-1].starting_stacks, states[-1].stacks
    for start, end in zip(starts, ends, strict=True):
        assert end <= sum(min(start, other) for other in starts)


@given(any_playthrough())
def test_every_offered_action_is_accepted_and_every_other_refused(states):
    for hand in states:
        legal = hand.legal
        least, most = (legal and legal.raise_to) or (hand.rules.big_blind * 2, max(hand.stacks))
        amounts = {-1, 0, least - 1, least, (least + most) // 2, most, most + 1}
        for action in (FOLD, CALL, HIT, STAND, *map(raise_to, amounts)):
            if legal and action in legal:
                assert hand.apply(action)[1][0].action == action
            else:
                with pytest.raises(Refused):
                    hand.apply(action)
        if hand.dealing_to is None:
            with pytest.raises(Refused):
                hand.deal(None)


@given(any_playthrough())
def test_a_step_leaves_the_hand_it_came_from_untouched(states):
    for hand in states[:-1]:
        before = pickle.dumps(hand)
        if hand.legal:
            steps = [hand.apply(action) for action in hand.legal.choices]
        else:
            steps = [hand.deal(Dealer(0).draw(hand))]
        assert pickle.dumps(hand) == before
        assert all(after.history == hand.history + events for after, events in steps)


@given(any_playthrough())
def test_cards_that_a_seat_cannot_see_change_nothing_in_its_view(states):
    rng = random.Random(0)
    for hand in [*rng.choices(states, k=4), states[-1]]:
        viewer = rng.choice([None, *range(len(hand.stacks))])
        if other := with_other_hidden_cards(hand, viewer, rng):
            assert other.view(viewer) == hand.view(viewer)
            assert (repr(other), other.history) == (repr(hand), hand.history)


def test_the_secrecy_check_really_changes_cards():
    hand = play("cc, cc")
    assert with_other_hidden_cards(hand, 0, random.Random(1)).cards[1] != hand.cards[1]


@given(any_playthrough())
def test_before_the_showdown_events_carry_only_up_cards(states):
    for hand in states:
        if hand.phase is not Phase.OVER:
            assert all(e.index == 1 for e in hand.history if isinstance(e, Dealt) and e.card)


def test_a_hand_is_a_value():
    hand = play("cc, cc")
    assert hand == play("cc, cc") == pickle.loads(pickle.dumps(hand))
    assert len({hand, play("cc, cc"), play("cc, cc", ["As Qs", "Kd 9d"])}) == 2
    assert copy.deepcopy(hand) is hand
    with pytest.raises(AttributeError):
        hand.stacks = (1, 1)
