"""Spots from erratic play, and a check of advice against plain arithmetic."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations_with_replacement

from holdem_blackjack import (
    CALL,
    FOLD,
    HIT,
    STAND,
    Action,
    Contest,
    Dealer,
    Hand,
    Phase,
    PlayerView,
    Rules,
    View,
    raise_to,
)
from holdem_blackjack.model.scores import least_pips, score_points
from holdem_blackjack.probability.deck import unseen_deck
from holdem_blackjack.solver.advice import Analysis


def erratic_start(rng: random.Random) -> Hand:
    """2 to 9 seats, often with short stacks or house rules."""
    rules, seats = Rules(), rng.choice([2, 2, 2, 3, 3, 4, 5, 6, 6, 6, 7, 8, 9])
    if rng.random() < 0.4:
        blind, least = rng.choice([2, 20, 20, 400]), rng.choice([1, 2, 2, 4])
        rules = Rules(
            ante=rng.randint(0, blind),
            small_blind=rng.randint(0, blind),
            big_blind=blind,
            decks=rng.choice([1, 1, 2, 8]),
            max_raises=rng.choice([0, 1, 3, 3, 5]),
            spread=(least, least + rng.choice([0, 3, 8, 8, 40])),
            charlie=rng.randint(5, 7),
            raise_at_least_last=rng.random() < 0.3,
            button_posts_small_blind=rng.random() < 0.3,
        )
    if rng.random() < 0.5:
        return Hand([100 * rules.big_blind] * seats, rules)
    depths = rng.choices([3, 12, 30, 150], k=seats)
    return Hand([rng.randint(1, depth * rules.big_blind) for depth in depths], rules)


def erratic_hand(seed: int) -> Iterator[tuple[Hand, View, Action]]:
    """Each turn of a hand played at random, with few folds. One in eight is near some prizes."""
    rng, dealer = random.Random(seed), Dealer(seed)
    hand = erratic_start(rng)
    others = (5 * hand.rules.big_blind,) * rng.randint(1, 20)
    contest = Contest(others, (50, 30, 20)) if rng.random() < 1 / 8 else None
    weights = {"fold": rng.choice([0.3, 2]), "call": 4, "raise": rng.choice([1, 3]), "stand": 4}
    while not hand.is_over:
        if (legal := hand.legal) is None:
            hand, _ = hand.deal(dealer.draw(hand))
            continue
        [action] = rng.choices(legal.choices, [weights.get(a.kind, 4) for a in legal.choices])
        if action.kind == "raise" and legal.raise_to:
            action = raise_to(rng.choice([*legal.raise_to, rng.randint(*legal.raise_to)]))
        yield hand, replace(hand.view(hand.actor), contest=contest), action
        hand, _ = hand.apply(action)


def faults_in(view: View, analysis: Analysis) -> Iterator[str]:
    assert view.legal is not None and view.player is not None
    policy, ev, me = analysis.advice.policy, analysis.advice.ev, view.players[view.player]
    rivals = {s: p for s, p in enumerate(view.players) if s != view.player and not p.folded}
    if abs(sum(policy.values()) - 1) > 1e-6 or not policy.keys() <= ev.keys():
        yield "the mix is not whole"
    if {a.kind for a in ev} != {a.kind for a in view.legal.choices} or not all(
        action in view.legal for action in ev
    ):
        yield "the values are not those of the legal actions"
    if analysis.advice.error.keys() != ev.keys() or min(analysis.advice.error.values()) < 0:
        yield "a value has no error"

    slack = 1e-5 * (view.pot + view.rules.big_blind)
    most = view.pot + sum(
        max(0, min(p.starting_stack, me.starting_stack) - p.in_pot) for p in rivals.values()
    )
    for action, chips in ev.items():
        cost = action.amount - me.bet if action.amount else view.legal.call * (action == CALL)
        if not -cost - slack <= chips <= (0 if action == FOLD else most + slack):
            yield f"{action} is worth {chips}, outside {-cost} to {most}"
    for action in policy:
        if (loss := max(ev.values()) - ev[action]) > 0.2 * view.rules.big_blind + 0.03 * view.pot:
            yield f"{action} is played, but is {loss:.1f} behind"

    possible = {s: _strengths(view, p) for s, p in rivals.items() if p.drew is not None}
    for seat, strengths in possible.items():
        if not {s for s, chance in analysis.rivals[seat].items() if chance > 1e-9} <= strengths:
            yield f"seat {seat} is given a hand that the cards rule out"
    if len(possible) == len(rivals) and view.score.strength > max(map(max, possible.values())):
        pot = sum(min(player.in_pot, me.starting_stack) for player in view.players)
        if (worth := ev[STAND if view.phase is Phase.DRAW else CALL]) < pot - slack:
            yield f"a certain winner is worth {worth}, less than the pot of {pot}"
        can_bust = any(unseen_deck(view)[21 - least_pips(view.cards) :])
        if FOLD in policy or (HIT in policy and can_bust):
            yield "a certain winner is put at risk"


def _strengths(view: View, player: PlayerView) -> set[int]:
    """Those that a player who has drawn could hold. Their highest card may have come last."""
    assert player.up_card is not None
    up, unseen = player.up_card.points, unseen_deck(view)
    is_full = len(player.cards) == view.rules.charlie
    return {
        score_points(up + sum(cards), 1 in (up, cards[0]), is_full).strength
        for cards in combinations_with_replacement(range(1, 11), len(player.cards) - 1)
        if up + sum(cards[:-1]) <= 21 and all(cards.count(c) <= unseen[c - 1] for c in cards)
    }
