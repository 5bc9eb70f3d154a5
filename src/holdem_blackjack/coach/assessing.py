"""`expert`'s analysis of a spot, and its error. It gets only a view, so it has no hindsight."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from ..bots.expert.bot import ExpertBot, Rivals
from ..engine.view import View
from ..model.actions import FOLD, HIT, STAND, Action, raise_to
from ..model.events import Phase
from ..solver.advice import Analysis, Totals
from .chances import share_after_a_card, share_on_standing

IN_THE_MIX = 0.01
_LIKE_SIZES = 1.25
"""A bet within this ratio of one that `expert` makes counts as that bet."""

# How far values may be off: big blinds, plus a share of the pot. `benchmarks/coach.py` checks them.
_CONVERGED, _CONVERGED_IN_ROUND_3 = (0.03, 0.005), (0.03, 0.015)
_SELDOM_REACHED, _ESTIMATED = (0.06, 0.02), (0.08, 0.04)
_CLEARLY_LESS = 0.7


@dataclass(frozen=True)
class Assessment:
    view: View
    analysis: Analysis

    @property
    def policy(self) -> dict[Action, float]:
        return self.analysis.advice.policy

    @property
    def exact(self) -> bool:
        return self.analysis.advice.exact

    @cached_property
    def values_bb(self) -> dict[Action, float]:
        big_blind = self.view.rules.big_blind
        return {action: chips / big_blind for action, chips in self.analysis.advice.ev.items()}

    @cached_property
    def best(self) -> Action:
        return max(self.policy, key=self.policy.__getitem__)

    @cached_property
    def showdown_chances(self) -> dict[Action, float]:
        """Of hitting and of standing, where that is the choice."""
        if HIT not in self.values_bb:
            return {}
        rivals = list(self.analysis.rivals.values())
        standing = share_on_standing(self.view, rivals)
        return {HIT: share_after_a_card(self.view, rivals), STAND: standing}

    @cached_property
    def usual_error_bb(self) -> float:
        if not self.exact:
            least, share = _ESTIMATED
        elif not self.analysis.is_often_reached:
            least, share = _SELDOM_REACHED
        else:
            least, share = _CONVERGED_IN_ROUND_3 if self.view.phase is Phase.ROUND_3 else _CONVERGED
        pot = self.view.pot / self.view.rules.big_blind
        if self.showdown_chances and not self.analysis.is_often_reached:
            # Values and showdown chances are found apart, so their agreeing is evidence.
            best = self.showdown_chances[self.best]
            other = self.showdown_chances[HIT if self.best == STAND else STAND]
            if other < _CLEARLY_LESS * best:
                least, share = _CONVERGED
        return least + share * pot

    @cached_property
    def error_bb(self) -> float:
        """Where the values and the mix disagree, one of them is off by at least that much."""
        return max(self.usual_error_bb, max(self.values_bb.values()) - self.values_bb[self.best])

    def value_of(self, action: Action) -> float:
        return sum(part * self.values_bb[known] for known, part in self._neighbours(action))

    def callers_of(self, bet: Action) -> Totals | None:
        """The part of a lone rival's totals that does not fold to it."""
        callers = defaultdict[int, float](float)
        for known, part in self._neighbours(bet):
            if known not in self.analysis.callers:
                return None
            for strength, chance in self.analysis.callers[known].items():
                callers[strength] += part * chance
        return callers

    def is_in_the_mix(self, action: Action) -> bool:
        return any(
            self.policy.get(known, 0) >= IN_THE_MIX
            and max(known.amount, action.amount) <= _LIKE_SIZES * min(known.amount, action.amount)
            for known, _ in self._neighbours(action)
        )

    def loss_of(self, action: Action) -> float:
        """0 for an action in the mix, or within the error of the best."""
        loss = self.values_bb[self.best] - self.value_of(action)
        return 0.0 if loss <= self.error_bb or self.is_in_the_mix(action) else loss

    def in_order(self, played: Action | None = None) -> dict[Action, float]:
        """The values in the order of the buttons, without a fold where a check is free."""
        assert self.view.legal is not None
        kinds = [action.kind for action in self.view.legal.choices]
        shown = {*self.values_bb} - (set() if self.view.legal.call else {FOLD})
        shown |= {played} if played else set()
        ordered = sorted(shown, key=lambda action: (kinds.index(action.kind), action.amount))
        return {action: self.value_of(action) for action in ordered}

    def _neighbours(self, action: Action) -> list[tuple[Action, float]]:
        """The evaluated actions to interpolate between, each with its weight."""
        if action in self.values_bb:
            return [(action, 1.0)]
        sizes = sorted(known.amount for known in self.values_bb if known.kind == "raise")
        below = max((size for size in sizes if size < action.amount), default=sizes[0])
        above = min((size for size in sizes if size > action.amount), default=sizes[-1])
        part = (action.amount - below) / (above - below) if above > below else 0.0
        return [(raise_to(below), 1 - part), (raise_to(above), part)]


def assess(view: View, rivals: Rivals = "expert") -> Assessment:
    return Assessment(view, ExpertBot().analyse(view, rivals))
