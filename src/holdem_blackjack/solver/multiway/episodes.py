"""A batch of hands, played with no hidden cards: only up cards and actions are sampled."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...kernels.chance import uniform
from ...kernels.compiling import compiled, inlined
from ...kernels.table import TABLE, Table, Tables
from ...model.rules import MAX_PLAYERS
from .beliefs import BELIEF, Belief, begin, see_action, see_up_card
from .equity import SCRATCH_ROWS
from .features import encode
from .games import MOST_RAISES, choose_games
from .hands import HANDS_IN_PHASE, HOLES, WIDTH, Floats, Records
from .heads import decode, likelihood_of
from .network import Network, forward, new_activations
from .spots import MOVES, MOVES_IN_PHASE, SPOT, Spot, kind_of

_EXPLORATION = 0.1
_LONGEST_PHASE = MAX_PLAYERS * (MOST_RAISES + 4)


@dataclass(frozen=True, slots=True)
class PhaseDecisions:
    """Those of one phase, in the order they were made."""

    spots: Records
    activations: list[Floats]

    def __getitem__(self, rows: slice) -> "PhaseDecisions":
        return PhaseDecisions(
            self.spots[rows], [activation[rows] for activation in self.activations]
        )


class EpisodeBatch:
    def __init__(self, networks: Sequence[Network], hands: int, rng: np.random.Generator) -> None:
        self.tables = np.zeros(hands, TABLE)
        self.tables["rng_state"] = rng.integers(2**63, size=hands)
        self.beliefs = np.zeros(hands, BELIEF)
        self._networks, self._rng = networks, rng
        self._scratch = np.zeros((SCRATCH_ROWS, WIDTH), np.float32)
        rows = hands * _LONGEST_PHASE
        self._buffers = [
            PhaseDecisions(np.zeros(rows, SPOT), new_activations(net, rows)) for net in networks
        ]

    def play(self) -> list[PhaseDecisions]:
        """A new hand at each table. The next call overwrites what this returns."""
        choose_games(self.tables, self.beliefs["risk_aversion"], self._rng)
        _begin_all(self.tables, self.beliefs)
        return [self._play_phase(phase, buffer) for phase, buffer in enumerate(self._buffers)]

    def _play_phase(self, phase: int, buffer: PhaseDecisions) -> PhaseDecisions:
        state, made = (self.tables, self.beliefs, self._scratch, phase), 0
        while count := _encode_all(*state, buffer.spots[made:], buffer.activations[0][made:]):
            now = buffer[made : made + count]
            forward(self._networks[phase], now.activations)
            _move_all(*state, now.spots, now.activations[-1])
            made += count
        return buffer[:made]


@compiled
def _begin_all(tables: Tables, beliefs: Records) -> None:
    for index in range(len(tables)):
        begin(tables[index], beliefs[index])
        _deal_up_cards(tables[index], beliefs[index])


@compiled
def _encode_all(
    tables: Tables, beliefs: Records, scratch: Floats, phase: int, spots: Records, rows: Floats
) -> int:
    count = 0
    for index in range(len(tables)):
        if tables[index].phase == phase:
            spots[count].table = index
            encode(tables[index], beliefs[index], spots[count], rows[count], scratch)
            count += 1
    return count


@compiled
def _move_all(
    tables: Tables, beliefs: Records, scratch: Floats, phase: int, spots: Records, outputs: Floats
) -> None:
    for index in range(len(spots)):
        spot: Spot = spots[index]
        table, belief = tables[spot.table], beliefs[spot.table]
        decode(spot, phase, outputs[index])
        _sample_move(table, spot, phase, scratch)
        kind, amount = kind_of(phase, spot.move), spot.amounts[spot.move]
        see_action(table, belief, kind, amount, scratch[spot.move])
        _deal_up_cards(table, belief)


@inlined
def _sample_move(table: Table, spot: Spot, phase: int, likelihoods: Floats) -> None:
    """As often as the whole range makes each move, but for a little exploration."""
    offered = 0
    for move in range(MOVES):
        offered += spot.offered[move]
    uniform_draw = uniform(table)
    for move in range(MOVES_IN_PHASE[phase]):
        if not spot.offered[move]:
            continue
        likelihood_of(spot, phase, move, likelihoods[move])
        played = 0.0
        for hand in range(HANDS_IN_PHASE[phase]):
            played += spot.range[hand] * likelihoods[move, hand]
        spot.move, spot.played = move, played
        spot.sampled = (1 - _EXPLORATION) * played + _EXPLORATION / offered
        uniform_draw -= spot.sampled
        if uniform_draw < 0:
            return


@compiled
def _deal_up_cards(table: Table, belief: Belief) -> None:
    while table.dealing:
        left = 0.0
        for card in range(HOLES):
            left += belief.unseen[card]
        uniform_draw, points = uniform(table) * left, 0
        while uniform_draw >= 0 and points < HOLES:
            uniform_draw -= belief.unseen[points]
            points += 1
        see_up_card(table, belief, points)
