"""A finished hand, and the running total of the luck that `expert`'s rival had in it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ....bots.answers import Policy
from ....engine.hand import Hand
from ....model.actions import Action
from ....model.events import Acted, Phase, PhaseBegan
from ....probability.deck import ranks_of
from ....solver.headsup.blueprint import Blueprint


class PlayedAction(NamedTuple):
    player: int
    action: Action
    policy: Policy | None


class LuckTracker:
    """Values are the rival's, in big blinds for the whole hand."""

    def __init__(
        self, hand: Hand, blueprint: Blueprint, expert: int, policies: Sequence[Policy | None]
    ) -> None:
        self.hand, self.blueprint, self.expert, self.rival = hand, blueprint, expert, 1 - expert
        self.ranks = list(map(ranks_of, hand.cards))
        self.hidden = self.ranks[self.rival][:1] + self.ranks[self.rival][2:]
        """The ranks that the rival ends with face down, the hole card first."""
        self.luck = 0.0
        self.turns = defaultdict[Phase, list[PlayedAction]](list)
        known = iter(policies)
        for event in hand.history:
            if isinstance(event, PhaseBegan):
                phase = event.phase
            elif isinstance(event, Acted):
                self.turns[phase].append(PlayedAction(event.player, event.action, next(known)))

    def net_in(self, state: Hand) -> float:
        """What the rival has won there, or would lose by folding."""
        chips = state.stacks[self.rival] - state.starting_stacks[self.rival]
        return chips / state.rules.big_blind

    def count_luck(self, weights: ArrayLike, values: ArrayLike, outcome: int) -> None:
        weights, values = np.asarray(weights, float), np.asarray(values, float)
        self.luck += float(values[outcome] - weights @ values / weights.sum())

    def count_rivals_choice(self, turn: PlayedAction, value_of: Callable[[Action], float]) -> None:
        if policy := turn.policy:
            values = [value_of(alternative) for alternative in policy]
            self.count_luck(list(policy.values()), values, list(policy).index(turn.action))
