"""What the networks read of a decision, and the bounds that their values must keep to."""

from typing import NamedTuple

import numpy as np

from ...kernels.table import DRAW, ROUND_1, ROUND_2, ROUND_3
from ...model.rules import MAX_PLAYERS
from .hands import AFTER_STAND, CAN_HIT, HANDS, Array
from .showdown import Showdown, showdown, utility
from .spots import CALL, FOLD, HIT, MOVES, Spots

_MOVE = np.arange(MOVES)[:, None]
_RANK_IN_RANGE = (np.sign(AFTER_STAND[None] - AFTER_STAND[:, None]) / 2).astype(np.float32)


class Features(NamedTuple):
    """All are public, and stay small whatever the stakes."""

    actor: Array
    rivals: Array
    """A row for each, going round the table. The first column says whether there is one."""
    by_hand: Array
    """Each hand's share of the pot now and after the best draw, and its place in the range."""


class Situation(NamedTuple):
    features: Features
    allowed: Array
    """By move and hand, like the next three."""
    baseline: Array
    """The value if nobody bet again. A network gives the difference from this."""
    lowest: Array
    highest: Array
    scale: Array
    """The unit of that difference: the pot, and part of a bet to come."""
    is_round_3: Array


def situation_of(spots: Spots, ranges: Array) -> Situation:
    """`ranges` are by player, in the order of `spots`."""
    xp, outlook = ranges.__array_namespace__(), showdown(spots, ranges)
    pot = xp.maximum(spots.pots.sum(axis=1), 0.01)
    scale = pot + 0.4 * xp.minimum(xp.minimum(spots.behind, spots.most_bet), 8 * pot)

    phase = spots.phase[:, None]
    best = xp.where(phase > DRAW, outlook.standing, xp.maximum(outlook.standing, outlook.hitting))
    is_drawing = (phase == DRAW)[:, None]
    in_the_draw = xp.where(_MOVE == HIT, outlook.hitting[:, None], outlook.standing[:, None])
    baseline = xp.where(is_drawing, in_the_draw, best[:, None])
    allowed = (spots.offered[..., None] > 0) & ~(is_drawing & (_MOVE == HIT) & ~CAN_HIT)

    span = xp.maximum(outlook.most - outlook.least, 1e-6)
    drawn = xp.where(phase == DRAW, outlook.hitting, best)
    shares = [(values - outlook.least) / span for values in (outlook.standing, drawn)]
    by_hand = xp.stack([*shares, ranges[:, 0] @ _RANK_IN_RANGE], axis=1)
    features = Features(
        _actor_features(spots, ranges[:, 0], pot, scale),
        _rival_features(spots, ranges[:, 1:], pot[:, None], scale[:, None]),
        by_hand,
    )
    bounds = _bounds(spots, outlook)
    return Situation(features, allowed, baseline, *bounds, scale, spots.phase == ROUND_3)


def _bounds(spots: Spots, outlook: Showdown) -> tuple[Array, Array]:
    """The least that the actor can make sure of after each move, and the most that they can win.

    They can always fold later. Once every rival has drawn they can also call to the end, which at
    worst loses the rest of their chips whenever they are beaten.
    """
    xp, risk_aversion = spots.pots.__array_namespace__(), spots.risk_aversions[:, :1]
    lowest = utility(-spots.costs, risk_aversion)[..., None]
    highest = utility(spots.most_to_win[:, None], risk_aversion)[..., None]

    is_last = spots.is_last[:, None] > 0
    is_last_to_draw = (spots.phase == DRAW) & (spots.is_waiting[:, 1:].sum(axis=1) == 0)
    at_risk = utility(-spots.behind[:, None], risk_aversion)
    calling_down = outlook.standing + xp.where(is_last, 0, outlook.beaten * at_risk)
    is_assured = (_MOVE == CALL) & (is_last | is_last_to_draw[:, None])[:, None]
    lowest = xp.where(is_assured, xp.maximum(lowest, calling_down[:, None]), lowest)
    highest = xp.where((_MOVE == CALL) & is_last[:, None], lowest, highest)
    return lowest, xp.where(_MOVE == FOLD, 0, highest)


def _ratio(amount: Array, unit: Array) -> Array:
    """From -1 to 1, and 0 where the two are equal."""
    return (amount - unit) / (amount + unit)


def _range_features(ranges: Array) -> Array:
    return 3 * ranges.__array_namespace__().sqrt(ranges)


def _actor_features(spots: Spots, own_range: Array, pot: Array, scale: Array) -> Array:
    xp, call, behind = own_range.__array_namespace__(), spots.costs[:, CALL], spots.behind
    stack, held, risk_aversion = spots.stacks[:, 0], spots.held[:, 0], spots.risk_aversions[:, 0]
    rivals, waiting = spots.live[:, 1:], (spots.live * spots.is_waiting)[:, 1:].sum(axis=1)
    funded = rivals * (spots.stacks[:, 1:] > 0)
    funded_later = (funded * (spots.seats[:, 1:] > spots.seats[:, :1])).sum(axis=1)
    numbers = [
        *(spots.phase == phase for phase in (ROUND_1, ROUND_2, DRAW, ROUND_3)),
        # Chips.
        2 * _ratio(pot, 8),
        6 * call / pot,
        _ratio(call, 3),
        _ratio(spots.price, 6),
        _ratio(behind, pot),
        _ratio(behind, 3),
        _ratio(xp.minimum(behind, 100), 15),
        behind == 0,
        1 - xp.minimum(behind / spots.most_bet, 1),
        1 - xp.minimum(behind / spots.most_bet / 3, 1),
        _ratio(xp.minimum(stack, 100), 10),
        4 * pot / scale - 3,
        xp.minimum(4 * spots.paid[:, 0] / pot, 4) - 1,
        xp.minimum(risk_aversion * scale, 3),
        xp.minimum(risk_aversion * stack, 3),
        # Rules.
        2 * _ratio(xp.minimum(spots.least_bet, 8), 2),
        2 * _ratio(xp.minimum(spots.most_bet, 60), 10),
        2 * _ratio(xp.minimum(spots.most_bet, behind), pot),
        spots.max_raises == 0,
        (xp.minimum(spots.max_raises, 5) - 3) / 2,
        7 - spots.charlie,
        spots.raise_at_least_last,
        # The turn.
        *(spots.bets_left > count for count in range(1, 4)),
        spots.has_acted[:, 0],
        spots.is_last,
        waiting / 2,
        waiting == 0,
        rivals.sum(axis=1) / 2,
        funded_later / 2,
        funded_later == 0,
        # Cards.
        held == 2,
        (held - 2) / 2,
        held == spots.charlie - 1,
        held == spots.charlie,
    ]
    parts = [
        xp.stack(numbers, axis=1),
        spots.offered,
        spots.offered * 2 * _ratio(spots.costs, pot[:, None] / 2),
        spots.up_cards[:, :1] == np.arange(1, 11),
        20 * spots.odds - np.array([1.5] * 9 + [6], np.float32),
        _range_features(own_range),
    ]
    return xp.concatenate(parts, axis=1).astype("f4")


def _rival_features(spots: Spots, ranges: Array, pot: Array, scale: Array) -> Array:
    xp, level = ranges.__array_namespace__(), spots.paid[:, :1] + spots.costs[:, CALL, None]
    paid, stacks, held = spots.paid[:, 1:], spots.stacks[:, 1:], spots.held[:, 1:]
    behind, live = xp.clip(stacks + paid - level, 0, 100), spots.live[:, 1:]
    numbers = [
        live,
        stacks == 0,
        spots.is_waiting[:, 1:],
        spots.has_acted[:, 1:],
        spots.has_drawn[:, 1:],
        spots.seats[:, 1:] > spots.seats[:, :1],
        xp.clip(4 * (level - paid) / pot, 0, 3),
        _ratio(behind, 8),
        _ratio(behind, pot),
        xp.minimum(spots.risk_aversions[:, 1:] * scale, 3),
        spots.up_cards[:, 1:] / 10,
        held > 2,
        (held - 2) / 2,
    ]
    rows = xp.concatenate([xp.stack(numbers, axis=2), _range_features(ranges)], axis=2)
    return (rows * live[..., None]).astype("f4")


ACTOR_FEATURES, RIVAL_FEATURES, HAND_FEATURES = 60 + 2 * MOVES + HANDS, 13 + HANDS, 3
FEATURE_SHAPES = ((ACTOR_FEATURES,), (MAX_PLAYERS - 1, RIVAL_FEATURES), (HAND_FEATURES, HANDS))
