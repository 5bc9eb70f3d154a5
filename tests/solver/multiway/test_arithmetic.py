"""The array arithmetic agrees with the engine and with `probability`."""

from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from devtools.erratic import erratic_hand
from holdem_blackjack import Phase, score
from holdem_blackjack.engine.pots import form_pots
from holdem_blackjack.probability import drawing
from holdem_blackjack.probability.deck import ranks_of, unseen_deck
from holdem_blackjack.probability.showdown import shares_by_strength
from holdem_blackjack.solver.multiway.draw import value_of_hitting
from holdem_blackjack.solver.multiway.hands import HANDS, STRENGTHS, hand_index
from holdem_blackjack.solver.multiway.holdings import hidden_cards
from holdem_blackjack.solver.multiway.showdown import final_strengths, showdown
from holdem_blackjack.solver.multiway.states import in_order
from tests.helpers import TO_DRAW, play
from tests.solver.multiway.positions import position_of


def turns(phase):
    return [h for seed in range(12) for h, view, _ in erratic_hand(seed) if view.phase is phase]


def padded(chances):
    by_strength = dict(zip(STRENGTHS, chances.tolist(), strict=True))
    return [by_strength.get(strength, 0.0) for strength in drawing.STRENGTHS]


def chips_by_strength(hand):
    """If everyone calls, by the engine's pots."""
    view, position = hand.view(hand.actor), position_of(hand)
    spots = position.choices.spots
    finals = final_strengths(spots, in_order(spots, position.states.ranges))[0]
    by_seat = dict(zip(spots.seats[0].astype(int).tolist(), map(padded, finals), strict=True))
    level = view.players[hand.actor].in_pot + view.legal.call
    paid = [p.in_pot if p.folded else min(p.starting_stack, level) for p in view.players]
    live = tuple(seat for seat, player in enumerate(view.players) if not player.folded)
    if any(
        view.players[seat].starting_stack > view.players[hand.actor].starting_stack for seat in live
    ):
        paid = [min(chips, level) for chips in paid]
    won = np.zeros(len(drawing.STRENGTHS)) - view.legal.call
    for pot in form_pots(paid, live):
        rivals = [by_seat[seat] for seat in pot.eligible if seat != hand.actor]
        won += pot.chips * np.array(shares_by_strength(rivals))
    return won, showdown(spots, in_order(spots, position.states.ranges)), spots.odds[0]


def test_showdown_values_follow_the_side_pots():
    hands = turns(Phase.ROUND_3)
    assert hands
    for hand in hands:
        won, outlook, _ = chips_by_strength(hand)
        held = hand.view(hand.actor).score
        chips = outlook.standing[0, hand_index(held)] * hand.rules.big_blind
        assert chips == pytest.approx(
            won[drawing.STRENGTHS.index(held.strength)], abs=1e-3 * hand.pot
        )


def test_the_first_estimate_of_a_hit_is_the_best_draw():
    hands = [hand for hand in turns(Phase.DRAW) if hand.legal.hit]
    assert hands
    for hand in hands:
        (won, outlook, odds), view = chips_by_strength(hand), hand.view(hand.actor)
        ranks = ranks_of(view.cards)
        best = drawing.value_of_hitting(
            won, drawing.total_of(ranks), len(ranks), view.rules.charlie, odds.tolist()
        )
        chips = outlook.hitting[0, hand_index(view.score)] * hand.rules.big_blind
        assert chips == pytest.approx(best, abs=0.02 * hand.pot)


def test_a_range_is_every_deal_weighted_by_the_play():
    hand = play(f"{TO_DRAW}, hit, stand", ["?? 6s ??", "Ad Ac"], [200, 200])
    position, view = position_of(hand), hand.view(1)
    unseen = unseen_deck(view)
    cards = [f"{'A23456789T'[rank]}s" for rank, n in enumerate(unseen) for _ in range(n)]
    first, second, hit, stand = (s.likelihood for s in position.steps if s.before.actor == 0)
    weights = Counter()
    for (hole, drawn), ways in Counter(permutations(cards, 2)).items():
        one, two, three = (score([hole, "6s", drawn][:count]) for count in (1, 2, 3))
        chance = first[hand_index(one)] * (second * hit)[hand_index(two)] * stand[hand_index(three)]
        weights[STRENGTHS.index(three.strength)] += ways * float(chance)
    expected = np.bincount(list(weights), list(weights.values()), HANDS) / weights.total()
    assert hidden_cards(position, 0, np.array(unseen))[0] == pytest.approx(expected, abs=1e-6)


def test_the_draw_takes_its_own_cards_out_of_the_deck():
    """From 19 with an ace and two tens left, only 21 pays: there is no second ace to reach it."""
    standing = np.tile(np.arange(HANDS) == STRENGTHS.index(21), (3, 1))
    assert value_of_hitting(standing, [9, 8], np.array([1, *[0] * 8, 2])) == 0
    assert value_of_hitting(standing, [9, 8], np.array([2, *[0] * 8, 2])) == pytest.approx(1 / 6)
