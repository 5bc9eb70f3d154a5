"""How far a value may be off. `benchmarks/advice.py` checks these figures."""

from collections.abc import Sequence

import numpy as np

from ...kernels.table import ROUND_3
from .hands import Array
from .history import Position
from .spots import CALL, FOLD

_BY_PHASE = (0.03, 0.035, 0.04, 0.03)
"""One standard error, as a share of the situation's scale plus the move's cost."""
_AT_A_SHOWDOWN = 0.01
"""For what is left when nobody can bet again: how the rivals' hidden cards bear on one another."""
_AGAINST_STYLES = 2.0
"""Before round 3. In it, values are sums over the rivals' own play, whatever their styles."""


def error_of(position: Position, moves: Sequence[int]) -> Array:
    """In big blinds, given the ranges."""
    choices, each = position.choices, np.array(moves)
    share = _BY_PHASE[position.phase]
    if position.phase != ROUND_3 and not position.states.game.is_all_experts:
        share *= _AGAINST_STYLES
    shares = np.where((each == CALL) & (choices.spots.is_last[0] > 0), _AT_A_SHOWDOWN, share)
    return shares * (each != FOLD) * (choices.situation.scale[0] + choices.spots.costs[0, each])
