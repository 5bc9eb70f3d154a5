"""Card removal between two players' hands, and who wins a showdown.

A player's reach includes the chance of their own cards as if the opponent held none. The
`compatibility` of two hands then corrects the product of their reaches exactly.
"""

from functools import lru_cache
from math import perm

import numpy as np
from numpy.typing import NDArray

from ...kernels.compiling import compiled
from ...probability.deck import RANKS
from ..cfr import simd
from ..cfr.simd import Floats, load, splat, store
from .hands import Hands


def compatibility(mine: Hands, my_hits: int, theirs: Hands, their_hits: int) -> Floats:
    """How much likelier each pair of hands is from one deck than it would be from two."""
    own, other, unseen = mine.levels[my_hits], theirs.levels[their_hits], mine.unseen
    cards, taken = sum(unseen), their_hits + 1
    ways = perm(max(0, cards - my_hits - 1), taken)
    factors = [_ways_left(copies)[:, other.counts[:, rank]] for rank, copies in enumerate(unseen)]
    tiled = simd.to_lanes(np.array(factors))
    products = simd.zeros(len(own.codes), tiled.shape[2])
    scale = perm(cards, taken) / ways if ways else 0.0
    _multiply(own.counts, tiled.reshape(-1), tiled.shape[2], scale, products.reshape(-1))
    matrix = products.reshape(len(products), -1)[:, : len(other.codes)]
    if not mine.is_exact:
        matrix = np.add.reduceat(matrix * own.typical.astype("f4")[:, None], own.firsts, axis=0)
    if not theirs.is_exact:
        matrix = np.add.reduceat(matrix * other.typical.astype("f4"), other.firsts, axis=1)
    return matrix


@compiled
def _multiply(
    counts: NDArray[np.int8], factors: Floats, tiles: int, scale: float, out: Floats
) -> None:
    """`factors` is [rank, how many of it the first hand has, the second hand]."""
    for hand in range(len(counts)):
        for tile in range(tiles):
            product = splat(scale)
            for rank in range(RANKS):
                product = product * load(factors, (8 * rank + counts[hand, rank]) * tiles + tile)
            store(out, hand * tiles + tile, product)


@lru_cache(maxsize=128)
def _ways_left(copies: int) -> Floats:
    """The share of the ways to draw b of these copies that is left once a are gone, [a, b]."""
    ways = np.array([[perm(max(0, copies - a), b) for b in range(8)] for a in range(8)])
    return np.asarray((ways / np.maximum(ways[0], 1)).astype(np.float32))


def showdown(mine: Hands, my_hits: int, theirs: Hands, their_hits: int) -> Floats:
    """1 where the first hand wins, and -1 where it loses."""
    lead = mine.strengths[my_hits][:, None] - theirs.strengths[their_hits]
    return np.asarray(np.sign(lead).astype(np.float32))
