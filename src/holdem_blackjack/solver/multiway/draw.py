"""Searching the draw exactly, with the player's own cards out of the deck."""

from collections.abc import Sequence

import numpy as np

from ...model import actions
from .hands import CAN_HIT, Array
from .history import Position
from .holdings import holdings


def after_each_hit(position: Position, ranks: Sequence[int]) -> list[Position]:
    """From now, for as many hits as the actor, who holds those ranks, could take."""
    positions = [position]
    for _ in range(min(int(position.table["charlie"]), 22 - sum(ranks)) - len(ranks)):
        positions.append(positions[-1].after(actions.HIT))
    return positions


def value_of_hitting(standing: Array, ranks: Sequence[int], deck: Array) -> float:
    """With the best draw after it. `standing` is each hand's value, by the hits from now."""
    hitting = None
    for hits in range(len(standing) - 1, 0, -1):
        hands = holdings(hits).hands(ranks)
        best = standing[hits][hands].astype(float)
        if hitting is not None:
            best = np.where(CAN_HIT[hands], np.maximum(best, hitting), best)
        left = np.maximum(deck - holdings(hits - 1).counts, 0)
        hitting = (left * best[holdings(hits).onward]).sum(axis=1) / (left.sum(axis=1) + 1e-30)
    assert hitting is not None
    return float(hitting[0])
