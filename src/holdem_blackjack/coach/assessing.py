"""`expert`'s values for a spot, and which differences among them can be trusted.

It gets only a view, so it has no hindsight.
"""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from ..bots.expert.bot import ExpertBot, Rivals
from ..engine.view import View
from ..model.actions import CALL, FOLD, Action, raise_to
from ..model.events import Phase
from ..solver.advice import Analysis, Totals
from . import chances

MISTAKE_BB, BLUNDER_BB = 0.3, 1.5
IN_THE_MIX = 0.01
_LIKE_SIZES = 1.25
"""A bet within this ratio of one that `expert` makes counts as that bet."""

_CORRELATION, _CORRELATION_IN_THE_DRAW = 0.95, 0.5
"""Of two actions' errors in one spot. A hit and a stand end in different hands, so they share less.

`python -m benchmarks.coach margins` checks these.
"""
_MOST_RELATIVE_ERROR = 0.5
"""As a share of the chips that an action gets back. One that gets nothing back has no error."""
_LEAST_MARGIN_BB = 0.05
_HOPELESS = 0.1
"""A last-round call is hopeless if a showdown would repay less than this share of it."""

Certainty = Literal["clear", "close", "unsure"]


@dataclass(frozen=True, slots=True)
class Comparison:
    """Two actions, by value."""

    higher: Action
    lower: Action
    gap_bb: float
    margin_bb: float
    """A gap no larger than this may be error."""

    @property
    def certainty(self) -> Certainty:
        """Actions are close only if the error is too small to hide a blunder."""
        if self.gap_bb > self.margin_bb:
            return "clear"
        is_close = _is_small(self.gap_bb) and self.gap_bb + self.margin_bb < BLUNDER_BB
        return "close" if is_close else "unsure"

    @property
    def leader(self) -> Action | None:
        """The higher action, unless the two are as good as level."""
        return None if self.certainty != "clear" and _is_small(self.gap_bb) else self.higher


@dataclass(frozen=True)
class Assessment:
    view: View
    analysis: Analysis
    styles: Mapping[int, str]
    """How each rival who is still in is taken to play."""
    rivals: Rivals = "expert"
    """As they were given, with those who have folded."""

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
        """The commonest in the mix, of the actions that are as good as level with the highest."""
        values = self.in_order()
        floor = values[CALL] if self._is_call_hopeless else -math.inf
        near = [a for a, value in values.items() if value > floor and self._is_near_the_top(a)]
        return max(near, key=lambda action: (self.policy.get(action, 0), values[action]))

    def value_of(self, action: Action) -> float:
        return sum(part * self.values_bb[known] for known, part in self._neighbours(action))

    def cost_of(self, action: Action) -> float:
        """The big blinds that it puts in now."""
        assert self.view.legal is not None and self.view.player is not None
        if action.kind == "raise":
            chips = action.amount - self.view.players[self.view.player].bet
        else:
            chips = self.view.legal.call if action == CALL else 0
        return chips / self.view.rules.big_blind

    def callers_of(self, bet: Action) -> Totals | None:
        """The part of a lone rival's totals that does not fold to it."""
        callers = defaultdict[int, float](float)
        for known, part in self._neighbours(bet):
            if known not in self.analysis.callers:
                return None
            for strength, chance in self.analysis.callers[known].items():
                callers[strength] += part * chance
        return callers

    def is_as_good_as_best(self, action: Action) -> bool:
        if self._is_pointless(action) or not self._is_near_the_top(action):
            return False
        return self.value_of(action) >= self.value_of(self.best) or any(
            self.is_in_the_mix(known)
            and max(known.amount, action.amount) <= _LIKE_SIZES * min(known.amount, action.amount)
            for known, _ in self._neighbours(action)
        )

    def is_in_the_mix(self, action: Action) -> bool:
        return self.policy.get(action, 0) >= IN_THE_MIX and not self._is_pointless(action)

    def loss_of(self, action: Action) -> float:
        """How far it is behind the best, or 0 if that may be error."""
        versus = self.compare(self.best, action)
        return versus.gap_bb if versus.certainty == "clear" and versus.lower == action else 0.0

    def compare(self, first: Action, second: Action) -> Comparison:
        higher, lower = sorted((first, second), key=self.value_of, reverse=True)
        top, bottom = self.value_of(higher), self.value_of(lower)
        margin = self._margin(higher, lower)
        # However unsure a raise is, a fold is wrong if a call is sure to beat it.
        for between, value in self.values_bb.items():
            if bottom + (narrower := self._margin(between, lower)) < value < top:
                margin = min(margin, narrower + top - value)
        return Comparison(higher, lower, top - bottom, margin)

    def question(self, played: Action | None = None) -> Comparison:
        """What a verdict is about: the best against the action played, or else against the next."""
        if played and not (played.kind == self.best.kind and self.is_as_good_as_best(played)):
            return self.compare(self.best, played)
        chosen, values = played or self.best, self.in_order()
        if chosen == FOLD:
            return self.compare(FOLD, CALL)
        others = [action for action in values if action.kind != chosen.kind]
        if chosen == CALL and self.cost_of(CALL) > 0 and self._share < 0.5:
            others = [FOLD]
        return self.compare(chosen, max(others, key=values.__getitem__, default=chosen))

    def in_order(self, played: Action | None = None) -> dict[Action, float]:
        """The values in the order of the buttons, without a fold where a check is free."""
        assert self.view.legal is not None
        kinds = [action.kind for action in self.view.legal.choices]
        shown = {*self.values_bb} - (set() if self.view.legal.call else {FOLD})
        shown |= {played} if played else set()
        ordered = sorted(shown, key=lambda action: (kinds.index(action.kind), action.amount))
        return {action: self.value_of(action) for action in ordered}

    def _margin(self, higher: Action, lower: Action) -> float:
        """One standard error of the gap. The error that the two values share cancels."""
        if lower == CALL and self._is_call_hopeless:
            return 0.0
        first, second = self._error_of(higher), self._error_of(lower)
        shared = _CORRELATION_IN_THE_DRAW if self.view.phase is Phase.DRAW else _CORRELATION
        error = math.sqrt((first - second) ** 2 + 2 * (1 - shared) * first * second)
        if self.is_in_the_mix(lower) or self.is_as_good_as_best(lower):
            # Where the values and the mix disagree, one of them is off by that much.
            error = max(error, self.value_of(higher) - self.value_of(lower))
        return max(error, _LEAST_MARGIN_BB) if lower != FOLD or self.cost_of(CALL) else 0.0

    def _error_of(self, action: Action) -> float:
        errors = self.analysis.advice.error
        stated = sum(part * errors.get(known, 0) for known, part in self._neighbours(action))
        returned = max(0.0, self.value_of(action) + self.cost_of(action))
        return min(stated / self.view.rules.big_blind, _MOST_RELATIVE_ERROR * returned)

    def _is_near_the_top(self, action: Action) -> bool:
        return _is_small(max(self.values_bb.values()) - self.value_of(action))

    def _is_pointless(self, action: Action) -> bool:
        if action == FOLD:
            return not self.cost_of(CALL)
        return action == CALL and self._is_call_hopeless

    @cached_property
    def _share(self) -> float:
        return chances.showdown_share(self.view, self.analysis.rivals)

    @cached_property
    def _is_call_hopeless(self) -> bool:
        if self.view.phase is not Phase.ROUND_3 or self.values_bb[CALL] >= 0:
            return False
        return self._share < _HOPELESS * chances.needed_to_call(self.view)

    def _neighbours(self, action: Action) -> list[tuple[Action, float]]:
        """The evaluated actions to interpolate between, each with its weight."""
        if action in self.values_bb:
            return [(action, 1.0)]
        sizes = sorted(known.amount for known in self.values_bb if known.kind == "raise")
        below = max((size for size in sizes if size < action.amount), default=sizes[0])
        above = min((size for size in sizes if size > action.amount), default=sizes[-1])
        part = (action.amount - below) / (above - below) if above > below else 0.0
        return [(raise_to(below), 1 - part), (raise_to(above), part)]


def _is_small(gap_bb: float) -> bool:
    """As it is shown, to two places."""
    return round(gap_bb, 2) < MISTAKE_BB


def assess(view: View, rivals: Rivals = "expert") -> Assessment:
    from ..bots.rivals import style_named  # Late, because it brings in NumPy and Numba.

    analysis = ExpertBot().analyse(view, rivals)
    names = dict.fromkeys(analysis.rivals, rivals) if isinstance(rivals, str) else rivals
    styles = {s: style_named(names.get(s, "expert")) for s in analysis.rivals}
    return Assessment(view, analysis, styles, rivals)
