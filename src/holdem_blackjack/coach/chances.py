"""The chances that the coach quotes, for the player whose turn it is.

A share is of the chips that the player could win after calling. It counts every rival who is still
in, a tie as its part of the pot, and each side pot against only those who are in it.
"""

import math
from collections.abc import Mapping
from itertools import pairwise

from ..engine.view import View
from ..model.events import Phase
from ..probability.deck import card_odds, ranks_of, unseen_deck
from ..probability.drawing import STRENGTHS, ByStrength, total_of, value_of_hitting
from ..probability.showdown import shares_by_strength
from ..solver.advice import Totals

Ranges = Mapping[int, Totals]


def stake_after_calling(view: View) -> int:
    assert view.legal is not None and view.player is not None
    return view.players[view.player].in_pot + view.legal.call


def pots_after_calling(view: View) -> list[tuple[int, list[int]]]:
    """The chips and the rivals of each pot that the player would be in, the main pot first."""
    stake, players = stake_after_calling(view), view.players
    caps = {
        seat: min(player.in_pot, stake) if player.all_in else stake
        for seat, player in enumerate(players)
        if seat != view.player and not player.folded
    }
    paid = [stake if seat == view.player else p.in_pot for seat, p in enumerate(players)]
    pots = []
    for low, high in pairwise(sorted({0, stake, *caps.values()})):
        chips = sum(min(each, high) - min(each, low) for each in paid)
        pots.append((chips, [seat for seat, cap in caps.items() if cap >= high]))
    return pots


def pot_after_calling(view: View) -> int:
    return sum(chips for chips, _ in pots_after_calling(view))


def needed_to_call(view: View) -> float:
    """The pot odds: the call, as a share of the pot that it could win."""
    assert view.legal is not None
    return view.legal.call / max(1, pot_after_calling(view))


def _shares(view: View, rivals: Ranges) -> ByStrength:
    finals = {seat: [totals.get(s, 0.0) for s in STRENGTHS] for seat, totals in rivals.items()}
    pots = pots_after_calling(view) or [(1, list(rivals))]
    whole, shares = sum(chips for chips, _ in pots), [0.0] * len(STRENGTHS)
    for chips, seats in pots:
        won = shares_by_strength(finals[seat] for seat in seats)
        shares = [so_far + share * chips / whole for so_far, share in zip(shares, won, strict=True)]
    return shares


def share_on_standing(view: View, rivals: Ranges) -> float:
    return _shares(view, rivals)[STRENGTHS.index(view.score.strength)]


def share_after_a_card(view: View, rivals: Ranges) -> float:
    """With one more card and then the best draw."""
    ranks, odds = ranks_of(view.cards), card_odds(unseen_deck(view))
    shares = _shares(view, rivals)
    return value_of_hitting(shares, total_of(ranks), len(ranks), view.rules.charlie, odds)


def showdown_share(view: View, rivals: Ranges) -> float:
    """In a betting round. Before the draw, it is with the best draw."""
    if view.phase is Phase.ROUND_1:
        return share_after_a_card(view, rivals)
    standing = share_on_standing(view, rivals)
    if view.phase is Phase.ROUND_2:
        return max(standing, share_after_a_card(view, rivals))
    return standing


def share_against(strength: int, *rivals: Totals) -> float:
    """Of one pot, in which only those rivals are."""
    finals = ([totals.get(s, 0.0) for s in STRENGTHS] for totals in rivals)
    return shares_by_strength(finals)[STRENGTHS.index(strength)]


def chance_above(strength: int, totals: Totals) -> float:
    return sum(chance for theirs, chance in totals.items() if theirs > strength)


def bust_chance(totals: Totals) -> float:
    return sum(chance for strength, chance in totals.items() if strength < 0)


def all_bust(rivals: Ranges) -> float:
    return math.prod(map(bust_chance, rivals.values()))
