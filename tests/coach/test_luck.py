import random
from collections import Counter
from statistics import fmean, pvariance, stdev

import pytest
from hypothesis import given, settings

from holdem_blackjack import CALL, DECK, FOLD, HIT, STAND, Dealer, Dealt, Hand, Phase, raise_to
from holdem_blackjack.bots import play_hand
from holdem_blackjack.coach.stats.luck import luck_by_card, luck_in
from tests.helpers import any_playthrough, play, showdown, with_other_hidden_cards


class Telling:
    """Its draw, its bets and whether it shows all give its cards away."""

    def act(self, view):
        legal, held = view.legal, view.score
        if legal.drawing:
            return HIT if legal.hit and held.total < 17 else STAND
        good, poor = {Phase.ROUND_1: (10, 3), Phase.ROUND_2: (19, 0)}.get(view.phase, (20, 16))
        if held.strength >= good and legal.raise_to and legal.call <= 40:
            return raise_to(legal.raise_to[0])
        return FOLD if held.strength <= poor and legal.call else CALL


@pytest.fixture(scope="module", params=[(2, 2000), (6, 2000), (2, 25)], ids=str)
def seats_played(request):
    """Every player's part in many hands. With 25 chips, they are all-in before their up cards."""
    players, stack = request.param
    draw, bots = Dealer(1).draw, [Telling()] * players
    hands = [play_hand(Hand([stack] * players), bots, draw) for _ in range(2400 // players)]
    return [(h, p, list(luck_by_card(h.view(p)))) for h in hands for p in range(players)]


def test_luck_averages_zero(seats_played):
    luck = [sum(card.luck for card in cards) for _, _, cards in seats_played]
    assert abs(fmean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5


def test_luck_averages_next_to_zero_over_the_deck_as_it_really_was(seats_played):
    """A far sharper test: rivals' hidden cards are out of the deck, and their play tells which."""
    leanings = []
    for hand, _, cards in seats_played:
        deck, by_deal, leaning = Counter(each.points for each in DECK), {}, 0.0
        for dealt in (event for event in hand.history if isinstance(event, Dealt)):
            by_deal[dealt] = deck.copy()
            deck[hand.cards[dealt.player][dealt.index].points] -= 1
        for card in cards:
            left = by_deal[card.dealt]
            expected = sum(card.values[points - 1] * n for points, n in left.items()) / left.total()
            leaning += expected - card.values[card.rank] + card.luck
        leanings.append(leaning)
    assert abs(fmean(leanings)) < 0.02


def test_taking_luck_out_cuts_the_variance(seats_played):
    net = [(h.stacks[p] - h.starting_stacks[p]) / 20 for h, p, _ in seats_played]
    luck = [sum(card.luck for card in cards) for _, _, cards in seats_played]
    is_all_in = seats_played[0][0].starting_stacks[0] < 100
    left = pvariance([won - given for won, given in zip(net, luck, strict=True)]) / pvariance(net)
    assert left < (0.3 if is_all_in else 0.7)


def test_a_good_card_is_lucky_and_a_bad_one_is_not():
    made, bust = (showdown(f"Ts 5s {card}", "9d Kd") for card in ("6c", "Kc"))
    assert luck_in(made.view(0)) > 1 > -1 > luck_in(bust.view(0))


def test_a_rivals_strong_up_card_is_bad_luck():
    weak, strong = (showdown("Ts 9s", f"7d {card}") for card in ("5d", "Ad"))
    assert luck_in(weak.view(0)) > luck_in(strong.view(0))


def test_cards_that_a_rival_chose_to_show_are_not_counted():
    made, bust = (showdown("Ts 9s", f"Kd 5d {card}") for card in ("6c", "Kc"))
    assert made.stacks != bust.stacks
    assert luck_in(made.view(0)) == luck_in(bust.view(0))


def test_once_all_in_a_rivals_draw_is_counted_since_it_must_be_shown():
    made, bust = (showdown("Ts 9s", f"Kd 5d {card}", stacks=[25, 2000]) for card in ("6c", "Kc"))
    swing = (bust.stacks[0] - made.stacks[0]) / 20
    assert luck_in(bust.view(0)) - luck_in(made.view(0)) == pytest.approx(swing, rel=0.05)


def test_nothing_after_my_fold_is_counted():
    hand = play("f, cc, cc, cc, cc", ["Ks Qs", "Kd 9d", "5c"])
    assert [card.dealt for card in luck_by_card(hand.view(2))] == [Dealt(2, 0, None)]


@settings(max_examples=60)
@given(any_playthrough())
def test_cards_that_i_never_saw_change_nothing_under_any_rules(states):
    hand = states[-1]
    if other := with_other_hidden_cards(hand, 0, random.Random(1)):
        assert luck_in(other.view(0)) == luck_in(hand.view(0))
