"""Whether a hand is certain to win or to lose, from the cards alone."""

from itertools import combinations_with_replacement

from ....engine.view import View
from ....model.scores import score_points
from ....probability.deck import Deck, unseen_deck


def cannot_lose(view: View) -> bool:
    """After the draw: whether no rival can hold a better hand."""
    return all(best <= view.score.strength for _, best in _rivals_bounds(view).values())


def cannot_win(view: View, call: int) -> bool:
    """After the draw: whether every pot is lost to somebody who is sure to be in it."""
    assert view.player is not None
    level = view.players[view.player].in_pot + call
    return any(
        worst > view.score.strength and view.players[rival].in_pot >= level
        for rival, (worst, _) in _rivals_bounds(view).items()
    )


def _rivals_bounds(view: View) -> dict[int, tuple[int, int]]:
    """The worst and the best strength that each rival could have."""
    unseen = unseen_deck(view)
    bounds = {}
    for rival, player in enumerate(view.players):
        if rival != view.player and not player.folded and player.up_card:
            is_full = len(player.cards) >= view.rules.charlie
            hands = _possible_hands(player.up_card.points, len(player.cards) - 1, unseen)
            strengths = [score_points(*hand, is_full).strength for hand in hands]
            bounds[rival] = min(strengths), max(strengths)
    return bounds


def _possible_hands(up_card: int, hidden: int, unseen: Deck) -> set[tuple[int, bool]]:
    """Pips and whether there is an ace. The highest card may have come last, and bust the hand."""
    return {
        (up_card + sum(cards), 1 in (up_card, cards[0]))
        for cards in combinations_with_replacement(range(1, 11), hidden)
        if up_card + sum(cards[:-1]) <= 21 and all(cards.count(c) <= unseen[c - 1] for c in cards)
    }
