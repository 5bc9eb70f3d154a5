"""The kinds of rival that the networks know, and the profiles among them."""

import numpy as np

from ...kernels.table import DRAW, ROUND_3
from .features import Situation
from .hands import AFTER_STAND, IS_BUST, STRENGTHS, Array
from .spots import CALL, FOLD, HIT, LEAST_RAISE, MOVES, STAND, Spots

PROFILES = ("never bluffs", "calls too much", "bluffs too much")
"""Each is the expert with one habit changed."""
BOTS = ("beginner", "odds", "tight", "loose", "bluffer", "caller", "random")
STYLES = ("expert", *PROFILES, *BOTS)
"""Trained weights depend on this order."""

_MOVE = np.arange(MOVES)[:, None]
_IS_UNDER_17 = STRENGTHS.index(17) > AFTER_STAND
_NEVER = 1e-5
"""Not quite 0, so that a range survives an action that the profile rules out."""
_FOLDS_CALLED, _EXTRA_BETS, _EXTRA_RAISES = 0.7, 0.35, 0.1


def with_profiles(spots: Spots, situation: Situation, policy: Array, styles: Array) -> Array:
    """The expert's policy, changed wherever the actor's style is a profile."""
    xp, phase = policy.__array_namespace__(), spots.phase[:, None, None]
    by_hand = situation.features.by_hand
    now, drawn = by_hand[:, :1], by_hand[:, 1:2]
    fair_share = 1 / spots.live.sum(axis=1)[:, None, None]
    is_weak = xp.where(phase < DRAW, drawn < fair_share, _IS_UNDER_17)
    raises = (phase != DRAW) & (_MOVE >= LEAST_RAISE) & situation.allowed

    is_pat_bluff = (phase == DRAW) & (_MOVE == STAND) & (drawn > now)
    is_pat_bluff &= situation.allowed[:, HIT, None]
    honest = xp.where(is_weak & (raises | is_pat_bluff), _NEVER * policy**2, policy) + 1e-20
    honest = honest * situation.allowed

    called = _FOLDS_CALLED * policy[:, FOLD, None] * ~((phase == ROUND_3) & IS_BUST)
    calling = policy + called * (_MOVE == CALL) - called * (_MOVE == FOLD)

    extra = xp.where(spots.offered[:, FOLD, None, None] > 0, _EXTRA_RAISES, _EXTRA_BETS)
    sizes = raises.sum(axis=1, keepdims=True)
    extra = extra * (is_weak & (sizes > 0))
    bluffing = (1 - extra) * policy + extra * raises / xp.maximum(sizes, 1)

    for profile, changed in zip(PROFILES, (honest, calling, bluffing), strict=True):
        policy = xp.where(styles[:, None, None] == STYLES.index(profile), changed, policy)
    return (policy / policy.sum(axis=1, keepdims=True)).astype("f4")
