"""What `expert` makes of a spot. It is given a view, so it can have no hindsight."""

from dataclasses import dataclass
from functools import cached_property

from ..bots.expert.advice import Study
from ..bots.expert.bot import ExpertBot
from ..engine.view import View
from ..model.actions import FOLD, Action
from ..model.events import Phase

IN_THE_MIX = 0.01
_LIKE_SIZES = 1.25
"""A bet within this ratio of one that `expert` makes counts as that bet."""

# How far values may be off: big blinds, plus a share of the pot. `benchmarks/coach.py` checks them.
_SETTLED_ERROR, _ROUND_3_ERROR, _ROUGH_ERROR = (0.03, 0.005), (0.03, 0.015), (0.08, 0.04)


@dataclass(frozen=True)
class Assessment:
    view: View
    study: Study

    @property
    def policy(self) -> dict[Action, float]:
        return self.study.advice.policy

    @property
    def exact(self) -> bool:
        return self.study.advice.exact

    @cached_property
    def values_bb(self) -> dict[Action, float]:
        big_blind = self.view.rules.big_blind
        return {action: chips / big_blind for action, chips in self.study.advice.ev.items()}

    @cached_property
    def error_bb(self) -> float:
        settled = _ROUND_3_ERROR if self.view.phase is Phase.ROUND_3 else _SETTLED_ERROR
        least, share = settled if self.exact and self.study.is_well_trodden else _ROUGH_ERROR
        return least + share * self.view.pot / self.view.rules.big_blind

    @cached_property
    def best(self) -> Action:
        """The commonest in the mix, of those that are not clearly worse than another in it."""
        mix = [action for action, chance in self.policy.items() if chance >= IN_THE_MIX]
        enough = max(self.values_bb[action] for action in mix) - self.error_bb
        return max((a for a in mix if self.values_bb[a] >= enough), key=self.policy.__getitem__)

    def value_of(self, action: Action) -> float:
        """A size that was not weighed lies on the line between its neighbours."""
        if action in self.values_bb:
            return self.values_bb[action]
        below, above = self._neighbours(action)
        part = (action.amount - below.amount) / (above.amount - below.amount or 1)
        return self.values_bb[below] + part * (self.values_bb[above] - self.values_bb[below])

    def nearest(self, action: Action) -> Action:
        """Of the actions that were weighed."""
        if action in self.values_bb:
            return action
        return min(self._neighbours(action), key=lambda known: abs(known.amount - action.amount))

    def is_in_the_mix(self, action: Action) -> bool:
        known = self.nearest(action)
        sizes = (known.amount, action.amount)
        is_alike = max(sizes) <= _LIKE_SIZES * min(sizes)
        return is_alike and self.policy.get(known, 0) >= IN_THE_MIX

    def loss_of(self, action: Action) -> float:
        """0 for an action in the mix, or within the error of the best."""
        loss = self.values_bb[self.best] - self.value_of(action)
        return 0.0 if loss <= self.error_bb or self.is_in_the_mix(action) else loss

    def in_order(self, played: Action | None = None) -> dict[Action, float]:
        """The values as they are shown: as the buttons lie, and without a needless fold."""
        assert self.view.legal is not None
        kinds = [action.kind for action in self.view.legal.choices]
        shown = {*self.values_bb} - (set() if self.view.legal.call else {FOLD})
        shown |= {played} if played else set()
        ordered = sorted(shown, key=lambda action: (kinds.index(action.kind), action.amount))
        return {action: self.value_of(action) for action in ordered}

    def _neighbours(self, bet: Action) -> tuple[Action, Action]:
        sizes = sorted((a for a in self.values_bb if a.kind == "raise"), key=lambda a: a.amount)
        below = [size for size in sizes if size.amount <= bet.amount] or sizes[:1]
        above = [size for size in sizes if size.amount >= bet.amount] or sizes[-1:]
        return below[-1], above[0]


def assess(view: View) -> Assessment:
    return Assessment(view, ExpertBot().study(view))
