import random
from itertools import pairwise
from statistics import fmean

from holdem_blackjack import Dealer, Hand, Phase
from holdem_blackjack.solver.multiway.advisor import analyse
from holdem_blackjack.solver.multiway.lookahead import equilibrium
from tests.solver.multiway.positions import position_of


def turns_in_round_3(seed):
    dealer, rng, hand = Dealer(seed), random.Random(seed), Hand([2000] * 6)
    while not hand.is_over:
        if hand.actor is None:
            hand, _ = hand.deal(dealer.draw(hand))
            continue
        view = hand.view(hand.actor)
        if view.phase is Phase.ROUND_3:
            yield position_of(hand)
        policy = analyse(view, {}).advice.policy
        hand, _ = hand.apply(rng.choices(list(policy), list(policy.values()))[0])


def disagreement(turn, next_turn):
    """The share of the actor's range that two searches play differently, for the move made."""
    (root, search), (_, later) = equilibrium(turn), equilibrium(next_turn)
    moves, made = search.tree.nodes[["move", "amount"]], later.tree.path[-1]
    [planned] = [
        child
        for child in search.tree.children(search.tree.path[-1])
        if moves[child] == later.tree.nodes[["move", "amount"]][made]
    ]
    hands = search.narrowed(root.states.ranges[0])[turn.actor]
    return hands @ abs(search.policy[planned] - later.policy[made])[: len(hands)]


def test_a_search_agrees_with_the_one_that_the_last_turn_was_played_by():
    pairs = [pair for seed in range(12) for pair in pairwise(turns_in_round_3(seed))]
    assert len(pairs) > 10
    assert fmean(disagreement(*pair) for pair in pairs) < 0.025
