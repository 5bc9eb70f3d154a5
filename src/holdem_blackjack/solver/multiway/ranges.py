"""How a range changes with each public event, and how values go back through the same events."""

import numpy as np

from ...kernels.table import DRAW
from ...probability.deck import INFINITE_DECK, RANKS
from .hands import AFTER_CARD, AFTER_FULL_STAND, AFTER_STAND, HANDS, HOLES, Array
from .spots import HIT, Spots

_ONE_HOT = np.eye(HANDS, dtype=np.float32)
_ODDS = np.array(INFINITE_DECK, np.float32)
_WITH_CARD = _ONE_HOT[AFTER_CARD].reshape(-1, HANDS)
_HOLE_RANK = np.full((RANKS, HANDS), RANKS, np.int32)
"""By up card and hand, the hole card that makes it. Past the last rank if there is none."""
_HOLE_RANK[np.arange(RANKS), AFTER_CARD[HOLES]] = np.arange(RANKS)[:, None]
_LEAST = 1e-12

AS_DEALT = _ODDS @ _ONE_HOT[HOLES]


def normalised(weights: Array) -> Array:
    """A possible hand stays possible, however many unlikely actions its holder takes."""
    xp = weights.__array_namespace__()
    chances = weights / xp.maximum(weights.sum(axis=-1, keepdims=True), 1e-36)
    return xp.where(weights > 0, xp.maximum(chances, _LEAST), chances)


def after_up_cards(ranges: Array, up_cards: Array, odds: Array) -> Array:
    """`ranges` and `up_cards` are by player."""
    xp, holes = ranges.__array_namespace__(), ranges[..., HOLES] * (odds / _ODDS)[:, None]
    holes = xp.concatenate([normalised(holes), 0 * holes[..., :1]], axis=-1)
    ranks = xp.asarray(_HOLE_RANK)[up_cards.astype("i4") - 1]
    return xp.take_along_axis(holes, ranks, axis=-1)


def after_move(spots: Spots, move: Array, weights: Array) -> Array:
    """The actor's hands after the move, from the weight of each hand that made it."""
    xp = weights.__array_namespace__()
    drawn = (weights[:, :, None] * spots.odds[:, None]).reshape(len(weights), -1) @ _WITH_CARD
    is_full = (spots.held[:, 0] == spots.charlie)[:, None]
    stood = xp.where(is_full, weights @ _ONE_HOT[AFTER_FULL_STAND], weights @ _ONE_HOT[AFTER_STAND])
    after_drawing = xp.where((move == HIT)[:, None], drawn, stood)
    return xp.where((spots.phase == DRAW)[:, None], after_drawing, weights)


def on_standing(by_strength: Array, is_full: Array) -> Array:
    xp = by_strength.__array_namespace__()
    return xp.where(is_full[:, None], by_strength[:, AFTER_FULL_STAND], by_strength[:, AFTER_STAND])


def before_card(values: Array, odds: Array) -> Array:
    """Each hand's value before it takes a card."""
    by_card = (values @ _WITH_CARD.T).reshape(len(values), HANDS, RANKS)
    return (by_card @ odds[..., None])[..., 0]
