import random
from statistics import fmean, stdev

import pytest

from holdem_blackjack import DECK, Acted, Dealer, Hand
from holdem_blackjack.arena.aivat.against_expert import (
    LuckTracker,
    averaged_result,
    rivals_winnings,
)
from holdem_blackjack.bots import make_bot
from tests.helpers import play

EXPERT = make_bot("expert")
BOOK = EXPERT.fit(Hand([2000, 2000]).view()).blueprint


def played(rival, seat, dealer, rng):
    hand, policies = Hand([2000, 2000]), []
    while not hand.is_over:
        if hand.actor is None:
            hand, _ = hand.deal(dealer.draw(hand))
            continue
        policies.append((EXPERT if hand.actor == seat else rival).policy(hand.view(hand.actor)))
        hand, _ = hand.apply(rng.choices(list(policies[-1]), list(policies[-1].values()))[0])
    return hand, policies


def chance_of_playing_so(hand, seat, hidden):
    """By asking the real bot at each of its turns, had it held those cards."""
    hidden, state, chance = list(hidden), Hand([2000, 2000]), 1.0
    for event in (event for event in hand.history if isinstance(event, Acted)):
        while (player := state.dealing_to) is not None:
            index = len(state.cards[player])
            is_swapped = player == seat and index != 1
            state, _ = state.deal(hidden.pop(0) if is_swapped else hand.cards[player][index])
        if event.player == seat:
            chance *= EXPERT.policy(state.view(seat)).get(event.action, 0)
        if not chance:
            return 0, 0
        state, _ = state.apply(event.action)
    return chance, (state.stacks[1 - seat] - 2000) / 20


@pytest.mark.parametrize(
    ("seat", "script", "cards"),
    [
        (0, "cc, cbr 40, cc, cc, cc, hit, stand, hit, stand, cc, cbr 137, cc", "9s 4s 7s,Kd 5d 4d"),
        (1, "cbr 40, cc, cc, cc, hit, stand, hit, stand, cbr 90, cc", "Ks 6s 3s,8d 4d 7d"),
    ],
)
def test_a_showdown_is_averaged_over_the_hands_that_the_real_bot_plays_that_way(
    seat, script, cards
):
    hand = play(script, cards.split(","))
    unseen = [card for card in DECK if card not in (*hand.cards[1 - seat], hand.cards[seat][1])]
    by_points = {n: [card for card in unseen if card.points == n] for n in range(1, 11)}
    weight = won = 0
    for holes in by_points.values():
        for hits in by_points.values():
            hits = [card for card in hits if card != holes[0]]
            chance, result = chance_of_playing_so(hand, seat, (holes[0], hits[0]))
            weight += len(holes) * len(hits) * chance
            won += len(holes) * len(hits) * chance * result
    tracker = LuckTracker(hand, BOOK, seat, [None] * len(script.split(",")))
    assert averaged_result(tracker) == pytest.approx(won / weight, abs=1e-4)


def test_it_takes_most_of_the_luck_out_and_finds_expert_level_with_itself():
    dealer, rng, plain, corrected = Dealer(1), random.Random(1), [], []
    for number in range(24):
        seat = number % 2
        hand, policies = played(EXPERT, seat, dealer, rng)
        plain.append((hand.stacks[1 - seat] - 2000) / 20)
        corrected.append(rivals_winnings(hand, BOOK, seat, policies))
    assert stdev(corrected) < stdev(plain) / 10
    assert abs(fmean(corrected)) < 0.05
