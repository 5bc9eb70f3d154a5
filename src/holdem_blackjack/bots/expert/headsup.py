"""Choosing the solved strategy that fits a two-player hand, and playing from it."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ...engine.betting import most_at_stake
from ...engine.hand import Hand
from ...engine.view import View, actions_by_phase
from ...model.actions import CALL, FOLD, Action, raise_to
from ...model.events import Phase
from ...model.rules import Rules, house_rules_changed
from ...probability.deck import ranks_of, unseen_deck
from ...probability.drawing import STRENGTHS
from ...solver.advice import Advice, Analysis, Totals
from ...solver.blas import on_one_thread
from ...solver.cfr.simd import Floats
from ...solver.headsup.blueprint import Blueprint, PublicState
from ...solver.headsup.decision import Decision
from ...solver.headsup.game import after, after_the_draw, deal_unknown_cards
from ...solver.headsup.resolving.matchup import normalised
from ..base import choices_in

_OFTEN_REACHED = 0.02
_ERROR, _ERROR_ON_RARE_LINES, _ERROR_IN_ROUND_3 = 0.005, 0.13, 0.06
"""As shares of the pot after the action. See benchmarks/solution_errors.py."""
_LEAST_DEPTH = 20
"""From this many big blinds, a strategy for deep stacks is near enough."""


@dataclass(frozen=True)
class Fit:
    blueprint: Blueprint
    is_exact: bool


def fit(view: View, blueprints: list[Blueprint]) -> Fit | None:
    """The strategy that suits this hand best, if any does."""
    if len(view.players) != 2 or (view.contest and view.contest.other_stacks):
        return None
    depth = _depth(view.rules, min(player.starting_stack for player in view.players))
    same_rules = [each for each in blueprints if _shape(each.game.rules) == _shape(view.rules)]
    for blueprint in same_rules:
        if _depth(blueprint.game.rules, blueprint.game.stack) == depth:
            return Fit(blueprint, is_exact=True)
    for blueprint in same_rules:
        shallower = min(depth, _depth(blueprint.game.rules, blueprint.game.stack))
        if shallower >= _LEAST_DEPTH and shallower > _most_before_the_draw(view.rules):
            return Fit(blueprint, is_exact=False)
    return None


def _shape(rules: Rules) -> object:
    stakes = (Fraction(rules.ante, rules.big_blind), Fraction(rules.small_blind, rules.big_blind))
    return stakes, house_rules_changed(rules)


def _most_before_the_draw(rules: Rules) -> Fraction:
    return Fraction(rules.ante, rules.big_blind) + 3 * (1 + rules.max_raises)


def _depth(rules: Rules, stack: int) -> Fraction:
    return Fraction(min(stack, most_at_stake(rules)), rules.big_blind)


class SolvedSpot:
    """One decision."""

    def __init__(self, fit: Fit, view: View) -> None:
        assert view.player is not None
        self._blueprint, self._is_exact = fit.blueprint, fit.is_exact
        self._view, self._me, self._rival = view, view.player, 1 - view.player
        self._legal = choices_in(view)
        game, ups = self._blueprint.game, [player.up_card for player in view.players]
        self._hidden = ranks_of([view.cards[0], *view.cards[2:]])
        self._hits = (view.players[0].drew or 0, view.players[1].drew or 0)
        self._round = self._pair = 0
        self._tree, self._node = game.round_1, 0
        self._walk(Phase.ROUND_1)
        if ups[0] and ups[1]:
            self._pair = game.up_cards.index((ups[0].points - 1, ups[1].points - 1))
            self._round = game.round_after(self._node)
            self._tree, self._node = game.rounds[self._round], 0
            self._walk(Phase.ROUND_2)

    def _walk(self, phase: Phase) -> None:
        """Sizes are fixed in these rounds, so an action is known by its kind at any stakes."""
        tree = self._tree
        for action in _played(self._view, phase):
            children = tree.children(self._node)
            self._node = next(c for c in children if tree.actions[c].kind == action.kind)

    @on_one_thread()
    def analyse(self) -> Analysis | None:
        """None where the strategy has no values: on the lines that one of format 1 avoids."""
        blueprint, phase, hand = self._blueprint, self._view.phase, self._hidden[0]
        if phase in (Phase.DRAW, Phase.ROUND_3):
            public = self._public
            if not blueprint.has_draw_values(public, self._me, self._hits):
                return None
            ups = blueprint.game.up_cards[self._pair]
            hand = blueprint.game.hands(ups)[self._me].index_of(self._hidden)
        callers = dict[Action, Floats]()
        if phase is Phase.ROUND_3:
            start, played = start_of_round_3(self._view), _played(self._view, phase)
            spot = blueprint.round_3(public, self._hits, self._me, start, played)
            decision, (strengths, callers) = spot.decision, spot.rivals_strengths(hand)
        elif phase is Phase.DRAW:
            decision = blueprint.drawing(public, self._me, self._hits)
            draw = blueprint.draw(public, self._me, self._me * self._hits[0])
            strengths = draw.finishes[self._hits[self._me]][:, 0, hand]
        else:
            decision, strengths = blueprint.betting(*self._place), self._forecast()
        if (advice := self._advice(decision, hand)) is None:
            return None
        staying = {bet: _totals(chances) for bet, chances in callers.items()}
        return Analysis(advice, {self._rival: _totals(strengths)}, staying)

    def _advice(self, decision: Decision, hand: int) -> Advice | None:
        if decision.values is None:
            return None
        view, me = self._view, self._view.players[self._me]
        most = me.in_pot + min(player.starting_stack for player in view.players)
        policy, ev = dict[Action, float](), {} if self._legal.drawing else {FOLD: 0.0}
        error = dict(ev)
        for solved, chances in decision.policy.items():
            if (action := self._at_real_stakes(solved)) not in self._legal:
                continue
            if chances[hand]:
                policy[action] = float(chances[hand])
            # Stored values are rounded, and may be for deeper stacks than these.
            chips = float(decision.values[solved][hand]) * view.rules.big_blind + me.in_pot
            if action != FOLD:
                ev[action] = min(max(chips, -self._cost(action)), most)
                cut = float(decision.cuts[solved][hand]) if decision.cuts else 0.0
                error[action] = self._usual_error(action) + cut * view.rules.big_blind
        total = sum(policy.values())
        policy = {action: chance / total for action, chance in policy.items()}
        return Advice(policy, ev, self._is_exact, error)

    def _at_real_stakes(self, action: Action) -> Action:
        if action.kind == "raise" and self._view.phase is not Phase.ROUND_3:
            assert self._legal.raise_to is not None
            return raise_to(self._legal.raise_to[0])
        return action

    def _cost(self, action: Action) -> float:
        if action.kind == "raise":
            return action.amount - self._view.players[self._me].bet
        return self._legal.call if action == CALL else 0.0

    def _usual_error(self, action: Action) -> float:
        share = _ERROR if self._is_often_reached else _ERROR_ON_RARE_LINES
        share = _ERROR_IN_ROUND_3 if self._view.phase is Phase.ROUND_3 else share
        return share * (self._view.pot + self._cost(action))

    @cached_property
    def _is_often_reached(self) -> bool:
        reach = min(self._holes(player).mean() for player in (0, 1))
        if self._view.phase is Phase.DRAW:
            lines, beliefs = [self._public.line], self._blueprint.beliefs
            [reach] = beliefs.draw_reach(self._pair, lines, self._me, self._hits[0])
        return bool(reach >= _OFTEN_REACHED)

    @property
    def _public(self) -> PublicState:
        return PublicState(self._pair, self._blueprint.game.line_at(self._round, self._node))

    def _forecast(self) -> Floats:
        holes = self._holes(self._rival).astype(float) * unseen_deck(self._view)
        return normalised(holes @ self._blueprint.forecast(*self._place)[self._hidden[0]])

    def _holes(self, player: int) -> Floats:
        """How often each hole card bets as that player has, up to the draw."""
        return self._blueprint.beliefs.reaches[player][self._round][self._pair, self._node, :]

    @property
    def _place(self) -> tuple[int, int, int]:
        return self._round, self._pair, self._node


def start_of_round_3(view: View) -> Hand:
    """With the real stacks, and no cards."""
    rules = view.rules
    # Chips beyond what a hand can cost change nothing, and would only defeat the caches.
    most = most_at_stake(rules)
    hand = deal_unknown_cards(Hand([min(p.starting_stack, most) for p in view.players], rules))
    return after_the_draw(after(hand, _played(view, Phase.ROUND_1, Phase.ROUND_2)))


def _totals(chances: Floats) -> Totals:
    return {s: chance for s, chance in zip(STRENGTHS, chances.tolist(), strict=True) if chance > 0}


def _played(view: View, *phases: Phase) -> tuple[Action, ...]:
    actions = actions_by_phase(view.history)
    return tuple(acted.action for phase in phases for acted in actions[phase])
