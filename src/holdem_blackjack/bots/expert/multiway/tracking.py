"""Tracking every player's range through a hand with the networks, up to the present decision."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from ....engine.view import View
from ....kernels import table as kernel
from ....model.actions import CALL, FOLD, HIT, STAND, Action, raise_to
from ....model.events import Acted, Dealt, Event
from ....solver.multiway.beliefs import BELIEF, begin, see_action, see_up_card
from ....solver.multiway.equity import SCRATCH_ROWS
from ....solver.multiway.features import encode
from ....solver.multiway.hands import WIDTH, Floats
from ....solver.multiway.heads import decode, likelihood_of
from ....solver.multiway.network import Network, forward, new_activations
from ....solver.multiway.spots import MOVES, SPOT
from ....solver.multiway.weights import read_weights

WEIGHTS = Path(__file__).with_name("weights.bin")

KINDS = {
    "fold": kernel.FOLD,
    "call": kernel.CALL,
    "raise": kernel.RAISE,
    "hit": kernel.HIT,
    "stand": kernel.STAND,
}
_MOVES = {FOLD: 0, CALL: 1, STAND: 0, HIT: 1}


@cache
def shipped_networks() -> list[Network]:
    return read_weights(WEIGHTS)


@dataclass(frozen=True, slots=True)
class Evaluation:
    """The policy and values for one hand, before any action is pruned."""

    chances: dict[Action, float]
    ev: dict[Action, float]
    final_strengths: Floats
    """In proportion to the chance of each strength, for each player."""
    callers: dict[Action, Floats]
    """Against one rival: for each bet, the part of their `final_strengths` that does not fold."""


class RangeTracker:
    """The table and every player's range, after the events followed so far."""

    def __init__(self, view: View, risk_aversions: Sequence[float]) -> None:
        tables, beliefs = np.zeros(1, kernel.TABLE), np.zeros(1, BELIEF)
        kernel.set_up(tables, view.rules, tuple(player.starting_stack for player in view.players))
        beliefs["risk_aversion"][0, : len(risk_aversions)] = risk_aversions
        self.table, self.belief, self.spot = tables[0], beliefs[0], np.zeros(1, SPOT)[0]
        self._networks = shipped_networks()
        self._activations = [new_activations(network, 1) for network in self._networks]
        self._scratch = np.zeros((SCRATCH_ROWS, WIDTH), np.float32)
        begin(self.table, self.belief)

    def follow(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Dealt) and event.card:
                see_up_card(self.table, self.belief, event.card.points)
            elif isinstance(event, Acted):
                self._run_network()
                action = event.action
                likelihood = self._likelihood(action)
                see_action(self.table, self.belief, KINDS[action.kind], action.amount, likelihood)

    def evaluate(self, hand: int) -> Evaluation:
        """What the networks make of the present decision, for an actor who holds that hand."""
        self._run_network()
        spot = self.spot
        if self.table["phase"] == kernel.DRAW:
            actions = [STAND, HIT]
        else:
            actions = [FOLD, CALL, *map(raise_to, spot["amounts"][kernel.RAISE :].tolist())]
        moves = {action: move for move, action in enumerate(actions) if spot["offered"][move]}
        return Evaluation(
            {action: float(spot["policy"][move, hand]) for action, move in moves.items()},
            {a: float(spot["scale"] * spot["values"][move, hand]) for a, move in moves.items()},
            self.belief["final_strengths"],
            callers={},
        )

    def _run_network(self) -> None:
        phase = int(self.table["phase"])
        activations = self._activations[phase]
        encode(self.table, self.belief, self.spot, activations[0][0], self._scratch)
        forward(self._networks[phase], activations)
        decode(self.spot, phase, activations[-1][0])

    def _likelihood(self, action: Action) -> Floats:
        """A raise between two sizes on the menu is read as a blend of both."""
        if action.kind != "raise":
            return self._likelihood_of(_MOVES[action])
        raises = [move for move in range(kernel.RAISE, MOVES) if self.spot["offered"][move]]
        place = np.interp(action.amount, self.spot["amounts"][raises], range(len(raises)))
        lower, beyond = int(place), float(place % 1)
        likelihood = self._likelihood_of(raises[lower])
        if beyond:
            likelihood += beyond * (self._likelihood_of(raises[lower + 1]) - likelihood)
        return likelihood

    def _likelihood_of(self, move: int) -> Floats:
        likelihood = np.zeros(WIDTH, np.float32)
        likelihood_of(self.spot, int(self.table["phase"]), move, likelihood)
        return likelihood
