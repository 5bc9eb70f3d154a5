"""A decision for the networks: the moves on offer, and a first estimate of their values."""

from typing import Any, TypeAlias

import numpy as np

from ...kernels.compiling import compiled, inlined
from ...kernels.table import CALL, DRAW, HIT, RAISE, ROUND_1, ROUND_3, STAND, Table
from .beliefs import Belief
from .equity import best_draw_values, showdown_values, utility
from .hands import AFTER_STAND, HOLES, OPENING, STRENGTHS, TOTALS, WIDTH, Floats

MOVES = 5
"""Fold, call, and the least, a middling and the greatest raise. In the draw, stand and hit."""
MOVES_IN_PHASE = (3, 3, 2, MOVES)

SPOT = np.dtype(
    [
        ("table", "i8"),
        ("player", "i8"),
        ("paid", "i8"),
        ("held", "i8"),
        ("offered", "i8", MOVES),
        ("amounts", "i8", MOVES),
        # The pot after a call, the chips that could still be bet, and the unit of all values.
        ("pot", "f8"),
        ("behind", "f8"),
        ("scale", "f8"),
        # With no more betting a hand is worth `loss`, plus `gain` times its share of the pot.
        ("loss", "f4"),
        ("gain", "f4"),
        ("share_now", "f4", WIDTH),
        ("share_drawn", "f4", WIDTH),
        ("range", "f4", WIDTH),
        # The networks' answer, by move and hand.
        ("values", "f4", (MOVES, WIDTH)),
        ("logits", "f4", (MOVES, WIDTH)),
        ("policy", "f4", (MOVES, WIDTH)),
        # In training: the move sampled, the chance of that, and its chance in real play.
        ("move", "i8"),
        ("sampled", "f8"),
        ("played", "f8"),
    ],
    align=True,
)
Spot: TypeAlias = Any

_BET_IN_SCALE = 0.4


@inlined
def kind_of(phase: int, move: int) -> int:
    if phase == DRAW:
        return HIT if move else STAND
    return min(move, RAISE)


@compiled
def fill_spot(table: Table, belief: Belief, spot: Spot, shares: Floats, scratch: Floats) -> None:
    """Fill in the actor's spot, and each final strength's share of the pot."""
    player = spot.player = table.turn
    spot.paid, spot.held = table.paid[player], table.held[player]
    level, pot, reach = spot.paid + table.call, float(table.call), 0
    for other in range(table.players):
        pot += min(table.paid[other], level)
        if other != player and table.live >> other & 1:
            reach = max(reach, table.starting_stacks[other])
    spot.pot = max(pot, 1.0)
    spot.behind = max(0, min(reach, table.starting_stacks[player]) - level)
    spot.scale = spot.pot + _BET_IN_SCALE * min(spot.behind, table.most_bet, 8 * spot.pot)
    _offer_moves(table, spot)

    risk_aversion = belief.risk_aversion[player]
    most = utility(
        showdown_values(table, belief, player, table.call, shares, scratch), risk_aversion
    )
    loss = utility(float(-table.call), risk_aversion)
    spot.loss, spot.gain = loss / spot.scale, (most - loss) / spot.scale
    for strength in range(STRENGTHS):
        shares[strength] = (shares[strength] - loss) / max(most - loss, 1e-9)
    for hand in range(WIDTH):
        spot.range[hand] = belief.ranges[player, hand]
    _share_by_hand(table, belief, spot, shares, scratch)


@inlined
def _offer_moves(table: Table, spot: Spot) -> None:
    least, most = table.least_to, table.most_to
    low, high = float(least - table.price), float(most - table.price)
    middle = min(max(0.8 * spot.pot, np.cbrt(low * low * high)), (low + high) / 2)
    # Round the size, as people do, where the spread is wide enough.
    unit = max(1, table.big_blind // 2) if high - low >= 4 * table.big_blind else 1
    between = table.price + int(middle / unit + 0.5) * unit
    spot.amounts[2], spot.amounts[3], spot.amounts[4] = least, between, most
    spot.offered[0] = table.phase == DRAW or table.call > 0
    spot.offered[CALL] = table.phase != DRAW or table.may_hit != 0
    spot.offered[2] = least > 0
    spot.offered[3] = high > 1.5 * low and least < between < most
    spot.offered[4] = most > least


@inlined
def _share_by_hand(
    table: Table, belief: Belief, spot: Spot, shares: Floats, scratch: Floats
) -> None:
    if table.phase == ROUND_3:
        for strength in range(STRENGTHS):
            spot.share_drawn[strength] = shares[strength]
            spot.share_now[strength] = shares[strength] ** 4
        return
    hits_left = table.charlie - max(spot.held, 2)
    hitting, best = scratch[0], scratch[1]
    best_draw_values(shares, belief.odds, hits_left, hitting, best)
    if table.phase == DRAW:
        for total in range(TOTALS):
            spot.share_drawn[total] = hitting[total]
            spot.share_now[total] = shares[AFTER_STAND[int(hits_left == 0), total]]
        return
    for hole in range(HOLES):
        now = drawn = 0.0
        for up in range(HOLES):
            shown = 1.0 * (up + 1 == belief.up_cards[spot.player])
            chance = belief.odds[up] if table.phase == ROUND_1 else shown
            now += chance * shares[AFTER_STAND[0, OPENING[up, hole]]]
            drawn += chance * best[OPENING[up, hole]]
        spot.share_now[hole], spot.share_drawn[hole] = now, drawn
