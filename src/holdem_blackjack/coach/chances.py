"""The chances that the coach quotes, for the player whose turn it is."""

from collections.abc import Iterable
from functools import cache

from ..bots.expert.advice import Totals
from ..engine.view import View, unseen_points
from ..model.scores import least_pips, score_points


def share_of_pot(strength: int, rivals: Iterable[Totals]) -> float:
    """At a showdown against them all, where a tie wins its part."""
    by_ties = [1.0]
    for totals in rivals:
        beaten = sum(chance for theirs, chance in totals.items() if theirs < strength)
        tied = totals.get(strength, 0.0)
        by_ties = [a * beaten + b * tied for a, b in zip([*by_ties, 0], [0, *by_ties], strict=True)]
    return sum(chance / winners for winners, chance in enumerate(by_ties, 1))


def bust_chance(totals: Totals) -> float:
    return sum(chance for strength, chance in totals.items() if strength < 0)


def needed_to_call(view: View) -> float:
    """The call, as a share of the pot that it could win."""
    assert view.legal is not None and view.player is not None
    level = view.players[view.player].in_pot + view.legal.call
    pot = view.legal.call + sum(min(player.in_pot, level) for player in view.players)
    return view.legal.call / pot


def next_card(view: View) -> dict[int, float]:
    """The chance of each number of points, among the cards that this player has not seen."""
    unseen = unseen_points(view)
    return {points: copies / unseen.total() for points, copies in unseen.items() if copies}


def bust_on_a_hit(view: View) -> float:
    room = 21 - least_pips(view.cards)
    return sum(chance for points, chance in next_card(view).items() if points > room)


def share_after_a_card(view: View, rivals: list[Totals]) -> float:
    """With one more card, and then the best draw. Later cards are taken from an unchanged deck."""
    odds, charlie = next_card(view), view.rules.charlie
    share = cache(lambda strength: share_of_pot(strength, rivals))

    @cache
    def hitting(pips: int, has_ace: bool, held: int) -> float:
        return sum(odds[n] * best(pips + n, has_ace or n == 1, held + 1) for n in odds)

    def best(pips: int, has_ace: bool, held: int) -> float:
        standing = share(score_points(pips, has_ace, held >= charlie).strength)
        can_hit = pips <= 21 and held < charlie
        return max(standing, hitting(pips, has_ace, held)) if can_hit else standing

    cards = view.cards
    return hitting(least_pips(cards), any(card.points == 1 for card in cards), len(cards))
