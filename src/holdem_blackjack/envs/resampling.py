"""Dealing the cards that a player has not seen again, for searches such as IS-MCTS.

Every deal that the rules allow is equally likely. The one thing that the rules give away is that
a player who hit was not yet bust.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from math import comb
from random import Random

from ..engine.view import View
from ..model.events import Acted, Dealt
from ..model.scores import least_pips
from ..probability.deck import RANKS, Deck, ranks_of, without

Ranks = tuple[int, ...]


def resampled_ranks(view: View, deck: Deck, rng: Random) -> list[int]:
    """The rank of each card dealt so far, in order. `deck` is the shoe before the hand."""
    seen = [player.cards for player in view.players]
    unseen = without(deck, *ranks_of(card for cards in seen for card in cards))
    hits = Counter(e.player for e in view.history if isinstance(e, Acted) and e.verb == "hit")
    before_last_hit = {player: seen[player][: count + 1] for player, count in hits.items()}
    limits = {
        player: (cards.count(None), 21 - least_pips(tuple(filter(None, cards))))
        for player, cards in before_last_hit.items()
        if cards.count(None) > 1  # No two cards are bust.
    }
    while (held := _try_to_deal(limits, unseen, rng)) is None:
        pass
    left = without(unseen, *(rank for ranks in held.values() for rank in ranks))
    free = rng.sample(range(RANKS), sum(left), counts=left)
    return [
        card.points - 1 if (card := seen[e.player][e.index]) else (held.get(e.player) or free).pop()
        for e in view.history
        if isinstance(e, Dealt)
    ]


def _try_to_deal(
    limits: dict[int, tuple[int, int]], unseen: Deck, rng: Random
) -> dict[int, list[int]] | None:
    """Each player picks cards within their limit from the whole deck. None if two pick the same.

    Dealing at random until nobody is bust would be as exact, but can take millions of tries.
    """
    held: dict[int, list[int]] = {}
    taken: set[tuple[int, int]] = set()
    for player, (count, pips) in limits.items():
        holdings, ways = _holdings_within(unseen, count, pips)
        [ranks] = rng.choices(holdings, cum_weights=ways)
        cards = {
            (rank, copy)
            for rank, copies in Counter(ranks).items()
            for copy in rng.sample(range(unseen[rank]), copies)
        }
        if cards & taken:
            return None
        taken |= cards
        held[player] = rng.sample(ranks, count)
    return held


@lru_cache(maxsize=64)
def _holdings_within(deck: Deck, count: int, pips: int) -> tuple[list[Ranks], list[int]]:
    """Every such set of ranks, with a running total of the ways to take it from the deck."""
    found = dict(_holdings(deck, count, pips, 0))
    return list(found), list(accumulate(found.values()))


def _holdings(deck: Deck, count: int, pips: int, lowest: int) -> Iterator[tuple[Ranks, int]]:
    if count == 0:
        yield (), 1
    elif lowest < RANKS and count * (lowest + 1) <= pips:
        for copies in range(min(count, deck[lowest]) + 1):
            pips_left = pips - copies * (lowest + 1)
            for rest, ways in _holdings(deck, count - copies, pips_left, lowest + 1):
                yield (lowest,) * copies + rest, ways * comb(deck[lowest], copies)
