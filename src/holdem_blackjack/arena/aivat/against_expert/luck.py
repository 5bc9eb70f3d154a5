"""What `expert` may hold in a finished hand, and the running total of its rival's luck."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import perm
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ....bots.answers import Policy
from ....engine.hand import Hand
from ....engine.view import actions_by_phase
from ....model.actions import Action
from ....model.events import Phase
from ....probability.deck import Deck, ranks_of, without
from ....solver.cfr.simd import Floats
from ....solver.headsup.blueprint import Blueprint
from ....solver.headsup.hands import Holdings

Reals = NDArray[np.float64]

_WAYS = np.array([[perm(copies, taken) for taken in range(8)] for copies in range(129)], float)


@dataclass(frozen=True)
class PossibleHands:
    levels: tuple[Holdings, ...]
    hits: int
    reach: Reals
    """For each hand, the chance that it plays as `expert` has, summed over its cards' orders."""
    unseen: Deck
    """By the rival."""

    @property
    def level(self) -> Holdings:
        return self.levels[self.hits]

    @property
    def weights(self) -> Reals:
        """The chance of being dealt each hand, and of playing it so."""
        ways = _WAYS[np.array(self.unseen), self.level.counts].prod(axis=1)
        return np.asarray(self.reach * ways / perm(sum(self.unseen), self.hits + 1))

    def next_card(self) -> Reals:
        """In proportion to the chance of each rank, for a card dealt to the rival."""
        return np.asarray(self.weights @ (np.array(self.unseen) - self.level.counts))

    def after_rival_drew(self, rank: int) -> Self:
        return replace(self, unseen=without(self.unseen, rank))

    def after_acting(self, chances: Floats) -> Self:
        return replace(self, reach=self.reach * chances)

    def draws(self, hit_chances: list[Floats]) -> list[Self]:
        """Once it has stood, for each number of hits."""
        drawing, stood = self, []
        for hits, hitting in enumerate(hit_chances):
            stood.append(drawing.after_acting(1 - hitting))
            if hits + 1 < len(self.levels):
                targets, sources, _ = self.levels[hits + 1].transitions
                reach = np.bincount(targets, (drawing.reach * hitting)[sources])
                drawing = replace(self, hits=hits + 1, reach=reach.astype(float))
        return stood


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
        self.turns, known = defaultdict[Phase, list[PlayedAction]](list), iter(policies)
        for phase, actions in actions_by_phase(hand.history).items():
            self.turns[phase] = [PlayedAction(a.player, a.action, next(known)) for a in actions]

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
