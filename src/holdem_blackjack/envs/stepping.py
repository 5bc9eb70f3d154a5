"""The compiled half of the batched environment: the menu and the observer, over the kernel.

An index that is made unsigned skips the check for a negative one, and lets loops be vectorised.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..kernels.compiling import compiled, inlined
from ..kernels.flow import act, deal_due, start
from ..kernels.table import (
    CALL,
    DRAW,
    FOLD,
    HIT,
    MOST_CARDS,
    OVER,
    RAISE,
    ROUND_3,
    STAND,
    Numbers,
    Table,
    Tables,
)
from ..model.events import UP_CARD
from ..model.rules import MAX_PLAYERS
from .layout import LEAST_TOTAL, ROUNDS, Observation, Offsets
from .menu import CALL_INDEX, FOLD_INDEX, HIT_INDEX, LEAST_RAISE, STAND_INDEX, Mask

Public = NDArray[np.float32]
"""The observation from `sizes` on, with the seats in their own order, kept from step to step."""

_KINDS = np.array([FOLD, CALL, HIT, STAND])


class Batch(NamedTuple):
    """A row for each table. Where `finished`, the first three are of the hand that follows."""

    observations: Observation
    masks: Mask
    actors: Numbers
    rewards: NDArray[np.float64]
    finished: NDArray[np.bool_]


@compiled
def first_refused(masks: Mask, actions: Numbers) -> int:
    """The first table whose action is masked, or -1."""
    for index, action in enumerate(actions):
        if not (0 <= action < masks.shape[1] and masks[index, action]):
            return index
    return -1


@compiled
def choose_randomly(
    masks: Mask, choices: Numbers, uniform_draws: NDArray[np.float64], out: Numbers
) -> None:
    for index in range(len(masks)):
        pick = int(uniform_draws[index] * choices[index])
        betting = pick + (pick > CALL_INDEX) * (LEAST_RAISE - 2)
        out[index] = betting + masks[index, STAND_INDEX] * (STAND_INDEX - 2 * pick)


@compiled
def advance(
    tables: Tables,
    public: Public,
    actions: Numbers,
    choices: Numbers,
    step: int,
    at: Offsets,
    batch: Batch,
) -> None:
    """Act at each table that has a hand, begin one at each that has none, and fill in `batch`."""
    for index in range(len(tables)):
        table: Table = tables[index]
        if table.phase != OVER:
            _take(table, public[index], actions[index], step, at)
            if table.phase == OVER:
                batch.finished[index] = True
                for player in range(table.players):
                    won = table.stacks[player] - table.starting_stacks[player]
                    batch.rewards[index, player] = won / table.big_blind
        if table.phase == OVER:
            _begin(table, public[index], at)
        batch.actors[index] = table.turn
        choices[index] = _mask(table, step, batch.masks[index])
        _observe(table, public[index], at, batch.observations[index])


@inlined
def _begin(table: Table, public: Public, at: Offsets) -> None:
    start(table)
    _clear(public)
    for blind in range(2):
        public[_row(blind, at) + at.paid] = table.bets[blind] * (1 / table.big_blind)
    deal_due(table)
    for player in range(table.players):
        _note_seat(table, player, public, at)


@inlined
def _take(table: Table, public: Public, action: Any, step: int, at: Offsets) -> None:
    actor, phase, per_chip = table.turn, table.phase, 1 / table.big_blind
    this_round = _row(actor, at) + min(phase, ROUNDS - 1)
    if action >= LEAST_RAISE:
        kind, amount = RAISE, min(table.least_to + (action - LEAST_RAISE) * step, table.most_to)
        public[this_round + at.paid] = amount * per_chip
        public[this_round + at.raises] += 1
        if phase == ROUND_3:
            place = 0
            while public[place]:
                place += 1
            public[place] = amount * per_chip
    else:
        kind, amount = _KINDS[action], 0
        if kind == CALL:
            public[this_round + at.paid] = (table.bets[actor] + table.call) * per_chip
    act(table, kind, amount)
    deal_due(table)
    if table.phase == phase:
        _note_seat(table, actor, public, at)
    elif table.phase != OVER:
        for player in range(table.players):
            _note_seat(table, player, public, at)


@inlined
def _note_seat(table: Table, player: int, public: Public, at: Offsets) -> None:
    row, seat = _row(player, at), np.uint64(player)
    held, live, stack = table.held[seat], table.live >> player & 1, table.stacks[seat]
    up_card = (held > UP_CARD) * (table.cards[seat, UP_CARD] - 1)
    public[np.uint64(row + at.stack)] = stack * (1 / table.big_blind)
    public[np.uint64(row + at.live)] = live
    public[np.uint64(row + at.drew)] = max(held - 2, 0)
    public[np.uint64(row + at.up_card + up_card)] = held > UP_CARD


@inlined
def _row(player: int, at: Offsets) -> int:
    """What to add to a seat's offsets, to find them in `Public`."""
    return player * at.row - at.sizes


@inlined
def _mask(table: Table, step: int, mask: Mask) -> int:
    """Returns how many actions it allows."""
    drawing, raises = table.phase == DRAW, int(table.most_to > 0)
    may_hit = drawing & (table.may_hit != 0)
    mask[FOLD_INDEX] = mask[CALL_INDEX] = not drawing
    mask[HIT_INDEX], mask[STAND_INDEX], mask[LEAST_RAISE] = may_hit, drawing, raises
    if table.most_to > table.least_to:
        raises += (table.most_to - table.least_to + step - 1) // step
        for size in range(raises):
            mask[LEAST_RAISE + size] = 1
    return int(2 - drawing + may_hit + raises)


@inlined
def _observe(table: Table, public: Public, at: Offsets, seen: Observation) -> None:
    player, per_chip = table.turn, 1 / table.big_blind
    sizes, earlier = at.live - at.sizes, player * at.row
    later = len(public) - sizes - earlier
    _clear(seen[: at.sizes])
    _copy(public, 0, seen, at.sizes, sizes)
    _copy(public, sizes + earlier, seen, at.live, later)
    _copy(public, sizes, seen, at.live + later, earlier)
    seen[at.phase + table.phase] = seen[at.position + player] = 1
    for card in range(MOST_CARDS):  # The same count at every table is quicker than a branch.
        is_held = card < table.held[player]
        seen[np.uint64(at.cards + is_held * (table.cards[player, card] - 1))] += np.float32(is_held)
    soft = (table.aces >> player & 1) * (table.pips[player] <= 11)
    seen[at.total + table.pips[player] + 10 * soft - LEAST_TOTAL] = 1
    seen[at.soft] = soft
    pot = 0
    for seat in range(MAX_PLAYERS):
        pot += table.paid[seat]
    seen[at.pot] = pot * per_chip
    seen[at.call] = table.call * per_chip
    seen[at.raise_to] = table.least_to * per_chip
    seen[at.raise_to + 1] = table.most_to * per_chip


@inlined
def _clear(numbers: Observation) -> None:
    for place in range(len(numbers)):
        numbers[place] = 0


@inlined
def _copy(source: Public, start: int, target: Observation, to: int, count: int) -> None:
    for place in range(count):
        target[np.uint64(to + place)] = source[np.uint64(start + place)]
