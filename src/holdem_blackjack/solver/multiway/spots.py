"""The public facts of a decision, read from a kernel table, and the moves that it offers."""

from typing import Any, NamedTuple

import numpy as np

from ...kernels import table as kernel
from ...kernels.compiling import inlined, merged
from ...kernels.flow import act, deal
from ...kernels.table import ACE, DRAW, OVER, ROUND_2, ROUND_3, Table
from ...model.rules import MAX_PLAYERS
from ...probability.deck import RANKS, full_deck
from .hands import Array

MOVES = 5
FOLD, CALL, LEAST_RAISE, MIDDLE_RAISE, MOST_RAISE = range(MOVES)
STAND, HIT = CALL, LEAST_RAISE

_ONE_DECK = np.array(full_deck(1))
# Numba would compile a callee a second time for a plain constant.
_UNKNOWN: Any = np.int64(ACE)
_NO: Any = np.bool_(False)
_PLAYERS = MAX_PLAYERS


class Spots(NamedTuple):
    """A batch of decisions. Once a hand is over, the actor is whoever is being paid."""

    # By player: the actor, the rivals still in going round the table, and then everyone else.
    seats: Array
    live: Array
    paid: Array
    stacks: Array
    held: Array
    up_cards: Array
    """In points; 0 for none."""
    is_waiting: Array
    has_acted: Array
    has_drawn: Array
    risk_aversions: Array
    """The rate of exponential utility. 0 outside tournaments."""

    # The showdown that follows if everyone calls.
    deepest: Array
    """The rivals, from the one who can match the most of the actor's chips."""
    pots: Array
    """What the actor wins anyway, and then by beating the first one, two, ... of those rivals."""

    # By move.
    offered: Array
    costs: Array

    odds: Array
    """Of each rank, with the up cards gone."""
    phase: Array
    price: Array
    bets_left: Array
    behind: Array
    """The chips that the actor could still lose after calling."""
    most_to_win: Array
    is_last: Array
    """Whether nothing but the showdown follows a call or a stand."""
    least_bet: Array
    most_bet: Array
    max_raises: Array
    charlie: Array
    raise_at_least_last: Array


_BY_PLAYER = Spots._fields[: Spots._fields.index("deepest")]
_WIDTHS = dict.fromkeys((*_BY_PLAYER, "pots"), _PLAYERS)
_WIDTHS |= {"deepest": _PLAYERS - 1, "offered": MOVES, "costs": MOVES, "odds": RANKS}
SPOT = np.dtype([(name, "f4", _WIDTHS.get(name, ())) for name in Spots._fields])
"""The same as a record, for compiled code to fill in."""


def as_matrix(records: Array) -> Array:
    """One plain array is far quicker to copy to an accelerator than many."""
    return records.view(np.float32).reshape(len(records), -1)


def unpack(matrix: Array) -> Spots:
    fields, column = [], 0
    for name in Spots._fields:
        width = _WIDTHS.get(name)
        fields.append(matrix[:, column : column + width] if width else matrix[:, column])
        column += width or 1
    return Spots(*fields)


@merged
def usual_middle(table: Table) -> int:
    """The amount of the middle raise: most of the pot, but well inside the spread."""
    low, high = float(table.least_to - table.price), float(table.most_to - table.price)
    pot = float(table.call)
    for player in range(table.players):
        pot += table.paid[player]
    step = min(max(0.8 * pot, np.cbrt(low * low * high)), (low + high) / 2)
    # Round the size, as people do, where the spread is wide enough.
    unit = max(1, table.big_blind // 2) if high - low >= 4 * table.big_blind else 1
    return table.price + int(step / unit + 0.5) * unit if high > 1.5 * low > 0 else 0


@merged
def play_move(table: Table, move: int, middle: int) -> None:
    if table.phase == DRAW:
        kind, amount = kernel.HIT if move == HIT else kernel.STAND, 0
    else:
        amount = table.least_to if move == LEAST_RAISE else table.most_to
        kind, amount = min(move, kernel.RAISE), middle if move == MIDDLE_RAISE else amount
    act(table, kind, amount)
    deal_hidden_cards(table)


@merged
def deal_hidden_cards(table: Table) -> None:
    """Nobody sees them, so they stay in the deck."""
    while table.dealing and table.phase != ROUND_2:
        deal(table, _UNKNOWN)
        table.gone[ACE] -= 1


@merged
def observe(table: Table, actor: int, middle: int, risk_aversions: Array, spot: Any) -> None:
    """`middle` is the amount of the middle raise, and `risk_aversions` are by seat, per chip."""
    unit, is_over = 1 / table.big_blind, table.phase == OVER
    call = 0 if is_over else table.call
    rivals = _observe_players(table, actor, risk_aversions, spot)
    _observe_pots(table, actor, rivals, call, spot)

    is_drawing, is_open = table.phase == DRAW, not is_over and table.least_to > 0
    spot.offered[FOLD], spot.offered[CALL] = call > 0, 1
    spot.offered[LEAST_RAISE] = is_open or (is_drawing and table.may_hit != 0)
    spot.offered[MIDDLE_RAISE] = is_open and table.least_to < middle < table.most_to
    spot.offered[MOST_RAISE] = is_open and table.most_to > table.least_to
    for move, amount in enumerate((table.least_to, middle, table.most_to), LEAST_RAISE):
        spot.costs[move] = is_open * spot.offered[move] * (amount - table.bets[actor]) * unit
    spot.costs[FOLD], spot.costs[CALL] = 0, call * unit

    cards = 52 * table.decks
    for rank in range(RANKS):
        cards -= table.gone[rank + 1]
    for rank in range(RANKS):
        spot.odds[rank] = (table.decks * _ONE_DECK[rank] - table.gone[rank + 1]) / cards

    others_waiting = table.queue & ~(1 << actor)
    is_last_to_draw = is_drawing and not others_waiting
    funded = table.live & table.funded
    can_two_bet = funded & funded - 1
    spot.is_last = is_over or (
        (is_last_to_draw and not can_two_bet) or (table.phase == ROUND_3 and not others_waiting)
    )
    is_betting = not (is_drawing or is_over)
    spot.phase, spot.price = table.phase, is_betting * table.price * unit
    spot.bets_left = is_betting * table.bets_left
    spot.least_bet, spot.most_bet = table.least_bet * unit, table.most_bet * unit
    spot.max_raises, spot.charlie = table.max_raises, table.charlie
    spot.raise_at_least_last = table.raise_at_least_last


@merged
def _observe_players(table: Table, actor: int, risk_aversions: Array, spot: Any) -> int:
    """Returns how many rivals are still in."""
    unit, front, back = 1 / table.big_blind, 0, _PLAYERS
    for step in range(_PLAYERS):
        seat = actor + step - _PLAYERS * (actor + step >= _PLAYERS)
        live = table.live >> seat & 1
        front, back = front + live, back - 1 + live
        place = front - 1 if live else back
        spot.seats[place], spot.live[place] = seat, live
        spot.paid[place] = table.paid[seat] * unit
        spot.stacks[place] = table.stacks[seat] * unit
        spot.held[place] = table.held[seat]
        spot.up_cards[place] = table.cards[seat, 1] if table.held[seat] > 1 else 0
        spot.is_waiting[place] = is_waiting = table.queue >> seat & 1
        spot.has_acted[place] = table.phase != DRAW and table.acted >> seat & 1
        spot.has_drawn[place] = table.phase > DRAW or (table.phase == DRAW and not is_waiting)
        spot.risk_aversions[place] = risk_aversions[seat] * table.big_blind
    return front - 1


@merged
def _observe_pots(table: Table, actor: int, rivals: int, call: int, spot: Any) -> None:
    unit, level = 1 / table.big_blind, table.paid[actor] + call
    limits = table.paid if table.phase == OVER else table.starting_stacks
    for place in range(_PLAYERS - 1):  # An insertion sort.
        at = place
        while 0 < at <= place < rivals and (
            limits[int(spot.seats[1 + int(spot.deepest[at - 1])])]
            < limits[int(spot.seats[1 + place])]
        ):
            spot.deepest[at] = spot.deepest[at - 1]
            at -= 1
        spot.deepest[at] = place
    rivals_limit = limits[int(spot.seats[1 + int(spot.deepest[0])])] if rivals else 0
    # Folded chips above every live player's limit go to the last pot.
    is_deepest = limits[actor] >= rivals_limit
    above = _matched(table, limits, level, is_deepest)
    for place in range(_PLAYERS):
        below = 0
        if place < rivals:
            limit = limits[int(spot.seats[1 + int(spot.deepest[place])])]
            is_all = limit >= level
            below = above if is_all else _matched(table, limits, limit, _NO)
        spot.pots[place], above = (above - below) * unit, below
    most = min(limits[actor], max(rivals_limit, level))
    spot.behind = (most - level) * unit
    spot.most_to_win = (_matched(table, limits, most, is_deepest) - most + table.paid[actor]) * unit


@inlined
def _matched(table: Table, limits: Array, level: int, with_all_folded: bool) -> int:
    """The chips in play up to that level, once everyone who is still in has matched it."""
    chips = 0
    for seat in range(table.players):
        if table.live >> seat & 1:
            chips += min(limits[seat], level)
        else:
            chips += table.paid[seat] if with_all_folded else min(table.paid[seat], level)
    return chips
