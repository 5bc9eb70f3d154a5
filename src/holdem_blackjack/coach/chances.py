"""The chances that the coach quotes, for the player whose turn it is."""

from collections.abc import Iterable

from ..engine.view import View
from ..model.scores import least_pips
from ..probability.deck import card_odds, ranks_of, unseen_deck
from ..probability.drawing import STRENGTHS, ByStrength, total_of, value_of_hitting
from ..probability.showdown import shares_by_strength
from ..solver.advice import Totals


def _shares(rivals: Iterable[Totals]) -> ByStrength:
    return shares_by_strength([totals.get(s, 0.0) for s in STRENGTHS] for totals in rivals)


def share_on_standing(view: View, rivals: Iterable[Totals]) -> float:
    """Of the pot, at a showdown against them all."""
    return _shares(rivals)[STRENGTHS.index(view.score.strength)]


def share_after_a_card(view: View, rivals: Iterable[Totals]) -> float:
    """The same, with one more card and then the best draw."""
    ranks, odds = ranks_of(view.cards), card_odds(unseen_deck(view))
    return value_of_hitting(_shares(rivals), total_of(ranks), len(ranks), view.rules.charlie, odds)


def bust_chance(totals: Totals) -> float:
    return sum(chance for strength, chance in totals.items() if strength < 0)


def bust_on_a_hit(view: View) -> float:
    safe_ranks = 21 - least_pips(view.cards)
    return sum(card_odds(unseen_deck(view))[safe_ranks:])


def needed_to_call(view: View) -> float:
    """The pot odds: the call, as a share of the pot that it could win."""
    assert view.legal is not None and view.player is not None
    level = view.players[view.player].in_pot + view.legal.call
    pot = view.legal.call + sum(min(player.in_pot, level) for player in view.players)
    return view.legal.call / pot
