"""Many hands in progress at once. Only up cards and moves are sampled."""

from concurrent.futures import Executor
from typing import Any, NamedTuple

import numpy as np

from ....kernels.betting import first_from
from ....kernels.chance import uniform
from ....kernels.compiling import compiled
from ....kernels.flow import deal_due, start
from ....kernels.table import OVER, TABLE, Table, Tables
from ....model.rules import MAX_PLAYERS
from ..hands import Array
from ..spots import (
    SPOT,
    Spots,
    as_matrix,
    deal_hidden_cards,
    observe,
    play_move,
    unpack,
    usual_middle,
)
from .games import SEATING, Games

_FLAGS = ("is_new", "are_cards_up", "is_learner", "exploration")
_BY_PLAYER = ("up_cards", "learners", "styles")
_ROW = np.dtype(
    [
        ("spot", SPOT),
        *((name, "f4", MAX_PLAYERS) for name in _BY_PLAYER),
        *((name, "f4") for name in _FLAGS),
    ]
)
_ROWS_A_THREAD = 2048


class Turns(NamedTuple):
    """What each table has come to."""

    spots: Spots
    up_cards: Array
    learners: Array
    """Like the up cards, these are by seat."""
    styles: Array
    """In the order of `spots`."""
    is_new: Array
    are_cards_up: Array
    """Whether the up cards have just been dealt."""
    is_learner: Array
    exploration: Array


def turns_in(matrix: Array) -> Turns:
    rest = matrix[:, SPOT.itemsize // 4 :]
    is_new, are_cards_up, is_learner, exploration = rest[:, -len(_FLAGS) :].T
    by_player = rest[:, : -len(_FLAGS)].reshape(len(rest), -1, MAX_PLAYERS).swapaxes(0, 1)
    return Turns._make(
        (unpack(matrix), *by_player, is_new > 0, are_cards_up > 0, is_learner > 0, exploration)
    )


class TableBatch:
    """When a hand is over, its table gives each learner who is still in one turn, to be paid."""

    def __init__(self, count: int, rng: np.random.Generator, threads: Executor) -> None:
        self._tables, self._seatings = np.zeros(count, TABLE), np.zeros(count, SEATING)
        self._tables["rng_state"], self._tables["phase"] = rng.integers(2**63, size=count), OVER
        self._threads = threads

    @property
    def games(self) -> Games:
        """As they stand."""
        return Games(self._tables, self._seatings)

    def advance(self, moves: Array, games: Games) -> Array:
        """Play a move at each table. A finished hand gives way to one of the games."""
        rows = np.empty(len(moves), _ROW)

        def advance_part(first: int) -> None:
            part = slice(first, first + _ROWS_A_THREAD)
            _advance(self._tables[part], self._seatings[part], moves[part], *games, rows[part])

        list(self._threads.map(advance_part, range(0, len(moves), _ROWS_A_THREAD)))
        return as_matrix(rows)


@compiled
def _advance(
    tables: Tables, seatings: Array, moves: Array, games: Tables, seated: Array, rows: Array
) -> None:
    for index in range(len(tables)):
        table: Table = tables[index]
        seating: Any = seatings[index]
        row: Any = rows[index]
        if table.phase == OVER:
            seating.learners &= seating.learners - 1
        else:
            play_move(table, moves[index], seating.middle)
        seating.learners &= table.live
        row.is_new = not seating.learners
        if row.is_new:
            game, rng_state = int(uniform(table) * len(games)), table.rng_state
            tables[index], seatings[index] = games[game], seated[game]
            table.rng_state = rng_state
            table.next_random = uniform(table)
            start(table)
            deal_hidden_cards(table)
        row.are_cards_up = table.dealing
        deal_due(table)

        seating.middle = usual_middle(table)
        if seating.odd_sizes and table.least_to < table.most_to:
            low, high = table.least_to - table.price, table.most_to - table.price
            seating.middle = table.price + int(low * (high / max(low, 1)) ** uniform(table))
        actor = first_from(seating.learners, 0) if table.phase == OVER else table.turn
        observe(table, actor, seating.middle, seating.risk_aversions, row.spot)
        row.is_learner, row.exploration = seating.learners >> actor & 1, seating.exploration
        for place in range(MAX_PLAYERS):
            row.up_cards[place] = table.cards[place, 1]
            row.learners[place] = seating.learners >> place & 1
            row.styles[place] = seating.styles[int(row.spot.seats[place])]
