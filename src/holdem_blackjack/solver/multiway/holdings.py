"""Every set of cards that a player could hold, for ranges and draws with exact card removal."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from ...kernels.table import DRAW, ROUND_1
from ...model.scores import score_points
from ...probability.deck import RANKS
from .hands import AFTER_FULL_STAND, AFTER_STAND, HANDS, HOLES, Array, hand_index
from .history import Position
from .ranges import normalised

_DIGIT = 8 ** np.arange(RANKS)  # A holding's code has an octal digit for each rank.
_MOST_PIPS = 31
_HAND = np.array(
    [
        [hand_index(score_points(max(pips, 2 - ace), bool(ace), False)) for ace in (0, 1)]
        for pips in range(_MOST_PIPS + 1)
    ]
)


class Holdings(NamedTuple):
    """All those of one number of cards."""

    counts: Array
    """By holding and rank."""
    pips: Array
    onward: Array
    """By holding of one card fewer and rank, the holding that they make, unless it was bust."""

    def hands(self, beside: Sequence[int]) -> Array:
        """Of each holding together with cards of those ranks."""
        pips = np.minimum(self.pips + sum(beside) + len(beside), _MOST_PIPS)
        return _HAND[pips, ((self.counts[:, 0] > 0) | (0 in beside)).astype(int)]


@cache
def holdings(cards: int) -> Holdings:
    if not cards:
        return Holdings(np.zeros((1, RANKS), int), np.zeros(1, int), np.zeros((0, RANKS), int))
    fewer = holdings(cards - 1)
    grown = np.where(fewer.pips[:, None] <= 21, (fewer.counts @ _DIGIT)[:, None] + _DIGIT, -1)
    codes = np.unique(grown[grown > 0])
    counts = codes[:, None] // _DIGIT % 8
    return Holdings(counts, counts @ np.arange(1, RANKS + 1), np.searchsorted(codes, grown))


def with_a_card(weights: Array, cards: int, deck: Array) -> Array:
    """From a weight for each holding of so many cards, one for each with a card more."""
    held, more = holdings(cards), holdings(cards + 1)
    ways = (weights * (held.pips <= 21))[:, None] * np.maximum(deck - held.counts, 0)
    return np.bincount(more.onward.ravel(), ways.ravel(), len(more.pips))


def hidden_cards(position: Position, seat: int, unseen: Array) -> tuple[Array, Array]:
    """The seat's range, for a viewer who has not seen those cards, and the mean cards in it."""
    table = position.table
    up = [int(table["cards"][seat, 1]) - 1] if table["held"][seat] > 1 else []
    weights, cards = with_a_card(np.ones(1), 0, unseen), 1
    hands = holdings(cards).hands(up)
    for step in position.steps:
        if step.before.actor != seat:
            continue
        at_the_time = HOLES if step.before.phase == ROUND_1 else hands
        likelihood = step.likelihood[at_the_time]
        if step.action.kind == "hit":
            weights, cards = with_a_card(weights * likelihood, cards, unseen), cards + 1
            hands = holdings(cards).hands(up)
        else:
            weights = weights * (likelihood + 1e-20)
        if step.before.phase == DRAW and step.action.kind == "stand":
            hands = (AFTER_FULL_STAND if cards + 1 == table["charlie"] else AFTER_STAND)[hands]
        weights /= max(weights.sum(), 1e-300)
    weights /= max(weights.sum(), 1e-300)
    return normalised(np.bincount(hands, weights, HANDS)), weights @ holdings(cards).counts


def typical_holdings(
    deck: Sequence[int], up: Sequence[int], hidden: int, has_stood: bool, charlie: int
) -> dict[int, list[int]]:
    """For each hand that so many hidden cards can make beside the up card, the likeliest ones."""
    weights = np.ones(1)
    for cards in range(hidden):
        weights = with_a_card(weights, cards, np.array(deck))
    counts, pips, _ = every = holdings(hidden)
    highest = RANKS - (counts[:, ::-1] > 0).argmax(axis=1)
    weights *= pips + sum(up) + len(up) - highest <= 21
    hands = every.hands(up)
    if has_stood:
        hands = (AFTER_FULL_STAND if hidden + 1 == charlie else AFTER_STAND)[hands]
    rising = np.argsort(weights, kind="stable")
    chosen = dict(zip(hands[rising].tolist(), rising.tolist(), strict=True))
    return {hand: counts[at].tolist() for hand, at in chosen.items() if weights[at]}
